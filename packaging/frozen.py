"""Starts the built app."""

import os
import sys

from breakdown_desktop.cli import main

if __name__ == "__main__":
    # A Windows program without a console has no streams at all.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123
    sys.exit(main())
