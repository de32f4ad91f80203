"""Runs the Windows installer as a user would: install, open a campaign, play, print, upgrade, uninstall."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import desktops
import smoke
from progress import Stopped, finish, say

if sys.platform != "win32":
    sys.exit("The installer is for Windows.")
assert sys.platform == "win32"  # mypy then skips the rest on other systems.

import winreg  # noqa: E402

_APP = Path(os.environ["LOCALAPPDATA"], "Programs", "Breakdown Desktop")
_DATA = Path(os.environ["LOCALAPPDATA"], "breakdown-desktop")
_SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Breakdown Desktop.lnk")
_KEYS = (
    r"Software\Classes\.breakdown",
    r"Software\Classes\BreakdownDesktop.Campaign",
    r"Software\Microsoft\Windows\CurrentVersion\Uninstall\breakdown-desktop",
)


def main(installer: Path) -> None:
    if _APP.exists() or _DATA.exists() or _keys():
        raise Stopped(
            "This check uses the app's real folders, so run it in an account that never had the app."
        )
    os.environ.pop("BREAKDOWN_HOME", None)
    subprocess.run([installer, "/S"], check=True)
    _expect(
        _SHORTCUT.exists() and len(_keys()) == len(_KEYS), "It is in the Start menu and the list of apps."
    )
    _expect((_APP / "licences" / "LGPL-3.0.txt").exists(), "It carries its licences.")
    installed = _files(_APP)

    with tempfile.TemporaryDirectory() as scratch:
        campaign = Path(shutil.copy(smoke.SAMPLE, Path(scratch, "Zoë’s game.breakdown")))
        _play(campaign, installer)
        smoke.check_printing(_APP / "breakdown.exe", campaign, dict(os.environ))
        among_the_app = Path(shutil.copy(campaign, _APP / "_internal"))
        kept = {among_the_app: campaign.read_bytes()} | _files(_DATA)
        _expect(any("backups" in file.parts for file in kept), "It made a backup.")

    (_APP / "licences" / "NOTICES.txt").write_text("from an older version", encoding="utf-8")
    subprocess.run([installer, "/S"], check=True)
    _expect(_files(_APP, _DATA) == installed | kept, "An upgrade replaces the app, and nothing else.")

    subprocess.run([_APP / "Uninstall.exe", "/S"], check=True)
    # The uninstaller hands over to a copy of itself, so that it can be deleted.
    smoke.wait(lambda: not _keys(), "The app was not uninstalled")
    _expect(not _SHORTCUT.exists(), "Uninstalling removes the Start menu entry and the file type.")
    _expect(_files(_APP, _DATA) == kept, "It leaves every campaign and backup, and no file of the app.")
    shutil.rmtree(_APP)
    shutil.rmtree(_DATA)


def _play(campaign: Path, installer: Path) -> None:
    desktop = desktops.Windows(smoke.TITLE)
    os.startfile(campaign)
    smoke.wait(desktop.shows, "A double click opened no window")
    try:
        desktop.press_enter()
        smoke.wait(lambda: smoke.is_opened(campaign), "The opening of the game session was not saved")
        say("A double click opens a campaign, and a move is saved.")
        before = _files(_APP)
        refused = subprocess.call([installer, "/S"])
        _expect(refused and _files(_APP) == before, "An upgrade changes nothing while the app is open.")
    finally:
        desktop.close()
    smoke.wait(lambda: not desktop.shows(), "The window did not close")
    _expect(not any(_DATA.rglob("crashes.log")), "It closes with no fault.")


def _files(*folders: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for folder in folders for file in folder.rglob("*") if file.is_file()}


def _keys() -> list[str]:
    found = []
    for key in _KEYS:
        try:
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, key).Close()
        except FileNotFoundError:
            continue
        found.append(key)
    return found


def _expect(holds: object, claim: str) -> None:
    if not holds:
        raise Stopped(f"This is not so: {claim}")
    say(claim)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: check_installer.py PATH/TO/setup.exe")
    finish(lambda: main(Path(sys.argv[1]).absolute()))
