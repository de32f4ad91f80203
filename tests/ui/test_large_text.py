"""The table at 1366×768, when large text leaves too little room for all of it."""

import random

import pytest
from PySide6.QtWidgets import QScrollArea

from breakdown_desktop.rules.breakdown import corrections, roster
from breakdown_desktop.ui.widgets import theme
from breakdown_desktop.ui.widgets.buttons import Card
from tests.rules.breakdown.positions import table
from tests.ui.prep.preparer import in_view, sample
from tests.ui.test_large_pages import sideways

_LEAVING = ("Help", "Abandon", "Write", "Prepare", "Back", "Close")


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


@pytest.mark.parametrize(
    ("size", "scale"), [((1366, 720), 150), ((1100, 650), 100), ((1100, 650), 150)], ids=str
)
@pytest.mark.parametrize("campaign", ["the-breaking-point", "dont-rest-your-head", "crowded"])
def test_the_question_the_writing_line_and_every_sheet_stay_in_view(app, campaign, size, scale):
    app.window.resize(*size)
    app.scale_text(scale)
    app.open(crowded() if campaign == "crowded" else sample(campaign))
    chance, topics = random.Random(1), set()
    for _ in range(100):
        if app.stage.framing:
            app.press("Enter")
        view = app.stage.controller.view
        topics.add(view.decision and view.decision.topic)
        assert not view.prompt.question or in_view(app.stage.prompt.question), app.question
        assert all(
            in_view(part) for part in (app.stage.line, *(dock.body for dock in app.view.sheets.values()))
        )
        assert not sideways(app.window), app.question
        assert app.window.size().toTuple() == size
        answers = app.stage.answers
        answers = [button for button in answers if not button.spec.label.startswith(_LEAVING)] or answers
        weights = [
            8 if b.spec.filled or "the rest" in b.spec.label else 4 if isinstance(b, Card) else 1
            for b in answers
        ]
        app.click(chance.choices(answers, weights)[0])
    assert len(topics) >= 8


@pytest.mark.parametrize(("keys", "cards"), [("Space 3 1 Ctrl+Up", 8), ("Ctrl+Down 1 1", 9)])
def test_many_cards_keep_all_their_words(app, keys, cards):
    app.scale_text(150)
    app.open(crowded())
    app.press(keys)
    grid = app.stage.prompt.cards
    assert len(grid.buttons) == cards
    assert all(card.height() >= card.heightForWidth(card.width()) for card in grid.buttons)


def test_a_question_that_changes_nothing_is_laid_out_before_it_is_painted(large):
    for key in ("Ctrl+Down", "1", "1", "Backspace", "Backspace"):
        large.press(key)
        prompt = large.stage.prompt
        assert prompt.height() == prompt.heightForWidth(prompt.width()), large.question


def test_the_side_panel_comes_out_for_its_key_and_folds_away_at_the_next_answer(large):
    side = large.view.side
    assert side.isHidden()
    large.note("The lift is out.")
    assert side.isHidden()
    large.press("F5")
    assert side.isVisible()
    assert "The lift is out." in large.journal[-1]
    large.press("Space")
    assert side.isHidden()
    large.press("F6")
    assert side.isVisible()
    large.press("Esc")
    assert side.isHidden()
    assert large.game.conflict


def test_the_side_panel_stays_when_it_is_asked_for_and_returns_with_smaller_text(large):
    rail = large.view.side.rail
    large.click(rail, rail.tabRect(0).center())
    large.press("Space 1")
    assert large.view.side.isVisible()
    large.click(large.view.side.fold)
    large.press("Ctrl+0")
    assert large.view.side.isVisible()


def test_a_sheet_of_one_line_is_corrected_by_keys_and_by_clicks(large):
    large.open(table(7).campaign)
    body = large.view.sheets["Ana"].body
    assert len({place.row.y() for place in body.places()}) == 1
    large.press("Ctrl+1 2")
    assert large.toast.startswith("A number")
    large.press("3")
    assert next(track.value for track in body.sheet.tracks if track.key == "2") == 3
    large.click(body, body.places()[0].boxes[4].center().toPoint())
    assert body.sheet.tracks[0].value == 5


def test_the_print_page_fits_across_a_small_window(large):
    large.window.resize(1100, 650)
    large.press("Ctrl+P")
    large.settle()
    assert not sideways(large.window)
    assert in_view(large.shell.show_page("print").print_button)


@pytest.mark.parametrize("scale", [125, 150])
@pytest.mark.parametrize("campaign", ["the-breaking-point", "dont-rest-your-head"])
def test_no_side_panel_is_cut_off(app, campaign, scale):
    app.scale_text(scale)
    app.open(sample(campaign))
    for key in ("F5", "F6", "F7", "F8"):
        app.press(key)
        areas = [area for area in app.view.side.findChildren(QScrollArea) if area.isVisible()]
        assert areas
        assert not [area for area in areas if area.horizontalScrollBar().maximum()], key


def test_long_stakes_are_wrapped_and_shown_from_their_beginning(large):
    large.press("Space")
    large.send("Can Ana force the door before the others arrive? " * 2, "Stakes")
    stakes = large.stage.field("stakes").edit
    assert in_view(stakes) and stakes.verticalScrollBar().maximum() == 0


def test_the_stage_narrows_to_make_room_for_help(app):
    app.scale_text(150)
    app.open(sample("the-breaking-point"))
    app.press("Enter Space 1 1 Shift+F1")
    assert app.view.side.isVisible() and in_view(app.stage.prompt.question)
    assert not sideways(app.window)
