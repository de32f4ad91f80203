import gc
import os
import random
import secrets
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtGui import QFont

# Many desktops set Qt's own variable, so another one asks for real windows.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("BREAKDOWN_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":
    # There the offscreen platform knows no fonts but those in this folder.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
    # It would take the first of them, whatever its width. The second name is for Wine.
    QFont.insertSubstitutions("Sans Serif", ["Segoe UI", "DejaVu Sans"])

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As the app does after launch, spare the garbage collector everything that has been imported."""
    gc.freeze()


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """One folder for them all, since pytest lists its own each time that it adds to it."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def own_folders(homes, monkeypatch):
    """No test reads or writes the real user's preferences, backups or logs."""
    home = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("BREAKDOWN_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """The app rolls the same dice on every run of a test."""
    monkeypatch.setattr(secrets, "randbelow", random.Random(1).randrange)


@pytest.fixture(scope="session")
def qapp_args():
    from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS

    return ["breakdown", *QT_ARGUMENTS]
