"""Prepares a game session from the last guide (B26)."""

from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.prep import NOTES
from .guide_moves import guide_before, guide_for, with_guide


def next_to_prepare(campaign: Campaign) -> int:
    return max([campaign.session.number, *(guide.session + 1 for guide in campaign.guides)])


def next_to_play(campaign: Campaign) -> int:
    """Return the game session that preparation is for: the one under way only if it has no guide yet."""
    return min(next_to_prepare(campaign), campaign.session.number + campaign.playing)


def prepare_next(campaign: Campaign) -> Result[Campaign]:
    return prepare_session(campaign, next_to_prepare(campaign))


def prepare_session(campaign: Campaign, number: int) -> Result[Campaign]:
    """Copy the guide before this one, without its played Scenes, closed threads and notes from play."""
    last = guide_before(campaign, number) or guide_for(campaign, number)
    in_play = {member.id for member in campaign.in_play()}
    guide = last.replace(
        session=number,
        sections=tuple(
            section.replace(text="") if section.id == NOTES else section for section in last.sections
        ),
        hooks=tuple(hook for hook in last.hooks if hook.who in in_play),
        scenes=tuple(
            scene.replace(who=tuple(who for who in scene.who if who in in_play))
            for scene in last.scenes
            if not scene.played
        ),
        threads=tuple(thread for thread in last.threads if not thread.closed),
    )
    return Result(with_guide(campaign, guide), f"preparing session {number}")
