"""Sets up what is missing, then starts the app, or with `test` runs the tests."""

# Any Python must be able to read this file, if only to say that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Breakdown Desktop needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from launcher import main
    from progress import finish

    finish(lambda: main(sys.argv[1:]))
