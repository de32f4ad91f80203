"""Each Pro's two Opening tokens, to cut out."""

from PySide6.QtCore import QRectF

from ...campaign.public import PublicCampaign
from ...rules import words
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import TOKENS_EACH
from ...rules.cast import COLOURS, Member
from ..counters import DIAMETER, add_counter
from ..flow import TextFlow
from ..page import Page
from ..request import Request
from ..text import BODY, HEADING, NOTE

_COLUMNS = 2
_CELL_HEIGHT = 48.0


def token_pages(campaign: PublicCampaign, request: Request) -> list[Page]:
    game = campaign.game_as(BreakdownGame)
    flow = TextFlow(campaign, request.paper, "To cut out", "" if request.blank else None)
    flow.title("Opening tokens")
    flow.text("A token always shows the Pro who brought it, whoever holds it now.", BODY)
    flow.gap(5)
    members: list[Member | None] = [None] * COLOURS if request.blank else list(request.chosen(campaign))
    for index, member in enumerate(members):
        if index % _COLUMNS == 0:
            row = flow.take(_CELL_HEIGHT)
        width = row.width() / _COLUMNS
        cell = QRectF(row.left() + index % _COLUMNS * width, row.top(), width - 6, _CELL_HEIGHT)
        if member:
            flow.page.label(member.name, HEADING, QRectF(cell.left(), cell.top(), cell.width(), 7))
            flow.page.label(
                _holders(game, member), NOTE, QRectF(cell.left(), cell.top() + 7, cell.width(), 4)
            )
        rim, initial, name = (member.colour, member.initial, member.short) if member else (index, "", "")
        for token in range(TOKENS_EACH):
            x, y = cell.left() + DIAMETER / 2 + token * (DIAMETER + 4), cell.top() + 14 + DIAMETER / 2
            add_counter(flow.page, x, y, rim, initial, "OPENING", name)
    return flow.finish()


def _holders(game: BreakdownGame, member: Member) -> str:
    holders = dict.fromkeys(game.name(token.holder) for token in game.openings if token.origin == member.id)
    return f"Held by {words.listed(holders)}" if holders else "Out of play"
