"""Despair and Hope coins, to cut out."""

from ...rules.campaign import Campaign
from ...rules.dryh.game import DryhGame
from ..blocks import Heading
from ..counters import DIAMETER, counter
from ..flow import TextFlow
from ..page import Page
from ..request import Request
from ..typeset import heading

_ACROSS, _DOWN = 6, 3
_SOLID_RIM, _FINE_RIM = 0, 3


def coin_pages(campaign: Campaign, request: Request) -> list[Page]:
    game = campaign.game_as(DryhGame)
    flow = TextFlow(campaign, request.paper, "To cut out")
    flow.title("Coins")
    kinds = (
        ("Despair", f"The GM holds {game.despair}. Each one spent becomes Hope.", _SOLID_RIM),
        ("Hope", f"The players share {game.hope}.", _FINE_RIM),
    )
    for name, held, rim in kinds:
        heading(flow, Heading(name, held))
        for _ in range(_DOWN):
            row = flow.room(DIAMETER + 3)
            for place in range(_ACROSS):
                x = row.left() + DIAMETER / 2 + place * (row.width() - DIAMETER) / (_ACROSS - 1)
                counter(flow.page, x, row.center().y(), rim, name[0], below=name)
    return flow.finish()
