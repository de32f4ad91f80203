"""One page for all printing: choose, see the pages, and send them to a printer or a PDF."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPageLayout, QResizeEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo, QPrintPreviewWidget
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QGraphicsView, QProgressDialog, QPushButton

from ...campaign.model.campaign import Campaign
from ...documents import catalog, fonts, output
from ...documents.page import PAPERS, Printout, local_paper, paper_of
from ...documents.request import Request
from ...rules import words
from ...rules.model import Refused, require
from ...storage.errors import StorageError
from ..shell.copy_recap import copy_recap
from ..shell.file_dialogs import documents_folder, file_name
from ..shell.host import Host
from ..shell.live import LiveView
from ..widgets.basics import button, column, frame, label, named, row, scrolling, set_role
from ..widgets.keys import key_name
from ..widgets.theme import px
from .choices import PrintChoices
from .progress import PROGRESS_DELAY

_PAPER, _FOLDER = "paper", "pdf_folder"


class PrintPreview(QPrintPreviewWidget):
    def __init__(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # The preview then works without a printer, and ignores the paper that a printer holds.
        printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        super().__init__(printer)
        self._printer = printer
        view = self.findChild(QGraphicsView)
        assert view
        # PySide 6.8 can collect a child that Qt made, and delete it, unless Python holds on to it.
        self._view = view
        self.setFocusProxy(named(view, "Preview"))
        # The style sheet then gives the ground, in either theme.
        view.scene().setBackgroundBrush(Qt.BrushStyle.NoBrush)
        self.setMinimumSize(200, 120)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_pages(self, printout: Printout, progress: output.Progress) -> None:
        """Show `printout`. Qt has one orientation for all pages, so in a mix the wide ones lie sideways."""
        output.prepare_printer(printout, self._printer)
        if all(page.landscape for page in printout.pages):
            self._printer.setPageOrientation(QPageLayout.Orientation.Landscape)
        errors: list[Refused] = []

        def paint(printer: QPrinter) -> None:
            try:
                output.paint_pages(printout, printer, progress)
            except Refused as error:  # An exception cannot pass through Qt's signal.
                errors.append(error)

        # `progress` handles events, and Qt must not repaint the old pages, which it has already freed.
        self.setUpdatesEnabled(False)
        self.paintRequested.connect(paint)
        self.updatePreview()
        self.paintRequested.disconnect(paint)
        self.setUpdatesEnabled(True)
        if errors:
            raise errors[0]
        self.setCurrentPage(1)

    def set_zoomed(self, zoomed: bool) -> None:
        if zoomed:
            self.fitToWidth()
        else:
            self.fitInView()


class PrintPage(LiveView):
    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self._printout: Printout | None = None
        self._started: float | None = None
        self._pages = 0
        self._progress: QProgressDialog | None = None
        self._stale = QTimer(self, singleShot=True)
        self._stale.timeout.connect(self._catch_up)
        self._shown: Campaign | None = None

        self.choices = PrintChoices(host)
        self.paper = named(QComboBox(), "Paper")
        for paper in PAPERS.values():
            self.paper.addItem(f"{paper.name} paper", paper.key)
        paper = PAPERS.get(host.preferences.get(_PAPER, str, "")) or local_paper()
        self.paper.setCurrentIndex(self.paper.findData(paper.key))
        self.preview = PrintPreview()
        self.warning, self.status = label(role="warning", wrap=True), label(role="muted", wrap=True)
        self.zoom = named(QCheckBox("Zoom in"), "Zoom in")
        self.export_button = named(button("Export ▾", self._show_exports), "Export")
        self.pdf_button = button("Save PDF…", self._ask_for_file)
        self.print_button = button("Print…", self._ask_for_printer, "primary")
        self._arrange()

        self.choices.changed.connect(self._lay_out)
        self.choices.copy_wanted.connect(self._copy_recap)
        self.paper.currentIndexChanged.connect(self._on_paper)
        self.zoom.toggled.connect(self.preview.set_zoomed)
        self.setFocusProxy(self.choices.documents)

    def choose(self, document: str, session: int | None = None) -> None:
        self.choices.choose(document, session)
        self._shown = None
        self.refresh()

    def refresh(self) -> None:
        self._stale.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._form.setFixedWidth(min(px(300), self.width() // 3))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Enter":
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self.print_button).click()
        else:
            event.ignore()

    def save_pdf(self, path: Path) -> bool:
        """Save the previewed pages, and report the outcome."""

        def save(printout: Printout) -> str:
            output.save_pdf(printout, path, self._advance)
            folder = path.absolute().parent
            self._host.preferences.set(_FOLDER, str(folder))
            return f"Saved {words.count(len(printout.pages), 'page')} as “{path.name}” in {folder}."

        return self._send(save)

    def print_on(self, printer: QPrinter) -> bool:
        """Print on the paper that `printer` is set to, and report the outcome."""

        def send(printout: Printout) -> str:
            size = printer.pageLayout().pageSize()
            paper, note = paper_of(size), ""
            if paper is None:
                note = f", shrunk to fit {size.name()}"
            elif paper != printout.paper:
                printout = catalog.lay_out(self._host.campaign, self.choices.request(paper), self._advance)
                note = f", laid out for {paper.name}"
            output.send_to_printer(printout, printer, self._advance)
            return f"Sent to {printer.outputFileName() or printer.printerName()}{note}."

        return self._send(send)

    def _arrange(self) -> None:
        self._form = frame("panel", column(scrolling(self.choices), self.export_button, margin=12))
        bottom = row(self.zoom, None, self.paper, self.pdf_button, self.print_button)
        pages = column(self.preview, self.warning, self.status, bottom, gap=6, margin=12)
        pages.setStretch(0, 1)
        self.setLayout(row(self._form, frame("panel", pages), gap=6))

    def _catch_up(self) -> None:
        """Show the campaign as it now stands, once any job under way has ended."""
        if self._started is None and self.isVisible() and self._shown is not self._host.campaign:
            self._shown = self._host.campaign
            self.choices.show_campaign(self._shown)

    def _show_exports(self) -> None:
        self._host.commands.menu("Export").popup(self.export_button.mapToGlobal(QPoint()))

    def _request(self) -> Request:
        return self.choices.request(PAPERS[self.paper.currentData()])

    def _copy_recap(self) -> None:
        copy_recap(self._host, self.choices.session.currentData())

    def _on_paper(self) -> None:
        self._host.preferences.set(_PAPER, self.paper.currentData())
        self._lay_out()

    def _lay_out(self) -> None:
        def lay_out() -> str:
            printout = catalog.lay_out(self._host.campaign, self._request(), self._advance)
            self._pages = len(printout.pages)
            self.preview.show_pages(printout, self._advance)
            self._printout = printout
            return f"{words.count(len(printout.pages), 'page')} of {printout.paper.name}."

        self._printout = None
        self.preview.setVisible(self._run(lay_out, pages=0))
        self.warning.setText(fonts.missing_warning(self._printout.letters) if self._printout else "")
        self.warning.setVisible(bool(self.warning.text()))

    def _ask_for_file(self) -> None:
        folder = Path(self._host.preferences.get(_FOLDER, str, str(documents_folder())))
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
        return file_name(self._host.campaign.title, f" - {self.choices.document.title}{detail}.pdf")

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
        """Run `job` and show the message that it returns. If `pages` is 0, progress only shows activity."""
        self._started, self._pages = time.monotonic(), pages
        try:
            self._report(job())
        except (Refused, StorageError) as error:
            self._report(str(error), failed=True)
            return False
        finally:
            if self._progress:
                self._progress.hide()
                self._progress.deleteLater()
            self._started = self._progress = None
            for control in (self.pdf_button, self.print_button):
                control.setEnabled(self._printout is not None)
            self.refresh()
        return True

    def _advance(self, done: int) -> None:
        assert self._started is not None
        if time.monotonic() - self._started < PROGRESS_DELAY:
            return
        if self._progress is None:
            # It is modal, so that the campaign cannot be closed under the job.
            self._progress = QProgressDialog("", "Stop", 0, 0, self, autoReset=False)
            self._progress.setWindowTitle("Print")
            self._progress.setWindowModality(Qt.WindowModality.WindowModal)
            self._progress.rejected.connect(self._progress.cancel)
            self._progress.show()
        self._progress.setLabelText(f"Working on page {done}…")
        self._progress.setMaximum(self._pages)
        self._progress.setValue(done)
        QCoreApplication.processEvents()
        require(not self._progress.wasCanceled(), "Stopped.")

    def _report(self, text: str, failed: bool = False) -> None:
        self.status.setText(text)
        set_role(self.status, "error" if failed else "muted")
