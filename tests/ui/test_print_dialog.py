"""The print dialog, driven by keys and clicks."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog, QWidget

from breakdown_desktop.storage.preferences import Preferences
from breakdown_desktop.ui.printing.dialog import PrintDialog
from breakdown_desktop.ui.widgets import theme
from tests.documents.campaigns import SECRET, breakdown, dryh
from tests.documents.pdfs import opened, page_texts, text_of

Key = Qt.Key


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
    assert [page.landscape for page in dialog.preview.pages] == [True] * 3
    assert save_as(dialog, tmp_path / "sheets").endswith("Night Shift - Game Sheets.pdf")
    assert [page.split()[0] for page in page_texts(tmp_path / "sheets.pdf")] == ["Mara", "Priya", "Teo"]
    assert "Saved 3 pages" in dialog.status.text()
    assert save_as(dialog, "").startswith(str(tmp_path))


def test_blank_is_one_page_for_nobody(show, press):
    dialog = show()
    press(dialog, Key.Key_Tab, Key.Key_Space)
    assert len(dialog.preview.pages) == 1
    assert not dialog.choices.characters.isEnabled()


def test_with_nobody_chosen_there_is_nothing_to_print(show, press):
    dialog = show(breakdown(1))
    press(dialog, Key.Key_Tab, Key.Key_Tab, Key.Key_Space)
    assert dialog.status.text() == "Choose at least one Pro."
    assert not dialog.preview.pages
    assert not dialog.pdf_button.isEnabled()
    assert not dialog.print_button.isEnabled()
    press(dialog, Key.Key_Space)
    assert dialog.pdf_button.isEnabled()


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
    save_as(dialog, tmp_path / "gone" / "<b>A&B.pdf")
    assert dialog.status.text() == "Cannot save “<b>A&B.pdf”: its folder does not exist."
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


def test_enter_sends_the_pages_to_the_chosen_printer(show, press, monkeypatch, tmp_path):
    def choose(system_dialog):
        system_dialog.printer().setOutputFileName(str(tmp_path / "spool.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", choose)
    dialog = show()
    press(dialog, Key.Key_Return)
    assert len(page_texts(tmp_path / "spool.pdf")) == 4
    assert dialog.status.text().startswith("Sent to")


def test_a_long_job_shows_progress_and_escape_stops_it(show, qtbot, monkeypatch, tmp_path):
    dialog, seen = show(document="pack"), []
    monkeypatch.setattr("breakdown_desktop.ui.printing.dialog.PATIENCE", 0)

    def stop():
        seen.append((dialog.progress.isVisible(), dialog.progress.maximum(), dialog.choices.isEnabled()))
        qtbot.keyClick(dialog, Key.Key_Escape)

    QTimer.singleShot(0, stop)
    assert not dialog.save_pdf(tmp_path / "out.pdf")
    assert seen == [(True, len(dialog.preview.pages), False)]
    assert dialog.isVisible()
    assert not dialog.progress.isVisible()
    assert not list(tmp_path.iterdir())
    assert dialog.save_pdf(tmp_path / "out.pdf")


def test_the_preview_shows_white_paper_and_scrolls(show, qtbot):
    dialog = show(document="pack")
    image = dialog.preview.viewport().grab().toImage()
    across = [image.pixelColor(x, 22).name() for x in range(image.width())]
    assert across.count("#ffffff") > 200
    qtbot.keyClick(dialog.close_up, Key.Key_Space)
    image = dialog.preview.viewport().grab().toImage()
    assert {image.pixelColor(x, 22).name() for x in range(20, image.width() - 20)} == {"#ffffff"}
    qtbot.keyClick(dialog.preview, Key.Key_PageDown)
    assert dialog.preview.verticalScrollBar().value() > 0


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
