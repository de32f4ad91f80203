"""Everybody who has a card, and where each of them appears."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.people import Person
from ..campaign.model.prep import StoryGuide
from ..rules import words
from ..rules.journal import Entry, Scene
from ..rules.mentions import mentioned, mentioned_in, plain, texts_with_mentions
from .hit import Hit
from .journal.wording import wording_of
from .pieces import Token, member_token, person_token

CardKind = Literal["character", "person", "place", "handout"]
_LINE = 160


class Listing(NamedTuple):
    """A character, a person or a place, as a list shows them."""

    id: str
    name: str
    kind: CardKind
    token: Token
    met: bool = True


def listings(campaign: Campaign) -> list[Listing]:
    """List the characters in their seats, and then the people and the places by name."""
    cast = campaign.game.cast()
    characters = [Listing(m.id, m.name, "character", member_token(m)) for m in cast]
    return [*characters, *_people(campaign.people)]


@lru_cache(maxsize=2)
def _people(people: tuple[Person, ...]) -> list[Listing]:
    ordered = sorted(people, key=lambda person: (person.kind, words.folded(person.name)))
    return [Listing(p.id, p.name, p.kind, person_token(p.name), p.met) for p in ordered]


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


def appearances(campaign: Campaign, who: str) -> Iterator[Hit]:
    """Yield where somebody is mentioned or is in a Scene: newest first, and then what has no date."""
    guides = {guide.session: guide for guide in campaign.guides}
    told: set[tuple[str, str]] = set()
    for number in sorted({*guides, *range(1, campaign.session.number + 1)}, reverse=True):
        yield from _in_journal(campaign, number, who)
        for hit in _in_guide(campaign, guides[number], who) if number in guides else ():
            # A guide carries its words over to the next.
            if (hit.key, hit.title) not in told:
                told.add((hit.key, hit.title))
                yield hit
    for member in campaign.game.cast():
        for label, text in member.profile:
            if who in mentioned(text):
                yield Hit("character", _line(campaign, f"{label}: {text}"), where=member.short, key=member.id)
    for person in campaign.people:
        if person.id != who and who in mentioned_in(person):
            text = person.line if who in mentioned(person.line) else person.notes
            yield Hit("person", _line(campaign, text), where=person.name, key=person.id)
    for text in texts_with_mentions(campaign.setting):
        if who in mentioned(text):
            yield Hit("setting", _line(campaign, text), where="Setting")


def _in_journal(campaign: Campaign, number: int, who: str) -> Iterator[Hit]:
    if number > campaign.session.number:
        return
    session = campaign.sessions[number - 1]
    named = who in mentioned_in(session)
    for position, entry in reversed(list(enumerate(session.entries))):
        text = next((t for t in texts_with_mentions(entry) if who in mentioned(t)), "") if named else ""
        there = type(entry) is Scene and who in (entry.place, *entry.people, *entry.who)
        if (text or there) and not entry.struck and entry.kind != "profile":
            title = _line(campaign, _title(campaign, entry, text))
            yield Hit("journal", title, "", f"Session {number}", entry.id, number, position)


def _title(campaign: Campaign, entry: Entry, text: str) -> str:
    if isinstance(entry, Scene):
        names, scenes = wording_of(campaign).names, campaign.session_with(entry.id).scenes
        heading = entry.heading(names, scenes.index(entry) + 1)
        return heading if entry.name(names) or not entry.why else f"{heading}: {entry.why}"
    return text if entry.kind == "note" else f"{wording_of(campaign).line(entry).headline}: {text}"


def _in_guide(campaign: Campaign, guide: StoryGuide, who: str) -> Iterator[Hit]:
    if who not in mentioned_in(guide) and not any(who in (s.place, *s.people) for s in guide.scenes):
        return
    names = campaign.names()
    lists: dict[str, list[tuple[int | None, str]]] = {
        "hooks": [
            (None, f"{names.get(hook.who, 'Somebody')}’s hook: {hook.text}")
            for hook in guide.hooks
            if who in mentioned(hook.text)
        ],
        "scenes": [
            (place, f"Prepared: {scene.where or scene.why}")
            for place, scene in enumerate(guide.scenes)
            if who in (scene.place, *scene.people, *mentioned_in(scene)) and not scene.played
        ],
        "opposition": [
            (i, o.name or o.notes) for i, o in enumerate(guide.opposition) if who in mentioned_in(o)
        ],
        "threads": [
            (i, thread.text) for i, thread in enumerate(guide.threads) if who in mentioned_in(thread)
        ],
    }
    for section in guide.sections:
        own = [(None, f"{section.title}: {section.text}")] if who in mentioned_in(section) else []
        for position, text in (*own, *lists.get(section.kind, ())):
            where = f"Guide {guide.session}"
            yield Hit("guide", _line(campaign, text), "", where, section.id, guide.session, position)


def _line(campaign: Campaign, text: str) -> str:
    return plain(words.shortened(text, _LINE))
