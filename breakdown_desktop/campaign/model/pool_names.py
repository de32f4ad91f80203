"""Follows a pool's name from an old entry to the present."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from ...rules.journal import order_of
from ...rules.model import Model, Text
from .game_session import ENTRY_ID


class Rename(Model):
    """An Emotion was renamed, or dropped if it has no `new` name."""

    entry: Annotated[str, Field(pattern=f"^{ENTRY_ID.pattern}$", description="The entry that records it.")]
    old: Text
    new: Text = ""


def trace(renames: Iterable[Rename], entry_id: str, pool: str) -> tuple[str, str]:
    """Return the latest name of a pool that an entry names, and the id of any entry that dropped it."""
    for rename in renames:
        if rename.old == pool and order_of(rename.entry) > order_of(entry_id):
            if not rename.new:
                return pool, rename.entry
            pool = rename.new
    return pool, ""


def earlier_name(renames: Sequence[Rename], entry_id: str, pool: str) -> str:
    """Return what a pool was called when an entry was written, given its present name."""
    for rename in reversed(renames):
        if pool and rename.new == pool and order_of(rename.entry) > order_of(entry_id):
            pool = rename.old
    return pool
