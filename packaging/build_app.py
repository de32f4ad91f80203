"""Builds the app that needs no Python into `dist/`, tries it, and packs it in the way of this system."""

import ctypes.util
import os
import platform
import plistlib
import runpy
import shutil
import sys
import tempfile
from pathlib import Path, PureWindowsPath

import environment
import system
from environment import PYTHON, ROOT
from progress import Stopped, finish, run, say

_HERE = Path(__file__).resolve().parent
_DIST, _BUILD = ROOT / "dist", ROOT / "build"
_WORK = _BUILD / "breakdown"
"""The spec leaves the pictures and the licences here."""
_VERSION = runpy.run_path(str(ROOT / "breakdown_desktop" / "__init__.py"))["__version__"]


def main() -> None:
    build = {"win32": _for_windows, "darwin": _for_macos}.get(sys.platform, _for_linux)
    say(f"Made {build()}.")


def _for_linux() -> Path:
    _provide_for_linux(environment.prepare("app"))
    app = _freeze("breakdown-desktop")
    shutil.copytree(_WORK / "licences", app / "licences")
    shutil.copytree(_HERE / "linux", app / "desktop")
    shutil.copy(ROOT / "resources" / "icon.svg", app / "desktop")
    run(PYTHON, _HERE / "smoke.py", app / "breakdown")
    return Path(shutil.make_archive(str(_DIST / _name("linux")), "gztar", _DIST, app.name))


def _for_windows() -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        raise Stopped("The installer is made with NSIS 3. Get it with `winget install NSIS.NSIS`.")
    environment.prepare("app")
    app = _freeze("breakdown-desktop")
    shutil.copytree(_WORK / "licences", app / "licences")
    run(PYTHON, _HERE / "smoke.py", app / "breakdown.exe")
    return _make_installer(makensis, app)


def _for_macos() -> Path:
    environment.prepare("app")
    app = _freeze("Breakdown Desktop.app")
    run(PYTHON, _HERE / "smoke.py", app / "Contents" / "MacOS" / "breakdown")
    return make_disk_image(app)


def _make_installer(makensis: str, app: Path) -> Path:
    # In reverse order each folder comes after what it holds.
    lines = (
        f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{PureWindowsPath(path.relative_to(app))}"\n'
        for path in sorted(app.rglob("*"), reverse=True)
    )
    (_WORK / "uninstall.nsh").write_text("".join(lines), encoding="utf-8-sig")
    installer = _DIST / f"{_name('windows')}-setup.exe"
    values = {"VERSION": _VERSION, "APP": app, "OUT": installer, "WORK": _WORK}
    say("Packing the installer...")
    defines = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-WX", *defines, _HERE / "installer.nsi")
    return installer


def make_disk_image(app: Path) -> Path:
    """Put the app beside a link to Applications, in an image whose name gives the oldest macOS it runs on."""
    oldest = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())["LSMinimumSystemVersion"]
    image = app.with_name(f"{_name(f'macos-{oldest}-or-later')}.dmg")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, app.stem)
        folder.mkdir()
        # Unlike a plain copy, ditto keeps all that the app's signature covers.
        run("ditto", app, folder / app.name)
        shutil.copytree(app / "Contents" / "Resources" / "licences", folder / "Licences")
        (folder / "Applications").symlink_to("/Applications")
        run("hdiutil", "create", "-ov", "-format", "UDZO", "-fs", "HFS+", "-srcfolder", folder, image)
    return image


def _name(system_name: str) -> str:
    return f"breakdown-desktop-{_VERSION}-{system_name}-{platform.machine().lower()}"


def _freeze(name: str) -> Path:
    say("Building the app. This takes a minute or two...")
    options = ("--noconfirm", "--clean", "--log-level=WARN", "--distpath", _DIST, "--workpath", _BUILD)
    run(PYTHON, "-I", "-m", "PyInstaller", *options, _HERE / "breakdown.spec")
    return _DIST / name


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
