"""The Print page, driven by keys and clicks."""

import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog, QPushButton, QWidget

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.printing.page import PrintPage
from tests.documents.campaigns import SECRET, breakdown, dryh
from tests.documents.pdfs import opened, page_texts, text_of

Key = Qt.Key
# Windows says this of the printer that these tests pretend to have.
pytestmark = pytest.mark.qt_log_ignore("QPrintDialog: Cannot be used on non-native printers", extend=True)


@pytest.fixture
def show(app, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")

    def showing(campaign=None, document=None):
        app.open(campaign or breakdown())
        app.click(app.shell.toolbar.pages["print"])
        page = app.window.findChild(PrintPage)
        if document:
            page.choose(document)
        app.settle()
        return page

    return showing


def stop(page):
    page.findChild(QProgressDialog).findChild(QPushButton).click()


@pytest.fixture
def press(qtbot):
    def pressing(page, *keys):
        for key in keys:
            qtbot.keyClick(QApplication.focusWidget(), key)

    return pressing


@pytest.fixture
def save_as(qtbot, monkeypatch):
    """Clicks Save PDF and answers the file dialog. Returns the name that it had suggested."""

    def saving(page, path):
        suggested = []
        monkeypatch.setattr(
            QFileDialog, "getSaveFileName", lambda *args: suggested.append(args[2]) or (str(path), "")
        )
        qtbot.mouseClick(page.pdf_button, Qt.MouseButton.LeftButton)
        return suggested[0]

    return saving


def test_keys_choose_what_is_previewed_and_saved(show, press, save_as, tmp_path):
    page = show()
    assert page.status.text() == "4 pages of A4."
    press(page, Key.Key_Down, Key.Key_Tab, Key.Key_Tab, Key.Key_Down, Key.Key_Space)
    assert (page.preview.pageCount(), page.preview.orientation()) == (
        3,
        QPageLayout.Orientation.Landscape,
    )
    assert save_as(page, tmp_path / "sheets").endswith("Night Shift - Game Sheets.pdf")
    assert [text.split()[0] for text in page_texts(tmp_path / "sheets.pdf")] == ["Mara", "Priya", "Teo"]
    assert "Saved 3 pages" in page.status.text()
    assert save_as(page, "").startswith(str(tmp_path))


def test_blank_is_one_page_for_nobody(show, press):
    page = show()
    press(page, Key.Key_Tab, Key.Key_Space)
    assert page.preview.pageCount() == 1
    assert not page.choices.characters.isEnabled()


def test_with_nobody_chosen_there_is_nothing_to_print(show, press):
    page = show(breakdown(1))
    press(page, Key.Key_Tab, Key.Key_Tab, Key.Key_Space)
    assert page.status.text() == "Choose at least one Pro."
    assert not page.preview.isVisible()
    assert not page.pdf_button.isEnabled()
    assert not page.print_button.isEnabled()
    press(page, Key.Key_Space)
    assert page.pdf_button.isEnabled()
    assert page.preview.isVisible()


def test_the_paper_is_remembered(show, press, tmp_path):
    page = show(document="outlines")
    page.paper.setFocus()
    press(page, Key.Key_Down)
    assert show().save_pdf(tmp_path / "out.pdf")
    with opened(tmp_path / "out.pdf") as pdf:
        assert pdf[0].get_size() == (612, 792)


def test_a_game_session_is_chosen(show, press, tmp_path):
    campaign = breakdown()
    first = campaign.guides[0].replace(session=1, sections=())
    page = show(campaign.replace(guides=(*campaign.guides, first)), document="guide")
    page.save_pdf(tmp_path / "out.pdf")
    assert f"{SECRET} hook" in text_of(tmp_path / "out.pdf")
    press(page, Key.Key_Tab, Key.Key_Down)
    page.save_pdf(tmp_path / "out.pdf")
    assert f"{SECRET} hook" not in text_of(tmp_path / "out.pdf")


def test_a_failed_write_is_reported_in_place(show, save_as, tmp_path):
    page = show()
    name = "A&amp;B.pdf" if sys.platform == "win32" else "<b>A&B.pdf"  # Windows allows no "<" in a name.
    save_as(page, tmp_path / "gone" / name)
    assert page.status.text() == f"Cannot save “{name}”: its folder does not exist."
    assert page.status.textFormat() == Qt.TextFormat.PlainText
    assert page.isVisible()
    assert page.pdf_button.isEnabled()


def test_adding_the_ending_overwrites_nothing(show, save_as, tmp_path):
    (tmp_path / "old.pdf").write_bytes(b"old")
    page = show()
    save_as(page, tmp_path / "old")
    assert "old.pdf is there already" in page.status.text()
    assert (tmp_path / "old.pdf").read_bytes() == b"old"


def test_letters_that_cannot_print_are_named(show, press):
    page = show(breakdown(drive="\U0010fff0"))
    assert page.warning.isVisible()
    assert "U+10FFF0" in page.warning.text()
    press(page, Key.Key_Down)
    assert not page.warning.isVisible()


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
    page = show()
    press(page, Key.Key_Return)
    assert len(page_texts(spool)) == 4
    assert page.status.text() == f"Sent to {spool}."


def test_with_no_printer_print_offers_the_pdf(show, press, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.pdf"), ""))
    page = show()
    press(page, Key.Key_Return)
    assert page.status.text() == "No printer is set up on this computer. Save a PDF instead."
    press(page, Key.Key_Return)
    assert len(page_texts(tmp_path / "out.pdf")) == 4


@pytest.mark.parametrize(
    ("name", "note"), [("Letter", "laid out for"), ("Legal", "laid out for"), ("A5", "shrunk to fit")]
)
def test_other_paper_in_the_systems_dialog_crops_nothing(show, press, printer, name, note):
    size = QPageSize(QPageSize.PageSizeId[name])
    spool = printer(size.id())
    page = show(document="sheets")
    press(page, Key.Key_Return)
    assert note in page.status.text()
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
    page = show()
    monkeypatch.setattr("breakdown_desktop.ui.printing.page.PROGRESS_DELAY", 0)
    QTimer.singleShot(0, lambda: stop(page))
    press(page, Key.Key_Return)
    assert page.status.text() == message


def test_a_preview_can_be_stopped_while_it_is_drawn(show, press, monkeypatch, app):
    page, set_value = show(document="recap"), QProgressDialog.setValue
    monkeypatch.setattr("breakdown_desktop.ui.printing.page.PROGRESS_DELAY", 0)

    def stop_at_page_two(progress, done):
        set_value(progress, done)
        # The bar has a maximum only once the pages are laid out.
        if done == 2 and progress.maximum():
            page.preview.repaint()
            stop(page)

    with monkeypatch.context() as patch:
        patch.setattr(QProgressDialog, "setValue", stop_at_page_two)
        press(page, Key.Key_Down)
    assert page.status.text() == "Stopped."
    assert not page.preview.isVisible()
    assert not page.print_button.isEnabled()
    app.activate(app.window)
    press(page, Key.Key_Up)
    assert page.preview.isVisible()


def test_a_long_job_shows_progress_and_escape_stops_it(show, qtbot, monkeypatch, tmp_path):
    page, seen = show(document="pack"), []
    monkeypatch.setattr("breakdown_desktop.ui.printing.page.PROGRESS_DELAY", 0)

    def escape():
        progress = QApplication.activeModalWidget()
        seen.append(progress.maximum())
        qtbot.keyClick(progress, Key.Key_Escape)

    QTimer.singleShot(0, escape)
    assert not page.save_pdf(tmp_path / "out.pdf")
    assert seen == [page.preview.pageCount()]
    assert page.isVisible() and not QApplication.activeModalWidget()
    assert not list(tmp_path.glob("*.pdf*"))
    assert page.save_pdf(tmp_path / "out.pdf")


def test_the_preview_shows_white_paper_and_scrolls(show, qtbot):
    page = show(document="pack")
    view = page.preview.focusProxy()

    def white_across():
        image = view.viewport().grab().toImage()
        rows = ([image.pixelColor(x, y).name() for x in range(image.width())] for y in range(0, 120, 10))
        return max(row.count("#ffffff") for row in rows) / image.width()

    qtbot.waitUntil(lambda: 0.3 < white_across() < 0.6)
    qtbot.keyClick(page.zoom, Key.Key_Space)
    assert white_across() > 0.85  # Qt leaves a margin around the page.
    start = view.verticalScrollBar().value()
    qtbot.keyClick(view, Key.Key_PageDown)
    assert view.verticalScrollBar().value() > start


@pytest.mark.parametrize("campaign", [breakdown(8, name="W" * 500), dryh()], ids=["breakdown", "dryh"])
def test_tab_reaches_each_named_control(show, press, campaign):
    page, reached = show(campaign), []
    while page.isAncestorOf(QApplication.focusWidget()):
        reached.append(QApplication.focusWidget())
        press(page, Key.Key_Tab)
    controls = {
        w for w in page.findChildren(QWidget) if w.isVisible() and w.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    assert set(reached) == {control for control in controls if not control.focusProxy()}
    assert all(control.accessibleName() for control in reached)
    assert reached[-2:] == [page.pdf_button, page.print_button]


def test_the_page_follows_the_campaign_and_keeps_what_was_chosen(show, press, app, tmp_path):
    page = show()
    press(page, Key.Key_Tab, Key.Key_Tab, Key.Key_Down, Key.Key_Space)
    app.press("Esc")
    app.shell.live.play(in_game(bind(roster.edit_profile, app.game.pros[0].id, name="Zed")))
    app.press("Ctrl+P")
    page.save_pdf(tmp_path / "out.pdf")
    assert len(page_texts(tmp_path / "out.pdf")) == 3
    assert "Zed" in text_of(tmp_path / "out.pdf")


def test_hiding_covers_a_preview_of_the_guide(show, app):
    page = show(document="guide")
    app.press("F12")
    assert not page.isVisible()


def test_the_chosen_game_session_outlasts_a_change_of_document(show, press):
    campaign = breakdown()
    page = show(
        campaign.replace(guides=(*campaign.guides, campaign.guides[0].replace(session=1))), document="guide"
    )
    press(page, Key.Key_Tab, Key.Key_Down)
    page.choices.documents.setFocus()
    press(page, Key.Key_Up, Key.Key_Down)
    assert page.choices.session.currentText() == "Session 1"
