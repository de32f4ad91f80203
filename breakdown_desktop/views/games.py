"""Finds the views of a campaign's game."""

from ..rules.campaign import Campaign
from .breakdown import game as breakdown
from .dryh import game as dryh
from .game import GameViews

_GAMES: dict[str, GameViews] = {"breakdown": breakdown, "dryh": dryh}


def views_for(campaign: Campaign) -> GameViews:
    return _GAMES[campaign.game.kind]
