"""The present names of the characters and pools that entries refer to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.model.pool_names import Rename, trace
from ...rules import words
from ...rules.cast import Terms
from ...rules.journal import Change, Entry, Occasion, Scene
from ...rules.mentions import plain
from ...rules.moves import FACILITATOR


class Facts(NamedTuple):
    """An entry's facts in sentences."""

    headline: str
    detail: str = ""
    figures: str = ""


@dataclass(frozen=True)
class Names:
    """Holds all that the wording of an entry depends on, apart from the entry."""

    terms: Terms
    characters: tuple[tuple[str, str], ...]
    renames: tuple[Rename, ...]
    people: tuple[tuple[str, str, bool], ...] = ()
    """The id and the name of each card, and whether the players have met them."""

    @classmethod
    def of(cls, campaign: Campaign) -> "Names":
        people = tuple([(p.id, p.name, p.met) for p in (*campaign.people, *campaign.removed_people)])
        return cls(campaign.game.terms, tuple(campaign.names().items()), campaign.renames, people)

    @cached_property
    def _everybody(self) -> dict[str, str]:
        return {who: name for who, name, _ in self.people} | dict(self.characters)

    def plain(self, text: str) -> str:
        """Return `text` with a name in place of each mention."""
        return plain(text)

    def in_scene(self, scene: Scene, with_unmet: bool = True) -> tuple[str, ...]:
        """Name a Scene's characters and then its people, marking any whom the players have not met."""
        people = {
            who: words.isolated(name) + ("" if met else " (unmet)")
            for who, name, met in (self.people if scene.people else ())
            if met or with_unmet
        }
        return (*map(self.name, scene.who), *(people[who] for who in scene.people if who in people))

    def name(self, party: str) -> str:
        for who, name in self.characters:
            if who == party:
                return words.isolated(name)
        return "Darkness" if party == FACILITATOR else "Somebody"

    def listed(self, parties: Iterable[str]) -> str:
        return words.listed(map(self.name, parties))

    def first(self, entry: Entry) -> str:
        """Name the character whom an entry is about."""
        return self.name(entry.who[0] if entry.who else "")

    def occasion(self, occasion: Occasion) -> str:
        """Name a turning point as the game writes it. Breakdown gives its terms a capital."""
        word = "retirement" if occasion == "retire" else occasion
        return word.capitalize() if self.terms.scene.istitle() and occasion != "relief" else word

    def scene_title(self, scene: Scene) -> str:
        """Name a Scene that a turning point opened, or return "" for any other."""
        return f"{self.first(scene)}’s {self.occasion(scene.occasion)}" if scene.occasion else ""

    def scene_name(self, scene: Scene) -> str:
        """Return what every screen and page calls a Scene, or "" if it has only its number."""
        return words.one_line(self.plain(scene.where)) or self.scene_title(scene)

    def scene_heading(self, scene: Scene, number: int) -> str:
        name = self.scene_name(scene)
        return f"Scene {number}: {words.isolated(name)}" if name else f"Scene {number}"

    def pool(self, entry: Entry, pool: str = "") -> str:
        """Name a pool that `entry` refers to, or else its own `pool`."""
        return words.isolated(trace(self.renames, entry.id, pool or entry.pool)[0])

    def change(self, entry: Entry, change: Change) -> str:
        return f"{self.name(change.who)}’s {self.pool(entry, change.pool)} {change.before} → {change.after}."

    def changes(self, entry: Entry) -> str:
        return words.sentences(*(self.change(entry, change) for change in entry.all_changes))
