"""Arranges the relationship map."""

from collections.abc import Iterable

from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.people import MapSpot


def arrange_map(campaign: Campaign, centre: str | None, spots: Iterable[MapSpot]) -> Result[Campaign]:
    """Replace the positions on the map that is centred on `centre`. With none, it arranges itself again."""
    others = (spot for spot in campaign.map_spots if spot.centre != centre)
    return Result(campaign.replace(map_spots=(*others, *spots)), "arranging the map")
