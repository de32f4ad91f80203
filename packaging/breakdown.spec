"""Tells PyInstaller how to build the app for Linux, Windows and macOS. `build_app.py` runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports

HERE = Path(CONF["specpath"]).resolve()
ROOT = HERE.parent
sys.path[:0] = [str(HERE), str(ROOT)]

import icons  # noqa: E402
import notices  # noqa: E402
from breakdown_desktop import APP_NAME, __version__  # noqa: E402

IDENTIFIER = "breakdown-desktop"
CAMPAIGN = f"{IDENTIFIER}.campaign"
# Pydantic's compiled core imports these, where PyInstaller cannot see. Without them nothing can be saved.
FOR_PYDANTIC_CORE = ["copy", "dataclasses", "decimal", "fractions", "ipaddress", "uuid", "zoneinfo"]


def icon(suffix, make):
    file = Path(CONF["workpath"], f"icon.{suffix}")
    file.write_bytes(make(ROOT / "resources" / "icon.svg"))
    return str(file)


def modules():
    """List every module of the app, since some are imported only on first use."""
    files = (file.relative_to(ROOT) for file in (ROOT / "breakdown_desktop").rglob("*.py"))
    return [".".join(file.with_suffix("").parts) for file in files if not file.stem.startswith("__")]


def oldest_macos():
    """Ask Qt's own library, as the wheel's name leaves out the minor version."""
    from PyInstaller.utils.osx import macosx_version_min

    core = next(file for name, file, kind in found.binaries if name.endswith("/QtCore") and kind == "BINARY")
    return "{}.{}".format(*macosx_version_min(core))


def without(plugin, binaries):
    """Leave out a plugin, and the libraries that nothing else needs."""

    def needs(entries):
        return {name for entry in entries for name, _ in get_imports(entry[1])}

    dropped = [entry for entry in binaries if plugin in entry[0]]
    if not dropped:
        return binaries
    its_own = needs(dropped)
    its_own -= needs(each for each in binaries if each not in dropped and Path(each[0]).name not in its_own)
    return [entry for entry in binaries if entry not in dropped and Path(entry[0]).name not in its_own]


def program(name, **options):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


found = Analysis(
    [str(HERE / "frozen.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "breakdown_desktop/resources")],
    hiddenimports=[*modules(), "PySide6.QtSvg", *FOR_PYDANTIC_CORE],
    # readline is under the GPL alone. The others are never used, but would come along if installed.
    excludes=["readline", "mypy", "hypothesis", "rich", "setuptools"],
)
# A bundled GTK would meet the settings and modules of another version on the user's desktop.
found.binaries = without("libqgtk3", found.binaries)
# Nothing draws with OpenGL, so Windows needs no 20 MB stand-in for it.
found.binaries = [entry for entry in found.binaries if "opengl32sw" not in entry[0]]
archive = PYZ(found.pure)

licences = Path(CONF["workpath"], "licences")
# Part of PyInstaller starts the app.
notices.write(licences, ["PyInstaller", *(e[0] for e in found.pure)], (e[1] for e in found.binaries))
if sys.platform == "darwin":
    # Nothing may be added to a Mac app once it is sealed.
    found.datas += [(f"licences/{file.name}", str(file), "DATA") for file in licences.iterdir()]

if sys.platform == "win32":
    picture = icon("ico", icons.ico)
    icon("bmp", icons.panel)
    # The window opens no console, and the subcommands need one to answer in.
    programs = [program(APP_NAME, console=False, icon=picture), program("breakdown", icon=picture)]
else:
    programs = [program("breakdown", console=sys.platform != "darwin")]

folder = COLLECT(*programs, found.binaries, found.datas, name=IDENTIFIER, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{APP_NAME}.app",
        icon=icon("icns", icons.icns),
        bundle_identifier=IDENTIFIER,
        version=__version__,
        info_plist={
            "NSPrincipalClass": "NSApplication",
            "LSMinimumSystemVersion": oldest_macos(),
            "NSLocalNetworkUsageDescription": "The players' phones connect to it while phones are on.",
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"{APP_NAME} campaign",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "icon.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [CAMPAIGN],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": CAMPAIGN,
                    "UTTypeDescription": f"{APP_NAME} campaign",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["breakdown"]},
                }
            ],
        },
    )
