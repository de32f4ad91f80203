"""Suggestions for playing a Snap, a Break, a crash or a relief."""

from functools import cache

from .help import help_for
from .texts import tables


@cache
def suggestion(kind: str, occasion: str, pool: str) -> str:
    """Return the suggestion for this pool, or else the one for any."""
    if occasion in ("snap", "break"):
        ideas = (idea for entry in help_for(kind, occasion) for idea in entry.ideas)
        if idea := next((idea for idea in ideas if idea.startswith(f"{pool}: ")), ""):
            return idea
    fitting = (table for table in tables(kind, "turning_points") if occasion in table["occasions"])
    return next((str(table["text"]) for table in fitting if table.get("pool", pool) == pool), "")
