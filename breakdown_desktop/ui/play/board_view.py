"""The dice of the conflict under way."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ...views.pieces import Cursor, Hand
from ..widgets import board_art, paint
from ..widgets.theme import look, px


class BoardView(paint.Painted):
    picked = Signal(str, int)
    """A roller's row was clicked: on which of its faces, or -1."""

    def __init__(self) -> None:
        super().__init__()
        self.hands: tuple[Hand, ...] = ()
        self._cursor: Cursor | None = None
        self.faces: dict[str, list[QRectF]] = {}
        self._needed = 0
        look.changed.connect(self._measure)
        self.setAccessibleName("Dice")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_hands(self, hands: tuple[Hand, ...], cursor: Cursor | None) -> None:
        if (hands, cursor) == (self.hands, self._cursor):
            return
        self.hands, self._cursor = hands, cursor
        self._measure()
        lines = (
            f"{h.name}, {h.pool}: {h.roll.described() if h.roll else ''} {h.total} {h.overall}".rstrip()
            for h in hands
        )
        self.setAccessibleDescription(". ".join(lines))
        self.update()

    @property
    def least_height(self) -> int:
        """Return the least height that is worth showing, with the rest to be scrolled to."""
        return min(self.minimumSizeHint().height(), 2 * px(board_art.LEAST_ROW))

    @property
    def cursor_row(self) -> QRectF | None:
        roller = self._cursor and self._cursor.roller
        rows = zip(self.hands, board_art.place_hands(self.hands, self._area()), strict=True)
        return next((row for hand, row in rows if hand.roll and hand.roll.roller == roller), None)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._needed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Ask for a new height, as the width decides how many rows the hands need."""
        if event.size().width() != event.oldSize().width():
            self._measure()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def draw(self, painter: QPainter) -> None:
        self.faces = board_art.draw_hands(painter, self.hands, self._area(), self._cursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for hand, row in zip(self.hands, board_art.place_hands(self.hands, self._area()), strict=True):
            if hand.roll and row.contains(event.position()):
                faces = enumerate(self.faces.get(hand.roll.roller, ()))
                self.picked.emit(
                    hand.roll.roller, next((i for i, box in faces if box.contains(event.position())), -1)
                )

    def _measure(self) -> None:
        if (needed := board_art.least_height(self.hands, self._area().width())) != self._needed:
            self._needed = needed
            self.updateGeometry()

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(8, 0, -8, 0)
