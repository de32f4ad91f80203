from itertools import permutations

import pytest

from breakdown_desktop.rules.breakdown import (
    approaches,
    between,
    corrections,
    exchange,
    house_changes,
    relief,
    roster,
)
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.breakdown.house import HouseRules, Role
from breakdown_desktop.rules.breakdown.house_wording import roles_effect
from breakdown_desktop.rules.breakdown.odds import ties_effect
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.model import Refused
from tests.rules.breakdown.positions import NAMES, house, pro, seat_pros, table


def test_a_pro_starts_with_seven_dice_by_role():
    pools = table().game.pro("Bo").pools
    assert [(p.emotion, p.role, p.dice, p.maximum) for p in pools] == [
        ("Fury", "Overwhelming", 4, 8),
        ("Focus", "Steady", 2, 5),
        ("Compassion", "Vulnerable", 1, 3),
    ]


def test_choosing_two_roles_fills_the_third():
    order = roster.assigned(roster.assigned(("Compassion", "Fury", "Focus"), 0, "Focus"), 1, "Compassion")
    assert order == ("Focus", "Compassion", "Fury")


def test_a_free_split_spreads_the_same_dice():
    rules = house(free_split=True)
    assert [pool.dice for pool in roster.starting_pools(rules, rules.emotions, (2, 2, 3))] == [2, 2, 3]


@pytest.mark.parametrize(
    ("split", "reason"),
    [((5, 2, 0), "at least 1"), ((3, 2, 1), "7 dice, not 6"), ((1, 2, 4), "Maximum is 3")],
)
def test_a_free_split_has_limits(split, reason):
    rules = house(free_split=True)
    with pytest.raises(Refused, match=reason):
        roster.starting_pools(rules, rules.emotions, split)


def test_a_split_needs_the_house_rule():
    with pytest.raises(Refused, match="turned off"):
        roster.starting_pools(house(), house().emotions, (2, 2, 3))


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_no_change_to_any_exchange_strands_a_pro(count):
    names = NAMES[:count]
    exchanges = [dict(zip(names, order, strict=True)) for order in permutations(names)]
    for gifts in (tried for tried in exchanges if all(a != b for a, b in tried.items())):
        for giver, to in permutations(names, 2):
            changed = exchange.redirect_gift(gifts, giver, to)
            assert changed[giver] == to
            assert len(exchange.deal_tokens(names, changed)) == 2 * count


def test_an_exchange_that_strands_somebody_is_refused():
    with pytest.raises(Refused, match="has not received one"):
        exchange.deal_tokens(("Ana", "Bo", "Cy"), {"Ana": "Bo", "Bo": "Ana", "Cy": "Cy"})


def test_a_lone_pro_keeps_both_tokens():
    assert table(1).game.held("Ana") == ("Ana", "Ana")


def test_a_later_pro_brings_two_tokens_and_gives_one():
    play = table()
    play(roster.add_pro, pro("Dee", play.game.house), "Ana")
    assert play.game.held("Dee") == ("Dee",)
    assert sorted(play.game.held("Ana")) == ["Ana", "Cy", "Dee"]
    assert len({member.colour for member in play.game.pros}) == 4


@pytest.mark.parametrize(("name", "reason"), [("ana", "Two Pros are named"), ("Darkness", "another name")])
def test_a_name_must_tell_a_pro_apart(name, reason):
    play = table()
    with pytest.raises(Refused, match=reason):
        play(roster.add_pro, pro("new", play.game.house).replace(name=name), "Ana")


def test_there_is_no_ninth_pro():
    play = table(8)
    with pytest.raises(Refused, match="at most 8"):
        play(roster.add_pro, pro("Ivy", play.game.house), "Ana")


def test_an_absent_pro_keeps_their_tokens_and_takes_no_part():
    play = table()(roster.set_absent, "Bo", True)
    assert sorted(play.game.held("Bo")) == ["Ana", "Bo"]
    with pytest.raises(Refused, match="another player at the table"):
        play(relief.relieve, "Ana", "Fury", "Ana", "Bo")
    with pytest.raises(Refused, match="Bo is absent"):
        play(approaches.begin)(approaches.initiate, "Bo")


@pytest.mark.parametrize("leaving", [roster.retire, roster.remove_pro])
def test_leaving_takes_a_pros_tokens_and_sends_the_rest_home(leaving):
    game = table()(leaving, "Ana").game
    assert (game.held("Bo"), game.held("Cy")) == (("Bo",), ("Bo", "Cy", "Cy"))


def test_a_retired_pro_can_be_brought_back():
    game = table()(roster.retire, "Ana")(roster.bring_back, "Ana").game
    assert game.pro("Ana").present
    assert game.held("Ana") == ("Ana", "Ana")


def test_a_long_break_allows_more_changes():
    play = table().close()(between.change, "Ana", "dice", "Fury", 1)
    with pytest.raises(Refused, match="no change left"):
        play(between.change, "Ana", "max", "Fury", 1)
    play(between.allow, 2)(between.change, "Ana", "max", "Fury", 1)
    assert (play.game.pro("Ana").pool("Fury").dice, play.game.pro("Ana").pool("Fury").maximum) == (3, 6)
    assert between.changes_left(play.open().close().game, "Ana") == 1


def test_no_change_between_sessions_is_made_during_one():
    with pytest.raises(Refused, match="between game sessions"):
        table()(between.change, "Ana", "dice", "Fury", 1)


def test_the_change_that_would_retire_a_pro_warns_first():
    game = table()(corrections.set_maximum, "Ana", "Compassion", 6).close().game
    options = between.time_passes(game).options[0].then().options[0].then().options
    assert [option.label for option in options if option.warning] == ["Lower the Maximum"]
    assert "Ana must Retire" in options[2].effect


def test_without_maximums_pools_stop_at_twelve_and_nobody_must_retire():
    play = table(no_maximums=True).set("Ana", Focus=12).close()
    assert {(pool.role, pool.maximum) for pool in play.game.pro("Ana").pools} == {(None, 12)}
    with pytest.raises(Refused, match="at most 12"):
        play(between.change, "Ana", "dice", "Focus", 1)
    with pytest.raises(Refused, match="without Maximums"):
        play(between.change, "Ana", "max", "Focus", -1)


def test_renaming_an_emotion_keeps_its_dice():
    play = table().set("Ana", Focus=3)
    play(house_changes.set_house, play.game.house.replace(emotions=("Compassion", "Fury", "Duty")))
    assert play.dice("Ana") == {"Compassion": 4, "Fury": 2, "Duty": 3}


def test_a_new_emotion_takes_a_middle_role():
    pools = table()(house_changes.set_house, house(4)).game.pro("Bo").pools
    assert [(pool.emotion, pool.role) for pool in pools][2:] == [
        ("Guilt", "Steady"),
        ("Compassion", "Vulnerable"),
    ]


def test_a_changed_maximum_reaches_every_pro_and_leaves_earned_ones_alone():
    play = table()(corrections.set_maximum, "Ana", "Compassion", 9).set("Ana", Fury=5)
    first, _, last = play.game.house.roles
    play(
        house_changes.set_house,
        play.game.house.replace(roles=(first, Role(name="Steady", dice=2, maximum=4), last)),
    )
    assert [(pool.dice, pool.maximum) for pool in play.game.pro("Ana").pools] == [(4, 9), (4, 4), (1, 3)]


@pytest.mark.parametrize(
    ("emotions", "reason"),
    [
        (("A",), "2 to 6"),
        (("Joy", "joy", "Fear"), "two Emotions"),
        (("A", "B", "darkness"), "named Darkness"),
    ],
)
def test_emotions_must_be_playable(emotions, reason):
    with pytest.raises(ValueError, match=reason):
        HouseRules(emotions=emotions)


def test_the_effect_of_a_house_rule_is_worked_out():
    assert "64% with initiative and 36% without" in ties_effect("initiative")
    assert "wins 36%" in ties_effect("darkness")
    assert "where the book has 7" in roles_effect([4, 3, 1], [8, 5, 3])[0]


def test_a_correction_keeps_the_invariants_and_is_journalled():
    play = table()(corrections.set_maximum, "Ana", "Compassion", 3)(
        corrections.move_token, "Cy", "Ana", DARKNESS
    )
    assert play.dice("Ana")["Compassion"] == 3
    assert play.said[-2:] == [
        "Corrected Ana’s Compassion Maximum",
        "An Opening was moved from Ana to Darkness",
    ]
    with pytest.raises(Refused, match="at most 3"):
        play.set("Ana", Compassion=4)


def test_pros_who_share_a_first_name_or_initial_are_told_apart():
    names = {"a": "Dr. Sam Reyes", "b": "Sam Osei", "c": "Sara Lund", "d": "Dr. Gupta"}
    pros = [pro(key, house()).replace(name=name) for key, name in names.items()]
    cast = seat_pros(BreakdownGame(), pros, exchange.suggested(list(names))).state.cast()
    assert [member.short for member in cast] == ["Dr. Sam Reyes", "Sam Osei", "Sara", "Dr. Gupta"]
    assert len({member.initial for member in cast}) == 4


def test_an_earned_maximum_outlives_a_new_emotion():
    play = table()(corrections.set_maximum, "Ana", "Fury", 7).set("Ana", Fury=7)(
        house_changes.set_house, house(4)
    )
    assert play.game.pro("Ana").pool("Fury").dice == 7


@pytest.mark.parametrize(
    ("name", "short"),
    [("Old Tom", "Old Tom"), ('Thomas "Old Tom" Hale', "Old Tom"), ("🙂 Ana Ruiz", "Ana"), ("🙂", "🙂")],
)
def test_what_the_table_calls_a_pro(name, short):
    assert table()(roster.edit_profile, "Bo", name=name)(roster.remove_pro, "Ana").game.name("Bo") == short


def test_a_broken_pro_recovers_by_losing_a_die_and_not_by_gaining_one():
    broken = pro("Ana", house()).replace(broken=True)
    assert broken.plus("Fury", 1).broken
    assert broken.plus("Fury", 0).broken
    assert not broken.plus("Fury", -1).broken


@pytest.mark.parametrize("pros", ["A", "AC", "ABC", "ABCD", "ABCDE", "ACEF", "EF"])
def test_gifts_are_carried_over_as_pros_join_and_leave(pros):
    for receivers in permutations("ABCD"):
        gifts = dict(zip("ABCD", receivers, strict=True))
        if any(giver == to for giver, to in gifts.items()):
            continue
        new = exchange.carried_over(gifts, list(pros))
        assert len(exchange.deal_tokens(list(pros), new)) == 2 * len(pros)
        could_stay = [giver for giver, to in gifts.items() if giver in pros and to in pros]
        assert sum(new[giver] != gifts[giver] for giver in could_stay) <= (pros != "ABCD")


def test_a_newcomer_changes_the_last_gift_that_is_not_settled():
    gifts = exchange.suggested("ABC")
    assert exchange.carried_over(gifts, "ABCD") == exchange.suggested("ABCD")
    assert exchange.carried_over(gifts, "ABCD", settled="C") == {"A": "B", "B": "D", "C": "A", "D": "C"}
