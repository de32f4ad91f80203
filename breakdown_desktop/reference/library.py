"""The opposition that is offered in play."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..campaign.model.campaign import Campaign
from ..campaign.model.prep import Opposition
from ..campaign.prep.guide_moves import guide_in_use, prepared_under_way
from ..campaign.prep.opposition import card_for
from ..rules.dice import MAX_DICE
from ..rules.mentions import mention
from ..storage.preferences import Preferences
from .texts import tables


@dataclass(frozen=True)
class IndexEntry:
    id: str
    name: str
    full_name: str
    """This includes the heading that the entry stands under."""
    about: str
    page: int | None
    see: str
    """This names a section of the book to read instead."""
    link: str
    """This is that section's id, if the index lists it too."""
    parts: tuple["IndexEntry", ...]

    @property
    def described(self) -> str:
        source = f"See {self.see}, page {self.page}." if self.see else f"Page {self.page}."
        return f"{self.about} {source if self.page else ''}".strip()


@cache
def index(kind: str) -> tuple[IndexEntry, ...]:
    """Return the headings of the index, each with its parts."""
    return tuple(_entry(table, None) for table in tables(kind, "opposition"))


@cache
def every_entry(kind: str) -> tuple[IndexEntry, ...]:
    return tuple(entry for heading in index(kind) for entry in (heading, *heading.parts))


def _entry(table: dict[str, Any], heading: dict[str, Any] | None) -> IndexEntry:
    name = table["name"]
    return IndexEntry(
        id=f"{heading['id']}/{table['id']}" if heading else table["id"],
        name=name,
        full_name=f"{heading['name']}: {name[0].lower()}{name[1:]}" if heading else name,
        about=table.get("about", ""),
        page=table.get("page", (heading or {}).get("page")),
        see=table.get("see", ""),
        link=table.get("link", ""),
        parts=tuple(_entry(part, table) for part in table.get("parts", ())),
    )


class Library:
    """Reads the ratings and opposition that earlier versions kept in this computer's preferences."""

    def __init__(self, preferences: Preferences, kind: str) -> None:
        self._preferences = preferences
        self._kind = kind

    def own(self) -> tuple[Opposition, ...]:
        default: tuple[Opposition, ...] = ()
        return self._preferences.get(f"opposition/{self._kind}", tuple[Opposition, ...], default)

    def entries(self) -> dict[str, Opposition]:
        """Map the names of the facilitator's own, and the ids of the index, to what a card would hold."""
        own = {entry.name: entry for entry in self.own()}
        return own | {entry.id: self._card(entry) for entry in every_entry(self._kind)}

    def rated(self) -> Iterator[Opposition]:
        return map(self._card, filter(self._rating, every_entry(self._kind)))

    def _rating(self, entry: IndexEntry) -> int | None:
        dice = self._preferences.get(f"rating/{self._kind}/{entry.id}", int, 0)
        return dice if 1 <= dice <= MAX_DICE else None

    def _card(self, entry: IndexEntry) -> Opposition:
        return Opposition(name=entry.full_name, dice=self._rating(entry), notes=entry.described)


def suggestions(campaign: Campaign, library: Library) -> tuple[Opposition, ...]:
    """List the Scene's people with that Scene's dice, fallen characters, the guide's cards, and the rest."""
    guide, scene, prepared = guide_in_use(campaign), campaign.session.scene, prepared_under_way(campaign)
    cards = {card.id: card for card in campaign.people}
    dice = {who: prepared.dice_of(card) if prepared else card.dice for who, card in cards.items()}
    there = (*((*scene.people, scene.place) if scene else ()), *(prepared.cards if prepared else ()))
    order = (
        *(who for who in there if dice.get(who)),
        *(who for who in there if who in cards and cards[who].kind == "person"),
        *campaign.game.fallen,
        *(guide.opposition if guide else ()),
        *(who for who in cards if dice[who]),
        *(who for who, card in cards.items() if card.kind in ("person", "opposition")),
    )
    names = campaign.names() | {who: card.name for who, card in cards.items()}
    offered = [
        Opposition(name=mention(who, names[who]), dice=dice.get(who))
        for who in dict.fromkeys(order)
        if who in names
    ]
    kept = dict.fromkeys((*library.own(), *library.rated()))
    return (*offered, *(entry for entry in kept if not card_for(campaign, entry.name)))
