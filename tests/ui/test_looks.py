"""Themes, text sizes, and the notices that cover nothing."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QDesktopServices, QFont, QStyleHints
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPushButton

from breakdown_desktop.ui.widgets import theme
from tests.rules.breakdown.positions import table

PAGES = ("prep", "restore", "panel_guide", "panel_reference", "panel_journal")


@pytest.fixture
def play(app):
    app.open(table(4).campaign)
    yield app
    theme.apply("dark")


def box(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def pictures(app):
    for page in PAGES:
        app.window.commands.run(page)
        app.focus.clearFocus()
        app.settle()
        yield app.shell._stack.grab().toImage()


def test_pages_that_were_hidden_when_the_theme_changed_look_as_if_launched_in_it(play):
    dark = list(pictures(play))
    play.press("Ctrl+T")
    switched = list(pictures(play))
    # Another text size and back makes Qt style everything afresh.
    theme.apply("light", 110)
    theme.apply("light", 100)
    play.settle()
    assert [picture.pixel(400, 300) for picture in switched] != [picture.pixel(400, 300) for picture in dark]
    assert switched == list(pictures(play))


def test_a_hidden_page_is_restyled_only_when_it_is_shown(play):
    page = play.shell.show_page("restore")
    caption = next(label for label in page.findChildren(QLabel) if label.property("role") == "muted")
    play.shell.show_table()
    assert caption.palette().windowText().color().name() == theme.THEMES["dark"].muted
    play.press("Ctrl+T")
    assert caption.palette().windowText().color().name() != theme.THEMES["light"].muted
    play.shell.show_page("restore")
    assert caption.palette().windowText().color().name() == theme.THEMES["light"].muted


def test_the_text_size_reaches_menus_lists_and_the_hints_in_fields(play):
    # Windows has fonts of its own for these.
    for kind in ("QMenuBar", "QAbstractItemView"):
        QApplication.setFont(QFont("Sans", 8), kind)
    widgets = (play.window.menuBar(), play.journal_panel.list, play.stage.field("shared").edit.viewport())
    theme.apply("dark", 200)
    assert [widget.font().pixelSize() for widget in widgets] == [28, 28, 28]


def test_the_title_bar_is_asked_to_match(play, monkeypatch):
    asked = []
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, scheme: asked.append(scheme))
    play.press("Ctrl+T Ctrl+T")
    assert asked == [Qt.ColorScheme.Light, Qt.ColorScheme.Dark]


def covered_by(app, notice):
    """List the controls and the parts of the table that lie under a notice."""
    parts = [*app.shell.findChildren(QAbstractButton), app.view.tray, app.stage, *app.view.sheets.values()]
    shown = (part.visibleRegion().translated(box(part).topLeft()) for part in parts if part.isVisible())
    return [region for region in shown if region.intersects(box(notice))]


@pytest.mark.parametrize("scale", [100, 150])
def test_a_notice_covers_no_control_and_clips_no_button(play, scale):
    theme.apply("dark", scale)
    banner, before = play.window.banner, box(play.stage)
    text = "The campaign could not be saved, because the disk is full. Play goes on, and saving is retried."
    banner.show_notice("trial", text, (("Retry now", print), ("Save As…", print)))
    banner.show_offer("other", "Something new.", ("Look", print))
    play.settle()
    assert not covered_by(play, banner)
    assert box(play.stage).topLeft() == before.topLeft()
    buttons = [button for button in banner.findChildren(QPushButton) if button.isVisible()]
    assert [button.text() for button in buttons] == ["Retry now", "Save As…", "Look", "Dismiss"]
    assert all(button.width() >= button.sizeHint().width() for button in buttons)
    play.click(buttons[-1])
    assert list(banner.notices) == ["trial"]


def test_a_toast_covers_no_control_and_a_short_one_moves_nothing(play):
    before = box(play.stage)
    for repeats in (1, 9, 1):
        play.shell.say("Choose with Left and Right. " * repeats)
        play.settle()
        toast = play.shell.toast
        assert play.toast and not covered_by(play, toast)
        assert toast.height() >= toast.heightForWidth(toast.width())
        assert (box(play.stage) == before) == (repeats == 1)


@pytest.mark.parametrize("opens", [True, False])
def test_the_backups_folder_is_opened_or_named(play, own_folders, monkeypatch, opens):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: urls.append(url) or opens)
    play.menu("Campaign", "Open the backups folder")
    folder = (own_folders / "data" / "backups").resolve()
    assert [Path(url.toLocalFile()) for url in urls] == [folder]
    assert folder.is_dir()
    assert (str(folder) in play.window.banner.notices.get("folder", "")) != opens
