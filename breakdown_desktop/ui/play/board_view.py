"""The dice of the conflict under way, one hand to a row."""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from ...rules import words
from ...views.pieces import Cursor, Hand
from ..widgets import board_art, paint
from ..widgets.explaining import explain
from ..widgets.prose import Document, marked, span
from ..widgets.theme import BODY, SMALL, colours, px

_ROOMY_ROW, _TWO_LINES, _LEAST_ROW = 62, 40, 28
_READABLE = 22


class BoardView(paint.Painted):
    picked = Signal(str, int)
    """A roller's row was clicked: on which of its faces, or -1."""

    def __init__(self) -> None:
        super().__init__()
        self.hands: tuple[Hand, ...] = ()
        self.faces: dict[str, list[QRectF]] = {}
        self._cursor: Cursor | None = None
        self._labels: list[Document] = []
        self._heights: list[int] = []
        self._lead = self._totals = self._pitch = 0
        self.setAccessibleName("Dice")
        explain(self, self._words_at, on_click=False)

    def show_hands(self, hands: tuple[Hand, ...], cursor: Cursor | None) -> None:
        self.hands, self._cursor = hands, cursor
        while len(self._labels) < len(hands):
            self._labels.append(Document(self))
        told = (
            f"{h.name}, {h.pool}: {h.roll.described() if h.roll else ''} {h.total} {h.overall}".rstrip()
            for h in hands
        )
        self.setAccessibleDescription(". ".join(told))
        self.update()

    def fit(self, width: int, room: int) -> None:
        """Make the dice as large as `room` allows. Rows that still do not fit are scrolled to."""
        self._pitch = max(px(_LEAST_ROW), min(px(_ROOMY_ROW), room // max(1, len(self.hands))))
        stacked = self._pitch >= px(_TWO_LINES)
        self._lead = min(px(220 if stacked else 320), width * (35 if stacked else 42) // 100)
        self._totals = max((paint.text_width(hand.total, BODY, True) for hand in self.hands), default=0)
        on_one_line = (width - self._lead - self._totals) // px(_LEAST_ROW)
        self._heights = []
        for hand, document in zip(self.hands, self._labels, strict=False):
            document.show_html(_label(hand, stacked))
            many = hand.roll and hand.roll.count > on_one_line
            least = max(document.height_at(self._lead), px(_TWO_LINES) if many else 0)
            self._heights.append(max(self._pitch, least))
        self.setFixedHeight(sum(self._heights))

    @property
    def cursor_row(self) -> QRectF | None:
        roller = self._cursor and self._cursor.roller
        return next((row for hand, row in self._rows() if hand.roll and hand.roll.roller == roller), None)

    def draw(self, painter: QPainter) -> None:
        c, current, self.faces = colours(), self.cursor_row, {}
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # All dice are one size, unless one huge hand would make the others hard to read too.
        fitting = (board_art.largest_die(hand, self._dice_box(row)) for hand, row in self._rows())
        side = min(self._pitch * 0.8, max(px(_READABLE), min(fitting, default=0)))
        for (hand, row), document in zip(self._rows(), self._labels, strict=False):
            if row == current:
                paint.draw_box(painter, row, px(8), c.raised)
            inside = row.adjusted(px(8), 0, -px(8), 0)
            document.draw(painter, QRectF(inside.x(), row.y(), self._lead, row.height()), c.text)
            faces = board_art.draw_roll(painter, hand, self._dice_box(row), self._cursor, side)
            if hand.roll:
                self.faces[hand.roll.roller] = faces
            paint.draw_text(
                painter,
                inside,
                hand.total,
                c.text if hand.strong else c.muted,
                BODY,
                hand.strong,
                paint.RIGHT,
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for hand, row in self._rows():
            if hand.roll and row.contains(event.position()):
                faces = enumerate(self.faces.get(hand.roll.roller, ()))
                die = next((place for place, box in faces if box.contains(event.position())), -1)
                self.picked.emit(hand.roll.roller, die)
                return

    def _dice_box(self, row: QRectF) -> QRectF:
        return row.adjusted(self._lead + px(16), 0, -self._totals - px(16), 0)

    def _words_at(self, point: QPointF) -> str:
        for hand, row in self._rows():
            if row.contains(point) and point.x() < self._lead:
                return f"{hand.pool} {hand.note}"
            if row.contains(point):
                return "hit, Tone, dominant" if hand.ringed else "hit"
        return ""

    def _rows(self) -> list[tuple[Hand, QRectF]]:
        placed = zip(self.hands, accumulate(self._heights, initial=0), self._heights, strict=False)
        return [(hand, QRectF(0, top, self.width(), height)) for hand, top, height in placed]


def _label(hand: Hand, stacked: bool) -> str:
    name = span(words.isolated(hand.name), bold=True)
    note = span(hand.note, colours().muted, SMALL) + " " + span(hand.overall, bold=True)
    pool = marked(hand.pool, hand.mark, SMALL + 1)
    return f"{name} {note}<br>{pool}" if stacked else f"{name} {pool} {note}"
