from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.people.people_moves import set_picture
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.people.card import PersonCard
from breakdown_desktop.ui.people.feature import show_card
from breakdown_desktop.ui.players.art import plan
from breakdown_desktop.ui.players.feature import PlayersScreen
from breakdown_desktop.views.map.plan import map_plan
from breakdown_desktop.views.players import players_view
from breakdown_desktop.views.recap import recap
from tests import photos
from tests.journals import campaign_of, game_of, playing, pro
from tests.phones.table import click


@pytest.fixture
def screen(app):
    app.open(playing(read_campaign(resource("samples", "the-breaking-point.breakdown"))))
    app.press("F9")
    window = app.shell.findChild(PlayersScreen).window
    app.activate(app.window)
    return window


def test_it_follows_the_scene_the_stakes_the_dice_and_the_result(app, screen):
    app.shell.live.play(bind(sessions.frame_scene, "the roof", (), "To talk"))
    app.press("Space 1 2")
    app.enter_field("stakes")
    app.write("<b>A&B</b>\n")
    before = screen.grab().toImage()
    app.press("1 2 6")
    shown = screen.picture
    assert (shown.heading, shown.board.stakes) == ("Scene 1: the roof", "<b>A&B</b>")
    assert [hand.roll.faces for hand in shown.board.hands] == [(2,), (6,)]
    assert shown.board.verdict == "Mara wins."
    assert [well.name for well in shown.wells] == ["Darkness"]
    assert screen.grab().toImage() != before


def test_a_pause_blanks_it_from_either_window(app, screen):
    app.press("F2")
    assert (screen.picture, screen.accessibleDescription()) == (None, "Paused")
    QTest.keyClick(screen, Qt.Key.Key_F2)
    assert screen.picture
    assert not app.shell.modes.paused


def test_it_leaves_an_unplugged_display_and_returns_with_it(app, screen):
    assert not screen.isFullScreen()
    app.press("Shift+F9 Enter")
    assert screen.isFullScreen()
    display = QApplication.primaryScreen()
    QApplication.instance().screenRemoved.emit(display)
    assert not screen.isVisible()
    QApplication.instance().screenAdded.emit(display)
    assert screen.isVisible()
    assert screen.isFullScreen()
    QTest.keyClick(screen, Qt.Key.Key_Escape)
    assert not screen.isFullScreen()


def test_the_table_keeps_the_keyboard_on_a_desktop_that_gives_it_to_each_new_window(app, screen, monkeypatch):
    monkeypatch.setattr(app.shell.widget, "screen", lambda: "another display")
    screen.fill(QApplication.primaryScreen())
    screen.activateWindow()
    app.settle()
    app.qtbot.waitUntil(app.window.isActiveWindow)
    app.activate(screen)
    app.settle()
    assert screen.isActiveWindow(), "Later, it may be given the keyboard on purpose."


def test_it_rests_while_closed_and_goes_with_the_campaign(app, screen):
    app.press("F9 Space")
    assert (screen.isVisible(), screen.picture.board) == (False, None)
    app.press("F9")
    assert screen.picture.board
    app.window.go_home()
    app.settle()
    assert not [one for one in QApplication.topLevelWidgets() if one.windowTitle() == "Players’ screen"]


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("size", [QSizeF(1920, 1080), QSizeF(1024, 768)])
@pytest.mark.parametrize("emotions", ["AB", "ABCDEF"])
@pytest.mark.parametrize("count", range(1, 9))
def test_every_sheet_fits_in_large_print(count, emotions, size):
    game = game_of(*(pro(f"P{n}", **dict.fromkeys(emotions, 3)) for n in range(count)))
    places = plan(players_view(campaign_of(game)), size)
    canvas = QRectF(0, 0, size.width() / places.zoom, size.height() / places.zoom)
    assert len(places.sheets) == count
    assert all(canvas.contains(sheet) for sheet in places.sheets)
    assert not any(a.intersects(b) for a, b in combinations((places.header, *places.sheets), 2))
    assert canvas.width() <= 1060


def test_the_other_game_shows_its_own_words_and_every_coin(app):
    campaign = playing(read_campaign(resource("samples", "dont-rest-your-head.breakdown")))
    app.open(campaign.replace(game=campaign.game.replace(hope=20)))
    panel = app.shell.show_panel("stress")
    assert "Hope: 20" in panel.holdings.accessibleDescription()
    assert [level.label for level in panel.chart.story.scale.thresholds] == ["Crash"]
    app.press("F9")
    screen = app.shell.findChild(PlayersScreen).window
    assert [well.name for well in screen.picture.wells] == ["Hope", "Despair"]
    assert "Discipline 3" in screen.accessibleDescription()


def test_it_says_whose_decision_it_is_and_their_options(app, screen):
    app.press("Space 1")
    turn = screen.picture.turn
    assert ([token.name for token in turn.who], turn.question) == (["Mara"], "How does Mara Compete?")
    assert {option.label: option.effect for option in turn.options}["Fury"] == "Vulnerable. Rolls 1 die."
    app.press("1")
    assert (screen.picture.turn.question, screen.picture.turn.options) == ("How many dice for Darkness?", ())
    app.press("3")
    assert "Mara and Darkness roll." in screen.accessibleDescription()


def test_a_shared_note_appears_and_a_private_one_does_not(app, screen):
    before = screen.grab().toImage()
    app.shell.live.play(bind(sessions.add_note, "Aksel has the key"))
    assert screen.grab().toImage() == before
    app.shell.live.play(bind(sessions.add_note, "The lift is out of order", private=False))
    assert screen.picture.latest == (("The lift is out of order", ""),)
    assert screen.grab().toImage() != before


def test_last_time_is_shown_until_the_session_opens(app):
    app.open(read_campaign(resource("samples", "the-breaking-point.breakdown")))
    app.press("F9")
    screen, told = (
        app.shell.findChild(PlayersScreen).window,
        recap(public_view(app.campaign), len(app.campaign.past)),
    )
    assert screen.picture.last_time == ("Previously…", (told.previously,))
    app.shell.live.play(bind(writing.set_previously, told.number, ""))
    app.settle()
    last = screen.picture.last_time
    assert (last.heading, last.paragraphs[-1]) == (f"Last time: {told.title}", told.closing)
    assert last.paragraphs[-2].endswith(told.moments[-1].words)
    app.activate(app.window)
    app.press("Enter")
    assert screen.picture.last_time is None


def test_the_map_or_a_card_takes_the_screen_until_a_conflict_begins(app, screen):
    table = screen.grab().toImage()
    app.press("Ctrl+Shift+D M")
    assert screen.picture.shown.map == map_plan(public_view(app.campaign))
    assert screen.grab().toImage() != table
    assert app.window.banner.notices == {"showing": "You are showing the players the map."}
    app.press("Ctrl+Shift+D S")
    assert (screen.grab().toImage(), app.window.banner.notices) == (table, {})
    app.press("Ctrl+Shift+D P Enter")
    assert screen.picture.shown.card.kind == "person"
    app.press("Space")
    assert (screen.picture.shown, app.window.banner.notices) == (None, {})


def test_showing_an_unmet_card_marks_it_met_and_undo_hides_it_again(app, screen):
    letter = Person(id="letter", kind="handout", name="The letter", line="Unsigned", notes="Hush")
    app.shell.live.play(bind(people_moves.add_person, letter))
    app.shell.live.play(bind(set_picture, "letter", photos.picture("red")))
    show_card(app.shell, "letter")
    app.settle()
    click(app, app.shell.findChild(PersonCard), "Show the players")
    assert (screen.accessibleDescription(), "Hush" in repr(screen.picture)) == ("The letter. Unsigned", False)
    drawn = screen.grab().toImage()
    colour = drawn.pixelColor(drawn.width() * 2 // 5, drawn.height() // 4)
    assert colour.red() > 200 > 60 > colour.blue()
    app.shell.live.table.undo()
    assert (app.campaign.person("letter").met, screen.picture.shown, app.shell.modes.shown) == (
        False,
        None,
        "",
    )


def test_a_portrait_is_drawn_on_its_sheet(app, screen):
    before = screen.grab().toImage()
    app.shell.live.play(bind(set_picture, "mara", photos.picture("green")))
    assert screen.grab().toImage() != before


def test_closing_the_session_stops_showing(app, screen):
    app.press("Ctrl+Shift+D M")
    app.activate(app.window)
    app.press("Ctrl+E")
    assert not app.campaign.playing
    assert (screen.picture.shown, app.window.banner.notices) == (None, {})
