"""The exact odds of one Pro, with any Helpers, against Darkness (B9 to B12)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from .. import words
from ..dice import MAX_DICE, SIDES
from ..model import require
from . import counting
from .approaches import dice_rolled
from .house import MAX_POOL, Ties
from .pros import DARKNESS, MAX_PROS
from .reading import tie_winners

Initiative = Literal["pro", "darkness"]


@dataclass(frozen=True)
class Duel:
    """The three Tones add up to 1. A Helper's dice count as the Pro's."""

    win: Fraction
    tone_pro: Fraction
    tone_tied: Fraction
    """Both show the highest die, so Darkness keeps the Tone or yields it."""
    tone_darkness: Fraction


def duel(
    dice: int,
    darkness: int,
    helpers: Sequence[int] = (),
    initiative: Initiative = "pro",
    ties: Ties = "initiative",
) -> Duel:
    """Work out a Pro's odds against Darkness. `helpers` are whole Pools, of which half is rolled."""
    for pool in (dice, *helpers):
        require(0 <= pool <= MAX_POOL, f"A Pool holds 0 to {MAX_POOL} dice, not {pool}.")
    require(1 <= darkness <= MAX_DICE, f"Darkness rolls 1 to {MAX_DICE} dice, not {darkness}.")
    require(len(helpers) < MAX_PROS, f"A Pro has at most {MAX_PROS - 1} Helpers, not {len(helpers)}.")
    rolled = dice + sum(dice_rolled(pool, helping=True) for pool in helpers)
    takes_ties = tie_winners(("pro", DARKNESS), initiative, ties) == ("pro",)
    rolls = SIDES ** (rolled + darkness)
    wins = counting.count_wins(counting.hits(rolled), [(counting.hits(darkness), takes_ties)])
    pros = Fraction(counting.highest_among(rolled, darkness), rolls)
    dark = Fraction(counting.highest_among(darkness, rolled), rolls)
    return Duel(Fraction(wins, rolls), pros, 1 - pros - dark, dark)


_EVEN = 4


def ties_effect(ties: Ties) -> str:
    with_it, without = (words.percent(duel(_EVEN, _EVEN, (), who, ties).win) for who in ("pro", "darkness"))
    even = f"At {_EVEN} dice against {_EVEN}, a Pro wins {with_it}"
    if ties == "initiative":
        return f"As in the book. {even} with initiative and {without} without."
    return f"{even}, whoever initiates."
