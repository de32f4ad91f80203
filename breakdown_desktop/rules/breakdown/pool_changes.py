"""Describes what a move did, or would do, to the Pros' Pools."""

from collections.abc import Iterable

from .. import words
from ..figures import Change
from ..journal import Entry
from .entries import Recovered
from .game import BreakdownGame
from .pros import SNAP_AT, Pro


def describe(game: BreakdownGame, changes: Iterable[Change]) -> str:
    moved = (change for change in changes if change.moves_dice)
    return words.sentences(
        *(f"{game.name(c.who)}’s {game.pool_name(c.of)} {c.before} → {c.after}." for c in moved)
    )


def recovery_entries(old: BreakdownGame, new: BreakdownGame, tag: str = "") -> tuple[Entry, ...]:
    recovered = (pro.id for pro in old.pros if pro.broken and not new.pro(pro.id).broken)
    return tuple(Recovered(who=(pro,), tag=tag and f"{tag}/{pro}") for pro in recovered)


def preview(pro: Pro, emotion: str, by: int) -> str:
    """Describe what adding or removing a die would do."""
    before, after = pro.pool(emotion), pro.plus(emotion, by)
    dice = after.pool(emotion).dice
    if dice == before.dice:
        return f"{emotion} is at its Maximum, so the die is lost."
    return words.sentences(f"{emotion} {before.dice} → {dice}.", _status_change(pro, after, emotion, by))


def risk(pro: Pro, emotion: str) -> str:
    """Word the Snap or Break that is due, and name its Pool if that is not `emotion`."""
    assert pro.due
    fullest = pro.fullest
    cause = f", as {fullest.emotion} is at {fullest.dice}" if fullest.dice > pro.pool(emotion).dice else ""
    return f"{pro.due.capitalize()} unless relieved{cause}"


def _status_change(before: Pro, after: Pro, emotion: str, by: int) -> str:
    if before.broken and not after.broken:
        return "No longer Broken."
    if by > 0 and after.pool(emotion).dice >= SNAP_AT and after.due:
        return f"Will {risk(after, emotion)}."
    if before.due and not after.due:
        return "No longer on edge."
    return ""
