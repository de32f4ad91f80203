"""Keeps the checkout's `.venv` whole and up to date."""

import hashlib
import importlib.util
import json
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import system
from progress import Stopped, run, run_for_errors, say

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# Says what was last installed. It is empty until the first installation has finished.
_RECORD = VENV / "launcher.json"
_OLDEST_SYSTEMS = "a 64-bit Python on macOS 12, Windows 10 or Linux with glibc 2.28, or anything newer"
_FIND_QT = """
import importlib.util, os, sys
found = [importlib.util.find_spec(name) for name in ("PySide6", "pydantic", "platformdirs", "pip")]
if sys.version_info >= (3, 11) and all(spec and spec.origin for spec in found):
    sys.stdout.buffer.write(os.path.dirname(found[0].origin).encode())
"""


def prepare(*extras: str) -> Path:
    """Install the app with these extras, unless that is already done. Return Qt's folder."""
    with _one_at_a_time():
        record, pyside = _read_record(), _find_pyside()
        if record == {} or not pyside:
            _create()
            record = pyside = None
        had = record.get("extras", []) if record else []
        wanted = {
            "checkout": str(ROOT),
            "pyproject": hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest(),
            "extras": sorted({*had, *extras}),
        }
        if pyside and record == wanted:
            return pyside / "Qt"
        log = _install(sorted({*had, *extras}))
        if not log and (installed := _find_pyside()):
            _RECORD.write_text(json.dumps(wanted), encoding="utf-8")
            say("Ready.")
            return installed / "Qt"
        # A game must not wait for a network because the folder was moved or updated.
        if pyside and set(extras) <= set(had):
            say("The libraries could not be updated, so those already installed are used.")
            return pyside / "Qt"
        raise Stopped(f"The libraries could not be installed. {_cause(log)}")


def _cause(log: str) -> str:
    """Explain pip's failure. Offline it also finds no matching version, so the network comes first."""
    if re.search(r"No space left|not enough space|Disk quota exceeded", log):
        return "The disk is full. Setting up needs about 500 MB."
    if re.search(r"Retrying \(|Could not fetch URL|Connection\w*Error|timed out|ReadTimeout", log):
        return "Setting up needs the internet, which could not be reached. Run the same command to retry."
    if missing := re.search(r"No matching distribution found for ([\w-]+)", log):
        here = f"Python {platform.python_version()} on {platform.platform()}"
        return f"{missing[1]} has no release for {here}. The app needs {_OLDEST_SYSTEMS}."
    return "The reason is above."


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Hold a lock, so that a second double click cannot clear away an installation under way."""
    with Path(__file__).open("rb") as held:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say("Waiting for another launcher in this folder...")
                fcntl.flock(held, fcntl.LOCK_EX)
            except OSError:
                pass  # Some network drives have no locks.
        yield


def _read_record() -> dict[str, Any] | None:
    """Return what was last installed, or None for an environment that somebody made by hand."""
    try:
        return dict(json.loads(_RECORD.read_bytes()))
    except FileNotFoundError:
        return None
    except (ValueError, TypeError):
        return {}


def _find_pyside() -> Path | None:
    """Return Qt's folder, or None unless the environment still runs and has the app's libraries."""
    try:
        found = subprocess.run([PYTHON, "-I", "-c", _FIND_QT], capture_output=True, check=False).stdout
    except OSError:
        return None
    return Path(found.decode()) if found else None


def _create() -> None:
    ours = _RECORD.exists() or (VENV / "pyvenv.cfg").exists()
    if VENV.is_symlink() or (VENV.exists() and not ours and any(VENV.iterdir())):
        raise Stopped(f"{VENV} is in the way: it is not a working Python environment. Move it and try again.")
    if sys.platform == "win32" and Path(sys.prefix) == VENV:
        raise Stopped(f"{VENV} must be made again. Run this with a Python from outside it.")
    if not importlib.util.find_spec("ensurepip"):
        system.provide({"Python's ensurepip module": f"python3.{sys.version_info.minor}-venv"})
    # This may be the Python inside the environment that is about to go.
    python = getattr(sys, "_base_executable", sys.executable)
    say(f"Making a Python environment in {VENV}...")
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    _RECORD.write_text("{}", encoding="utf-8")
    run(python, "-m", "venv", VENV)


def _install(extras: list[str]) -> str:
    """Install the app, and return pip's log if that failed."""
    say("Installing the app's libraries. This takes a minute or two, and later starts skip it...")
    project = f"{ROOT}[{','.join(extras)}]" if extras else ROOT
    pip = ("-I", "-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--retries=2")
    log = run_for_errors(PYTHON, *pip, "--editable", project)
    # Python reads this file in the locale's encoding, and dies if a letter of the path does not fit.
    for link in VENV.rglob("site-packages/*breakdown_desktop.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")
    return log
