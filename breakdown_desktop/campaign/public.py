"""What the players may know."""

from ..rules.caching import once_each
from ..rules.journal import Entry, Scene, Withheld
from .model.campaign import Campaign, _spelled_out
from .model.game_session import GameSession
from .model.people import Person, without
from .model.pictures import only_of


def public_view(campaign: Campaign, links: bool = False, words_of: int | None = None) -> Campaign:
    """Return the campaign without its secrets. All that players see is built from this alone.

    Mentions become names. With `links`, those of characters and of people who have been met stay mentions.
    A caller that shows the words of just one finished game session names it in `words_of`, to save time.
    """
    people = tuple(_public_card(person) for person in campaign.people if person.met)
    removed = tuple(_public_card(person) for person in campaign.removed_people if person.met)
    shown = frozenset(person.id for person in people) | {member.id for member in campaign.game.cast()}
    unmet = frozenset(person.id for person in (*campaign.people, *campaign.removed_people) if not person.met)
    ties = (tie for tie in campaign.live_ties() if not tie.private and {tie.source, tie.target} <= shown)
    game = campaign.game
    if game.conflict and any(part.private for part in campaign.session.of_conflict(game.conflict.number)):
        game = game.without_words()
    public = campaign.replace(
        game=game,
        people=people,
        removed_people=removed,
        ties=tuple(ties),
        map_spots=without(campaign.map_spots, unmet),
        pictures=only_of(campaign.pictures, shown),
        guides=(),
        setting=campaign.setting.replace(opposition=()),
        session=_public(campaign.session, unmet),
        past=tuple(_public(session, unmet) for session in campaign.past),
    )
    start, end = (0, len(public.past)) if words_of is None else (words_of - 1, words_of)
    wanted = public.model_copy(update={"past": public.past[start:end]})
    spelled = _spelled_out(wanted, campaign.all_names(), shown if links else frozenset())
    return spelled.model_copy(update={"past": (*public.past[:start], *spelled.past, *public.past[end:])})


@once_each
def _public_card(person: Person) -> Person:
    return person.replace(notes="", dice=None)


def _public(session: GameSession, unmet: frozenset[str]) -> GameSession:
    session = _without_private(session) or session
    if unmet.isdisjoint(_in_scenes(session)):
        return session
    hidden, latest = unmet & _in_scenes(session), _latest_without_unmet(session)
    if hidden not in latest:
        latest.clear()
        latest[hidden] = session.replace(entries=tuple(_without(entry, hidden) for entry in session.entries))
    return latest[hidden]


def _without(entry: Entry, unmet: frozenset[str]) -> Entry:
    if not isinstance(entry, Scene):
        return entry
    people = tuple(who for who in entry.people if who not in unmet)
    return entry.replace(place="" if entry.place in unmet else entry.place, people=people)


@once_each
def _in_scenes(session: GameSession) -> frozenset[str]:
    return frozenset(who for scene in session.scenes for who in (scene.place, *scene.people))


@once_each
def _latest_without_unmet(_: GameSession) -> dict[frozenset[str], GameSession]:
    return {}


@once_each
def _without_private(session: GameSession) -> GameSession | None:
    """Withhold what is private, and what is struck, which may hold a copy of private words."""
    if not any(entry.private or entry.struck for entry in session.entries):
        return None
    shown = (_stand_in(entry) if entry.private or entry.struck else entry for entry in session.entries)
    return session.replace(entries=tuple(entry for entry in shown if entry))


def _stand_in(private: Entry) -> Entry | None:
    """Keep what the entries around a private one rely on: where Scenes start and end, and the pools."""
    if isinstance(private, Scene):
        return Scene(id=private.id, at=private.at, left_out=private.left_out)
    if private.kind == "scene_end":
        return private.replace(private=False)
    if not private.all_changes:
        return None
    kept = {field: getattr(private, field) for field in ("id", "at", "changes", "late_changes", "struck")}
    return Withheld(**kept, tag=f"{private.conflict}/" if private.struck or private.late_changes else "")
