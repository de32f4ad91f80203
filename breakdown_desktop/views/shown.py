"""What the facilitator is showing the players."""

from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.pictures import Picture
from ..campaign.public import PublicCampaign, public_view
from .known import KnownCard, known_cards
from .map.plan import MapPlan, link_in_words, map_plan
from .pieces import MAP, cached_by


class Shown(NamedTuple):
    """Either a card with its picture, or the map."""

    title: str
    card: KnownCard | None = None
    picture: Picture | None = None
    map: MapPlan | None = None

    @property
    def lines(self) -> tuple[str, ...]:
        """Return the map's links in words, for a screen too small to draw it."""
        if self.map is None:
            return ()
        names = {node.id: node.name for node in self.map.graph.nodes}
        return tuple(link_in_words(link, names) for link in self.map.graph.links)


def shown_in(public: PublicCampaign, what: str) -> Shown | None:
    """Describe `MAP` or a card of the public view. A card that is not there is not shown."""
    if what == MAP:
        return Shown("Who is who", map=map_plan(public))
    card = _cards(public).get(what) if what else None
    return Shown(card.name, card, public.picture_of(what)) if card else None


@cached_by(lambda public: (public.people, public.ties, public.pictures, public.names()))
def _cards(campaign: Campaign) -> dict[str, KnownCard]:
    return known_cards(public_view(campaign))
