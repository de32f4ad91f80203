"""Builds the app that needs no Python into `dist/`, tries it, and packs it."""

import ctypes.util
import platform
import shutil
import sys
from pathlib import Path

import environment
import system
from environment import PYTHON, ROOT
from progress import finish, run, say

_HERE = Path(__file__).resolve().parent
_DIST = ROOT / "dist"


def main() -> None:
    qt = environment.prepare("app")
    if sys.platform == "linux":
        _provide_for_linux(qt)
    folders = ("--distpath", _DIST, "--workpath", ROOT / "build")
    options = ("--noconfirm", "--clean", "--log-level=WARN")
    say("Building the app. This takes a minute or two...")
    run(PYTHON, "-I", "-m", "PyInstaller", *options, *folders, _HERE / "breakdown.spec")
    if sys.platform == "darwin":
        app = _DIST / "Breakdown Desktop.app"
        program = app / "Contents" / "MacOS" / "breakdown"
    else:
        app = _DIST / "breakdown-desktop"
        program = app / PYTHON.with_stem("breakdown").name
    if sys.platform == "linux":
        shutil.copytree(_HERE / "linux", app / "desktop")
        shutil.copy(ROOT / "resources" / "icon.svg", app / "desktop")
    run(PYTHON, _HERE / "smoke.py", program)
    # A zip file would lose the links and permissions that Linux and macOS need.
    kind = "zip" if sys.platform == "win32" else "gztar"
    name = f"breakdown-desktop-{platform.system()}-{platform.machine()}".lower()
    say(f"Built {app}, and packed it as {shutil.make_archive(str(_DIST / name), kind, _DIST, app.name)}.")


def _provide_for_linux(qt: Path) -> None:
    """Install Qt's system libraries, as PyInstaller can bundle only those that this machine has."""
    plugins = ("platforms/libqxcb.so", "platforms/libqwayland*.so", "printsupport/*.so")
    system.provide(system.unresolved([file for each in plugins for file in (qt / "plugins").glob(each)]))
    system.provide_programs({"objdump": "binutils"})
    python = f"python3.{sys.version_info.minor}"
    if sys.base_prefix == "/usr" and not ctypes.util.find_library(python):
        system.provide({f"lib{python}.so": f"lib{python}"})


if __name__ == "__main__":
    finish(main)
