"""The people, places and handouts that the players know of."""

from collections import defaultdict
from typing import NamedTuple

from ..campaign.model.people import PersonKind
from ..campaign.model.pictures import Picture
from ..campaign.public import PublicCampaign


class Portrait(NamedTuple):
    id: str
    crop: int | None


def portrait_of(picture: Picture | None) -> Portrait | None:
    return Portrait(picture.id, picture.crop) if picture else None


class KnownCard(NamedTuple):
    id: str
    kind: PersonKind
    name: str
    line: str
    picture: Portrait | None
    ties: tuple[tuple[str, str, str], ...]
    """Each reads as a name, its words and another name."""


def known_cards(public: PublicCampaign) -> dict[str, KnownCard]:
    """Describe each card of the public view, by its id."""
    names, ties = public.all_names(), defaultdict(list)
    pictures = {who: portrait_of(picture) for picture in public.pictures for who in picture.of}
    for tie in public.ties:
        for end in (tie.source, tie.target):
            ties[end].append(
                (names[tie.source], f"· {tie.words} ·" if tie.words else "and", names[tie.target])
            )
    return {
        card.id: KnownCard(
            card.id, card.kind, card.name, card.line, pictures.get(card.id), tuple(ties[card.id])
        )
        for card in public.people
    }
