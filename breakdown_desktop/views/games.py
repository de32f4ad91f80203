"""Finds the views of a campaign's game, and imports only that game's."""

from functools import cache

from ..campaign.model.campaign import Campaign
from .game import GameViews


def views_for(campaign: Campaign) -> GameViews:
    return _views(campaign.game.kind)


@cache
def _views(kind: str) -> GameViews:
    if kind == "dryh":
        from .dryh import game as dryh

        return dryh
    from .breakdown import game as breakdown

    return breakdown
