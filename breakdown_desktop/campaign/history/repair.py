"""What putting a conflict right does to a game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic

from ...rules.journal import Entry, Passed, Reset
from ..model.campaign import G
from .played import Played


@dataclass
class Repair(Generic[G]):
    game: G
    resets: list[Reset] = field(default_factory=list)
    tokens: list[Passed] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    """What follows from it, such as a recovery."""
    limits: list[str] = field(default_factory=list)
    """A sentence for each thing that can no longer be reversed."""


def pool_steps(played: Played, again: Sequence[Entry]) -> dict[tuple[str, str], int]:
    """Return how far each pool must move, if `again` takes the place of the old conflict."""
    steps: Counter[tuple[str, str]] = Counter()
    for change in played.changes(played.parts):
        steps[change.who, change.pool] -= change.after - change.before
    for change in (change for entry in again for change in entry.changes):
        steps[change.who, change.pool] += change.after - change.before
    return {pool: step for pool, step in steps.items() if step}


def subjects(entries: Iterable[Entry], kind: str) -> list[str]:
    """List the characters whom the entries of one kind are about."""
    return [entry.who[0] for entry in entries if entry.kind == kind and entry.who]
