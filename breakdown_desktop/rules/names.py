"""The present names of the characters, cards and pools that entries refer to."""

from collections.abc import Iterable
from dataclasses import dataclass

from . import words
from .cast import Terms
from .figures import Change, Figure

FACILITATOR_ID = "darkness"
_STATES = {
    "broken": "Broken",
    "retired": "Retired",
    "absent": "absent",
    "asleep": "asleep",
    "recovering": "recovering",
}
_LABELS = {
    "holder": "Opening",
    "fight": "Fight Responses",
    "checked_fight": "Checked Fight",
    "checked_flight": "Checked Flight",
    "despair": "Despair",
    "hope": "Hope",
}


@dataclass(frozen=True)
class Names:
    """Holds all that the wording of an entry depends on, apart from the entry."""

    terms: Terms
    characters: tuple[tuple[str, str], ...]
    pools: tuple[tuple[str, str], ...] = ()
    """The id and the name of each pool where the two may differ."""
    people: tuple[tuple[str, str, bool], ...] = ()
    """The id and the name of each card, and whether the players have met them."""

    def name(self, party: str) -> str:
        for who, name in self.characters:
            if who == party:
                return words.isolated(name)
        return "Darkness" if party == FACILITATOR_ID else "Somebody"

    def listed(self, parties: Iterable[str]) -> str:
        return words.listed(map(self.name, parties))

    def pool(self, pool: str) -> str:
        return words.isolated(next((name for known, name in self.pools if known == pool), pool))

    def term(self, word: str) -> str:
        """Write one of the game's words as the game does. Breakdown gives its terms a capital."""
        return word.capitalize() if self.terms.scene.istitle() else word

    def figure(self, figure: Figure) -> str:
        """Name a figure, as the subject of a sentence."""
        if figure.name in _STATES:
            return f"Whether {self.name(figure.who)} is {_STATES[figure.name]}"
        pool = self.pool(figure.of)
        label = {"dice": pool, "maximum": f"{pool} Maximum", **_LABELS}.get(figure.name, "")
        return f"{self.name(figure.who)}’s {label}" if figure.who and label else label

    def change(self, change: Change) -> str:
        """Format a change as a sentence, or return "" for bookkeeping, such as a pool that is new."""
        if change.figure in _STATES:
            when = "now" if change.after else "no longer"
            return f"{self.name(change.who)} is {when} {_STATES[change.figure]}."
        if change.before is None or change.after is None or not (label := self.figure(change.key)):
            return ""
        if change.figure == "holder":
            return f"{label}: {self.name(str(change.before))} → {self.name(str(change.after))}."
        return f"{label} {change.before} → {change.after}."

    def changes(self, changes: Iterable[Change]) -> str:
        return words.sentences(*map(self.change, changes))
