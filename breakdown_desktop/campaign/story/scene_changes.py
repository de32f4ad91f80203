"""What play does to Scenes by itself: a turning point opens one, and whoever rolls in one joins its cast."""

from collections.abc import Container

from ...rules.journal import Entry, Scene, order_of
from ..model.game_session import GameSession


def scene_tag(tag: str) -> str:
    """Return the tag of the Scene that the entry with this tag opens."""
    return tag.replace("/", "/scene/", 1)


def scene_opened_by(session: GameSession, moment: Entry) -> Scene | None:
    """Return the Scene that this entry opened, if it did."""
    earlier = reversed(session.entries[: session.entries.index(moment)])
    scene = next((entry for entry in earlier if isinstance(entry, Scene) or entry.scene_occasion), None)
    return scene if isinstance(scene, Scene) and scene.occasion and moment.scene_occasion else None


def with_scenes_opened(session: GameSession, moments: Container[str]) -> GameSession:
    """Put a Scene in front of each of the entries with these ids that is played as one.

    A snap waits for the results of the others who rolled, so that those stay in their own Scene. It
    keeps its place if its sheet has changed since, or the ledger would be out of order. A relief
    always keeps its place, ahead of any recovery that it causes.
    """
    entries: list[Entry] = list(session.entries)
    serial, previous = order_of(session.next_id)[1], None
    for moment in tuple(entries):
        if moment.id not in moments or not (occasion := moment.scene_occasion):
            continue
        place = entries.index(moment)
        touched = {moment.subject, *(change.who for change in moment.changes)}
        overtaken = any(change.who in touched for entry in entries[place + 1 :] for change in entry.changes)
        if occasion != "relief" and not overtaken:
            moment = entries.pop(place).replace(at=entries[-1].at if place < len(entries) else moment.at)
            place = len(entries)
            entries.append(moment)
        # To snap and crash at once is one Scene.
        if moment.who != previous:
            scene = Scene(
                id=f"{session.number}.{serial}",
                at=moment.at,
                tag=scene_tag(moment.tag),
                who=moment.who,
                occasion=occasion,
                private=moment.private,
                left_out=moment.left_out,
            )
            entries.insert(place, scene)
            serial += 1
        previous = moment.who
    return session.replace(entries=tuple(entries)) if previous else session


def with_casts_updated(session: GameSession, finished: Container[int] = ()) -> GameSession:
    """Add those who rolled in the `finished` conflicts to their Scenes, and drop any whose roll is gone."""
    entries: list[Entry] = list(session.entries)
    starts: dict[int, list[Entry]] = {}
    inside: list[Entry] = []
    for place, entry in enumerate(entries):
        if entry.traits.boundary:
            inside = starts[place] = []
        elif entry.kind == "conflict" and not (entry.struck or entry.private):
            inside.append(entry)
    for place, conflicts in starts.items():
        if isinstance(scene := entries[place], Scene):
            gone = set(scene.joined).difference(*(start.who for start in conflicts))
            rolled = (who for start in conflicts if start.conflict in finished for who in start.who)
            new = tuple(who for who in dict.fromkeys(rolled) if who not in scene.who)
            if gone or new:
                entries[place] = scene.replace(
                    who=(*(who for who in scene.who if who not in gone), *new),
                    joined=(*(who for who in scene.joined if who not in gone), *new),
                )
    return session.replace(entries=tuple(entries))
