"""Remembers where an unfinished set-up stopped."""

from ...campaign.model.campaign import Campaign
from ...storage.preferences import Preferences


def can_resume(campaign: Campaign) -> bool:
    """Say whether set-up can still be gone through, which it can until play has begun."""
    return not (campaign.playing or campaign.past) and all(member.in_play for member in campaign.game.cast())


def stopped_at(preferences: Preferences, campaign: Campaign) -> str:
    """Return the step at which set-up stopped, or "" if it was finished."""
    return preferences.get(_key(campaign), str, "") if can_resume(campaign) else ""


def remember_step(preferences: Preferences, campaign: Campaign, step: str) -> None:
    preferences.set(_key(campaign), step)


def _key(campaign: Campaign) -> str:
    return f"set-up of {campaign.id}"
