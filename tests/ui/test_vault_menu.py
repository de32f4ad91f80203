from threading import Event

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QProgressDialog

from breakdown_desktop.storage import atomic
from breakdown_desktop.ui.printing import feature
from tests.maps import crowd
from tests.ui.exporting import export


def test_the_menu_exports_each_vault_to_a_new_folder(app, folder, monkeypatch):
    app.open(crowd(2, 4))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, __, suggestion: (suggestion, ""))
    export(app, "Export everything as an Obsidian vault")
    export(app, "Export the players’ view as an Obsidian vault")
    assert app.toast.startswith("Exported to Night Shift vault for players.")
    people = [
        sorted(note.stem for note in vault.glob("People/*")) for vault in sorted(folder.glob("* vault*"))
    ]
    assert people == [["Abel Renner", "Bea", "Dr. Harrow", "Emeka"], ["Abel Renner", "Bea", "Emeka"]]


@pytest.mark.parametrize(
    ("command", "module", "writer"),
    [("vault", atomic, "write_folder"), ("export", feature, "write_atomically")],
)
def test_a_slow_export_shows_progress_until_it_is_written(app, folder, monkeypatch, command, module, writer):
    monkeypatch.setattr("breakdown_desktop.ui.printing.progress.PROGRESS_DELAY", 0)

    def write_once_seen(*arguments):
        assert seen.wait(10)
        write(*arguments)

    def look():
        if any(dialog.isVisible() for dialog in app.window.findChildren(QProgressDialog)):
            seen.set()

    app.open(crowd(2, 4))
    seen, write = Event(), getattr(module, writer)
    monkeypatch.setattr(module, writer, write_once_seen)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(folder / "out"), ""))
    timer = QTimer(app.window, interval=10)
    timer.timeout.connect(look)
    timer.start()
    app.window.commands.run(command)
    timer.stop()
    assert (folder / "out").exists()
    assert not any(dialog.isVisible() for dialog in app.window.findChildren(QProgressDialog))
