"""The print dialog, driven by keys and clicks."""

import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFileDialog, QWidget

from breakdown_desktop.storage.preferences import Preferences
from breakdown_desktop.ui.printing.dialog import PrintDialog
from breakdown_desktop.ui.widgets import theme
from tests.documents.campaigns import SECRET, breakdown, dryh
from tests.documents.pdfs import opened, page_texts, text_of

Key = Qt.Key
# Windows says this of the printer that these tests pretend to have.
pytestmark = pytest.mark.qt_log_ignore("QPrintDialog: Cannot be used on non-native printers", extend=True)


@pytest.fixture
def show(qtbot, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    theme.apply("dark")

    def showing(campaign=None, **choices):
        dialog = PrintDialog(campaign or breakdown(), Preferences(), None, **choices)
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return showing


@pytest.fixture
def press(qtbot):
    def pressing(dialog, *keys):
        for key in keys:
            qtbot.keyClick(dialog.focusWidget(), key)

    return pressing


@pytest.fixture
def save_as(qtbot, monkeypatch):
    """Clicks Save PDF and answers the file dialog. Returns the name that it had suggested."""

    def saving(dialog, path):
        suggested = []
        monkeypatch.setattr(
            QFileDialog, "getSaveFileName", lambda *args: suggested.append(args[2]) or (str(path), "")
        )
        qtbot.mouseClick(dialog.pdf_button, Qt.MouseButton.LeftButton)
        return suggested[0]

    return saving


def test_keys_choose_what_is_previewed_and_saved(show, press, save_as, tmp_path):
    dialog = show()
    assert dialog.status.text() == "4 pages of A4."
    press(dialog, Key.Key_Down, Key.Key_Tab, Key.Key_Tab, Key.Key_Down, Key.Key_Space)
    assert (dialog.preview.pageCount(), dialog.preview.orientation()) == (
        3,
        QPageLayout.Orientation.Landscape,
    )
    assert save_as(dialog, tmp_path / "sheets").endswith("Night Shift - Game Sheets.pdf")
    assert [page.split()[0] for page in page_texts(tmp_path / "sheets.pdf")] == ["Mara", "Priya", "Teo"]
    assert "Saved 3 pages" in dialog.status.text()
    assert save_as(dialog, "").startswith(str(tmp_path))


def test_blank_is_one_page_for_nobody(show, press):
    dialog = show()
    press(dialog, Key.Key_Tab, Key.Key_Space)
    assert dialog.preview.pageCount() == 1
    assert not dialog.choices.characters.isEnabled()


def test_with_nobody_chosen_there_is_nothing_to_print(show, press):
    dialog = show(breakdown(1))
    press(dialog, Key.Key_Tab, Key.Key_Tab, Key.Key_Space)
    assert dialog.status.text() == "Choose at least one Pro."
    assert not dialog.preview.isVisible()
    assert not dialog.pdf_button.isEnabled()
    assert not dialog.print_button.isEnabled()
    press(dialog, Key.Key_Space)
    assert dialog.pdf_button.isEnabled()
    assert dialog.preview.isVisible()


def test_the_paper_is_remembered(show, press, tmp_path):
    dialog = show(document="outlines")
    press(dialog, Key.Key_Tab, Key.Key_Tab, Key.Key_Tab, Key.Key_Down)
    dialog.close()
    assert show().save_pdf(tmp_path / "out.pdf")
    with opened(tmp_path / "out.pdf") as pdf:
        assert pdf[0].get_size() == (612, 792)


def test_a_game_session_is_chosen(show, press, tmp_path):
    campaign = breakdown()
    first = campaign.guides[0].replace(session=1, sections=())
    dialog = show(campaign.replace(guides=(*campaign.guides, first)), document="guide")
    dialog.save_pdf(tmp_path / "out.pdf")
    assert f"{SECRET} hook" in text_of(tmp_path / "out.pdf")
    press(dialog, Key.Key_Tab, Key.Key_Down)
    dialog.save_pdf(tmp_path / "out.pdf")
    assert f"{SECRET} hook" not in text_of(tmp_path / "out.pdf")


def test_a_failed_write_is_reported_in_place(show, save_as, tmp_path):
    dialog = show()
    name = "A&amp;B.pdf" if sys.platform == "win32" else "<b>A&B.pdf"  # Windows allows no "<" in a name.
    save_as(dialog, tmp_path / "gone" / name)
    assert dialog.status.text() == f"Cannot save “{name}”: its folder does not exist."
    assert dialog.status.textFormat() == Qt.TextFormat.PlainText
    assert dialog.isVisible()
    assert dialog.pdf_button.isEnabled()


def test_adding_the_ending_overwrites_nothing(show, save_as, tmp_path):
    (tmp_path / "old.pdf").write_bytes(b"old")
    dialog = show()
    save_as(dialog, tmp_path / "old")
    assert "old.pdf is there already" in dialog.status.text()
    assert (tmp_path / "old.pdf").read_bytes() == b"old"


def test_letters_that_cannot_print_are_named(show, press):
    dialog = show(breakdown(drive="\U0010fff0"))
    assert dialog.warning.isVisible()
    assert "U+10FFF0" in dialog.warning.text()
    press(dialog, Key.Key_Down)
    assert not dialog.warning.isVisible()


@pytest.fixture
def printer(monkeypatch, tmp_path):
    """Sets up a printer that writes a file, and answers the system's dialog with the paper given."""

    def install(size=QPageSize.PageSizeId.A4):
        def choose(system_dialog):
            system_dialog.printer().setOutputFileName(str(tmp_path / "spool.pdf"))
            system_dialog.printer().setPageSize(QPageSize(size))
            return 1

        monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Office"])
        monkeypatch.setattr(QPrintDialog, "exec", choose)
        return tmp_path / "spool.pdf"

    return install


def test_enter_sends_the_pages_to_the_chosen_printer(show, press, printer):
    spool = printer()
    dialog = show()
    press(dialog, Key.Key_Return)
    assert len(page_texts(spool)) == 4
    assert dialog.status.text() == f"Sent to {spool}."


def test_with_no_printer_print_offers_the_pdf(show, press, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.pdf"), ""))
    dialog = show()
    press(dialog, Key.Key_Return)
    assert dialog.status.text() == "No printer is set up on this computer. Save a PDF instead."
    press(dialog, Key.Key_Return)
    assert len(page_texts(tmp_path / "out.pdf")) == 4


@pytest.mark.parametrize(
    ("name", "note"), [("Letter", "laid out for"), ("Legal", "laid out for"), ("A5", "shrunk to fit")]
)
def test_other_paper_in_the_systems_dialog_crops_nothing(show, press, printer, name, note):
    size = QPageSize(QPageSize.PageSizeId[name])
    spool = printer(size.id())
    dialog = show(document="sheets")
    press(dialog, Key.Key_Return)
    assert note in dialog.status.text()
    with opened(spool) as pdf:
        assert pdf[0].get_size() == pytest.approx(size.sizePoints().toTuple(), abs=1)
        text = pdf[0].get_textpage()
        boxes = [text.get_rect(index) for index in range(text.count_rects())]
        width, height = pdf[0].get_size()
    left, bottom = min(box[0] for box in boxes), min(box[1] for box in boxes)
    right, top = width - max(box[2] for box in boxes), height - max(box[3] for box in boxes)
    assert all(20 < margin < 45 for margin in (left, bottom, right, top))


@pytest.mark.parametrize(
    ("aborted", "message"),
    [
        (True, "Stopped."),
        (False, "The printer already has 1 page. To stop it, cancel the job in the printer’s queue."),
    ],
)
def test_stopped_is_said_only_if_the_job_was_taken_back(show, press, printer, monkeypatch, aborted, message):
    printer()
    monkeypatch.setattr(QPrinter, "abort", lambda _: aborted)
    dialog = show()
    monkeypatch.setattr("breakdown_desktop.ui.printing.dialog.PROGRESS_DELAY", 0)
    QTimer.singleShot(0, dialog.stop_button.click)
    press(dialog, Key.Key_Return)
    assert dialog.status.text() == message


def test_a_preview_can_be_stopped_while_it_is_drawn(show, press, monkeypatch):
    dialog = show(document="recap")
    monkeypatch.setattr("breakdown_desktop.ui.printing.dialog.PROGRESS_DELAY", 0)

    def stop_at_page_two(done):
        # The bar has a maximum only once the pages are laid out.
        if done == 2 and dialog.progress.maximum():
            dialog.preview.repaint()
            dialog.stop_button.click()

    dialog.progress.valueChanged.connect(stop_at_page_two)
    press(dialog, Key.Key_Down)
    assert dialog.status.text() == "Stopped."
    assert not dialog.preview.isVisible()
    assert not dialog.print_button.isEnabled()
    press(dialog, Key.Key_Up)
    assert dialog.preview.isVisible()


def test_a_long_job_shows_progress_and_escape_stops_it(show, qtbot, monkeypatch, tmp_path):
    dialog, seen = show(document="pack"), []
    monkeypatch.setattr("breakdown_desktop.ui.printing.dialog.PROGRESS_DELAY", 0)

    def stop():
        seen.append((dialog.progress.isVisible(), dialog.progress.maximum(), dialog.choices.isEnabled()))
        qtbot.keyClick(dialog, Key.Key_Escape)

    QTimer.singleShot(0, stop)
    assert not dialog.save_pdf(tmp_path / "out.pdf")
    assert seen == [(True, dialog.preview.pageCount(), False)]
    assert dialog.isVisible()
    assert not dialog.progress.isVisible()
    assert not list(tmp_path.iterdir())
    assert dialog.save_pdf(tmp_path / "out.pdf")


def test_the_preview_shows_white_paper_and_scrolls(show, qtbot):
    dialog = show(document="pack")
    dialog.resize(1180, 640)
    view = dialog.preview.focusProxy()

    def white_across():
        image = view.viewport().grab().toImage()
        rows = ([image.pixelColor(x, y).name() for x in range(image.width())] for y in range(0, 120, 10))
        return max(row.count("#ffffff") for row in rows) / image.width()

    qtbot.waitUntil(lambda: 0.3 < white_across() < 0.6)
    qtbot.keyClick(dialog.zoom, Key.Key_Space)
    assert white_across() > 0.85  # Qt leaves a margin around the page.
    start = view.verticalScrollBar().value()
    qtbot.keyClick(view, Key.Key_PageDown)
    assert view.verticalScrollBar().value() > start


@pytest.mark.parametrize("campaign", [breakdown(8, name="W" * 500), dryh()], ids=["breakdown", "dryh"])
def test_it_fits_a_laptop_and_tab_reaches_each_named_control(show, press, campaign):
    dialog = show(campaign)
    assert dialog.width() <= 1280
    assert dialog.height() <= 680
    reached = []
    while dialog.focusWidget() not in reached:
        reached.append(dialog.focusWidget())
        press(dialog, Key.Key_Tab)
    controls = {
        w for w in dialog.findChildren(QWidget) if w.isVisible() and w.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    assert set(reached) == {control for control in controls if not control.focusProxy()}
    assert all(control.accessibleName() for control in reached)
    assert reached[-3:] == [dialog.pdf_button, dialog.print_button, dialog.close_button]


def test_the_chosen_game_session_outlasts_a_change_of_document(show, press):
    campaign = breakdown()
    dialog = show(
        campaign.replace(guides=(*campaign.guides, campaign.guides[0].replace(session=1))), document="guide"
    )
    press(dialog, Key.Key_Tab, Key.Key_Down)
    dialog.choices.documents.setFocus()
    press(dialog, Key.Key_Up, Key.Key_Down)
    assert dialog.choices.session.currentText() == "Session 1"
