"""One dialog for all printing: choose, see the pages, and send them to a printer or a PDF."""

import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QProgressBar,
    QPushButton,
    QWidget,
)

from ...campaign.model.campaign import Campaign
from ...documents import catalog, fonts, output
from ...documents.page import Printout
from ...documents.paper import PAPERS, local_paper, paper_of
from ...documents.request import Request
from ...rules import words
from ...rules.model import Refused, require
from ...storage.errors import StorageError
from ...storage.preferences import Preferences
from ..shell.file_dialogs import documents_folder, file_name
from ..widgets.basics import button, column, label, named, row, scrolling, set_role
from ..widgets.theme import px
from .choices import PrintChoices
from .copying import copy_recap_text
from .preview import PrintPreview
from .progress import PROGRESS_DELAY

_PAPER, _FOLDER = "paper", "pdf_folder"


class PrintDialog(QDialog):
    def __init__(
        self,
        campaign: Campaign,
        preferences: Preferences,
        parent: QWidget | None = None,
        document: str = "profiles",
        session: int | None = None,
    ) -> None:
        super().__init__(parent)
        self._campaign, self._preferences = campaign, preferences
        self._printout: Printout | None = None
        self._started: float | None = None
        self._stopping = False
        self.setWindowTitle("Print")

        self.choices = PrintChoices(campaign, document, session)
        self.paper = named(QComboBox(), "Paper")
        for paper in PAPERS.values():
            self.paper.addItem(f"{paper.name} paper", paper.key)
        paper = PAPERS.get(preferences.get(_PAPER, str, "")) or local_paper()
        self.paper.setCurrentIndex(self.paper.findData(paper.key))
        self.preview = PrintPreview()
        self.warning, self.status = label(role="warning", wrap=True), label(role="muted", wrap=True)
        self.progress = named(QProgressBar(), "Progress")
        self.zoom = named(QCheckBox("&Zoom in"), "Zoom in")
        self.stop_button = _button("Stop", self.reject)
        self.pdf_button = _button("&Save PDF…", self._ask_for_file)
        self.print_button = _button("&Print…", self._ask_for_printer)
        self.close_button = _button("Close", self.reject)
        self.print_button.setDefault(True)
        set_role(self.print_button, "primary")
        self._arrange()

        self.choices.changed.connect(self._lay_out)
        self.choices.copy_wanted.connect(self._copy_recap)
        self.paper.currentIndexChanged.connect(self._on_paper)
        self.zoom.toggled.connect(self.preview.set_zoomed)
        self._lay_out()
        self.choices.documents.setFocus()

    def save_pdf(self, path: Path) -> bool:
        """Save the previewed pages, and report the outcome in the dialog."""

        def save(printout: Printout) -> str:
            output.save_pdf(printout, path, self._advance)
            folder = path.absolute().parent
            self._preferences.set(_FOLDER, str(folder))
            return f"Saved {words.count(len(printout.pages), 'page')} as “{path.name}” in {folder}."

        return self._send(save)

    def print_on(self, printer: QPrinter) -> bool:
        """Print on the paper that `printer` is set to, and report the outcome in the dialog."""

        def send(printout: Printout) -> str:
            size = printer.pageLayout().pageSize()
            paper, note = paper_of(size), ""
            if paper is None:
                note = f", shrunk to fit {size.name()}"
            elif paper != printout.paper:
                printout = catalog.lay_out(self._campaign, self.choices.request(paper), self._advance)
                note = f", laid out for {paper.name}"
            output.send_to_printer(printout, printer, self._advance)
            return f"Sent to {printer.outputFileName() or printer.printerName()}{note}."

        return self._send(send)

    def reject(self) -> None:
        """Close the dialog or, while a job is running, stop the job."""
        if self._started is None:
            super().reject()
        self._stopping = True

    def _arrange(self) -> None:
        form = scrolling(self.choices)
        form.setFixedWidth(px(270))
        pages = row(form, self.preview, gap=16)
        actions = (self.zoom, self.paper, self.pdf_button, self.print_button, self.close_button)
        bottom = row(self.status, self.progress, self.stop_button, *actions)
        bottom.setStretch(0, 1)
        layout = column(pages, self.warning, bottom, gap=10, margin=14)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        for first, second in pairwise((self.choices.copy_button, self.preview, self.stop_button, *actions)):
            self.setTabOrder(first, second)
        screen = self.screen().availableSize()
        self.resize(min(px(1180), screen.width() - 40), min(px(640), screen.height() - 60))

    def _request(self) -> Request:
        return self.choices.request(PAPERS[self.paper.currentData()])

    def _copy_recap(self) -> None:
        self._report(copy_recap_text(self._campaign, self.choices.session.currentData()))

    def _on_paper(self) -> None:
        self._preferences.set(_PAPER, self.paper.currentData())
        self._lay_out()

    def _lay_out(self) -> None:
        def lay_out() -> str:
            printout = catalog.lay_out(self._campaign, self._request(), self._advance)
            self.progress.setMaximum(len(printout.pages))
            self.preview.show_pages(printout, self._advance)
            self._printout = printout
            return f"{words.count(len(printout.pages), 'page')} of {printout.paper.name}."

        self._printout = None
        self.preview.setVisible(self._run(lay_out, pages=0))
        self.warning.setText(fonts.missing_warning(self._printout.letters) if self._printout else "")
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
        if not QPrinterInfo.availablePrinterNames():
            self._report("No printer is set up on this computer. Save a PDF instead.", failed=True)
            self.pdf_button.setFocus()
            return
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
        """Run `job` and show the message that it returns. If `pages` is 0, the bar only shows activity."""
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
        if self.isVisible() and time.monotonic() - self._started >= PROGRESS_DELAY:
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
        for control in (self.pdf_button, self.print_button):
            control.setEnabled(not busy and self._printout is not None)

    def _report(self, text: str, failed: bool = False) -> None:
        self.status.setText(text)
        set_role(self.status, "error" if failed else "muted")


def _button(text: str, action: Callable[[], None]) -> QPushButton:
    """Make a dialog button, which has an Alt key and takes Enter when it has the focus."""
    result = button(text.replace("&", ""), action)
    result.setText(text)
    result.setAutoDefault(True)
    return result
