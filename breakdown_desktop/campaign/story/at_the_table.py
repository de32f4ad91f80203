"""Moves that make a person or a Scene out of one line, as it is typed during play."""

import re

from ...rules.mentions import mentioned, plain
from ...rules.model import require
from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.people import Person
from ..people import people_moves
from . import sessions, writing

_AFTER_THE_NAME = re.compile(r"[,，、،\n]")


def introduce(campaign: Campaign, text: str, new_id: str) -> Result[Campaign]:
    """Read "Colin, the clerk" as a name and a line, and bring him before the players and into the Scene."""
    name, *rest = (part.strip() for part in _AFTER_THE_NAME.split(text.strip(), maxsplit=1))
    line, terms = "".join(rest), campaign.game.terms
    characters = {known.casefold() for full in (True, False) for known in campaign.names(full).values()}
    require(plain(name).casefold() not in characters, f"{plain(name)} is a {terms.character} already.")
    if card := people_moves.named(campaign, plain(name)):
        # A line that the card already has is never lost: it moves to the private notes.
        earlier = card.line if line and line != card.line else ""
        notes = "\n\n".join(filter(None, (card.notes, earlier)))
        state = people_moves.edit_person(
            campaign, card.id, met=True, line=line or card.line, notes=notes
        ).state
    else:
        card = Person(id=new_id, name=plain(name), line=line, met=True)
        state = people_moves.add_person(campaign, card).state
    if (scene := state.session.scene) and card.kind != "place":
        state = writing.set_people(state, scene.id, scene.place, (*scene.people, card.id)).state
    return Result(state, f"bringing in {card.name}")


def frame_from_words(campaign: Campaign, where: str) -> Result[Campaign]:
    """Frame a Scene that has only a Where. Whoever it mentions is in it."""
    named = mentioned(where)
    cards = filter(None, map(campaign.person, named))
    people = [card.id for card in cards if card.kind != "place"]
    return sessions.frame_scene(campaign, where, named, "", people=people)
