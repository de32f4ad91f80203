"""What play does to Scenes by itself: a turning point opens one, and whoever rolls in one joins its cast."""

from collections.abc import Container
from itertools import count

from ...rules.journal import Entry, Scene, order_of
from ..model.game_session import GameSession


def scene_tag(tag: str) -> str:
    """Return the tag of the Scene that the entry with this tag opens."""
    return tag.replace("/", "/scene/", 1)


def scene_opened_by(session: GameSession, moment: Entry) -> Scene | None:
    """Return the Scene that this entry opened, if it did."""
    earlier = reversed(session.entries[: session.entries.index(moment)])
    scene = next((entry for entry in earlier if isinstance(entry, Scene) or entry.scene_occasion), None)
    if (
        isinstance(scene, Scene)
        and scene.occasion
        and moment.scene_occasion
        and scene.subject == moment.subject
    ):
        return scene
    return None


def with_scenes_opened(session: GameSession, moments: Container[str]) -> GameSession:
    """Put a Scene in front of each of the entries with these ids that is played as one."""
    entries: list[Entry] = []
    serials = count(order_of(session.next_id)[1])
    for entry in session.entries:
        if entry.id in moments and entry.opens_scene and entry.scene_occasion:
            scene = Scene(
                id=f"{session.number}.{next(serials)}",
                at=entry.at,
                tag=scene_tag(entry.tag),
                who=entry.who,
                occasion=entry.scene_occasion,
                private=entry.private,
                left_out=entry.left_out,
            )
            entries.append(scene)
        entries.append(entry)
    return session.replace(entries=tuple(entries)) if len(entries) > len(session.entries) else session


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
