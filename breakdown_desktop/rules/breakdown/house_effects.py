"""What each house rule does to play, in words."""

from collections.abc import Sequence

from .. import words
from .house import BOOK_DICE, MAX_POOL, Ties
from .odds import duel
from .pros import BREAK_AT, SNAP_AT

_EVEN = 4

SWITCHES = {
    "free_split": ("Free split", "New Pros spread their starting dice as they like, at least 1 to a Pool."),
    "no_maximums": (
        "No Maximums",
        f"No roles, and any Pool can reach a Snap or a Break. Pools stop at {MAX_POOL}.",
    ),
    "counter_seize": (
        "A Seize can be countered",
        "Our own variant: each pays a token, and the last one wins.",
    ),
    "check": ("Check only the Pros in the Conflict", "Our own variant: a bystander on edge does not Snap."),
}


def ties_effect(ties: Ties) -> str:
    with_it, without = (float(duel(_EVEN, _EVEN, (), who, ties).win) for who in ("pro", "darkness"))
    even = f"At {_EVEN} dice against {_EVEN}, a Pro wins {with_it:.0%}"
    if ties == "initiative":
        return f"As in the book. {even} with initiative and {without:.0%} without."
    return f"{even}, whoever initiates."


def roles_effect(dice: Sequence[int], maximums: Sequence[int] | None) -> list[str]:
    """`maximums` is None in a game without them."""
    total = f"{words.dice(sum(dice))} in all"
    lines = [f"{total}." if sum(dice) == BOOK_DICE else f"{total}, where the book has {BOOK_DICE}."]
    limits = maximums or [MAX_POOL] * len(dice)
    snapping, breaking = (sum(limit >= line for limit in limits) for line in (SNAP_AT, BREAK_AT))
    lines.append(f"{words.count(snapping, 'Pool')} can reach a Snap, and {breaking} a Break.")
    if not snapping:
        lines.append(f"With every Maximum below {SNAP_AT}, any change between sessions Retires a Pro.")
    elif max(dice) >= SNAP_AT:
        lines.append("Pros start on edge.")
    return lines
