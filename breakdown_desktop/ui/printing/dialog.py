"""One dialog for all printing: choose, see the pages, and send them to a printer or a PDF."""

import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QProgressBar,
    QPushButton,
    QWidget,
)

from ...documents import catalog, fonts, output
from ...documents.page import Printout
from ...documents.paper import PAPERS, local_paper
from ...documents.request import Request
from ...rules import words
from ...rules.campaign import Campaign
from ...rules.model import Refused, require
from ...storage.errors import StorageError
from ...storage.preferences import Preferences
from ..shell.file_dialogs import documents_folder, file_name
from ..widgets.basics import button, column, label, named, row, scrolling, set_role
from ..widgets.theme import px
from .choices import PrintChoices
from .preview import PrintPreview

PATIENCE = 0.2
"""Seconds that a job may take before it shows its progress."""
_PAPER, _FOLDER = "paper", "pdf_folder"


class PrintDialog(QDialog):
    def __init__(
        self,
        campaign: Campaign,
        preferences: Preferences,
        parent: QWidget | None = None,
        document: str = "profiles",
    ) -> None:
        super().__init__(parent)
        self._campaign, self._preferences = campaign, preferences
        self._printout: Printout | None = None
        self._started: float | None = None
        self._stopping = False
        self.setWindowTitle("Print")

        self.choices = PrintChoices(campaign, document)
        self.paper = named(QComboBox(), "Paper")
        for each in PAPERS.values():
            self.paper.addItem(f"{each.name} paper", each.key)
        paper = PAPERS.get(preferences.get(_PAPER, str, "")) or local_paper()
        self.paper.setCurrentIndex(self.paper.findData(paper.key))
        self.preview = PrintPreview()
        self.warning, self.status = label(role="warning", wrap=True), label(role="muted", wrap=True)
        self.progress = named(QProgressBar(), "Progress")
        self.close_up = named(QCheckBox("&Zoom in"), "Zoom in")
        self.stop_button = _button("Stop", self.reject)
        self.pdf_button = _button("&Save PDF…", self._ask_for_file)
        self.print_button = _button("&Print…", self._ask_for_printer)
        self.close_button = _button("Close", self.reject)
        self.print_button.setDefault(True)
        set_role(self.print_button, "primary")
        self._arrange()

        self.choices.changed.connect(self._lay_out)
        self.paper.currentIndexChanged.connect(self._on_paper)
        self.close_up.toggled.connect(self.preview.set_close_up)
        self._lay_out()
        self.choices.documents.setFocus()

    def save_pdf(self, path: Path) -> bool:
        """Saves the pages in view, and says in the dialog how that went."""

        def save(printout: Printout) -> str:
            output.save_pdf(printout, path, self._advance)
            folder = path.absolute().parent
            self._preferences.set(_FOLDER, str(folder))
            return f"Saved {words.count(len(printout.pages), 'page')} as “{path.name}” in {folder}."

        return self._send(save)

    def print_on(self, printer: QPrinter) -> bool:
        def send(printout: Printout) -> str:
            output.send_to_printer(printout, printer, self._advance)
            return f"Sent to {printer.outputFileName() or printer.printerName()}."

        return self._send(send)

    def reject(self) -> None:
        """While a job runs, Escape and the window's close button stop it instead."""
        if self._started is None:
            super().reject()
        self._stopping = True

    def _arrange(self) -> None:
        form = scrolling(self.choices)
        form.setFixedWidth(px(270))
        pages = row(form, self.preview, gap=16)
        actions = (self.close_up, self.paper, self.pdf_button, self.print_button, self.close_button)
        bottom = row(self.status, self.progress, self.stop_button, *actions)
        bottom.setStretch(0, 1)
        whole = column(pages, self.warning, bottom, gap=10, margin=14)
        whole.setStretch(0, 1)
        self.setLayout(whole)
        for first, second in pairwise((self.choices.session, self.preview, self.stop_button, *actions)):
            self.setTabOrder(first, second)
        room = self.screen().availableSize()
        self.resize(min(px(1180), room.width() - 40), min(px(640), room.height() - 60))

    def _request(self) -> Request:
        return self.choices.request(PAPERS[self.paper.currentData()])

    def _on_paper(self) -> None:
        self._preferences.set(_PAPER, self.paper.currentData())
        self._lay_out()

    def _lay_out(self) -> None:
        def lay_out() -> str:
            self._printout = catalog.lay_out(self._campaign, self._request(), self._advance)
            return f"{words.count(len(self._printout.pages), 'page')} of {self._printout.paper.name}."

        self._printout = None
        self._run(lay_out, pages=0)
        self._show(self._printout)

    def _show(self, printout: Printout | None) -> None:
        self.preview.show_pages(printout.pages if printout else ())
        self.warning.setText(fonts.missing_warning(printout.letters) if printout else "")
        self.warning.setVisible(bool(self.warning.text()))

    def _ask_for_file(self) -> None:
        folder = Path(self._preferences.get(_FOLDER, str, str(documents_folder())))
        name, _ = QFileDialog.getSaveFileName(
            self, "Save PDF", str(folder / self._file_name()), "PDF (*.pdf)"
        )
        if not name:
            return
        path = Path(name if name.lower().endswith(".pdf") else f"{name}.pdf")
        # The file dialog asked about replacing only the name as it was typed.
        if path != Path(name) and path.exists():
            self._report(
                f"{path.name} is there already. To replace it, choose it by its full name.", failed=True
            )
        else:
            self.save_pdf(path)

    def _file_name(self) -> str:
        request = self._request()
        detail = " (blank)" if request.blank else f" {request.session}" if request.session else ""
        return file_name(self._campaign.title, f" - {self.choices.document.title}{detail}.pdf")

    def _ask_for_printer(self) -> None:
        assert self._printout
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        output.prepare_printer(self._printout, printer)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(self._printout.pages))
        if dialog.exec():
            self.print_on(printer)
        dialog.deleteLater()

    def _send(self, job: Callable[[Printout], str]) -> bool:
        printout = self._printout
        return printout is not None and self._run(lambda: job(printout), len(printout.pages))

    def _run(self, job: Callable[[], str], pages: int) -> bool:
        """`job` returns what to report. With no number of `pages`, the bar only shows that it is busy."""
        focused = self.focusWidget()
        self._started, self._stopping = time.monotonic(), False
        self.progress.setRange(0, pages)
        try:
            self._report(job())
        except (Refused, StorageError) as error:
            self._report(str(error), failed=True)
            return False
        finally:
            self._started = None
            self._set_busy(False)
            if focused and focused.isEnabled():
                focused.setFocus()
        return True

    def _advance(self, done: int) -> None:
        assert self._started is not None
        if self.isVisible() and time.monotonic() - self._started >= PATIENCE:
            self._set_busy(True)
            self.progress.setValue(done)
            self._report(f"Working on page {done}…")
            QCoreApplication.processEvents()
        require(not self._stopping, "Stopped.")

    def _set_busy(self, busy: bool) -> None:
        self.progress.setVisible(busy)
        self.stop_button.setVisible(busy)
        for control in (self.choices, self.paper, self.close_button):
            control.setEnabled(not busy)
        for each in (self.pdf_button, self.print_button):
            each.setEnabled(not busy and self._printout is not None)

    def _report(self, text: str, failed: bool = False) -> None:
        self.status.setText(text)
        set_role(self.status, "error" if failed else "muted")


def _button(text: str, action: Callable[[], None]) -> QPushButton:
    """As a dialog's buttons are: with an Alt key, and pressed by Enter when they have the focus."""
    made = button(text.replace("&", ""), action)
    made.setText(text)
    made.setAutoDefault(True)
    return made
