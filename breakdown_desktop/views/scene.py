"""Where play stands: the Scene under way, and any turning point that is being played in it."""

from itertools import takewhile
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.game_session import GameSession
from ..reference.texts import suggestion
from ..rules import words
from ..rules.breakdown.game import BreakdownGame
from ..rules.journal import Entry
from ..rules.mentions import plain
from ..rules.moves import Decision

_BOUNDARIES = ("session", "scene", "scene_end")
_FIELDS = 3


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
        return scene.heading(campaign.entry_names(), len(campaign.session.scenes))
    return campaign.game.terms.free_play if campaign.playing else campaign.title


class TurningPoint(NamedTuple):
    suggestion: str
    profile: tuple[tuple[str, str], ...]
    """What the Scene can draw on, such as a Pro's Problem, Drive and Caring."""


def moment_being_played(campaign: Campaign) -> Entry | None:
    """Return the latest turning point of the Scene under way, until another conflict begins."""
    scene, conflict = campaign.session.scene, campaign.game.conflict
    if not scene or (conflict and not (scene.occasion and conflict.number == scene.conflict)):
        return None
    standing = (entry for entry in reversed(campaign.session.entries) if not entry.struck)
    since = takewhile(lambda entry: entry is not scene and entry.kind != "conflict", standing)
    moments = [entry for entry in since if entry.scene_occasion and (scene.occasion or not entry.opens_scene)]
    return moments[-1] if moments else None


def turning_point(campaign: Campaign, decision: Decision[Campaign] | None = None) -> TurningPoint | None:
    """Describe the turning point that `decision` asks the table to play, or else the one being played."""
    game = campaign.game
    if decision and decision.about and decision.topic in ("snap", "break", "toll"):
        if isinstance(game, BreakdownGame):
            return _of(campaign, decision.about, decision.topic, game.pro(decision.about).fullest.emotion)
        from ..rules.dryh.consequences import snap_and_crash_due

        due = list(snap_and_crash_due(game))
        return _of(campaign, decision.about, due[0], "") if due else None
    moment = moment_being_played(campaign)
    if moment is None or moment.who[0] not in game.ids:
        return None
    return _of(campaign, moment.who[0], moment.scene_occasion or "", game.pool_name(moment.pool))


def _of(campaign: Campaign, who: str, occasion: str, pool: str) -> TurningPoint:
    texts = ((label, plain(text)) for label, text in campaign.member(who).profile[:_FIELDS])
    profile = tuple((label, text) for label, text in texts if text.strip())
    return TurningPoint(suggestion(campaign.game.kind, occasion, pool), profile)
