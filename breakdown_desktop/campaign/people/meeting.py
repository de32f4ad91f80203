"""Marks as met the people and places that a move brings before the players."""

from collections.abc import Iterator

from ...rules.journal import Entry, Scene
from ...rules.mentions import mentioned_in
from ..model.campaign import Campaign
from ..model.people import Person


def with_people_met(old: Campaign, new: Campaign) -> Campaign:
    """Meet those whom a move put into a Scene, and those whom it named in public who are only a name.

    Prep stays secret: a prepared Scene meets nobody, and neither does the mention of a prepared card.
    """
    # Merging two cards changes what refers to them, but introduces nobody.
    if len(new.people) < len(old.people) or all(person.met for person in new.people):
        return new
    staged: set[str] = set()
    named = set(_named_on_sheets(new) - _named_on_sheets(old))
    for before, entry in _public_changes(old, new):
        named |= mentioned_in(entry) - (mentioned_in(before) if before else frozenset())
        if isinstance(entry, Scene) and (before or not entry.prepared):
            staged |= _staged_in(entry) - _staged_in(before)
    met = {p.id for p in new.people if not p.met and (p.id in staged or (p.id in named and _bare(new, p)))}
    if not met:
        return new
    return new.replace(people=tuple(p.replace(met=True) if p.id in met else p for p in new.people))


def cards_in(entry: Entry) -> frozenset[str]:
    """Return the ids that an entry mentions, with a Scene's place and people."""
    return mentioned_in(entry) | _staged_in(entry)


def _staged_in(entry: Entry | None) -> set[str]:
    return {entry.place, *entry.people} if isinstance(entry, Scene) else set()


def _named_on_sheets(campaign: Campaign) -> frozenset[str]:
    """Leave out a conflict's words, which may be private, and which the journal has too."""
    game = campaign.game
    return mentioned_in(game) - (mentioned_in(game.conflict) if game.conflict else frozenset())


def _public_changes(old: Campaign, new: Campaign) -> Iterator[tuple[Entry | None, Entry]]:
    """Yield each public entry that is new or changed, after what it was before."""
    for earlier, session in zip(old.sessions, new.sessions, strict=False):
        if earlier is not session:
            known: dict[str, Entry] = {entry.id: entry for entry in earlier.entries}
            for entry in session.entries:
                if entry is not known.get(entry.id) and not (entry.private or entry.struck):
                    yield known.get(entry.id), entry


def _bare(campaign: Campaign, person: Person) -> bool:
    """Say whether a card is only a name, which no tie and no guide refers to."""
    who = person.id
    return not (
        person.line
        or person.notes
        or person.dice
        or campaign.picture_of(who)
        or any(who in (tie.source, tie.target) for tie in campaign.ties)
        or any(who in mentioned_in(guide) for guide in campaign.guides)
        or any(who in (scene.place, *scene.people) for guide in campaign.guides for scene in guide.scenes)
    )
