"""Draws running text on the players' screen, where nobody can scroll."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...views.players import ScreenRecap
from ..widgets import paint
from ..widgets.theme import BODY, LARGE, colours, px

_HEADING, _GAP, _GUTTER = 28, 6, 20
_COLUMN = 300


def draw_fitted(
    painter: QPainter, box: QRectF, text: str, colour: str, size: int = BODY, bold: bool = False
) -> float:
    """Wrap text in a box, ending in "…" if it does not fit. Return the height that it took."""
    text = paint.fitted(text, box.width(), box.height(), size, bold)
    paint.draw_wrapped(painter, box, text, colour, size, bold)
    return paint.text_height(text, box.width(), size, bold)


def draw_last_time(painter: QPainter, box: QRectF, last: ScreenRecap) -> None:
    """Draw as much of the end of the story as fits, in columns, and then where everyone stands."""
    c = colours()
    heading = QRectF(box.x(), box.y(), box.width(), px(_HEADING))
    paint.draw_text(painter, heading, last.heading, c.accent, LARGE, True)
    count = max(1, int(box.width() // px(_COLUMN)))
    pitch = (box.width() + px(_GUTTER)) / count
    first = QRectF(box.x(), heading.bottom(), pitch - px(_GUTTER), box.height() - heading.height())
    placed: list[tuple[QRectF, str]] = []
    for start in reversed(range(len(last.paragraphs))):
        texts = [f"{'… ' if start else ''}{last.paragraphs[start]}", *last.paragraphs[start + 1 :]]
        attempt = _flow(texts, first, pitch)
        if placed and attempt[-1][0].right() > box.right() + 1:
            break
        placed = attempt
    for place, text in placed:
        draw_fitted(painter, place, text, c.text)


def _flow(texts: list[str], first: QRectF, pitch: float) -> list[tuple[QRectF, str]]:
    """Give each paragraph its place, starting a new column whenever one is full."""
    placed, room = [], QRectF(first)
    for text in texts:
        height = paint.text_height(text, first.width())
        if height > room.height() and room.top() > first.top():
            room = first.translated(room.x() - first.x() + pitch, 0)
        placed.append((QRectF(room), text))
        room.setTop(room.top() + height + px(_GAP))
    return placed
