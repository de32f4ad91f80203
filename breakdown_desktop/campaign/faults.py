"""Finds what a file may hold and still open, though the window would never write it."""

from collections import Counter
from collections.abc import Iterator

from ..rules import words
from .model.campaign import Campaign
from .model.people import MAX_PICTURES_BYTES
from .people.people_moves import MAX_NAME, MAX_PEOPLE


def first_fault(campaign: Campaign) -> str:
    """Return a sentence about the first such thing, or ""."""
    return next(_faults(campaign), "")


def _faults(campaign: Campaign) -> Iterator[str]:
    cards, terms = campaign.people, campaign.game.terms
    if len(cards) > MAX_PEOPLE:
        yield f"It has {len(cards):,} cards, and a campaign holds at most {MAX_PEOPLE:,}."
    for card in cards:
        if len(card.name) > MAX_NAME:
            yield f"The name “{words.shortened(card.name, 40)}” has more than {MAX_NAME} characters."
        if card.id in campaign.game.ids:
            yield f"The card of {card.name} has the id of a {terms.character}."
    for name, times in Counter(card.name.casefold() for card in cards).items():
        if times > 1:
            yield f"{times} cards are named “{name}”."
    everybody, present = campaign.all_names(), campaign.present_ids()
    for tie in campaign.ties:
        if tie.source == tie.target or not {tie.source, tie.target} <= everybody.keys():
            yield f"The tie “{tie.id}” does not join two different cards of this campaign."
    if sum(len(picture.data) for picture in campaign.pictures) > MAX_PICTURES_BYTES:
        yield f"Its pictures take more than {MAX_PICTURES_BYTES // 2**20} MB."
    for who, times in Counter(who for picture in campaign.pictures for who in picture.of).items():
        if times > 1 or who not in present:
            yield f"“{who}” has {'several pictures' if times > 1 else 'a picture, but no card'}."
    for entry in (entry for session in campaign.sessions for entry in session.entries):
        if entry.kind == "withheld":
            yield f"Entry {entry.id} is of the type “withheld”, which is never saved."
        if strangers := set(entry.who) - everybody.keys():
            yield f"Entry {entry.id} names “{min(strangers)}”, who has never been a {terms.character}."
