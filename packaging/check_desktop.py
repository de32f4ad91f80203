"""Installs the Linux desktop files in a scratch folder, and runs their validators there, offline."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

import system
from progress import Stopped, finish, say

_INSTALL = Path(__file__).resolve().parent / "linux" / "install.sh"
_VALIDATORS = {
    "desktop-file-validate": "desktop-file-utils",
    "update-mime-database": "shared-mime-info",
    "appstreamcli": "appstream",
}
_CAMPAIGN = "application/x-breakdown-campaign"
# AppStream 1.0 began to ask for a home page, and the project has none. Any other error or warning fails.
_UNANSWERABLE = {"url-homepage-missing"}


def main() -> None:
    system.provide_programs(_VALIDATORS)
    with tempfile.TemporaryDirectory(prefix="breakdown-desktop-") as scratch:
        os.environ |= {"XDG_DATA_HOME": scratch, "LC_ALL": "C.UTF-8"}
        data = Path(scratch)
        # These tools only grumble at most faults, so any remark counts as one.
        _silently("sh", _INSTALL, "/bin/true")
        if remarks := _silently("desktop-file-validate", data / "applications" / "breakdown-desktop.desktop"):
            raise Stopped(remarks)
        _expect(data / "mime" / "globs2", f"{_CAMPAIGN}:*.breakdown")
        _expect(data / "applications" / "mimeinfo.cache", f"{_CAMPAIGN}=breakdown-desktop.desktop")
        say("The desktop entry and the MIME type are valid, and a campaign opens with the app.")
        _check_appstream(data / "metainfo" / "local.breakdown_desktop.app.metainfo.xml")


def _silently(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode or done.stderr:
        raise Stopped(f"{command[0]} found a fault:\n{done.stdout}{done.stderr}")
    return done.stdout


def _expect(file: Path, text: str) -> None:
    if text not in file.read_text(encoding="utf-8"):
        raise Stopped(f"{file.name} does not say {text}")


def _check_appstream(file: Path) -> None:
    command = ["appstreamcli", "validate", "--no-net", "--no-color", str(file)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE))
    if faults - _UNANSWERABLE or (done.returncode and not faults):
        raise Stopped(f"appstreamcli found a fault:\n{done.stdout}{done.stderr}")
    say(f"The AppStream data is valid{', but for its lack of a home page' if faults else ''}.")


if __name__ == "__main__":
    finish(main)
