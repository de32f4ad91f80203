"""Each kind of dice has a shape as well as a colour, so that colour never stands alone."""

from collections.abc import Sequence
from typing import NamedTuple

DOT = 6
"""The shape of the facilitator's dice, after the six shapes that a game's other pools can take."""


class Mark(NamedTuple):
    shape: int
    hue: str
    """A key of the theme's dice colours."""


def mark_index(pool_names: Sequence[str], pool: str) -> int:
    """Return a pool's shape, given a game's `pool_names()`. A name that is no longer in use gets the dot."""
    return pool_names.index(pool) if pool in pool_names[:-1] else DOT
