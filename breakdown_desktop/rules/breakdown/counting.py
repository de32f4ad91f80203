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
    """Among the rolls with no die above `top`."""
    hit = min(top, HIGHEST_HIT)
    return tuple(comb(dice, n) * hit**n * (top - hit) ** (dice - n) for n in range(dice + 1))


def hits_topped(dice: int, top: int) -> Ways:
    """Among the rolls whose highest die is `top`."""
    return tuple(upto - under for upto, under in zip(hits(dice, top), hits(dice, top - 1), strict=True))


@lru_cache(maxsize=1024)
def hits_split(upto: int, under: int, top: int) -> Ways:
    """For `upto` dice that may show `top`, rolled with `under` dice that stay below it."""
    ways = [0] * (upto + under + 1)
    for first, these in enumerate(hits(upto, top)):
        for second, those in enumerate(hits(under, top - 1)):
            ways[first + second] += these * those
    return tuple(ways)


def ahead(own: Ways, rivals: Iterable[tuple[Ways, bool]]) -> int:
    """The rolls in which no rival has more hits. Each comes with whether it may have as many."""
    left = list(own)
    for ways, may_tie in rivals:
        behind = list(accumulate(ways, initial=0))
        last = len(ways)
        left = [count * behind[min(n + may_tie, last)] for n, count in enumerate(left)]
    return sum(left)


def highest_among(dice: int, others: int) -> int:
    """The rolls in which one of `dice` is higher than all of the `others`."""
    return sum((top**dice - (top - 1) ** dice) * (top - 1) ** others for top in FACES)
