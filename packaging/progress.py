"""Lets the scripts here report progress, run other programs and fail. Stdout is left to the app."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

_STDERR = 2
_INTERRUPTED = 130
_LINES_SHOWN, _LINE_SHOWN = 8, 300


class Stopped(Exception):
    """Ends the script with a reason that its user can act on."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Run a program where its user can watch it."""
    return subprocess.call(command, stdout=_STDERR) == 0


def run_for_errors(*command: str | Path) -> str:
    """Run a program out of sight. If it fails, show the end of what it printed, and return all of it."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if done.returncode == 0:
        return ""
    printed = done.stdout.decode(errors="replace").strip() or f"It ended with status {done.returncode}."
    say("\n".join(f"  {line[:_LINE_SHOWN]}" for line in printed.splitlines()[-_LINES_SHOWN:]))
    return printed


def run(*command: str | Path) -> None:
    if not succeeds(*command):
        raise Stopped(f"This failed, for the reason above: {' '.join(map(str, command))}")


def finish(main: Callable[[], int | None]) -> NoReturn:
    try:
        sys.exit(main())
    except (Stopped, OSError, subprocess.SubprocessError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        say("\nStopped. Run the same command again to carry on.")
        sys.exit(_INTERRUPTED)
