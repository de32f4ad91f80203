"""Rebuilds a ledger by following the journal, and mends it wherever the file says how things really stood."""

from ..format1.reading import Json

Key = tuple[str, str, str]
"""Whose figure it is, which, and of what."""
Value = int | str | None


def change(key: Key, before: Value, after: Value) -> Json:
    return {"who": key[0], "figure": key[1], "of": key[2], "before": before, "after": after}


class Ledger:
    def __init__(self, figures: dict[Key, Value] | None = None) -> None:
        self.now: dict[Key, Value] = figures or {}
        self.changes: list[Json] = []
        """Those of the entry in hand."""
        self.entry: Json = {}
        self.gaps: dict[str, list[Json]] = {}
        """By entry id, the changes to the dice that followed it unrecorded."""
        self._latest: dict[Key, tuple[Json, Json]] = {}
        """Each figure's latest change, and its entry."""

    def begin(self, entry: Json) -> None:
        self.entry, self.changes = entry, []

    def count(self, key: Key) -> int:
        value = self.now.get(key)
        return value if isinstance(value, int) else 0

    def set(self, key: Key, value: Value) -> None:
        """Record a change. One that changes nothing stays for now, as `learn` may yet mend it."""
        if key in self._latest and self._latest[key][1] is self.entry:
            self._latest[key][0]["after"] = value
        else:
            self.changes.append(change(key, self.now.get(key), value))
            self._latest[key] = (self.changes[-1], self.entry)
        self.now[key] = value

    def learn(self, key: Key, value: Value) -> None:
        """Take in what a figure really was by now."""
        if self.now.get(key) != value and key in self._latest:
            latest, entry = self._latest[key]
            if key[1] == "dice" and entry is not self.entry and None not in (value, latest["after"]):
                latest = change(key, latest["after"], value)
                self.gaps.setdefault(entry["id"], []).append(latest)
            latest["after"] = value
        self.now[key] = value

    def moved(self, key: Key, before: Value, after: Value) -> None:
        self.learn(key, before)
        self.set(key, after)

    def clear(self, who: str) -> None:
        for key in [key for key, value in self.now.items() if key[0] == who and value is not None]:
            self.set(key, None)

    def pools(self, who: str) -> list[str]:
        """List a character's pools in the order of their sheet."""
        held = [key[2] for key, value in self.now.items() if key[:2] == (who, "dice") and value is not None]
        return sorted(held, key=lambda pool: self.count((who, "place", pool)))
