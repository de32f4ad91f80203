"""Moves that both games share: game sessions, Scenes, notes and no-go topics (B25)."""

import re
from collections.abc import Iterable
from datetime import datetime

from ...rules import words
from ...rules.journal import Note, Scene, SceneEnd, SessionClosed, SessionOpened
from ...rules.mentions import mentioned, plain
from ...rules.model import Refused, require
from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.game_session import GameSession
from ..model.people import Person
from ..people import people_moves
from ..people.people_moves import place_for, staged
from . import writing

_AFTER_THE_NAME = re.compile(r"[,，、،\n]")


def open_session(campaign: Campaign, at: datetime) -> Result[Campaign]:
    number = campaign.session.number
    require(not campaign.playing, f"Session {number} is already open.")
    present = tuple(character.id for character in campaign.game.present)
    require(present, f"Nobody is at the table. Add a {campaign.game.terms.character} first.")
    entry = SessionOpened(who=present)
    state = campaign.replace(game=campaign.game.opened(), session=campaign.session.replace(opened=at))
    return Result(state, f"opening session {number}", (entry,))


def close_session(campaign: Campaign, at: datetime) -> Result[Campaign]:
    session = campaign.session
    require(campaign.playing, "No game session is open.")
    require(not campaign.game.conflict, f"Finish or abandon the {campaign.game.terms.conflict} first.")
    state = campaign.replace(
        game=campaign.game.closed(),
        past=(*campaign.past, session.with_entries([SessionClosed(at=at)]).replace(closed=at)),
        session=GameSession(number=session.number + 1),
    )
    return Result(state, f"closing session {session.number}")


def frame_scene(
    campaign: Campaign,
    where: str,
    who: Iterable[str],
    why: str,
    prepared: str = "",
    place: str = "",
    people: Iterable[str] = (),
) -> Result[Campaign]:
    require(campaign.playing, "Open the game session first.")
    scene = Scene(where=where.strip(), why=why.strip(), who=campaign.known(who), prepared=prepared)
    place = place or place_for(campaign, scene, where)
    return Result(campaign, campaign.game.terms.scene, (staged(campaign, scene, place, people),))


def reframe_scene(
    campaign: Campaign, where: str, who: Iterable[str], why: str, people: Iterable[str]
) -> Result[Campaign]:
    """Change the words, the cast and the people of the Scene under way."""
    state = writing.reframe(campaign, _scene_under_way(campaign).id, where, who, why).state
    scene = _scene_under_way(state)
    return writing.set_people(state, scene.id, scene.place, people)


def end_scene(campaign: Campaign) -> Result[Campaign]:
    _scene_under_way(campaign)
    return Result(campaign, f"ending the {campaign.game.terms.scene}", (SceneEnd(),))


def add_note(campaign: Campaign, text: str, private: bool = True) -> Result[Campaign]:
    require(text.strip(), "The note is empty.")
    return Result(campaign, "note", (Note(text=text.strip(), private=private),))


def set_no_go(campaign: Campaign, topics: Iterable[str]) -> Result[Campaign]:
    """Set the no-go topics. They are sorted and never journalled, so nothing shows who asked, or when."""
    kept = {words.folded(topic.strip()): topic.strip() for topic in topics if topic.strip()}
    return Result(
        campaign.replace(no_go=tuple(kept[key] for key in sorted(kept))), "change to the no-go topics"
    )


def add_no_go(campaign: Campaign, topic: str) -> Result[Campaign]:
    require(topic.strip(), "The topic is empty.")
    return set_no_go(campaign, (topic, *campaign.no_go))


def rename(campaign: Campaign, title: str) -> Result[Campaign]:
    return Result(campaign.replace(title=title.strip()), "renaming the campaign")


def _scene_under_way(campaign: Campaign) -> Scene:
    scene = campaign.session.scene
    if scene is None:
        raise Refused(f"No {campaign.game.terms.scene} is under way.")
    return scene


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
    return frame_scene(campaign, where, named, "", people=people)
