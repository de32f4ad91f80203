"""Sends pages to a PDF, a printer or the preview."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from .. import APP_NAME, __version__
from ..rules import words
from ..rules.model import Refused, require
from ..storage.atomic import write_atomically
from .page import Page, Printout

Progress = Callable[[int], None]
"""Is called with the number of pages done, and may raise to stop the job."""

_MM_PER_INCH = 25.4
_PRINTER_FAILED = "The printer did not take the pages. Check that it is on, or save a PDF instead."


def save_pdf(printout: Printout, path: Path, progress: Progress | None = None) -> None:
    """Write a PDF. It is built in memory first, so a failure leaves any file at `path` as it was."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator(f"{APP_NAME} {__version__}")
    writer.setPageSize(QPageSize(printout.paper.size))
    writer.setPageMargins(QMarginsF())
    paint_pages(printout, writer, progress)
    write_atomically(path, bytes(buffer.data().data()))


def prepare_printer(printout: Printout, printer: QPrinter) -> None:
    printer.setDocName(printout.title)
    printer.setPageSize(QPageSize(printout.paper.size))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)


def send_to_printer(printout: Printout, printer: QPrinter, progress: Progress | None = None) -> None:
    """Print the pages and copies that were chosen in the system's dialog."""
    ranges = printer.pageRanges()
    pages = [page for n, page in enumerate(printout.pages, 1) if ranges.isEmpty() or ranges.contains(n)]
    require(pages, "None of the chosen pages is in this document.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)

    def report(done: int) -> None:
        try:
            if progress:
                progress(done)
        except Refused:
            # Qt cannot take back a job on Windows or Linux, so the pages painted so far will print.
            sent = f"The printer already has {words.count(done, 'page')}."
            require(printer.abort(), f"{sent} To stop it, cancel the job in the printer’s queue.")
            raise

    paint_pages(replace(printout, pages=tuple(pages * copies)), printer, report)
    require(printer.printerState() != QPrinter.PrinterState.Error, _PRINTER_FAILED)


def paint_pages(printout: Printout, device: QPagedPaintDevice, progress: Progress | None) -> None:
    """Paint each page at its true size, or shrunk to fit if the device's paper is smaller."""
    failure = _PRINTER_FAILED if isinstance(device, QPrinter) else "The PDF could not be made."
    sheet = device.pageLayout().pageSize().size(QPageSize.Unit.Millimeter)
    fit = min(1, sheet.width() / printout.paper.width, sheet.height() / printout.paper.height)
    painter = QPainter()
    try:
        for done, page in enumerate(printout.pages):
            sideways = _orient(device, page)
            require(device.newPage() if done else painter.begin(device), failure)
            painter.resetTransform()
            painter.scale(
                fit * device.logicalDpiX() / _MM_PER_INCH, fit * device.logicalDpiY() / _MM_PER_INCH
            )
            if sideways:
                painter.translate(0, page.width)
                painter.rotate(-90)
            page.paint(painter)
            if progress:
                progress(done + 1)
    finally:
        if painter.isActive():
            painter.end()


def _orient(device: QPagedPaintDevice, page: Page) -> bool:
    """Turn a PDF's paper to suit `page`. Not all printers can, so return whether to turn the page instead."""
    wanted = QPageLayout.Orientation.Landscape if page.landscape else QPageLayout.Orientation.Portrait
    if not isinstance(device, QPrinter):
        device.setPageOrientation(wanted)
    return device.pageLayout().orientation() != wanted
