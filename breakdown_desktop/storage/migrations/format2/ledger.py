"""Rebuilds a ledger by following the journal, and mends it wherever the file says how things really stood."""

from ..format1.reading import Json

Key = tuple[str, str, str]
"""Whose figure it is, which, and of what."""
Value = int | str | None


_GUESSED = ("maximum", "place", "reason")
_CORRECTIONS = (
    "pool_corrected",
    "roles_corrected",
    "standing_corrected",
    "token_moved",
    "corrected",
    "adjusted",
)


def change(key: Key, before: Value, after: Value) -> Json:
    return {"who": key[0], "figure": key[1], "of": key[2], "before": before, "after": after}


class Ledger:
    def __init__(self, figures: dict[Key, Value] | None = None) -> None:
        self.now: dict[Key, Value] = figures or {}
        self.changes: list[Json] = []
        """Those of the entry in hand."""
        self.entry: Json = {}
        self.gaps: dict[str, list[Json]] = {}
        """By entry id, the changes that followed it unrecorded."""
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

    def learn(self, key: Key, value: Value, last: Json | None = None) -> None:
        """Take in what a figure really was by now. At the journal's end, `last` is its last entry."""
        if self.now.get(key) != value and key in self._latest:
            latest, entry = self._latest[key]
            # Going back past a correction moved a figure unrecorded, straight after that correction.
            after = entry if entry["type"] in _CORRECTIONS else last
            if key[1] in _GUESSED or entry is self.entry:
                latest["after"] = value
            elif after:
                self.gaps.setdefault(after["id"], []).append(change(key, self.now.get(key), value))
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
