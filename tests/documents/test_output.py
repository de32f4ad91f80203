import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter

from breakdown_desktop.documents.catalog import lay_out
from breakdown_desktop.documents.output import prepare_printer, save_pdf, send_to_printer
from breakdown_desktop.documents.page import LETTER
from breakdown_desktop.documents.request import Request
from breakdown_desktop.rules.model import Refused
from tests.documents.campaigns import breakdown
from tests.documents.pdfs import assert_within_margins, dice_boxes, opened, page_texts


@pytest.fixture
def sheets(qapp):
    return lay_out(breakdown(), Request("sheets", LETTER))


def printer_to(path, printout):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(path))
    prepare_printer(printout, printer)
    return printer


def test_a_printer_gets_wide_pages_turned_and_at_true_size(sheets, tmp_path):
    path = tmp_path / "spool.pdf"
    send_to_printer(sheets, printer_to(path, sheets))
    save_pdf(sheets, tmp_path / "saved.pdf")
    assert_within_margins(path, LETTER)
    with opened(path) as spooled, opened(tmp_path / "saved.pdf") as saved:
        assert spooled[0].get_size() == saved[0].get_size()[::-1] == (612, 792)
        assert sorted(dice_boxes(spooled[0]).values()) == pytest.approx(
            sorted(dice_boxes(saved[0]).values()), 0.01
        )


def test_a_printer_gets_only_the_chosen_pages(sheets, tmp_path):
    printer = printer_to(tmp_path / "spool.pdf", sheets)
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    send_to_printer(sheets, printer)
    second, third = page_texts(tmp_path / "spool.pdf")
    assert "Joss Lindqvist" in second
    assert "Priya Raman" in third


@pytest.mark.qt_log_ignore("QPainter::begin.*", extend=True)
def test_a_printer_that_takes_nothing_is_reported(sheets, tmp_path):
    with pytest.raises(Refused, match="did not take the pages"):
        send_to_printer(sheets, printer_to(tmp_path / "gone" / "spool.pdf", sheets))


def test_a_stopped_job_leaves_the_old_file(sheets, tmp_path):
    def stop(done):
        if done == 2:
            raise InterruptedError

    path = tmp_path / "old.pdf"
    path.write_bytes(b"old")
    with pytest.raises(InterruptedError):
        save_pdf(sheets, path, stop)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
