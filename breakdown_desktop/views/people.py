"""Everybody who has a card."""

from functools import lru_cache
from typing import Literal, NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.people import Person
from ..rules import words
from .pieces import Token, member_token, person_token

CardKind = Literal["character", "person", "place", "handout", "opposition"]


class Listing(NamedTuple):
    """A character, a person or a place, as a list shows them."""

    id: str
    name: str
    kind: CardKind
    token: Token
    met: bool = True
    note: str = ""
    """Such as "unmet" or "Retired"."""


def listings(campaign: Campaign) -> list[Listing]:
    """List the characters in their seats, and then the people and the places by name."""
    cast = campaign.game.cast()
    characters = [
        Listing(m.id, m.name, "character", member_token(m), note="" if m.in_play else m.status) for m in cast
    ]
    return [*characters, *_people(campaign.people)]


@lru_cache(maxsize=2)
def _people(people: tuple[Person, ...]) -> list[Listing]:
    ordered = sorted(people, key=lambda person: (person.kind, words.folded(person.name)))
    return [Listing(p.id, p.name, p.kind, person_token(p.name), p.met, _note(p)) for p in ordered]


def _note(card: Person) -> str:
    if card.kind == "opposition":
        return words.dice(card.dice) if card.dice else ""
    return "" if card.met else "unmet"


def matching(listed: list[Listing], query: str) -> list[Listing]:
    """Keep those whose name holds `query`: first the whole name, then its start, then a word's start."""
    wanted = words.folded(query).lstrip()
    if not wanted:
        return listed
    ranked = []
    for place, listing in enumerate(listed):
        name = words.folded(listing.name)
        if wanted in name:
            ranked.append(
                (name != wanted, not name.startswith(wanted), f" {wanted}" not in f" {name}", place)
            )
    return [listed[rank[-1]] for rank in sorted(ranked)]
