"""What the stage recalls between game sessions. The journal beside it has the entries one by one."""

from collections import Counter
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.public import public_view
from ..rules import words
from ..rules.mentions import resolve_mentions
from .recap import recap


class LastTime(NamedTuple):
    caption: str
    title: str
    paragraphs: tuple[str, ...]


def last_time(campaign: Campaign) -> LastTime:
    """Sum up the last game session, with nothing private. Before the first, describe any setting."""
    if not campaign.past:
        setting = resolve_mentions(campaign.setting)
        about = setting.about or setting.pressure
        caption = "The setting" if setting.name else "A new campaign"
        return LastTime(caption, setting.name or campaign.title, (about,) if about else ())
    last = campaign.past[-1]
    if not last.opened:
        return LastTime("Last time", f"Session {last.number}", ())
    told = recap(public_view(campaign), last.number)
    named = {scene.id for scene in last.scenes if scene.where.strip() and not scene.private}
    places = (words.isolated(scene.heading) for scene in told.scenes if scene.entry in named)
    turns = Counter(moment.turn.removesuffix(".") for moment in told.moments if moment.turn)
    happened = (f"{turn} {times} times." if times > 1 else f"{turn}." for turn, times in turns.items())
    route = " → ".join(words.capitalised(place) for place in places)
    recalled = (told.previously,) if told.previously else (words.full_stop(route), words.sentences(*happened))
    paragraphs = (*recalled, told.closing)
    number = f"session {last.number}" if last.title.strip() else ""
    return LastTime(
        " · ".join(filter(None, ("Previously…" if told.previously else "Last time", number, told.date))),
        told.title,
        tuple(filter(None, paragraphs)),
    )


def last_time_sources(campaign: Campaign) -> object:
    """Return what `last_time` is worked out from, which is quicker to compare than to work it out."""
    return (
        campaign.title,
        campaign.past[-1:],
        campaign.session,
        campaign.game,
        campaign.setting,
        campaign.people,
    )


def no_go_line(campaign: Campaign) -> str:
    """List every no-go topic in full, to be read out."""
    return (
        "  ·  ".join(map(words.isolated, campaign.no_go))
        or "None so far. Anyone may add one, and need not say why."
    )
