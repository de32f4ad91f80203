"""The present names of the characters and pools that entries refer to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ...rules import words
from ...rules.campaign import Campaign
from ...rules.cast import Terms
from ...rules.journal import Change, Entry
from ...rules.moves import FACILITATOR
from ...rules.pool_names import Rename, trace


class Facts(NamedTuple):
    """An entry's facts in sentences."""

    headline: str
    detail: str = ""
    figures: str = ""


def embedded(text: str) -> str:
    """Prepare a user's text to stand inside one of our sentences."""
    return words.isolated(text)


@dataclass(frozen=True)
class Names:
    """Holds all that the wording of an entry depends on, apart from the entry."""

    terms: Terms
    characters: tuple[tuple[str, str], ...]
    renames: tuple[Rename, ...]

    @classmethod
    def of(cls, campaign: Campaign) -> "Names":
        return cls(campaign.game.terms, tuple(campaign.names().items()), campaign.renames)

    def name(self, party: str) -> str:
        for who, name in self.characters:
            if who == party:
                return embedded(name)
        return "Darkness" if party == FACILITATOR else "Somebody"

    def listed(self, parties: Iterable[str]) -> str:
        return words.listed(map(self.name, parties))

    def first(self, entry: Entry) -> str:
        """Name the character whom an entry is about."""
        return self.name(entry.who[0] if entry.who else "")

    def pool(self, entry: Entry, pool: str = "") -> str:
        """Name a pool that `entry` refers to, or else its own `pool`."""
        return embedded(trace(self.renames, entry.id, pool or entry.pool)[0])

    def change(self, entry: Entry, change: Change) -> str:
        return f"{self.name(change.who)}’s {self.pool(entry, change.pool)} {change.before} → {change.after}."

    def changes(self, entry: Entry) -> str:
        return words.sentences(*(self.change(entry, change) for change in entry.changes))
