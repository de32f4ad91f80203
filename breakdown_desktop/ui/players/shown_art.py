"""Fills the players' screen with the card or the map that the facilitator is showing."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ...documents.map_art import draw_map
from ...documents.pictures import draw_whole
from ...views.known import KnownCard
from ...views.shown import Shown
from ..shell.map_view import screen_style
from ..widgets import paint
from ..widgets.theme import BODY, LARGE, colours, px
from .text_art import Passage, draw_passages

_WIDTH, _PAD, _CAPTION = 640, 16, 30
_NAME = 28


def draw_shown(painter: QPainter, screen: QRectF, shown: Shown) -> None:
    painter.fillRect(screen, QColor(colours().panel))
    if shown.map:
        margin = screen.height() / 40
        draw_map(painter, screen.adjusted(margin, margin, -margin, -margin), shown.map, screen_style())
    elif shown.card:
        zoom = min(screen.width() / px(_WIDTH), screen.height() / px(_WIDTH * 9 // 16))
        painter.scale(zoom, zoom)
        box = QRectF(0, 0, screen.width() / zoom, screen.height() / zoom)
        _draw_card(painter, box.adjusted(px(_PAD), px(_PAD), -px(_PAD), -px(_PAD)), shown, shown.card)


def _draw_card(painter: QPainter, box: QRectF, shown: Shown, card: KnownCard) -> None:
    c = colours()
    if (
        shown.picture
        and card.kind != "person"
        and paint.text_width(f"{card.name} · {card.line}") < box.width()
    ):
        # A place or a handout is its picture, so the words shrink to a caption.
        draw_whole(painter, box.adjusted(0, 0, 0, -px(_CAPTION)), shown.picture)
        caption = box.adjusted(0, box.height() - px(_CAPTION) + px(6), 0, 0)
        text = " · ".join(filter(None, (card.name, card.line)))
        paint.draw_text(painter, caption, text, c.text, BODY, align=paint.CENTRE)
        return
    if shown.picture:
        side = box.width() * (0.42 if card.kind == "person" else 0.6)
        draw_whole(painter, QRectF(box.x(), box.y(), side, box.height()), shown.picture)
        box = box.adjusted(side + px(_PAD), 0, 0, 0)
    ties = "\n".join(" ".join(tie) for tie in card.ties)
    told = (Passage(card.name, c.text, _NAME), Passage(card.line, c.text, LARGE), Passage(ties, c.muted))
    draw_passages(painter, box, *told, centred=True)
