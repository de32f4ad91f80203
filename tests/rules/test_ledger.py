"""The ledger holds every figure, and what reads it tells them as they were."""

import random
from pathlib import Path
from typing import get_args

import pytest

from breakdown_desktop.campaign.history.putting_right import take_back
from breakdown_desktop.campaign.history.rehearsal import rehearsal, with_old_dice
from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import reasons, sessions
from breakdown_desktop.campaign.story.writing import set_private
from breakdown_desktop.cli import main
from breakdown_desktop.rules.breakdown import (
    adjustments,
    aftermath,
    approaches,
    corrections,
    going_back,
    relief,
    rolling,
    seizing,
)
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.dryh import corrections as dryh_corrections
from breakdown_desktop.rules.journal import TRAITS, Entry, Kind
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.views.recap import as_text, recap
from tests.files import write_campaign
from tests.rules import evenings
from tests.rules.breakdown.positions import EVENING, Play, table
from tests.rules.dryh import playing
from tests.rules.faces import enter_faces
from tests.rules.putting_right import standing
from tests.rules.test_taking_back import ended, finish

FAULTS = Path(__file__).parents[1] / "faults"


def opened(name):
    return Play(read_campaign(FAULTS / f"{name}.breakdown"), lambda: EVENING)


def told(play, number=1):
    return recap(public_view(play.campaign), number)


def given(play, reason, move, *args):
    play.apply(reasons.with_reason(in_game(bind(move, *args)), reason))
    return play


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", evenings.GAMES)
def test_random_evenings_keep_every_figure_and_every_secret(game, seed):
    assert evenings.check(game, seed, evenings=2)


def test_a_recap_ends_with_the_sheets_after_a_correction_and_a_replay():
    assert told(opened("recap-closing-wrong")).sheets[0] == "Ana: Compassion 6, Fury 1, Focus 1"


def test_a_later_correction_changes_no_recap_whether_private_or_shared():
    play = opened("private-correction")
    first = told(play)
    assert (first.sheets[0], first.moments[-1].figures) == (
        "Ana: Compassion 5, Fury 2, Focus 1",
        "Ana’s Compassion 4 → 5.",
    )
    play.apply(bind(set_private, "2.2", False))
    assert told(play) == first


def test_a_conflict_entered_again_rolls_the_dice_that_were_rolled():
    play = opened("corrected-mid-roll")
    scratch = with_old_dice(rehearsal(play.campaign, "1.5", EVENING), play.campaign, "1.5")
    assert [roll.faces for roll in rolling.rolls(scratch.game)] == [(1, 2, 4, 6), (4, 4, 5)]
    play.apply(bind(take_back, "1.5", finish(scratch, random.Random(1))))
    assert play.dice("Ana")["Compassion"] == 3


def test_the_other_game_too_rolls_the_dice_that_were_rolled():
    play = playing.Play(exhaustion=3).press("C11↵").dice("111 444 5")
    play.move(dryh_corrections.correct, "ada", exhaustion=1)
    campaign = finish(play.table.campaign, random.Random(1))
    scratch = rehearsal(campaign, standing(campaign)[0].id, EVENING)
    assert (scratch.game.conflict.roll("ada/Exhaustion").count, scratch.game.character("ada").exhaustion) == (
        3,
        1,
    )


def test_a_seize_entered_again_keeps_its_reason():
    play = opened("seize-reason-before-put-right")
    play.apply(bind(take_back, "1.5", finish(rehearsal(play.campaign, "1.5", EVENING), random.Random(1))))
    assert as_text(told(play)).count("“She saved his son”") == 1
    assert play.game.token("Ana", DARKNESS).reason == "She saved his son"


def test_a_relief_entered_again_keeps_its_tokens_reason():
    def relieved(play, reason):
        play(enter_faces, "Ana", [6] * 4)(enter_faces, DARKNESS, [1])(adjustments.accept)
        return given(play, reason, relief.relieve, "Ana", "Compassion", "Ana", "Cy")(aftermath.check)

    play = table()(approaches.begin)(approaches.initiate, "Ana")(approaches.join, "Ana", "Compassion")
    start = standing(relieved(play(approaches.fix, 1), "Wept in her car").campaign)[0].id
    again = relieved(Play(rehearsal(play.campaign, start, EVENING)), "")
    play.apply(bind(take_back, start, again.campaign))
    assert play.game.token("Ana", "Cy").reason == "Wept in her car"


def test_taking_back_a_seize_restores_why_the_token_had_been_given():
    play = given(table(), "He drove her home", relief.relieve, "Bo", "Fury", "Bo", "Ana")
    before = play.game.openings
    given(play, "She used him", seizing.seize, "Ana", "Bo", DARKNESS)(approaches.initiate, "Ana")
    play(approaches.join, "Ana", "Focus")(approaches.fix, 1)(enter_faces, "Ana", [1])(
        enter_faces, DARKNESS, [6]
    )
    ended(play).apply(bind(take_back, standing(play.campaign)[0].id))
    assert play.game.openings == before


def test_going_back_returns_the_very_token_that_was_given():
    play = given(table(), "First", relief.relieve, "Ana", "Compassion", "Ana", DARKNESS)
    before = play.game.openings
    play(seizing.seize, "Bo", "Ana", DARKNESS)(going_back.abandon)
    assert play.game.openings == before


def test_going_back_past_a_correction_is_recorded():
    play = table().duel("Ana", "Compassion", [6] * 4, [1])(adjustments.accept)
    play(corrections.set_dice, "Ana", "Compassion", 2)(going_back.abandon)
    assert (play.last_line.headline, play.last_line.figures) == (
        "The sheets changed",
        "Ana’s Compassion 2 → 1.",
    )


def test_undoing_a_whole_conflict_keeps_a_card_made_in_it_through_undo_and_redo():
    def someone_new(campaign):
        met = people_moves.add_person(campaign, Person(id="b", name="Bea", met=True))
        return met.then(bind(sessions.frame_scene, "A door", (), "", people=["b"]))

    play = table()
    play.apply(bind(people_moves.add_person, Person(id="a", name="Abel")))
    play.duel("Ana", "Compassion", [6] * 4, [1]).apply(someone_new)
    play.undo_conflict()
    after = play.campaign
    for step in (play.undo,) * 3 + (play.redo,) * 3:
        step()
    assert (play.campaign, after.person("b").met) == (after, True)


def test_only_removing_a_no_go_topic_removes_it():
    play = table().set("Ana", Fury=3)
    play.apply(bind(sessions.add_no_go, "Spiders"))
    assert play.undo() == "correction to Ana’s Fury"
    play.apply(bind(sessions.add_no_go, "Drowning"))
    play.redo()
    assert (play.campaign.no_go, play.dice("Ana")["Fury"]) == (("Drowning", "Spiders"), 3)


def test_an_entry_cannot_exist_without_its_wording_or_its_traits():
    class Wordless(Entry):
        kind = "note"

    with pytest.raises(TypeError, match="facts"):
        Wordless(type="wordless")
    assert set(TRAITS) == set(get_args(Kind))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"people": tuple(Person(id=f"c{n}", name=f"c{n}") for n in range(2001))}, "2,001 cards"),
        ({"people": (Person(id="a", name="Bea"), Person(id="b", name="bea"))}, "2 cards are named"),
        ({"people": (Person(id="a", name="x" * 81),)}, "more than 80"),
        ({"people": (Person(id="Ana", name="Bea"),)}, "the id of a Pro"),
        ({"ties": (Tie(id="t", source="Ana", target="nobody"),)}, "does not join"),
    ],
)
def test_check_refuses_what_the_window_would_never_write(changes, fault, tmp_path, capsys):
    write_campaign(tmp_path / "odd.breakdown", table().campaign.replace(**changes))
    assert main(["check", str(tmp_path / "odd.breakdown")]) == 1
    assert fault in capsys.readouterr().err
