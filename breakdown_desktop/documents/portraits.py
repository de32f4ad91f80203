"""Puts portraits on paper."""

from PySide6.QtCore import QRectF

from ..campaign.model.pictures import Picture
from .flow import TextFlow
from .page import HAIRLINE, Page
from .pictures import draw_cropped
from .text import TITLE

_SIDE = 30.0
_RADIUS = 2.0


def add_portrait(page: Page, box: QRectF, picture: Picture) -> None:
    page.add(lambda painter: draw_cropped(painter, box, picture, _RADIUS))
    page.box(box, _RADIUS, HAIRLINE)


def title_with_portrait(flow: TextFlow, name: str, picture: Picture | None) -> None:
    """Start a character's page. Without a picture, the name has the whole width and no frame stands empty."""
    top = flow.y
    if picture:
        add_portrait(flow.page, QRectF(flow.left, top + 1, _SIDE, _SIDE), picture)
        flow.take(_SIDE - TITLE.line_height)
    flow.title(name, indent=_SIDE + 6 if picture else 0)
    if picture:
        flow.y = max(flow.y, top + _SIDE + 6)
