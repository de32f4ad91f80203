"""Qt's print preview, showing a printout."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QGraphicsView

from ...documents import output
from ...documents.page import Printout
from ...rules.model import Refused
from ..widgets.basics import named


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
