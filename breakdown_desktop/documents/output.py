"""Sends pages to a PDF or a printer, at their true size."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from .. import APP_NAME, __version__
from ..rules.model import require
from ..storage.atomic import write_atomically
from .page import Page, Printout

Progress = Callable[[int], None]
"""Is called with the number of pages done, and may raise to stop the job."""

_MM_PER_INCH = 25.4


def save_pdf(printout: Printout, path: Path, progress: Progress | None = None) -> None:
    """Write a PDF. It is built in memory first, so a failure leaves any file at `path` as it was."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator(f"{APP_NAME} {__version__}")
    writer.setPageSize(QPageSize(printout.paper.size))
    writer.setPageMargins(QMarginsF())
    _paint(printout, writer, progress, "The PDF could not be made.")
    write_atomically(path, bytes(buffer.data().data()))


def prepare_printer(printout: Printout, printer: QPrinter) -> None:
    printer.setDocName(printout.title)
    printer.setPageSize(QPageSize(printout.paper.size))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)


def send_to_printer(printout: Printout, printer: QPrinter, progress: Progress | None = None) -> None:
    """Prints the pages and copies that were chosen in the system's dialog."""
    ranges = printer.pageRanges()
    pages = [p for number, p in enumerate(printout.pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    require(pages, "None of the chosen pages is in this document.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    failure = "The printer did not take the pages. Check that it is on, or save a PDF instead."
    _paint(Printout(printout.title, printout.paper, tuple(pages * copies)), printer, progress, failure)
    require(printer.printerState() != QPrinter.PrinterState.Error, failure)


def _paint(printout: Printout, device: QPagedPaintDevice, progress: Progress | None, failure: str) -> None:
    painter = QPainter()
    try:
        for done, page in enumerate(printout.pages):
            turned = _face(device, page)
            require(device.newPage() if done else painter.begin(device), failure)
            painter.resetTransform()
            painter.scale(device.logicalDpiX() / _MM_PER_INCH, device.logicalDpiY() / _MM_PER_INCH)
            if turned:
                painter.translate(0, page.width)
                painter.rotate(-90)
            page.paint(painter)
            if progress:
                progress(done + 1)
    except BaseException:
        if isinstance(device, QPrinter):
            device.abort()
        raise
    finally:
        if painter.isActive():
            painter.end()


def _face(device: QPagedPaintDevice, page: Page) -> bool:
    """Turns a PDF's paper to suit `page`. True if the page must turn instead: not all printers can."""
    if isinstance(device, QPrinter):
        return page.landscape
    facing = QPageLayout.Orientation
    device.setPageOrientation(facing.Landscape if page.landscape else facing.Portrait)
    return False
