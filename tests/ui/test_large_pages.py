"""The pages and dialogs at 1366×768 with text at 150%, in both games."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QScrollArea

from breakdown_desktop.ui.people.page import PeoplePage
from breakdown_desktop.ui.widgets import theme
from breakdown_desktop.ui.widgets.basics import ElidedLabel
from breakdown_desktop.ui.writeup.page import WriteUpPage
from tests.ui.test_every_screen import shown
from tests.ui.test_setup import each_step

both_games = pytest.mark.parametrize("game", ["breakdown", "dryh"])


def sample_screens(app, game):
    """Yield a name and a window for each page and dialog of a game's sample."""
    app.window.campaigns.open_sample(game)
    app.settle()
    for command in ("people", "write_up", "prep", "setting", "print"):
        app.window.commands.run(command)
        app.settle()
        yield command, app.window
        if command == "people" and (switch := app.window.findChild(PeoplePage).switch).isVisible():
            app.click(switch)
            yield "map", app.window
    for command in (
        "characters",
        "add_character",
        "house" if game == "breakdown" else "edition",
        "keys",
    ):
        app.window.commands.run(command)
        dialog = app.dialog(QDialog)
        dialog.resize(min(dialog.width() * 2, 1350), 720)  # The offscreen desktop is smaller than a laptop's.
        app.settle()
        yield command, dialog
        dialog.close()
        app.activate(app.window)


def setup_screens(app, game):
    return ((name, app.window) for name in each_step(app, game, "ABCDEFGH"))


def sideways(window):
    return [area for area in shown(window, QScrollArea) if area.horizontalScrollBar().maximum()]


def open_large(app, game, keys):
    app.window.campaigns.open_sample(game)
    app.settle()
    app.press(f"{keys} Ctrl+= Ctrl+= Ctrl+=")
    app.settle()
    assert theme.look.scale == 150


@both_games
@pytest.mark.parametrize("screens", [sample_screens, setup_screens])
@pytest.mark.parametrize("scale", [100, 150])
def test_no_page_scrolls_sideways_or_cuts_a_button_short(app, screens, game, scale):
    app.scale_text(scale)
    for name, window in screens(app, game):
        for area in shown(window, QScrollArea):
            # A guide builds its rows as they come into view.
            bar = area.verticalScrollBar()
            for _ in range(20):
                bar.setValue(bar.value() + bar.pageStep())
                app.settle()
        assert not sideways(window), name
        cut = [b.text() for b in shown(window, QPushButton) if b.width() < b.sizeHint().width()]
        assert not cut, name
        assert window.width() <= 1366, name


@both_games
def test_every_card_has_its_width(app, game):
    open_large(app, game, "Ctrl+Shift+P")
    page = app.window.findChild(PeoplePage)
    for who in app.campaign.present_ids():
        page.choose(who)
        app.settle()
        assert page.card.isVisible()
        assert not sideways(app.window), who


def test_a_card_that_was_built_with_large_text_shrinks_with_it(app):
    app.scale_text(150)
    app.window.campaigns.open_sample("breakdown")
    app.window.resize(1100, 650)
    app.press("Ctrl+Shift+P Ctrl+0")
    app.settle()
    assert (theme.look.scale, sideways(app.window)) == (100, [])


def test_the_map_takes_turns_with_the_card_and_grows_with_the_text(app):
    open_large(app, "breakdown", "Ctrl+Shift+P")
    page = app.window.findChild(PeoplePage)
    assert not page.map.isVisible()
    app.click(page.switch)
    assert not page.card.isVisible()
    assert page.map.fitted.scale > 1.3
    page.map.setFocus()
    app.press("Down " * 6)
    layout, scale = page.map.fitted
    at = next(disc.at for disc in layout.discs if disc.node.id == page.map.cursor_on) * scale
    assert page.map.visibleRegion().contains(QPoint(round(at.real), round(at.imag) + 60))  # Its name too.
    app.press("Enter")
    assert page.card.isVisible()
    assert page.card.who == page.map.cursor_on
    app.press("Ctrl+0")
    assert (page.card.isVisible(), page.map.isVisible(), page.switch.isVisible()) == (True, True, False)


@both_games
def test_the_write_up_shows_its_heading_and_buttons_whole(app, game):
    open_large(app, game, "Ctrl+Shift+W")
    page = app.window.findChild(WriteUpPage)
    heading = [line for line in page.findChildren(ElidedLabel) if not page.list.isAncestorOf(line)]
    buttons = [button for button in page.findChildren(QPushButton) if button.isVisible()]
    assert page.progress in heading
    assert not [part.text() for part in (*heading, *buttons) if part.width() < part.sizeHint().width()]


def test_the_keys_have_room_for_their_meanings(app):
    open_large(app, "breakdown", "")
    app.press("F1")
    meanings = [line for line in shown(app.dialog(QDialog), QLabel) if line.wordWrap()]
    assert min(line.width() for line in meanings) >= theme.px(150)
