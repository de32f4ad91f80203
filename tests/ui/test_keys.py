"""The budgets for key presses. Prose is not counted, and each choice that the rules put allows one more."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.moves import bind
from tests.journals import line
from tests.rules.breakdown.positions import table


@pytest.fixture
def play(app):
    app.open(table(4).campaign)
    return app


def dice(app, pro):
    return [pool.dice for pool in app.game.pro(pro).pools]


def finished(app):
    assert app.game.conflict is None
    return next(entry for entry in reversed(app.campaign.session.entries) if entry.kind == "result")


def test_recording_a_conflict_that_the_table_already_read(play):
    play.press("Space 1 1 Ctrl+Right 9 1 Enter")
    assert (finished(play).winner, finished(play).pool, dice(play, "Ana")) == (
        DARKNESS,
        "Compassion",
        [5, 2, 1],
    )
    assert play.keys == 7


def test_one_pro_against_darkness_by_hits_and_highest_die(play):
    play.press("Space 1 1 3 = 2 6 1 5 Enter")
    assert line(play.campaign, finished(play)).headline == "Ana beat Darkness, 2 hits to 1"
    assert play.keys == 10
    play.keys = 0
    play.press("Space 1 2 3 1 5 0 4 Enter")
    assert (finished(play).pool, play.keys) == ("Fury", 9)


def test_the_same_with_every_face_even_straight_after_hits(play):
    play.press("Space 2 3 3 = 2 3 1 5 Enter")
    play.keys = 0
    play.press("Space 1 1 3 Ctrl+Left  1 2 4 6  1 4 5  Enter")
    assert line(play.campaign, finished(play)).headline == "Ana beat Darkness, 2 hits to 1"
    assert play.keys == 6 + 7


def test_three_pros_one_helping(play):
    play.press("Space 1 1  + 2 1  = 3 1 1  4 =  2 6  0 4  1 3  2 5  Enter")
    assert [(named.roll.roller, named.roll.hits) for named in finished(play).rolls] == [
        ("Ana", 2),
        ("Bo", 0),
        ("Cy", 1),
        (DARKNESS, 2),
    ]
    assert line(play.campaign, finished(play)).headline == "Ana beat Bo and Darkness, 3 hits to 2"
    assert play.keys == 21


def test_a_seize_takes_four_more_keys_at_most(play):
    play.press("Space 1 1 + 2 1 3 =  0 6  0 4  3 2")
    before = play.keys
    play.press("Ctrl+Up 1 4 9")
    assert play.keys - before <= 4
    assert play.question.startswith("Ana wins") and play.game.held(DARKNESS) == ("Dee",)


def test_correcting_a_pool(play):
    play.press("Ctrl+2 2 7")
    assert dice(play, "Bo") == [7, 2, 1]
    assert play.keys <= 3
    assert play.focus is play.stage


def test_correcting_a_pool_in_the_middle_of_a_conflict(play):
    play.press("Space 1")
    play.keys = 0
    play.press("Ctrl+3 1 +")
    assert (dice(play, "Cy"), play.question) == ([4, 3, 1], "How does Ana Compete?")
    assert play.keys <= 3


def test_a_finished_conflict_takes_its_words_and_a_spare_enter_does_no_harm(play):
    play.press("Space 1 1 3 Ctrl+Up 1 1 9 = 2 6 1 5 Enter")
    ended = play.campaign
    play.press("Enter Enter")
    assert play.campaign is ended
    assert play.why.startswith("Ana narrates, in a Tone of Compassion. The Opening was Ana’s own")
    play.write("She keeps the bed.")
    play.press("Tab Enter")
    assert (finished(play).narration, play.focus) == ("She keeps the bed.", play.stage)


def test_a_conflict_waits_for_relief_while_somebody_is_on_edge(play):
    play.press("Ctrl+2 2 6  Space 1 1 3 = 2 6 1 5 Enter")
    assert (play.question, play.game.conflict.step) == ("Ana narrates.", "narrate")


def keys_by_emotion(app):
    cards = (card.spec for card in app.stage.prompt.cards.buttons if card.spec.mark)
    return {spec.label.split()[-1]: spec.key for spec in cards}


@pytest.mark.parametrize("seat", "123")
@pytest.mark.parametrize(
    "route", ["Space {}", "Ctrl+Down {}", "Space 4 1 = {}", "Space {} 1 Ctrl+Left {}", "Ctrl+E Ctrl+Right {}"]
)
def test_an_emotion_has_one_key_for_every_pro(play, route, seat):
    play.press(route.format(seat, seat))
    assert keys_by_emotion(play) == {"Compassion": "1", "Fury": "2", "Focus": "3"}


def test_the_sheets_show_each_emotions_key(play):
    for dock in play.view.sheets.values():
        assert {track.name: track.key for track in dock.body.sheet.tracks} == {
            "Compassion": "1",
            "Fury": "2",
            "Focus": "3",
        }


def test_a_tone_and_an_adjustment_are_chosen_by_the_emotions_key(play):
    play.press("Space 1 3 + 2 1 1  6  6  6  9")
    play.press("Ctrl+Z")
    assert play.question == "Ana wins."
    assert keys_by_emotion(play) == {"it": "9", "Compassion": "1", "Focus": "3"}
    play.press("3 Enter")
    assert (play.question, keys_by_emotion(play)) == ("Bo chooses.", {"Compassion": "1", "Focus": "3"})
    play.press("3")
    assert (finished(play).pool, dice(play, "Bo")) == ("Focus", [4, 3, 1])


@pytest.mark.parametrize("extra", "13")
def test_one_face_too_many_never_accepts_a_result(play, extra):
    play.press(f"Space 1 3 + 2 1 1  6  6  4  {extra}")
    assert play.game.conflict.step == "result"


def test_nobody_is_renumbered_when_a_pro_leaves(play):
    play.shell.live.play(in_game(bind(roster.retire, "Bo")))
    assert [dock.body.sheet.seat for dock in play.view.sheets.values()] == ["1", "3", "4"]
    play.press("Ctrl+4 1 6 Space 4")
    assert (play.question, dice(play, "Dee")[0]) == ("How does Dee Compete?", 6)


@pytest.mark.parametrize("last", ["2", "Enter"])
def test_a_question_with_one_answer_is_still_asked(app, last):
    app.open(table(2).campaign)
    app.press(f"Space 1 1 = {last}")
    assert app.question == "How does Bo Help?"
    app.press("2")
    assert (app.question, app.game.conflict.darkness_dice) == ("How many dice for Darkness?", None)
