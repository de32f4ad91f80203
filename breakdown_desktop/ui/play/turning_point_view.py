"""A turning point's suggestion, above the parts of the Profile that it can draw on."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from ...rules import words
from ...views.turning_point import TurningPoint
from ..widgets import paint
from ..widgets.basics import tooltip
from ..widgets.theme import BODY, SMALL, colours, px


def draw_turning_point(painter: QPainter, area: QRectF, point: TurningPoint) -> float:
    """Draw as much as fits in `area`, and return where it ends."""
    c, gap = colours(), px(14)
    height = paint.text_height(point.suggestion, int(area.width()))
    paint.draw_wrapped(painter, QRectF(area.x(), area.y(), area.width(), height), point.suggestion, c.accent)
    top = bottom = area.y() + height + px(8)
    width = int((area.width() + gap) / max(1, len(point.profile)) - gap)
    for place, (label, text) in enumerate(point.profile if top + px(34) <= area.bottom() else ()):
        left, below = area.x() + place * (width + gap), top + px(17)
        text, size = _fitted(text, width, area.bottom() - below)
        height = paint.text_height(text, width, size)
        paint.draw_text(painter, QRectF(left, top, width, px(16)), label.upper(), c.muted, SMALL, True)
        paint.draw_wrapped(painter, QRectF(left, below, width, height), text, c.text, size)
        bottom = max(bottom, below + height)
    return bottom


def _fitted(text: str, width: int, room: float) -> tuple[str, int]:
    """Return the text and its size: smaller if it has to be, and then shortened."""
    if paint.text_height(text, width) <= room:
        return text, BODY
    while len(text) > 24 and paint.text_height(text, width, SMALL) > room:
        text = words.shortened(text, len(text) - 8)
    return text, SMALL


class TurningPointView(paint.Painted):
    def __init__(self) -> None:
        super().__init__()
        self._point = TurningPoint("", ())
        self.setAccessibleName("Turning point")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_point(self, point: TurningPoint) -> None:
        self._point = point
        self.setAccessibleDescription(point.in_words)
        self.setToolTip(tooltip(point.in_words))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(28))

    def draw(self, painter: QPainter) -> None:
        draw_turning_point(painter, QRectF(self.rect()).adjusted(9, px(6), -8, 0), self._point)
