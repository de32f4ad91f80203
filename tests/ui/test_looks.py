"""Themes, text sizes, and the notices that float over the table."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QDesktopServices, QFont, QStyleHints
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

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


def test_the_systems_fonts_do_not_return_with_the_style_sheet(play, monkeypatch):
    set_sheet = QApplication.setStyleSheet

    def as_on_windows(app, sheet):
        set_sheet(app, sheet)
        for kind in ("QMenuBar", "QAbstractItemView"):
            app.setFont(QFont("Sans", 8), kind)

    monkeypatch.setattr(QApplication, "setStyleSheet", as_on_windows)
    theme.apply("dark", 200)
    assert [widget.font().pixelSize() for widget in (play.window.menuBar(), play.journal_panel.list)] == [
        28,
        28,
    ]


def test_the_title_bar_is_asked_to_match(play, monkeypatch):
    asked = []
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, scheme: asked.append(scheme))
    play.press("Ctrl+T Ctrl+T")
    assert asked == [Qt.ColorScheme.Light, Qt.ColorScheme.Dark]


def test_a_banner_moves_nothing_and_covers_only_the_side_panel(play):
    parts = [play.stage, play.view.tray, play.shell.toolbar, *play.view.sheets.values()]
    before = list(map(box, parts))
    text = "The campaign could not be saved, because the disk is full. Play goes on, and saving is retried."
    play.window.banner.show_notice("trial", text, (("Retry now", print), ("Save As…", print)))
    play.settle()
    assert list(map(box, parts)) == before
    assert box(play.view.side).contains(box(play.window.banner).adjusted(0, 0, -14, 0))


def test_a_lasting_notice_folds_away_and_comes_back(play):
    banner = play.window.banner

    def buttons():
        return {button.text(): button for button in banner.findChildren(QPushButton) if button.isVisible()}

    banner.show_notice("trial", "Read-only.")
    play.settle()
    play.click(buttons()["Shrink notice"])
    banner.show_notice("trial", "Read-only.")
    assert list(buttons()) == ["Notices"]
    banner.show_notice("other", "Something new.", closable=True)
    play.settle()
    assert list(buttons()) == ["Shrink notice", "Dismiss"]


def test_a_toast_covers_neither_the_tray_nor_the_stage(play):
    play.shell.say("Choose with Left and Right, then press Enter.")
    assert play.toast
    assert not any(box(play.shell.toast).intersects(box(part)) for part in (play.view.tray, play.stage))


@pytest.mark.parametrize("opens", [True, False])
def test_the_backups_folder_is_opened_or_named(play, own_folders, monkeypatch, opens):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: urls.append(url) or opens)
    play.menu("Campaign", "Open the backups folder")
    folder = (own_folders / "data" / "backups").resolve()
    assert [Path(url.toLocalFile()) for url in urls] == [folder]
    assert folder.is_dir()
    assert (str(folder) in play.window.banner.notices.get("folder", "")) != opens


def test_a_long_toast_leaves_the_undo_button_in_view(play):
    play.shell.say("The Conflict was entered again, with other dice. " * 3)
    assert play.shell.toast.geometry().right() < play.shell.toolbar.undo.mapTo(play.shell, QPoint()).x()


def test_with_large_text_a_notice_sinks_below_the_question_and_clips_no_button(play):
    banner = play.window.banner
    banner.show_notice("trial", "You are showing the players the map.", [("Stop showing", print)])
    theme.apply("dark", 150)
    play.settle()
    assert box(banner).bottom() > box(play.view.tray).center().y()
    assert box(banner).width() < play.window.width() / 3
    shown = [button for button in banner.findChildren(QPushButton) if button.isVisible()]
    assert [button.width() >= button.sizeHint().width() for button in shown] == [True, True]
