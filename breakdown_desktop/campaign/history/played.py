"""Finds a finished conflict in the journal, and what has happened since."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ...rules.journal import Change, Entry, Scene, Sentence, TakenBack, session_of
from ...rules.model import Refused, require
from ..model.campaign import Campaign
from ..model.game_session import GameSession
from ..model.pool_names import trace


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
    def since_start(self) -> tuple[Entry, ...]:
        """Return all that stands from its first entry on, in the journal's order."""
        return tuple(entry for entry in _from(self.campaign, self.parts[0]) if not entry.struck)

    def changes(self, entries: Iterable[Entry]) -> Iterator[Change]:
        """Yield what these entries did to pools, under the pools' present names."""
        for entry in entries:
            for change in entry.all_changes:
                pool, dropped_by = trace(self.campaign.renames, entry.id, change.pool)
                if not dropped_by:
                    yield change.replace(pool=pool)

    def sizes_before(self) -> dict[tuple[str, str], int]:
        """Return what each pool held as the conflict began."""
        entries = _from(self.campaign, self.start)
        replaced = {entry.again: entry.number for entry in entries if isinstance(entry, TakenBack)}
        first = self.start.conflict
        while first in replaced:
            first = replaced.pop(first)
        parts = self.campaign.session_with(self.start.id).of_conflict(first)
        # Count from the result, as a correction made before the roll changed the dice.
        entries = _from(self.campaign, _result_among(parts or self.parts))
        sizes = {
            (member.id, pool): dice for member in self.campaign.game.cast() for pool, dice in member.pools
        }
        # An entry that was written late never held what the sheets showed.
        for change in reversed(list(self.changes(entry for entry in entries if entry.changes))):
            sizes[change.who, change.pool] = change.before
        for raised in self.changes(part for part in parts if part.kind == "conflict"):
            key = raised.who, raised.pool
            sizes[key] = max(0, sizes.get(key, 0) - raised.after + raised.before)
        return sizes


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
    parts += takewhile(_is_untagged_check, session.entries[session.entries.index(parts[-1]) + 1 :])
    own = {part.id for part in parts}
    later = tuple(
        entry for entry in _from(campaign, _result_among(parts)) if not entry.struck and entry.id not in own
    )
    return Played(campaign, start, tuple(parts), later)


def _result_among(parts: Sequence[Entry]) -> Entry:
    return next((part for part in parts if part.kind == "result"), parts[-1])


def _is_untagged_check(entry: Entry) -> bool:
    """Recognise a Snap or a Break of format 1, which only its place links to its conflict."""
    return isinstance(entry, Sentence) and not entry.tag and entry.kind in ("snap", "break")


def _from(campaign: Campaign, first: Entry) -> list[Entry]:
    own, *following = campaign.sessions[session_of(first.id) - 1 :]
    place = [entry.id for entry in own.entries].index(first.id)
    return [*own.entries[place:], *(entry for session in following for entry in session.entries)]
