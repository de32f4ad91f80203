"""What the worked cases cannot reach: going back, early Seizes, other ways to roll, and the journal."""

import pytest

from breakdown_desktop.rules.breakdown import (
    adjustments,
    aftermath,
    approaches,
    corrections,
    going_back,
    relief,
    rolling,
    roster,
    seizing,
)
from breakdown_desktop.rules.breakdown.decisions import pending
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.breakdown.reading import read
from breakdown_desktop.rules.model import Refused
from tests.journals import line
from tests.rules.breakdown.positions import table
from tests.rules.faces import enter_faces


def test_a_conflict_needs_an_open_game_session():
    with pytest.raises(Refused, match="Open the game session"):
        table(playing=False)(approaches.begin)


def test_a_seize_in_free_narration_frames_a_scene_and_binds_both_parties():
    play = table()(seizing.seize, "Ana", "Cy", "Bo")
    assert play.campaign.session.scene.who == ("Ana", "Bo")
    assert pending(play.game).preselected.label == "Ana"
    play(approaches.initiate, "Ana")(approaches.join, "Ana", "Fury")
    with pytest.raises(Refused, match="Bo has a part"):
        play(approaches.fix, 3)
    with pytest.raises(Refused, match="must Compete"):
        play(approaches.join, "Bo", "Fury", "Ana")


def test_who_may_seize_narrows_once_the_approaches_are_fixed():
    play = table()(corrections.move_token, "Cy", "Ana", DARKNESS)
    play(approaches.begin)(approaches.initiate, "Ana")(approaches.join, "Ana", "Focus")
    assert seizing.seizers(play.game) == ("Ana", "Bo", "Cy", DARKNESS)
    assert seizing.seizers(play(approaches.fix, 1).game) == ("Ana",)
    assert seizing.seizers(play(enter_faces, "Ana", [5])(enter_faces, DARKNESS, [1]).game) == ("Ana",)
    assert seizing.seizers(play(adjustments.accept).game) == ()


def test_a_helper_who_seizes_wins_but_not_against_the_pro_they_help():
    play = table()(approaches.begin)(approaches.initiate, "Bo")(approaches.join, "Bo", "Focus", "Ana")
    play(approaches.join, "Ana", "Focus")(approaches.fix, 1)
    assert seizing.opponents(play.game, "Bo") == (DARKNESS,)
    play(seizing.seize, "Bo", "Bo", DARKNESS)(rolling.read_at_table)
    assert read(play.game).winner == "Bo"


@pytest.mark.parametrize(
    ("origin", "prompt"), [("Ana", "Ana is left open to trouble later"), ("Cy", "Cy is compromised")]
)
def test_the_narration_is_prompted_by_the_tokens_origin(origin, prompt):
    play = table().duel("Ana", "Focus", [5], [1])(seizing.seize, "Ana", origin, DARKNESS)(adjustments.accept)
    assert prompt in pending(play.game).why


def test_the_three_ways_to_roll_mix_and_the_journal_tells_them_apart():
    play = table()(approaches.begin)(approaches.initiate, "Ana")(approaches.join, "Ana", "Fury")
    play(approaches.join, "Bo", "Fury", "Ana")(approaches.fix, 3)
    play(enter_faces, "Ana", [1, 6])(enter_faces, "Bo", [2, 4], "app")
    play(rolling.set_roll, rolling.rolls(play.game)[2].with_hits(1, 5))(adjustments.accept)
    assert play.last_line.headline == "Ana beat Darkness, 2 hits to 1"
    assert (
        play.last_line.dice == "Ana: 1 6; Bo: 2 4 (rolled by the app); Darkness: 1 hit on 3 dice, highest 5"
    )


def test_a_conflict_that_the_table_read_needs_only_a_winner_and_a_tone():
    play = table()(approaches.begin)(approaches.initiate, "Ana")(approaches.join, "Ana", "Fury")
    play(rolling.read_at_table)(rolling.pick_winner, DARKNESS)
    with pytest.raises(Refused):
        play(rolling.pick_tone, "Focus")
    play(rolling.pick_tone, "Fury")(adjustments.accept)
    assert play.dice("Ana")["Fury"] == 3
    assert play.said[-1] == "Darkness beat Ana"


def test_going_back_keeps_the_dice_and_takes_back_the_adjustments():
    play = table().duel("Ana", "Fury", [1, 6], [4, 5])(adjustments.accept)
    assert play.dice("Ana")["Fury"] == 3
    play(going_back.back)
    assert (play.game.conflict.step, play.dice("Ana")["Fury"], play.said[-1]) == (
        "result",
        2,
        "Ana began a Conflict",
    )
    play(going_back.back)(going_back.back)(approaches.fix, 3)
    assert [roll.faces for roll in rolling.rolls(play.game)] == [(1, 6), ()]


def test_a_correction_made_during_a_conflict_outlives_abandoning_it():
    play = table().duel("Ana", "Fury", [1, 6], [4, 5])(adjustments.accept).set("Ana", Focus=3)
    assert play(going_back.abandon).dice("Ana") == {"Compassion": 4, "Fury": 2, "Focus": 3}


def test_correcting_a_pool_before_the_roll_changes_how_many_dice_are_asked_for():
    play = table()(approaches.begin)(approaches.initiate, "Ana")(approaches.join, "Ana", "Fury")(
        approaches.fix, 2
    )
    assert rolling.rolls(play.set("Ana", Fury=4).game)[0].count == 4


def test_relief_waits_for_the_adjustments_and_each_after_the_first_is_pointed_out():
    play = table().duel("Ana", "Fury", [1, 6], [4, 5])
    with pytest.raises(Refused, match="after its adjustments"):
        play(relief.relieve, "Ana", "Fury")
    play(adjustments.accept)(relief.relieve, "Ana", "Fury")
    assert "reliefs" not in play.last_line.figures
    play(aftermath.check)(relief.relieve, "Ana", "Fury")
    assert "That makes 2 reliefs" in play.last_line.figures
    play.duel("Bo", "Compassion", [6], [4])(adjustments.accept)(aftermath.check)
    assert relief.taken(play.game, "Ana") == 0


def test_an_absent_pro_is_not_checked():
    play = table().set("Cy", Focus=6)(roster.set_absent, "Cy", True)
    play.duel("Ana", "Focus", [6], [4])(adjustments.accept)(aftermath.check)
    assert play.game.conflict is None


def test_the_words_of_a_conflict_reach_the_journal_whenever_they_are_written():
    play = table().set("Ana", Compassion=6).duel("Ana", "Focus", [6], [4])(adjustments.accept)
    play(approaches.set_stakes, "The key")(aftermath.narrate, "She takes it.")(aftermath.check)
    play(aftermath.describe_scene, "She shouts.")(aftermath.snap, "Ana")
    start, result, _, snap = play.campaign.session.entries[-4:]
    assert (start.stakes, play.campaign.session.stakes_of(result)) == ("The key", "The key")
    assert (result.narration, line(play.campaign, snap).headline, snap.narration) == (
        "She takes it.",
        "Ana Snapped",
        "She shouts.",
    )


@pytest.mark.parametrize(
    "edit",
    [
        {"approaches": [{"pro": "Ana", "emotion": "Darkness"}]},
        {"approaches": [{"pro": "Bo", "emotion": "Fury"}]},
        {"approaches": [{"pro": "Ana", "emotion": "Fury", "helps": DARKNESS}]},
        {"winner": "Cy"},
        {"darkness_dice": 0},
    ],
    ids=str,
)
def test_a_conflict_that_could_not_be_played_on_is_no_state(edit):
    game = table().duel("Ana", "Fury", [1, 6], [4, 5])(adjustments.accept).game
    with pytest.raises(ValueError, match="The Conflict"):
        game.with_conflict(**edit)


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        ({"Compassion": 5}, "Ana goes to 6 in Compassion and will Snap unless relieved."),
        (
            {"Compassion": 1, "Fury": 6},
            "Ana goes to 2 in Compassion and will Snap unless relieved, as Fury is at 6.",
        ),
    ],
)
def test_a_coming_snap_names_its_pool_if_that_is_not_the_tone(dice, said):
    play = table()(corrections.set_maximum, "Ana", "Fury", 9).set("Ana", **dice)
    play.duel("Ana", "Compassion", [6] * dice["Compassion"], [1])
    assert adjustments.describe_result(play.game, "Ana", "Compassion") == said
