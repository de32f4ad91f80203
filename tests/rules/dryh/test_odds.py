from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod

import pytest

from breakdown_desktop.rules.dryh import corrections, odds, rolling
from breakdown_desktop.rules.dryh.odds import RollPlan
from breakdown_desktop.rules.dryh.reading import read
from breakdown_desktop.rules.model import Refused
from tests.rules.dryh.playing import Play


def percentages(wager):
    return [round(float(chance) * 100, 1) for chance in odds.odds(wager).dominance.values()]


def test_the_manuals_example():
    assert percentages(RollPlan("summary", 3, 2, 2, 6)) == [47.0, 19.5, 13.4, 20.1]
    assert percentages(RollPlan("rulebook", 3, 2, 2, 6)) == [19.3, 8.7, 8.2, 63.9]


def handfuls(roll, sides):
    """Each way that a roll can fall, with its chance."""
    for faces in combinations_with_replacement(sides, roll.count):
        orders = factorial(roll.count) // prod(map(factorial, Counter(faces).values()))
        yield roll.with_faces(faces), Fraction(orders, len(sides) ** roll.count)


def every_reading(game, sides, turn=0):
    for fall in product(*(handfuls(roll, sides) for roll in game.conflict.rolls)):
        rolls, chances = zip(*fall, strict=True)
        yield read(game.with_conflict(rolls=rolls, step="result"), turn), prod(chances)


@pytest.mark.parametrize("edition", ["summary", "rulebook"])
@pytest.mark.parametrize(("discipline", "keys"), [(1, "C12EM1"), (2, "C11M2"), (1, "C13E")])
def test_dominance_agrees_with_reading_every_roll(edition, discipline, keys):
    play = Play(edition, discipline=discipline).press(keys)
    promised = odds.odds(odds.roll_plans(play.game)["As it stands"])
    counted = dict.fromkeys(promised.dominance, 0)
    for reading, chance in every_reading(play.press("↵").game, range(1, 7)):
        counted[reading.dominant] += chance
    assert counted == promised.dominance


@pytest.mark.parametrize("keys", ["C15M1", "C16S", "C19EA", "C17SH2", "C18EAH2"])
def test_success_agrees_with_reading_every_roll(keys):
    play = Play(exhaustion=2).press(keys)
    promised = odds.odds(odds.roll_plans(play.game)["As it stands"])
    assert len(rolling.rolls(play.press("↵").game)) >= 3
    assert (
        sum(chance for reading, chance in every_reading(play.game, (1, 6)) if reading.success)
        == promised.success
    )


@pytest.mark.parametrize("keys", ["C1B2M1↵E", "C1B2S↵EA", "C1B2EAH3↵M2", "C2B1↵SH3"])
def test_a_duels_wins_and_ties_agree_with_reading_every_roll(keys):
    play = Play(exhaustion=2, discipline=2).press(keys)
    promised = odds.odds(odds.roll_plans(play.game)["As it stands"])
    wins = ties = 0
    for reading, chance in every_reading(play.press("↵").game, (1, 6), turn=1):
        wins, ties = wins + chance * reading.success, ties + chance * reading.tied
    assert (wins, ties) == (promised.success, promised.tie)


@pytest.mark.parametrize("edition", ["summary", "rulebook"])
def test_dominance_in_a_duel_agrees_with_reading_every_roll(edition):
    play = Play(edition, discipline=1).move(corrections.correct, "ben", discipline=1).press("C1B2EM2")
    promised = odds.odds(odds.roll_plans(play.game)["As it stands"])
    counted = {"Discipline": 0, "Madness": 0, "Exhaustion": 0}
    for reading, chance in every_reading(play.press("↵↵").game, range(1, 7)):
        counted[reading.dominant] += chance
    assert counted == promised.dominance


def test_the_comparison_offers_only_the_dice_still_to_be_had():
    play = Play().press("C14")
    assert [(name, plan.madness, plan.exhaustion) for name, plan in odds.roll_plans(play.game).items()] == [
        ("As it stands", 0, 0),
        ("+1 Madness", 1, 0),
        ("+1 Exhaustion", 0, 1),
    ]
    assert list(odds.roll_plans(play.press("EM6").game)) == ["As it stands"]
    assert odds.roll_plans(play.press("↵").game) == {}


def test_the_largest_roll_is_counted_and_a_larger_is_refused():
    largest = odds.odds(RollPlan("rulebook", 3, 9, 9, 30, "major", 21))
    assert all(0 < chance < 1 for chance in (largest.success, *largest.dominance.values()))
    with pytest.raises(Refused, match="Pain is 1 to 30"):
        RollPlan("rulebook", 3, 0, 0, 31)
