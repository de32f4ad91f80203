"""Finds a finished conflict in the journal, and what has happened since."""

from typing import NamedTuple

from ...rules.dice import Roll
from ...rules.journal import ConflictResult, Entry, Scene, TakenBack, session_of
from ...rules.model import Refused, require
from ..model.campaign import Campaign
from ..model.game_session import GameSession


class Played(NamedTuple):
    campaign: Campaign
    start: Entry
    parts: tuple[Entry, ...]
    """Its entries in order, without any Scene. A Seize can come before the start."""
    later: tuple[Entry, ...]
    """All that followed its result and still stands, apart from its own entries."""

    @property
    def session(self) -> int:
        return session_of(self.start.id)

    @property
    def rolls(self) -> list[Roll]:
        return [
            rolled.roll for part in self.parts if isinstance(part, ConflictResult) for rolled in part.rolls
        ]

    @property
    def as_first_played(self) -> tuple[Entry, ...]:
        """Return the parts that moved the sheets at the time, however often it has been entered again."""
        entries = _from(self.campaign, self.start)
        replaced = {entry.again: entry.number for entry in entries if isinstance(entry, TakenBack)}
        first = self.start.conflict
        while first in replaced:
            first = replaced.pop(first)
        return self.campaign.session_with(self.start.id).of_conflict(first) or self.parts


def standing_conflicts(campaign: Campaign, session: GameSession) -> tuple[Entry, ...]:
    """Return the start of each conflict of a game session that can be taken back."""
    starts = (entry for entry in session.entries if entry.kind == "conflict" and not entry.struck)
    return tuple(start for start in starts if start.conflict and not campaign.under_way(start))


def start_of(campaign: Campaign, entry_id: str) -> Entry:
    """Return the start of the conflict that an entry belongs to, if that still stands."""
    entry, word = campaign.entry(entry_id), campaign.game.terms.conflict
    start = campaign.session_with(entry_id).start_of(entry)
    if start is None:
        raise Refused(f"That entry is not part of a {word}.")
    require(not start.struck, f"That {word} has already been taken back.")
    return start


def find(campaign: Campaign, entry_id: str) -> Played:
    start = start_of(campaign, entry_id)
    require(
        not campaign.game.conflict, f"Finish or abandon the {campaign.game.terms.conflict} under way first."
    )
    session = campaign.session_with(entry_id)
    parts = [entry for entry in session.of_conflict(start.conflict) if not isinstance(entry, Scene)]
    # A correction made before the result is one that the conflict built on.
    first = next((part for part in parts if part.kind == "result"), parts[-1])
    later = tuple(
        entry
        for entry in _from(campaign, first)
        if not (entry.struck or entry.conflict == start.conflict or isinstance(entry, TakenBack))
    )
    return Played(campaign, start, tuple(parts), later)


def _from(campaign: Campaign, first: Entry) -> list[Entry]:
    own, *following = campaign.sessions[session_of(first.id) - 1 :]
    place = [entry.id for entry in own.entries].index(first.id)
    return [*own.entries[place:], *(entry for session in following for entry in session.entries)]
