"""Where play stands outside a conflict: the Scene, and what has just happened."""

from itertools import takewhile

from ..campaign.model.campaign import Campaign
from ..campaign.model.game_session import GameSession
from ..rules import words
from ..rules.journal import Entry

_BOUNDARIES = ("session", "scene", "scene_end")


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
