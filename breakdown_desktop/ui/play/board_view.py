"""The dice of the conflict under way."""

import math

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ..theme import px
from ..views import Hand
from ..widgets import board_art, paint


class BoardView(paint.Painted):
    picked = Signal(str)
    """A roller's row was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.hands: tuple[Hand, ...] = ()
        self._entry = ("", False)
        self.setAccessibleName("Dice")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_hands(self, hands: tuple[Hand, ...], typing: str = "", by_hits: bool = False) -> None:
        if (hands, (typing, by_hits)) == (self.hands, self._entry):
            return
        if len(hands) != len(self.hands):
            self.updateGeometry()
        self.hands, self._entry = hands, (typing, by_hits)
        told = (f"{h.name}, {h.pool}: {h.roll.described() if h.roll else ''} {h.total}" for h in hands)
        self.setAccessibleDescription(". ".join(told))
        self.update()

    def minimumSizeHint(self) -> QSize:
        rows = math.ceil(len(self.hands) / (2 if self.width() >= px(640) + 16 else 1))
        return QSize(px(280), px(board_art.TIGHT_ROW) * rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The width decides how many rows the hands need."""
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def draw(self, painter: QPainter) -> None:
        board_art.draw_hands(painter, self.hands, self._area(), *self._entry)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for hand, row in zip(self.hands, board_art.place_hands(self.hands, self._area()), strict=True):
            if hand.roll and row.contains(event.position()):
                self.picked.emit(hand.roll.roller)

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(8, 0, -8, 0)
