"""Works out what a command line needs, provides it, and hands over."""

import os
import subprocess
import sys
from pathlib import Path

import browsers
import environment
import system
from environment import PYTHON, ROOT

_WITHOUT_QT = {"check", "odds"}
_WITHOUT_WINDOW = {"print", "export"}
_ONLY_TEXT = {"-h", "--help", "--version"}


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        return _test(arguments[1:])
    system.provide_for_qt(environment.prepare(), platforms(arguments))
    return _hand_over("-m", "breakdown_desktop", *arguments)


def platforms(arguments: list[str]) -> list[str]:
    """Return the Qt platforms that could serve this command. Without a display there are none."""
    if _WITHOUT_QT.intersection(arguments[:1]) or _ONLY_TEXT.intersection(arguments):
        return []
    if _WITHOUT_WINDOW.intersection(arguments[:1]):
        return ["offscreen"]
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [each.partition(":")[0] for each in chosen.split(";")]
    shown_by = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [platform for platform, variable in shown_by.items() if os.environ.get(variable)]


def _test(arguments: list[str]) -> int:
    system.provide_for_qt(environment.prepare("test"), ["offscreen"], font="DejaVuSans")
    browsers.provide_browser()
    if cases := os.environ.get("BREAKDOWN_CASES"):
        os.environ["BREAKDOWN_CASES"] = str(Path(cases).absolute())
    if Path.cwd() != ROOT:
        arguments = [_anchored(each) for each in arguments]
        os.chdir(ROOT)
    return _hand_over("-m", "pytest", *(arguments or ["--numprocesses=auto", "--maxprocesses=4"]))


def _anchored(argument: str) -> str:
    """Make a path absolute, since it was typed in the user's folder and pytest runs in the checkout."""
    path, colons, test = argument.partition("::")
    return f"{Path(path).absolute()}{colons}{test}" if path and os.path.lexists(path) else argument


def _hand_over(*arguments: str) -> int:
    """Run the environment's Python on this checkout, wherever it was when it was installed."""
    os.environ["PYTHONPATH"] = str(ROOT)
    os.environ.pop("PYTHONHOME", None)
    # -P: a stray random.py in the user's folder must not be imported.
    command = [str(PYTHON), "-P", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    return subprocess.call(command)
