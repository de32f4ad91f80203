import pytest

from breakdown_desktop.rules.dryh import corrections, roster
from breakdown_desktop.rules.dryh.going_back import abandon
from breakdown_desktop.rules.model import Refused
from tests.rules.dryh.playing import Play


def full(play):
    for number in range(5):
        play.move(roster.add_character, f"c{number}", f"Guest{number}")
    return play


def test_joining_is_journalled_with_the_starting_pools():
    play = Play().move(roster.add_character, "di", "Di Okafor", fight=0, goal="Go home")
    member, (entry,) = play.game.cast()[-1], play.entries()
    assert member.pools == tuple((c.of, c.after) for c in entry.changes if c.figure == "dice")
    assert (member.short, member.colour, member.holding) == ("Di", 3, "Responses left: 3 Flight")
    assert ("Goal", "Go home") in member.profile


def test_typing_a_scar_is_undone_as_one():
    play = Play().move(roster.edit_profile, "ada", scars="C").move(roster.edit_profile, "ada", scars="Cold")
    assert play.ada.scars == "Cold"
    play.table.undo()
    assert play.ada.scars == ""


def test_the_absent_are_not_offered_and_a_removal_moves_nobodys_seat():
    play = Play().move(roster.set_absent, "cy", True).move(roster.remove_character, "ada").press("C")
    assert [(option.id, option.key) for option in play.decision.options] == [("ben", "2")]


def test_eight_at_most_and_a_fresh_nightmare_keeps_a_seat_until_the_conflict_ends():
    play = full(Play("summary", discipline=1, checked_fight=2, checked_flight=1))
    with pytest.raises(Refused, match="at most 8"):
        play.move(roster.add_character, "late", "Late")
    play.press("C1O21↵↵").dice("1 111 6").press("↵↵")
    assert play.ada.nightmare
    with pytest.raises(Refused, match="at most 8"):
        play.move(roster.add_character, "late", "Late")
    assert not play.move(abandon).ada.nightmare


def test_changing_to_the_summary_ends_a_recovery():
    play = Play(recovering=True).move(roster.set_edition, "summary")
    assert (play.ada.recovering, play.lines()[0].detail) == (False, "Ada is no longer recovering.")


def test_corrections_are_journalled():
    play = Play(checked_fight=2).move(corrections.correct, "ada", fight=1, exhaustion=4, asleep=True)
    play.move(corrections.correct_coins, hope=2).move(corrections.correct_coins, hope=2)
    assert [line.headline for line in play.lines("correction")] == [
        "Corrected Ada: Exhaustion 0 → 4, Fight Responses 2 → 1, Checked Fight 2 → 1, now asleep",
        "Corrected Hope 0 → 2",
    ]


@pytest.mark.parametrize(
    ("move", "values", "reason"),
    [
        ((roster.add_character, "x", " "), {}, "needs a name"),
        ((roster.add_character, "x", "ada"), {}, "Two characters are named"),
        ((roster.add_character, "x", "X"), {"fight": 4}, "cannot be Fight"),
        ((roster.edit_profile, "ada"), {"discipline": "1"}, "no field"),
        ((roster.remove_character, "ada"), {}, "is in the conflict"),
        ((roster.set_edition, "summary"), {}, "Finish or abandon"),
        ((corrections.correct, "ada"), {"discipline": 4}, "0 to 3"),
        ((corrections.correct, "ada"), {"checked_flight": 2}, "has 1 Flight"),
        ((corrections.correct_coins,), {"despair": -1}, "cannot be -1"),
    ],
)
def test_refusals_name_their_cause(move, values, reason):
    play = Play().press("C1")
    with pytest.raises(Refused, match=reason):
        play.move(*move, **values)
