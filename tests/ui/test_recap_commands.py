"""Sending a recap from the window."""

from PySide6.QtWidgets import QApplication, QFileDialog

from breakdown_desktop.ui.printing.dialog import PrintDialog
from breakdown_desktop.ui.printing.feature import print_recap
from tests.documents.pdfs import text_of


def test_the_latest_recap_is_copied_and_exported(app, tmp_path, monkeypatch):
    app.launch(demo=True)
    app.menu("Print", "Copy session 3’s recap")
    assert "Theo Broke. He puts a chair" in QApplication.clipboard().text()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.md"), ""))
    app.menu("Print", "Export session 3’s recap")
    assert "**Theo Broke.** He puts a chair" in (tmp_path / "out.md").read_text(encoding="utf-8")


def test_the_dialog_opens_on_a_given_recap(app, qtbot, tmp_path):
    app.launch(demo=True)
    print_recap(app.shell, 1)
    dialog = app.shell.widget.findChild(PrintDialog)
    qtbot.keyClick(dialog.choices.copy_button, " ")
    assert "5 March 2026" in QApplication.clipboard().text()
    assert dialog.status.text().startswith("Copied the recap of session 1")
    qtbot.keyClick(dialog.choices.chart, " ")
    dialog.save_pdf(tmp_path / "out.pdf")
    assert "The stress story" in text_of(tmp_path / "out.pdf")
    dialog.close()
