"""Finds or installs the Chromium that the phones' tests drive."""

import os
import shutil
import sys
from contextlib import suppress

import system
from progress import Stopped, say

NO_BROWSER = (
    "The phones' browser tests need Chromium or Chrome. Install one, or name it in BREAKDOWN_BROWSER."
)
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find_browser() -> str | None:
    chosen = os.environ.get("BREAKDOWN_BROWSER")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _PROGRAMS)), None)


def provide_browser() -> None:
    """Install Chromium if there is none. Without it the other tests still run, except in CI."""
    if sys.platform == "linux" and not find_browser() and not os.environ.get("BREAKDOWN_BROWSER"):
        with suppress(Stopped):
            system.provide({"Chromium": "chromium"})
    if not find_browser():
        if os.environ.get("CI"):
            raise Stopped(NO_BROWSER)
        say(f"{NO_BROWSER} They will be skipped.")
