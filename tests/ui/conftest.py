import os

import pytest

from breakdown_desktop.ui.shell import file_dialogs
from tests.ui.driving import Driver


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """Files are written, but not waited for. The tests of storage wait, and check that they do."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def no_progress_dialog(monkeypatch):
    """On a busy machine one would take the keyboard, which no desktop is there to give back."""
    for module in ("page", "progress"):
        monkeypatch.setattr(f"breakdown_desktop.ui.printing.{module}.PROGRESS_DELAY", 3600)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder that stands for the user's documents."""
    documents = tmp_path / "Documents"
    documents.mkdir()
    monkeypatch.setattr(file_dialogs.QStandardPaths, "writableLocation", lambda _: str(documents))
    return documents


@pytest.fixture
def app(qtbot, folder):
    """The real window at 1366×720."""
    driver = Driver(qtbot, folder)
    yield driver
    driver.quit()
