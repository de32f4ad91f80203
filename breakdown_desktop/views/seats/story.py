"""What a player may look up: the recaps, the people whom they have met, and the rules."""

from typing import NamedTuple

from ...campaign.model.people import KIND_HEADINGS, Picture
from ...campaign.public import PublicCampaign
from ...reference.glossary import Term, glossary
from ...reference.texts import HelpEntry, lessons, questions
from ...rules import words
from ..players import KnownCard, known_cards
from ..recap import Recap, recap

_ADVICE = {"breakdown": ("emotion", "must-win", "snap", "darkness-tone"), "dryh": ("risk", "duel", "scars")}
_HEADINGS = {kind: KIND_HEADINGS[kind] for kind in ("handout", "person", "place")}


class Story(NamedTuple):
    sessions: tuple[tuple[int, str], ...]
    """The number and title of each game session that has closed, the latest first."""
    cards: tuple[tuple[str, tuple[KnownCard, ...]], ...]
    """Each kind of card under its heading, by name."""


def story_parts(campaign: PublicCampaign) -> object:
    """Return what the story is made from, to tell cheaply whether it has changed."""
    return (
        campaign.past,
        lessons(campaign.game),
        campaign.names(),
        campaign.people,
        campaign.ties,
        [(p.id, p.of, p.crop) for p in campaign.pictures],
    )


def story_of(campaign: PublicCampaign) -> Story:
    known = sorted(known_cards(campaign).values(), key=lambda card: words.folded(card.name))
    kinds = (
        (heading, tuple(card for card in known if card.kind == kind)) for kind, heading in _HEADINGS.items()
    )
    return Story(
        tuple((session.number, session.title.strip()) for session in reversed(campaign.past)),
        tuple((heading, cards) for heading, cards in kinds if cards),
    )


def picture_of(campaign: PublicCampaign, picture_id: str) -> Picture | None:
    return next((picture for picture in campaign.pictures if picture.id == picture_id), None)


def recap_of(campaign: PublicCampaign, number: int) -> Recap | None:
    return recap(campaign, number) if 1 <= number <= len(campaign.past) else None


def rules_of(
    campaign: PublicCampaign,
) -> tuple[tuple[HelpEntry, ...], tuple[HelpEntry, ...], tuple[Term, ...]]:
    """Return how this table plays, the advice that is for players, and the game's words."""
    kind = campaign.game.kind
    advice = tuple(entry for entry in questions(kind) if entry.id in _ADVICE[kind])
    return (
        lessons(campaign.game),
        advice,
        tuple(sorted(glossary(kind), key=lambda term: term.word.casefold())),
    )
