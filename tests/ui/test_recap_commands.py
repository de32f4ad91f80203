"""Sending a recap from the window."""

from PySide6.QtWidgets import QApplication, QFileDialog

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
    assert page.status.text().startswith("Copied the recap of session 1")
    qtbot.keyClick(page.choices.chart, " ")
    page.save_pdf(tmp_path / "out.pdf")
    assert "The stress story" in text_of(tmp_path / "out.pdf")
