"""Opposition has one home, which is a card. A guide lists cards, and a Scene may rate one differently."""

import zlib
from collections.abc import Container, Iterable
from itertools import count

from ...rules import words
from ...rules.breakdown.conflict import Conflict
from ...rules.mentions import MENTION, plain
from ...rules.model import require
from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.people import Person
from ..model.prep import Opposition
from ..people.people_moves import MAX_NAME, MAX_PEOPLE, add_person, edit_person, named
from .markdown import bare_words


def opposition_cards(campaign: Campaign) -> tuple[Person, ...]:
    return tuple(card for card in campaign.people if card.dice or card.kind == "opposition")


def card_for(campaign: Campaign, name: str) -> Person | None:
    """Find the card that `name` mentions, or else the one of that name."""
    only = MENTION.fullmatch(name.strip())
    return (only and campaign.person(only["id"])) or named(campaign, words.shortened(plain(name), MAX_NAME))


def add_cards(campaign: Campaign, listed: Iterable[Opposition]) -> Result[Campaign]:
    """Give each a card, or add to the card of that name."""
    for entry in listed:
        if not card_for(campaign, entry.name):
            name = words.shortened(plain(entry.name), MAX_NAME)
            require(name, "Give it a name first.")
            notes = entry.name if name != words.one_line(plain(entry.name)) else ""
            card = Person(id=free_id(campaign.all_names(), name), name=name, kind="opposition", notes=notes)
            campaign = add_person(campaign, card).state
        old = card_for(campaign, entry.name)
        assert old
        new = added_to(old, entry.notes, entry.dice)
        campaign = edit_person(campaign, old.id, notes=new.notes, dice=new.dice).state
    return Result(campaign, f"adding to the {campaign.game.terms.opposition}")


def added_to(card: Person, notes: str, dice: int | None) -> Person:
    """Add what a card lacks. It keeps its own rating, and another is noted."""
    other = f"Also rated {words.dice(dice)}." if dice and card.dice not in (None, dice) else ""
    return card.replace(notes=appended(appended(card.notes, notes), other), dice=card.dice or dice)


def appended(text: str, more: str) -> str:
    """Add to the end of a text the paragraphs that it does not have already."""
    had = {"", *map(bare_words, text.split("\n\n"))}
    new = "\n\n".join(part for part in more.split("\n\n") if not text or bare_words(part) not in had)
    return f"{text.rstrip()}\n\n{new}" if text.strip() and new else new or text


def remember_opposition(campaign: Campaign, before: Campaign) -> Campaign:
    """Keep the opposition of the conflict that has just ended. A card that has a rating keeps it."""
    conflict = before.game.conflict
    assert conflict
    name = conflict.opposition.strip()
    dice = (conflict.darkness_dice if isinstance(conflict, Conflict) else conflict.pain) or None
    card = card_for(campaign, name)
    if card:
        return edit_person(campaign, card.id, dice=card.dice or dice).state
    # A mention with no card is of a character, or of somebody who was removed.
    if not name or MENTION.fullmatch(name) or len(campaign.people) >= MAX_PEOPLE:
        return campaign
    return add_cards(campaign, [Opposition(name=name, dice=dice)]).state


def free_id(taken: Container[str], name: str) -> str:
    """Make an id from a name, since a move has no randomness."""
    numbers = count(zlib.crc32(name.encode(errors="replace")))
    return next(made for number in numbers if (made := f"{number:08x}") not in taken)
