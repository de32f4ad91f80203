"""Tells PyInstaller how to build the app for Linux, Windows and macOS. `build_app.py` runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

HERE = Path(CONF["specpath"]).resolve()
ROOT = HERE.parent
sys.path[:0] = [str(HERE), str(ROOT)]

import icons  # noqa: E402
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


def program(name, **options):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


found = Analysis(
    [str(HERE / "frozen.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "breakdown_desktop/resources")],
    hiddenimports=[*modules(), "PySide6.QtSvg", *FOR_PYDANTIC_CORE],
)
# A bundled GTK would meet the settings and modules of another version on the user's desktop.
found.binaries = [entry for entry in found.binaries if "libqgtk3" not in entry[0]]
archive = PYZ(found.pure)

if sys.platform == "win32":
    picture = icon("ico", icons.ico)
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
