"""Character against character (D14)."""

import pytest

from breakdown_desktop.campaign.history.putting_right import take_back
from breakdown_desktop.campaign.history.rehearsal import rehearsal
from breakdown_desktop.rules.dryh import coins, consequences, corrections, declaring, roster
from breakdown_desktop.rules.dryh.going_back import abandon, back
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import FACILITATOR, TABLE, bind
from tests.rules.decisions import owners
from tests.rules.dryh.playing import EVENING, Play


def test_most_hits_wins_the_loser_pays_and_each_has_a_dominant_pool():
    play = Play().press("C1B2M1↵E↵").dice("112 6  144 5")
    assert play.decision.question == "Ada beats Ben."
    assert play.decision.why == "3 hits against 1. Madness dominates for Ada, and Exhaustion for Ben."
    assert play.decision.preselected.effect == (
        "Ada owes a Response. Ben may pay for losing and gains 1 Exhaustion."
    )
    play.press("↵L")
    assert (play.decision.question, play.decision.whose) == ("What does losing cost Ben?", FACILITATOR)
    play.press("F")
    ben = play.game.character("ben")
    assert (play.step, play.ada.checked_flight, ben.checked_fight, ben.exhaustion) == (None, 1, 1, 2)
    assert play.game.despair == 0
    assert [line.headline for line in play.lines("conflict", "result")] == [
        "Ada against Ben",
        "Ada beats Ben, and Madness dominates",
        "Ben loses to Ada, and Exhaustion dominates",
    ]


def test_the_table_picks_in_a_tie_and_going_back_reopens_it():
    play = Play().press("C1B2↵↵").dice("144 255")
    assert play.decision.question == "Ada and Ben tie."
    with pytest.raises(Refused, match="the table picks"):
        play.move(consequences.accept)
    picking = play.decision.preselected.then()
    assert (owners(picking), picking.preselected) == ({"ada": TABLE, "ben": TABLE}, None)
    assert play.press("↵2").decision.question == "What does losing cost Ada?"
    assert play.move(back).decision.question == "Ada and Ben tie."
    play.press("↵1↵")
    assert [entry.success for entry in play.entries("result")] == [True, False]


def test_talents_and_helpers_count_for_either():
    play = Play(exhaustion=2).press("C1B2S↵EAH3↵").dice("444 44  444 4  145")
    assert play.decision.question == "Ada and Ben tie."


def test_coins_work_on_either_and_come_back_in_order():
    play = Play(despair=2).press("C1B2M1↵↵").dice("146 5  124")
    seen = [play.game]
    for keys in ("D1-D", "H1", "D2D", "H1"):
        seen.append(play.press(keys).game)
    assert play.decision.question == "Ada beats Ben."
    assert play.decision.why.endswith("Madness dominates for Ada, and Discipline for Ben.")
    with pytest.raises(Refused, match="No Pain was rolled"):
        coins.add_six(seen[0], "Pain", "ben")
    for earlier in reversed(seen[:-1]):
        assert play.move(back).game == earlier


def test_both_can_fall_and_every_step_goes_back():
    play = Play("summary", discipline=1, checked_fight=2).move(corrections.correct, "ben", exhaustion=6)
    start = play.game
    play.press("C1B2M1↵↵").dice("4 6  111 666666")
    assert play.decision.preselected.warning
    seen = [play.game]
    for keys in ("↵", "0", "↵"):
        seen.append(play.press(keys).restart().game)
    assert (play.ada.nightmare, play.decision.question) == (True, "Ben crashes.")
    assert abandon(play.game).state == start
    for earlier in reversed(seen[:-1]):
        assert play.move(back).game == earlier
    assert play.entries("result", "snap") == []
    play.move(back).move(back).move(back).move(back)
    assert (play.step, play.game.conflict.duel, play.game.conflict.party) == ("pain", False, ("ada",))


def test_it_is_one_against_one_and_ends_if_either_leaves():
    assert "duel" not in owners(Play().press("C1O2").decision)
    play = Play().press("C1B2")
    with pytest.raises(Refused, match="one against one"):
        play.move(declaring.join, "cy")
    play.move(roster.set_absent, "ada", True)
    assert (play.step, play.game.conflict.duel, play.game.conflict.party) == ("pain", False, ("ben",))


def test_a_sleeper_is_no_rival_and_each_chooses_their_own_dice():
    play = Play(asleep=True).press("C2")
    asked = next(extra for extra in play.decision.extras if extra.id == "duel").then()
    assert owners(asked) == {"cy": FACILITATOR}
    assert [play.press(keys).decision.whose for keys in ("B3", "↵")] == ["ben", "cy"]


def test_a_duel_is_taken_back_with_its_coins_its_snap_and_its_crash():
    play = Play("summary", despair=1, checked_fight=2).move(corrections.correct, "ben", exhaustion=6)
    start = play.game
    play.press("C1B2M1↵E↵").dice("444 6  111 5555555").press("D2EH1↵0↵↵")
    assert (play.step, play.ada.discipline, play.game.character("ben").asleep) == (None, 2, True)
    play.table.apply(bind(take_back, play.entries("conflict")[0].id))
    assert play.game == start.replace(conflicts=1)


def test_a_duel_is_entered_again_with_the_other_winning():
    play = Play().press("C1B2↵↵").dice("111 444").press("↵E0")
    assert play.game.character("ben").exhaustion == 1
    old, again = play.entries("conflict")[0].id, Play()
    again.table.load(rehearsal(play.table.campaign, old, EVENING))
    again.dice("444 111").press("↵F0")
    play.table.apply(bind(take_back, old, again.table.campaign))
    assert (play.ada.checked_fight, play.game.character("ben").exhaustion) == (1, 0)
    assert [entry.success for entry in play.entries("result") if not entry.struck] == [False, True]
