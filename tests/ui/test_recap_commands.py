"""Sending a recap from the window."""

from threading import Event

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog, QPushButton

from breakdown_desktop.rules.model import Refused
from breakdown_desktop.storage.atomic import write_folder
from breakdown_desktop.ui.printing import progress
from breakdown_desktop.ui.printing.feature import print_document
from breakdown_desktop.ui.printing.page import PrintPage
from tests.documents.pdfs import text_of
from tests.ui.exporting import export


def test_the_latest_recap_is_copied_and_exported(app, tmp_path, monkeypatch):
    app.launch(demo=True)
    export(app, "Copy session 3’s recap")
    assert "Theo Broke. He puts a chair" in QApplication.clipboard().text()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.md"), ""))
    export(app, "Export session 3’s recap")
    assert "**Theo Broke.** He puts a chair" in (tmp_path / "out.md").read_text(encoding="utf-8")


def test_the_page_opens_on_a_given_recap(app, qtbot, tmp_path):
    app.launch(demo=True)
    print_document(app.shell, "recap", 1)
    app.settle()
    page = app.shell.widget.findChild(PrintPage)
    qtbot.keyClick(page.choices.copy_button, " ")
    assert "5 March 2026" in QApplication.clipboard().text()
    qtbot.keyClick(page.choices.chart, " ")
    page.save_pdf(tmp_path / "out.pdf")
    assert "The stress story" in text_of(tmp_path / "out.pdf")


def test_a_long_export_can_be_stopped_and_leaves_nothing(app, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "PROGRESS_DELAY", 0)
    app.launch(demo=True)
    clicked = Event()

    def export(step):
        def after_the_first_file():
            if any(tmp_path.glob("vault/*")):
                clicked.wait()
                step()

        write_folder(tmp_path / "vault", {"a.md": b"a", "b.md": b"b"}, after_the_first_file)

    def stop():
        qtbot.mouseClick(
            app.window.findChild(QProgressDialog).findChild(QPushButton), Qt.MouseButton.LeftButton
        )
        clicked.set()

    QTimer.singleShot(0, stop)
    with pytest.raises(Refused, match="stopped"):
        progress.export_with_progress(app.window, export)
    assert not (tmp_path / "vault").exists()
