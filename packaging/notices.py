"""Gathers the licences of all that the built app holds. They cover its libraries, not the app itself."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from progress import Stopped

_GNU_TEXTS = Path(__file__).with_name("licences")
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_QT_PACKAGES = {"PySide6", "shiboken6"}
_QT = """\
Copyright (C) The Qt Company Ltd. and other contributors.

Qt, Qt for Python (PySide6) and Shiboken are used unchanged, under the GNU Lesser General Public
License, version 3. Its text is in LGPL-3.0.txt, and adds to the one in GPL-3.0.txt.

They are shared libraries, in the app's PySide6 and shiboken6 folders. You may replace them with
builds of your own, and reverse engineer the app in order to debug those.

Qt's source:
  https://download.qt.io/archive/qt/{series}/{qt}/single/
The source of PySide6 and Shiboken:
  https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/
The notices of other people's code inside Qt, such as FreeType, HarfBuzz, ICU, libpng and PCRE2:
  https://doc.qt.io/qt-{series}/licenses-used-in-qt.html
"""


def write(folder: Path, modules: Iterable[str], binaries: Iterable[str]) -> None:
    """Fill `folder`, given the names of the bundled modules and where each bundled binary came from."""
    shutil.copytree(_GNU_TEXTS, folder, dirs_exist_ok=True)
    notices = dict([_qt(), _python(), *_libraries(modules), *_system_libraries(binaries)])
    # Debian's notices leave the text of a common licence to a file of the system.
    for name in set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "".join(notices.values()))):
        if Path(name).is_file():
            notices[name] = _read(Path(name))
    contents = "".join(f"  {title}\n" for title in notices)
    parts = (f"\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in notices.items())
    opening = f"Breakdown Desktop holds the software below. These licences are for that alone.\n\n{contents}"
    (folder / "NOTICES.txt").write_text(opening + "".join(parts), encoding="utf-8")


def _qt() -> tuple[str, str]:
    from PySide6 import __version__ as pyside
    from PySide6.QtCore import qVersion

    qt = qVersion()
    return f"Qt {qt} and PySide6 {pyside}", _QT.format(qt=qt, series=qt.rpartition(".")[0], pyside=pyside)


def _python() -> tuple[str, str]:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    file = next((file for folder in folders for file in folder.glob("LICENSE*.txt")), None)
    if not file:
        raise Stopped("This Python has no LICENSE.txt, so the app could not carry its notice.")
    more = "The notices of other people's code inside Python:\n  https://docs.python.org/3/license.html"
    return f"Python {platform.python_version()}", f"{_read(file)}\n{more}"


def _libraries(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    packages = {module.partition(".")[0] for module in modules} - _QT_PACKAGES - {"breakdown_desktop"}
    owners = metadata.packages_distributions()
    for name in sorted({name for package in packages for name in owners.get(package, ())}, key=str.lower):
        library = metadata.distribution(name)
        files = (file for file in library.files or () if file.parts[0].endswith(".dist-info"))
        texts = [_read(Path(str(file.locate()))) for file in files if _LICENCE_FILE.match(file.name)]
        yield f"{library.name} {library.version}", "\n\n".join(texts) or _declared(library)


def _declared(library: metadata.Distribution) -> str:
    """Quote what a library says of itself, when it comes with no licence text."""
    fields = ("Author", "Home-page", "License", "License-Expression")
    lines = [f"{field}: {value}" for field in fields for value in library.metadata.get_all(field, [])]
    lines += [each for each in library.metadata.get_all("Classifier", []) if each.startswith("License")]
    if not any(line.startswith("License") for line in lines):
        raise Stopped(f"{library.name} names no licence, so it cannot be bundled.")
    return "\n".join(["It comes with no licence text. Its package says:", *lines])


def _system_libraries(binaries: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the notices of what was taken from a Linux system. Only Debian's kind can say what they are."""
    files = [Path(file) for file in binaries if file.startswith(("/lib", "/usr/lib"))]
    taken = sorted({file.resolve().name for file in files if "site-packages" not in file.parts})
    if not taken:
        return
    if not shutil.which("dpkg-query"):
        yield "System libraries", "\n".join(["The system that built the app has the notices of:", *taken])
        return
    owners = subprocess.check_output(["dpkg-query", "--search", *(f"*/{name}" for name in taken)], text=True)
    packages = sorted(set(re.findall(r"^([^\s:,]+)[:,]", owners, re.MULTILINE)))
    form = "${Package} ${Version} ${source:Package} ${source:Version}\n"
    listing = subprocess.check_output(["dpkg-query", "--show", "--showformat", form, *packages], text=True)
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    for package, version, source, release in map(str.split, listing.splitlines()):
        notice = _read(Path("/usr/share/doc", package, "copyright"))
        yield f"{package} {version}", f"Its source is the package {source} {release} of {system}.\n\n{notice}"


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
