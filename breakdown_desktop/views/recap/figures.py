"""Finds which of a game session's figures still hold, and the size of each pool at its end."""

from collections import defaultdict
from collections.abc import Sequence

from ...campaign.model.campaign import Campaign
from ...campaign.model.pool_names import trace
from ...rules import words
from ...rules.breakdown.entries import Broke, Snapped
from ...rules.journal import Change, Entry, TakenBack, net_changes, order_of, session_of
from ..journal.names import Names

_Pool = tuple[str, tuple[str, str]]
"""Whose pool it is, its latest name, and the id of any entry that dropped it."""
_Order = tuple[int, int]
_History = list[tuple[Entry, Change]]
_CORRECTED = "{} were corrected later."


class Figures:
    def __init__(self, campaign: Campaign, number: int, names: Names) -> None:
        self._names, self._number = names, number
        self._histories: defaultdict[_Pool, _History] = defaultdict(list)
        self._reversed: dict[int, _Order] = {}
        """When each struck conflict left the sheets."""
        self._replays: list[TakenBack] = []
        for session in campaign.sessions:
            for entry in session.entries:
                if entry.kind == "correction" and isinstance(entry, TakenBack):
                    self._reversed[entry.number] = order_of(entry.id)
                    self._replays += [entry] if entry.again else []
                if not (entry.changes or entry.late_changes or entry.kind in ("snap", "break")):
                    continue
                for change in _recorded(entry):
                    self._histories[self._key(entry, change.who, change.pool)].append((entry, change))
        self._put_right: defaultdict[_Pool, set[str]] = defaultdict(set)
        """The entries of this session whose figures for a pool no longer hold."""
        self._rewritten: set[_Pool] = set()
        """The pools whose course in this session was changed by taking a conflict back."""
        self._sizes = {key: self._follow(key, history) for key, history in self._histories.items()}

    def holds(self, entry: Entry, who: str, pool: str) -> bool:
        """Say whether what `entry` records of a pool was never put right."""
        return entry.id not in self._put_right[self._key(entry, who, pool)]

    def was_put_right(self, who: str, pool: str) -> bool:
        """Say whether any of the session's figures for a pool, given its present name, no longer holds."""
        return bool(self._put_right[who, (pool, "")]) or (who, (pool, "")) in self._rewritten

    def changes(self, entries: Sequence[Entry], start: Entry | None) -> str:
        """Word a moment's changes that still hold, with those made at its conflict's `start`."""
        own = [(entry, change) for entry in entries for change in entry.all_changes]
        raised = [(start, change) for change in start.all_changes] if start else []
        made = [(part, c) for part, c in raised if any(c.who in entry.who[:1] for entry in entries)] + own
        held = [change for part, change in made if self.holds(part, change.who, change.pool)]
        missing = "" if len(held) == len(made) else _CORRECTED.format("Other figures" if held else "Figures")
        return words.sentences(*(self._names.change(entries[0], c) for c in net_changes(held)), missing)

    def size(self, who: str, pool: str, now: int) -> int:
        """Return the size of a pool at the session's end, given its present name and size."""
        return self._sizes.get((who, (pool, "")), now)

    def _key(self, entry: Entry, who: str, pool: str) -> _Pool:
        return who, trace(self._names.renames, entry.id, pool)

    def _without_repeats(self, history: _History) -> tuple[_History, dict[int, _Order | None]]:
        """Drop each conflict whose replay did the same to the pool, and say when each replay moved it."""
        reached: dict[int, _Order | None] = {}
        for replay in self._replays:
            old, new = (
                [(change.before, change.after) for entry, change in history if entry.conflict == number]
                for number in (replay.number, replay.again)
            )
            reached[replay.again] = reached.get(replay.number) if old == new else order_of(replay.id)
            if old and old == new:
                history = [(entry, change) for entry, change in history if entry.conflict != replay.number]
        return history, reached

    def _follow(self, key: _Pool, history: _History) -> int:
        """Return a pool's size at the session's end, and note which of its figures no longer hold."""
        history, reached = self._without_repeats(history)
        size, last = history[0][1].before, (self._number + 1, 0)
        shown: list[str] = []
        errors: list[tuple[int, _Order]] = []
        """How far the sheets were out, and until which entry."""
        for entry, change in history:
            session, step = session_of(entry.id), change.after - change.before
            # A correction that comes before the pool next moves is a correction to this session.
            if session > self._number and entry.kind != "correction":
                break
            if applied := reached.get(entry.conflict):
                errors.append((-step, applied))
            else:
                size = change.after
                errors = [error for error in errors if error[1] > order_of(entry.id)]
                last = max(last, order_of(entry.id))
            if entry.struck:
                errors.append((step, self._reversed.get(entry.conflict, (self._number + 2, 0))))
            if entry.kind == "correction" and not isinstance(entry, TakenBack):
                # It does not say which earlier figure was wrong.
                self._put_right[key].update(shown)
                errors.clear()
            elif session == self._number:
                shown.append(entry.id)
                if sum(error for error, _ in errors):
                    self._rewritten.add(key)
                # A conflict that was entered again already allows for the one that it replaces.
                if sum(error for error, until in errors if until != applied):
                    self._put_right[key].add(entry.id)
        return max(0, size - sum(error for error, until in errors if until > last))


def _recorded(entry: Entry) -> tuple[Change, ...]:
    """Return an entry's changes. A Snap or a Break also records the size of the Pool that caused it."""
    if entry.kind in ("snap", "break") and isinstance(entry, Snapped | Broke):
        return (
            Change(who=entry.who[0], pool=entry.pool, before=entry.dice, after=entry.dice),
            *entry.all_changes,
        )
    return entry.all_changes
