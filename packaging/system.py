"""Finds what Linux lacks. On Debian and Ubuntu it installs that, and elsewhere it names it."""

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from progress import Stopped, run_for_errors, say

Lacking = Mapping[str, str]
"""This maps each missing thing to the Debian package that has it."""

# Debian 13 and Ubuntu 24.04 add "t64" to some names, and apt finds those by the names given here.
_IRREGULAR = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}
_LIBRARIES = ("Widgets", "PrintSupport", "Svg")
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


def provide_for_qt(qt: Path, platforms: Sequence[str], font: str = "") -> None:
    """Provide a font, and the libraries for one of these platforms."""
    if sys.platform != "linux" or not platforms:
        return
    libraries = [qt / "lib" / f"libQt6{name}.so.6" for name in _LIBRARIES]
    plugins = qt / "plugins"
    choices = (unresolved([*libraries, *plugins.glob(f"platforms/libq{each}*.so")]) for each in platforms)
    lacking = min(choices, key=len)
    if not has_font(font):
        lacking[f"the font {font}" if font else "a font"] = "fonts-dejavu-core"
    if lacking:
        # Only real printers need these, so they come along but never stop a game by themselves.
        provide(lacking | unresolved(list(plugins.glob("printsupport/*.so"))))


def unresolved(files: Sequence[Path]) -> dict[str, str]:
    """Ask the loader what is missing, because Qt's own message blames libxcb-cursor0 whatever is missing."""
    if not shutil.which("ldd"):
        return {}
    plain = os.environ | {"LC_ALL": "C"}
    listing = subprocess.run(["ldd", *files], env=plain, capture_output=True, check=False).stdout
    names = re.findall(r"(\S+) => not found", listing.decode(errors="replace"))
    return {name: package_of(name) for name in sorted(names)}


def package_of(library: str) -> str:
    """Name a library's Debian package: libEGL.so.1 is in libegl1, and libX11.so.6 in libx11-6."""
    name, _, version = library.lower().replace("_", "-").partition(".so.")
    return _IRREGULAR.get(library, f"{name}{'-' if name[-1].isdigit() else ''}{version}")


def has_font(name: str) -> bool:
    def fits(file: str) -> bool:
        return name in file and file.lower().endswith(_FONT_SUFFIXES)

    folders = (Path(folder).expanduser() for folder in _FONT_FOLDERS)
    if any(fits(file.name) for folder in folders for file in folder.rglob("*")):
        return True
    if not shutil.which("fc-list"):
        return False
    listing = subprocess.run(["fc-list", "--format=%{file}\\n"], capture_output=True, check=False).stdout
    return any(map(fits, os.fsdecode(listing).splitlines()))


def provide_programs(packages: Mapping[str, str]) -> None:
    provide({program: package for program, package in packages.items() if not shutil.which(program)})


def provide(lacking: Lacking) -> None:
    if not lacking:
        return
    lacks = f"This computer lacks {', '.join(lacking)}."
    if not _uses_apt():
        raise Stopped(f"{lacks} Install what is missing with your system's package manager, and try again.")
    packages = sorted(set(lacking.values()))
    by_hand = f"Run this as root, and try again:\n  apt-get update; apt-get install {' '.join(packages)}"
    say(lacks)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not (shutil.which("sudo") and _agrees(f"Install {' '.join(packages)} with sudo?")):
        raise Stopped(by_hand)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", "-o", "DPkg::Lock::Timeout=120"]
    # A new machine has no package lists. One unreachable source fails this step, but need not fail the next.
    say(f"Installing {' '.join(packages)}...")
    run_for_errors(*apt, "update")
    if run_for_errors(*apt, "install", "--yes", "--no-install-recommends", "--no-remove", *packages):
        raise Stopped(f"The packages could not be installed, for the reason above. {by_hand}")


def _uses_apt() -> bool:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = f"{release['ID']} {release.get('ID_LIKE', '')}".split()
    return not {"debian", "ubuntu"}.isdisjoint(family) and bool(shutil.which("apt-get"))


def _agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")
