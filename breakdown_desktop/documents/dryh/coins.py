"""Despair and Hope coins, to cut out."""

from ...campaign.public import PublicCampaign
from ...rules.dryh.game import DryhGame
from ..blocks import Heading
from ..counters import DIAMETER, add_counter
from ..flow import TextFlow
from ..page import Page
from ..request import Request
from ..typeset import add_heading

_COLUMNS, _ROWS = 6, 3
_SOLID_RIM, _FINE_RIM = 0, 3


def coin_pages(campaign: PublicCampaign, request: Request) -> list[Page]:
    game = campaign.game_as(DryhGame)
    flow = TextFlow(campaign, request.paper, "To cut out")
    flow.title("Coins")
    kinds = (
        ("Despair", f"The GM holds {game.despair}. Each one spent becomes Hope.", _SOLID_RIM),
        ("Hope", f"The players share {game.hope}.", _FINE_RIM),
    )
    for name, held, rim in kinds:
        add_heading(flow, Heading(name, held))
        for _ in range(_ROWS):
            row = flow.take(DIAMETER + 3)
            for column in range(_COLUMNS):
                x = row.left() + DIAMETER / 2 + column * (row.width() - DIAMETER) / (_COLUMNS - 1)
                add_counter(flow.page, x, row.center().y(), rim, name[0], below=name)
    return flow.finish()
