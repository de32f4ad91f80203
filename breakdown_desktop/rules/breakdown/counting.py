"""Counts the ways that six-sided dice can fall, in whole numbers, so nothing is rounded or sampled."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb

from ..dice import HIGHEST_HIT, SIDES

FACES = range(1, SIDES + 1)

Ways = Sequence[int]
"""How many rolls make 0 hits, 1 hit, and so on."""


@lru_cache(maxsize=1024)
def hits(dice: int, top: int = SIDES) -> Ways:
    """Count the rolls with no die above `top`, by their number of hits."""
    hit = min(top, HIGHEST_HIT)
    return tuple(comb(dice, n) * hit**n * (top - hit) ** (dice - n) for n in range(dice + 1))


def hits_with_highest(dice: int, top: int) -> Ways:
    """Count the rolls whose highest die is `top`, by their number of hits."""
    return tuple(upto - under for upto, under in zip(hits(dice, top), hits(dice, top - 1), strict=True))


@lru_cache(maxsize=1024)
def hits_split(upto: int, under: int, top: int) -> Ways:
    """Count rolls by their hits, where `upto` dice may show `top` and `under` dice stay below it."""
    ways = [0] * (upto + under + 1)
    for first, these in enumerate(hits(upto, top)):
        for second, those in enumerate(hits(under, top - 1)):
            ways[first + second] += these * those
    return tuple(ways)


def count_wins(own: Ways, rivals: Iterable[tuple[Ways, bool]]) -> int:
    """Count the rolls in which no rival has more hits. A rival's flag says whether it may have as many."""
    left = list(own)
    for ways, may_tie in rivals:
        behind = list(accumulate(ways, initial=0))
        last = len(ways)
        left = [count * behind[min(n + may_tie, last)] for n, count in enumerate(left)]
    return sum(left)


def highest_among(dice: int, others: int) -> int:
    """Count the rolls in which one of `dice` is higher than all of the `others`."""
    return sum((top**dice - (top - 1) ** dice) * (top - 1) ** others for top in FACES)
