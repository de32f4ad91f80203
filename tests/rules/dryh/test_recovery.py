import pytest

from breakdown_desktop.rules.dryh import declaring, recovery
from breakdown_desktop.rules.model import Refused
from tests.rules.dryh.playing import Play


def test_one_coin_drops_exhaustion_or_clears_a_response():
    play = Play(hope=2, exhaustion=3, checked_flight=1)
    assert [option.who for option in recovery.hope_decision(play.game).options] == ["ada"]
    play.press("1E", recovery.hope_decision(play.game)).press("1L", recovery.hope_decision(play.game))
    assert (play.ada.exhaustion, play.ada.checked_flight, play.game.hope) == (2, 0, 0)
    assert [line.headline for line in play.lines()] == ["Ada drops 1 Exhaustion", "Ada clears a Flight"]
    assert not recovery.hope_decision(play.game).options


@pytest.mark.parametrize(("discipline", "price"), [(1, 4), (2, 3)])
def test_discipline_costs_five_less_what_is_left(discipline, price):
    sheet = {"discipline": discipline, "permanent_madness": 3 - discipline}
    with pytest.raises(Refused, match=f"costs {price} Hope"):
        Play(hope=price - 1, **sheet).move(recovery.spend_hope, "ada", "madness")
    play = Play(hope=price, **sheet).move(recovery.spend_hope, "ada", "madness")
    assert (play.ada.discipline, play.ada.permanent_madness, play.game.hope) == (
        discipline + 1,
        2 - discipline,
        0,
    )


def test_hope_is_not_wasted_nor_spent_this_way_in_a_conflict():
    with pytest.raises(Refused, match="no Exhaustion"):
        Play(hope=1).move(recovery.spend_hope, "ada", "exhaustion")
    with pytest.raises(Refused, match="During a conflict"):
        Play(hope=1, exhaustion=1).press("C").move(recovery.spend_hope, "ada", "exhaustion")


@pytest.mark.parametrize(("edition", "dice"), [("summary", 3), ("rulebook", 1)])
def test_waking(edition, dice):
    play = Play(edition, asleep=True, exhaustion=7, checked_fight=1)
    with pytest.raises(Refused, match="asleep"):
        play.press("C").move(declaring.choose, "ada")
    play.press("1", recovery.waking_decision(play.game))
    assert (play.ada.exhaustion, play.ada.responses_left, play.ada.discipline_dice) == (0, 3, dice)


def test_the_gm_marks_the_recovery():
    play = Play(recovering=True)
    play.press("1", recovery.waking_decision(play.game))
    assert (play.ada.discipline_dice, play.lines()[0].headline) == (3, "Ada recovered")
    assert not recovery.waking_decision(play.game).options
