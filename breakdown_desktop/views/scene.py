"""Where play stands outside a conflict: the Scene, and what has just happened."""

from itertools import takewhile
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.game_session import GameSession
from ..rules import words
from ..rules.journal import NEWS, Entry
from ..rules.mentions import plain
from .journal import wording
from .journal.names import Names
from .pieces import Token, member_token, person_token
from .turning_point import TurningPoint, turning_point

_BOUNDARIES = ("session", "scene", "scene_end")


class SceneView(NamedTuple):
    caption: str = ""
    title: str = ""
    why: str = ""
    who: tuple[Token, ...] = ()
    news: tuple[tuple[str, str], ...] = ()
    """The latest events, each as a headline and its detail."""
    point: TurningPoint | None = None


def scene_view(campaign: Campaign) -> SceneView:
    session, terms = campaign.session, campaign.game.terms
    latest = [entry for entry in in_this_scene(session) if entry.kind in NEWS][-2:]
    news = tuple(wording.news(campaign, entry) for entry in latest)
    if (scene := session.scene) is None:
        why = f"Talk the story forward until somebody frames a {terms.scene} or starts a {terms.conflict}."
        if not session.scenes and (absent := absentees(campaign)):
            news = news or ((f"{absent}.", f"If not, choose Mark present under … on their {terms.sheet}."),)
        title = words.capitalised(terms.free_play)
        return SceneView(f"Session {session.number}", title, why, news=news)
    who = tuple(member_token(m) for m in campaign.game.cast() if m.id in scene.who)
    people = (p for p in (*campaign.people, *campaign.removed_people) if p.id in scene.people)
    who += tuple(person_token(person.name) for person in people)
    caption = f"{terms.scene} {len(session.scenes)}"
    title = Names.of(campaign).scene_name(scene) or "Somewhere unnamed"
    return SceneView(caption, title, plain(scene.why), who, news, turning_point(campaign))


def absentees(campaign: Campaign) -> str:
    """Say who is absent, or return "" if everybody is here."""
    names = [words.isolated(m.short) for m in campaign.in_play() if not m.present]
    return f"{words.listed(names)} {'is' if len(names) == 1 else 'are'} absent" if names else ""


def in_this_scene(session: GameSession) -> tuple[Entry, ...]:
    """Return what has happened since a Scene last began or ended, without what was taken back."""
    since = takewhile(lambda entry: entry.kind not in _BOUNDARIES, reversed(session.entries))
    return tuple(entry for entry in since if not entry.struck)[::-1]


def whereabouts(campaign: Campaign) -> str:
    """Say in a few words where play stands."""
    if scene := campaign.session.scene:
        return Names.of(campaign).scene_heading(scene, len(campaign.session.scenes))
    return campaign.game.terms.free_play if campaign.playing else campaign.title
