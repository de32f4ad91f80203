"""Finds the views of a campaign's game, and imports only that game's."""

from ..campaign.model.campaign import Campaign
from .game import GameViews


def views_for(campaign: Campaign) -> GameViews:
    if campaign.game.kind == "dryh":
        from .dryh import game as dryh

        return dryh
    from .breakdown import game as breakdown

    return breakdown
