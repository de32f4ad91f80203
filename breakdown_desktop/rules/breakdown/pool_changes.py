"""Finds what a move did to the Pros' Pools, and describes it."""

from collections.abc import Iterable, Mapping

from .. import words
from ..journal import Change, Entry
from .entries import Recovered
from .game import BreakdownGame
from .pros import SNAP_AT, Pro


def diff(
    old: BreakdownGame, new: BreakdownGame, renamed: Mapping[str, str] | None = None
) -> tuple[Change, ...]:
    """List every Pool that differs. A new Pool counts as having been empty."""
    names = renamed or {}
    before = {
        (pro.id, names.get(pool.emotion, pool.emotion)): pool.dice for pro in old.pros for pool in pro.pools
    }
    return tuple(
        Change(who=pro.id, pool=pool.emotion, before=before.get((pro.id, pool.emotion), 0), after=pool.dice)
        for pro in new.pros
        for pool in pro.pools
        if before.get((pro.id, pool.emotion)) != pool.dice
    )


def describe(game: BreakdownGame, moved: Iterable[Change]) -> str:
    return words.sentences(*(f"{game.name(c.who)}’s {c.pool} {c.before} → {c.after}." for c in moved))


def recovered_pros(old: BreakdownGame, new: BreakdownGame) -> tuple[str, ...]:
    return tuple(pro.id for pro in old.pros if pro.broken and not new.pro(pro.id).broken)


def recovery_entries(old: BreakdownGame, new: BreakdownGame, tag: str = "") -> tuple[Entry, ...]:
    return tuple(Recovered(who=(pro,), tag=tag and f"{tag}/{pro}") for pro in recovered_pros(old, new))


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
