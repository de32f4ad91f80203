import json
from fractions import Fraction
from pathlib import Path

import icepool
import pytest

from breakdown_desktop.rules.breakdown.odds import duel
from breakdown_desktop.rules.model import Refused

CASES = json.loads((Path(__file__).parents[2] / "cases" / "breakdown-odds.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda c: f"{c['dice']}v{c['darkness']}-{c['initiative']}")
def test_worked_cases(case):
    odds = duel(case["dice"], case["darkness"], initiative=case["initiative"])
    for key in ("win", "tone_pro", "tone_tied", "tone_darkness"):
        assert getattr(odds, key) == Fraction(case[key])


@pytest.mark.parametrize(("dice", "darkness"), [(1, 30), (12, 1), (7, 9), (12, 30)])
def test_icepool_agrees(dice, darkness):
    hit = icepool.d6 <= 3
    odds = duel(dice, darkness)
    assert odds.win == (dice @ hit >= darkness @ hit).probability(True)
    lead = icepool.d6.highest(dice) - icepool.d6.highest(darkness)
    assert (odds.tone_pro, odds.tone_tied) == (lead.probability(">", 0), lead.probability(0))


def test_each_helper_rolls_half_rounded_up():
    assert duel(2, 5, helpers=(3, 1, 4, 0)) == duel(2 + 2 + 1 + 2, 5)


@pytest.mark.parametrize(
    ("ties", "initiative", "win"),
    [
        ("initiative", "pro", 163),
        ("initiative", "darkness", 93),
        ("darkness", "pro", 93),
        ("pros", "darkness", 163),
    ],
)
def test_the_house_rule_for_ties_outranks_initiative(ties, initiative, win):
    assert duel(4, 4, initiative=initiative, ties=ties).win == Fraction(win, 256)


def test_an_empty_pool_wins_only_a_tie_at_no_hits_and_never_sets_the_tone():
    odds = duel(0, 3)
    assert (odds.win, odds.tone_darkness) == (Fraction(1, 8), 1)


@pytest.mark.parametrize(
    ("numbers", "reason"),
    [
        ((-1, 3), "0 to 12 dice, not -1"),
        ((13, 3), "0 to 12 dice, not 13"),
        ((3, 0), "1 to 30 dice, not 0"),
        ((3, 31), "1 to 30 dice, not 31"),
        ((3, 3, (13,)), "0 to 12 dice, not 13"),
        ((3, 3, (1,) * 8), "at most 7 Helpers"),
    ],
)
def test_impossible_numbers_are_refused(numbers, reason):
    with pytest.raises(Refused, match=reason):
        duel(*numbers)
