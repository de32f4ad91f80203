"""Strikes a conflict's entries, and writes those of its replacement straight after them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...rules.journal import Entry, Scene, order_of
from ..model.game_session import GameSession
from ..story.scene_changes import with_casts_updated
from .played import Played


def with_conflict_struck(played: Played, again: Sequence[Entry]) -> GameSession:
    session = played.campaign.session_with(played.start.id)
    struck, number = {part.id for part in played.parts}, played.start.conflict
    end = session.entries.index(played.parts[-1]) + 1
    entries: list[Entry] = []
    described: list[Entry] = []
    for place, entry in enumerate(session.entries[:end]):
        if isinstance(entry, Scene) and entry.conflict == number:
            left = _scene_left(entry, session.entries[place + 1 :], again)
            # A Snap's Scene that outlives the Snap must not take in the new result.
            (described if entry.occasion else entries).extend(left)
        elif entry.id in struck:
            entries.append(entry.replace(struck=True))
        else:
            entries.append(entry)
    rest = _play_in_scene(session.entries[end:])
    late = _written_late(played, again, session, opening_scenes=not rest)
    session = session.replace(entries=(*entries, *late, *described, *session.entries[end:]))
    return with_casts_updated(session, {entry.conflict for entry in (*again, *rest)})


def _play_in_scene(entries: Sequence[Entry]) -> list[Entry]:
    """Return the conflicts that stand among `entries`, as far as the end of the Scene."""
    inside = takewhile(lambda entry: not entry.traits.boundary, entries)
    return [entry for entry in inside if entry.kind == "conflict" and not entry.struck]


def _scene_left(scene: Scene, after: Sequence[Entry], again: Sequence[Entry]) -> list[Entry]:
    """Drop a Scene that the conflict opened, unless a person has described it or other play needs it."""
    if scene.occasion and any(_same_moment(scene, entry) for entry in again):
        return []
    if again and not scene.occasion:
        return [scene.replace(tag=f"{again[0].conflict}/scene")]
    used = not scene.occasion and any(start.conflict != scene.conflict for start in _play_in_scene(after))
    described = scene.where or scene.why or scene.place or scene.people
    return [scene.replace(tag="", occasion=None)] if described or used else []


def _same_moment(old: Entry, new: Entry) -> bool:
    occasions = (entry.occasion for entry in (old, new) if isinstance(entry, Scene))
    # A Conflict of Breakdown has one start and one result, whoever is first in them.
    alike = old.subject == new.subject or new.kind == "conflict" or new.type == "won"
    return old.kind == new.kind and alike and len(set(occasions)) < 2


def _written_late(
    played: Played, again: Sequence[Entry], session: GameSession, opening_scenes: bool
) -> Iterator[Entry]:
    """Give the new entries the old ones' time, marks and words.

    Without `opening_scenes` a new Snap gets no Scene, which would take in the play that followed.
    """
    olds = [*played.parts, *(s for s in session.scenes if s.conflict == played.start.conflict and s.occasion)]
    for serial, entry in enumerate(again, order_of(session.next_id)[1]):
        old = next((old for old in olds if _same_moment(old, entry)), None)
        if isinstance(entry, Scene) and not (old or opening_scenes):
            continue
        marked = old or played.start
        carried: dict[str, object] = {"private": marked.private, "left_out": marked.left_out}
        if old:
            olds.remove(old)
            carried["private_alone"] = old.private_alone
            carried |= {w.field: w.text or old.text_of(w.field) for w in entry.writable() if not w.by}
            carried["said"] = old.said
        if isinstance(old, Scene):
            carried |= {"who": old.who, "joined": old.joined, "place": old.place, "people": old.people}
        yield entry.replace(id=f"{session.number}.{serial}", at=played.parts[-1].at, late=True, **carried)
