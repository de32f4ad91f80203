"""The table at 1366×768, when large text leaves too little room for all of it."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QScrollArea

from breakdown_desktop.rules.breakdown import corrections, roster
from breakdown_desktop.ui.widgets import theme
from breakdown_desktop.ui.widgets.buttons import Card
from tests.rules.breakdown.positions import table
from tests.ui.prep.preparer import sample

_LEAVING = ("Stuck", "Write", "Prepare", "Back", "Close")


def crowded():
    """Eight Pros with long names, of whom the first holds a token from everybody."""
    play = table(8)
    for pro in play.game.pros:
        play(roster.edit_profile, pro.id, name=f"{pro.id}-Christabel")
    for token in play.game.openings:
        if token.holder not in ("Ana", token.origin):
            play(corrections.move_token, token.origin, token.holder, "Ana")
    return play.campaign


@pytest.fixture
def large(app):
    app.open(table(4).campaign)
    app.press("Ctrl+= Ctrl+= Ctrl+=")
    assert theme.look.scale == 150
    return app


@pytest.mark.parametrize("scale", [125, 150])
@pytest.mark.parametrize("campaign", ["the-breaking-point", "dont-rest-your-head", "crowded"])
def test_the_stage_never_scrolls(app, campaign, scale):
    theme.apply("dark", scale)
    app.open(crowded() if campaign == "crowded" else sample(campaign))
    chance, topics = random.Random(1), set()
    for _ in range(150):
        view = app.stage.controller.view
        topics.add(view.decision and view.decision.topic)
        assert app.stage.area.verticalScrollBar().maximum() == 0, app.question
        assert app.stage.area.horizontalScrollBar().maximum() == 0, app.question
        assert not view.cursor or app.stage.conflict.board.isVisible()
        assert not [dock for dock in app.view.sheets.values() if dock.widget().verticalScrollBar().maximum()]
        if app.stage.framing:
            app.press("Enter")
            continue
        answers = app.stage.prompt.answers
        answers = [button for button in answers if not button.spec.label.startswith(_LEAVING)] or answers
        weights = [12 if "the rest" in b.spec.label else 4 if isinstance(b, Card) else 1 for b in answers]
        app.click(chance.choices(answers, weights)[0])
    assert len(topics) >= 10


@pytest.mark.parametrize(
    ("keys", "cards", "whole"),
    [("C 3 1 S", 8, "one from Hal-Christabel"), ("R 1 1", 9, "Give Ana-Christabel’s")],
)
def test_many_cards_close_up_and_spread_out_again_when_there_is_room(app, keys, cards, whole):
    theme.apply("dark", 150)
    app.open(crowded())
    app.press(keys)
    grid = app.stage.prompt.cards
    assert (len(grid.buttons), app.stage.area.verticalScrollBar().maximum()) == (cards, 0)
    assert whole in grid.buttons[0].toolTip().replace("\u2068", "").replace("\u2069", "")
    app.press("Ctrl+0 Ctrl+-")
    assert all(card.height() >= card.heightForWidth(card.width()) for card in grid.buttons)
    assert not any(card.toolTip() for card in grid.buttons)


def test_a_question_that_changes_nothing_is_laid_out_before_it_is_painted(large):
    for key in ("R", "1", "1", "Backspace", "Backspace"):
        large.press(key)
        prompt = large.stage.prompt
        assert prompt.height() == prompt.heightForWidth(prompt.width()), large.question


def test_the_side_panel_comes_out_for_a_note_and_folds_away_at_the_next_answer(large):
    side = large.view.side
    assert side.isHidden()
    large.write("The lift is out.\n")
    assert side.isVisible()
    assert "The lift is out." in large.journal[-1]
    large.press("C")
    assert side.isHidden()
    large.press("F6")
    assert side.isVisible()
    large.press("Esc")
    assert side.isHidden()
    assert large.game.conflict


def test_the_side_panel_stays_when_it_is_asked_for_and_returns_with_smaller_text(large):
    large.menu("View", "Side panel")
    large.press("C 1")
    assert large.view.side.isVisible()
    large.menu("View", "Side panel")
    large.press("Ctrl+0")
    assert large.view.side.isVisible()


def test_a_sheet_of_one_line_is_corrected_by_keys_and_by_clicks(large):
    body = large.view.sheets["Ana"].body
    assert len({place.row.y() for place in body.places()}) == 1
    large.press("1 2")
    assert large.toast.startswith("A number")
    large.press("3")
    assert next(track.value for track in body.sheet.tracks if track.key == "2") == 3
    large.click(body, body.places()[0].boxes[4].center().toPoint())
    assert body.sheet.tracks[0].value == 5


def test_stakes_that_gave_way_to_the_odds_return_to_be_written(large):
    large.window.resize(1366, 580)  # At 720, the font decides whether they fit.
    large.settle()
    large.press("C 1 1")
    assert large.stage.conflict.stakes.isVisible() is False
    large.press("T")
    large.write("Her badge\n")
    assert large.game.conflict.stakes == "Her badge"


@pytest.mark.parametrize("scale", [125, 150])
@pytest.mark.parametrize("campaign", ["the-breaking-point", "dont-rest-your-head"])
def test_no_side_panel_is_cut_off(app, campaign, scale):
    theme.apply("dark", scale)
    app.open(sample(campaign))
    for key in ("F5", "F6", "F7", "F8"):
        app.press(key)
        areas = [area for area in app.view.side.findChildren(QScrollArea) if area.isVisible()]
        assert areas
        assert not [area for area in areas if area.horizontalScrollBar().maximum()], key


def test_the_toolbar_keeps_a_button_for_notes(large):
    large.click(large.shell.toolbar.buttons["note"])
    assert large.focus is large.journal_panel.note


def test_long_stakes_are_shown_from_their_beginning(large):
    large.press("C T")
    large.write("Can Ana force the door before the others arrive? " * 3 + "\n")
    assert large.stage.conflict.stakes.cursorPositionAt(QPoint(2, 10)) == 0


def test_the_stage_narrows_to_make_room_for_help(app):
    theme.apply("dark", 150)
    app.open(sample("the-breaking-point"))
    app.press("Enter C 1 1")
    offered = len(app.stage.prompt.presets.buttons)
    app.press("?")
    assert app.view.side.isVisible()
    assert app.stage.area.horizontalScrollBar().maximum() == 0
    assert len(app.stage.prompt.presets.buttons) < offered
