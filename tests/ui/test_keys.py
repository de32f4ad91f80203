"""The budgets for key presses. Prose is not counted, and each choice that the rules put allows one more."""

import pytest

from breakdown_desktop.rules.breakdown.pros import DARKNESS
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
    play.press("C 1 1 W D 1 Enter Enter")
    assert (finished(play).winner, finished(play).pool, dice(play, "Ana")) == (
        DARKNESS,
        "Compassion",
        [5, 2, 1],
    )
    assert play.keys <= 8


def test_one_pro_against_darkness_by_hits_and_highest_die(play):
    play.press("C 1 1 3 H 2 6 1 5 Enter Enter")
    assert line(play.campaign, finished(play)).headline == "Ana beat Darkness, 2 hits to 1"
    assert play.keys <= 11


def test_the_same_with_every_face_even_straight_after_hits(play):
    play.press("C 2 2 3 H 2 3 1 5 Enter Enter")
    play.keys = 0
    play.press("C 1 1 3 F  1 2 4 6  1 4 5  Enter Enter")
    assert line(play.campaign, finished(play)).headline == "Ana beat Darkness, 2 hits to 1"
    assert play.keys <= 7 + 7


def test_three_pros_one_helping(play):
    play.press("C 1 1  P 2 3  H 3 2 1  4 H  2 6  0 4  1 3  2 5  Enter Enter")
    assert [(named.roll.roller, named.roll.hits) for named in finished(play).rolls] == [
        ("Ana", 2),
        ("Bo", 0),
        ("Cy", 1),
        (DARKNESS, 2),
    ]
    assert line(play.campaign, finished(play)).headline == "Ana beat Bo and Darkness, 3 hits to 2"
    assert play.keys <= 24


def test_a_seize_takes_four_more_keys_at_most(play):
    play.press("C 1 1 P 2 3 3 H  0 6  0 4  3 2")
    before = play.keys
    play.press("S 1 4 D")
    assert play.keys - before <= 4
    assert (play.question, play.game.held(DARKNESS)) == ("Ana wins.", ("Dee",))


def test_correcting_a_pool(play):
    play.press("2 1 7")
    assert dice(play, "Bo") == [7, 2, 1]
    assert play.keys <= 3
    assert play.focus is play.stage


def test_correcting_a_pool_in_the_middle_of_a_conflict(play):
    play.press("C 1")
    play.keys = 0
    play.press("Ctrl+3 2 +")
    assert (dice(play, "Cy"), play.question) == ([4, 3, 1], "How does Ana Compete?")
    assert play.keys <= 3
