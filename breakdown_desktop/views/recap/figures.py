"""Finds which of a game session's figures still hold, and the size of each pool at its end."""

from collections import defaultdict
from collections.abc import Iterable

from ...rules.campaign import Campaign
from ...rules.journal import Change, Entry, net_changes, session_of
from ...rules.pool_names import trace
from ..journal.names import Names

_History = list[tuple[Entry, Change]]


class Figures:
    def __init__(self, campaign: Campaign, number: int, names: Names) -> None:
        self._names, self._number = names, number
        self._histories: defaultdict[tuple[str, tuple[str, str]], _History] = defaultdict(list)
        for session in campaign.sessions:
            for entry in session.entries:
                for change in entry.changes:
                    self._histories[self._key(entry, change.who, change.pool)].append((entry, change))
        self._doubtful: set[tuple[str, tuple[str, str]]] = set()
        self._sizes = {key: self._follow(key, history) for key, history in self._histories.items()}

    def holds(self, entry: Entry, who: str, pool: str) -> bool:
        """Say whether what `entry` records of a pool was never put right."""
        return self._key(entry, who, pool) not in self._doubtful

    def changes(self, entry: Entry, changes: Iterable[Change]) -> str:
        """Word the changes that still hold."""
        held = (change for change in net_changes(changes) if self.holds(entry, change.who, change.pool))
        return " ".join(self._names.change(entry, change) for change in held)

    def size(self, who: str, pool: str, now: int) -> int:
        """Return the size of a pool at the session's end, given its present name and size."""
        return self._sizes.get((who, (pool, "")), now)

    def _key(self, entry: Entry, who: str, pool: str) -> tuple[str, tuple[str, str]]:
        return who, trace(self._names.renames, entry.id, pool)

    def _follow(self, key: tuple[str, tuple[str, str]], history: _History) -> int:
        """Return a pool's size at the session's end, and note whether its figures are in doubt."""
        size, error = history[0][1].before, 0
        for entry, change in history:
            session = session_of(entry.id)
            # A correction that comes before the pool next moves is a correction to this session.
            if session > self._number and entry.kind != "correction":
                break
            size = change.after
            if entry.kind == "correction":
                error = 0
            elif entry.struck:
                error += change.after - change.before
            if session >= self._number and (error or entry.kind in ("correction", "withheld")):
                self._doubtful.add(key)
        return max(0, size - error)
