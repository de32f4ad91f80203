"""Finds the name in what follows an "@", for somebody who types on without choosing from a list."""

import re
from collections.abc import Callable

from ..campaign.model.campaign import Campaign
from ..campaign.model.people import Person
from ..campaign.people import people_moves
from ..rules import words
from ..rules.mentions import mention
from .linked_text import ADDRESS
from .people import listings

_WORD = re.compile(
    r"(?:Dr|Mrs?|Ms|Mx|St|Prof|Sgt|Capt|[A-Z])\.(?= |$)|\w(?:[\w\u0300-\u036f]|-\w|['’](?!s\b)\w)*"
)
_PARTICLES = ("al", "bin", "da", "de", "del", "der", "di", "du", "el", "ibn", "la", "le", "of", "van", "von")
_IN_TITLES = ("in", "the", "with")
"""These join the words of "The Man in Grey", but end the name in "Tunde in Paris"."""
_NO_NAMES = ("A", "An", "I", "The")


def leading_name(text: str) -> str:
    """Return the capitalised words that `text` starts with, and any "van" or number among them."""
    end = place = 0
    joining = (*_PARTICLES, *_IN_TITLES) if text.startswith("The ") else _PARTICLES
    while word := _WORD.match(text, place):
        if re.split("['’]", word[0])[0] == "I":
            break
        if word[0][0].isupper() or (end and word[0].isdigit()):
            end = word.end()
        elif not (end and (word[0] in joining or text.endswith(" of the", 0, word.end()))):
            break
        if not text.startswith(" ", word.end()):
            break
        place = word.end() + 1
    return "" if text[:end] in _NO_NAMES or end > people_moves.MAX_NAME else text[:end]


def finished_name(text: str) -> str:
    """Return the name that `text` starts with, once no more typing could make it longer."""
    name = leading_name(text)
    endings = ("X", "x", *(f"{word[cut:]} X" for word in (*_PARTICLES, *_IN_TITLES) for cut in range(5)))
    return name if all(leading_name(text + ending) == name for ending in endings) else ""


def meant_by(campaign: Campaign, name: str, hiding: bool = False) -> str:
    """Return the id of whoever has this name, or else of the only one whose name includes it, or ""."""
    if card := people_moves.named(campaign, name):
        return card.id
    wanted = words.folded(name)
    names = {known.id: words.folded(known.name) for known in listings(campaign) if known.met or not hiding}
    exact = [who for who, whole in names.items() if whole == wanted]
    found = exact or [who for who, whole in names.items() if wanted in whole.split()]
    return found[0] if len(found) == 1 else ""


def with_mentions(
    campaign: Campaign, text: str, met: bool, new_id: Callable[[], str], characters: dict[str, str]
) -> tuple[Campaign, str]:
    """Turn each "@Name" in `text` into a mention, and give a card to each name that has none.

    `characters` notes which character each name meant, so that it still does after they are renamed.
    """
    linked, *parts = text.split("@")
    for part in parts:
        name = "" if ADDRESS.match(linked[-1:]) else leading_name(part)
        # Words that the players read must not complete the name of somebody unmet.
        who = name and meant_by(campaign, name, hiding=met)
        if not who and characters.get(name) in campaign.game.ids:
            who = characters[name]
        if who in campaign.game.ids:
            characters[name] = who
        if name and not who and len(campaign.people) < people_moves.MAX_PEOPLE:
            who = new_id()
            campaign = people_moves.add_person(campaign, Person(id=who, name=name, met=met)).state
        linked += mention(who, campaign.all_names()[who]) + part[len(name) :] if who else f"@{part}"
    return campaign, linked
