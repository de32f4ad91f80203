"""A bar for a Pro's chance to win at each number of Darkness dice."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen

from ...rules import words
from ...rules.breakdown.forecast import Win
from ...rules.words import percent
from ...views.breakdown.odds import win_span
from ..widgets import paint
from ..widgets.theme import SMALL, character_colour, colours, px

_MIN_BARS = 12
_NARROWEST = 29
_HOPELESS = 0.05
_MOVES = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -99, Qt.Key.Key_End: 99}


class Bars(paint.Painted):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.wins: Mapping[int, Win] = {}
        self.dice: int | None = None
        self._colour = 0
        self._sure: dict[int, float] = {}
        """Near enough to draw, and far quicker than fractions."""
        self.setAccessibleName("Chance to win at each number of Darkness dice")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_wins(self, wins: Mapping[int, Win], colour: int) -> None:
        self.wins, self._colour = wins, colour
        self._sure = {dice: win.sure.numerator / win.sure.denominator for dice, win in wins.items()}
        self._describe()
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._describe()
        super().focusInEvent(event)

    def _describe(self) -> None:
        """Word the chances only while the keyboard is here, as thirty of them would slow every Conflict."""
        lines = (
            f"{words.dice(dice)}: {win_span(win)}." for dice, win in self.wins.items() if self.hasFocus()
        )
        self.setAccessibleDescription(words.sentences(*lines))

    def mark(self, dice: int | None) -> None:
        self.dice = dice
        self.update()

    def column(self, dice: int, shown: range | None = None) -> QRectF:
        shown = shown or self._shown()
        width = self.width() / len(shown)
        return QRectF((dice - shown.start) * width, 0, width, self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(180), px(62))

    def sizeHint(self) -> QSize:
        return QSize(px(480), px(110))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for dice in self._shown() if self.wins else ():
            if self.column(dice).contains(event.position()):
                self._pick(dice)
                break

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (by := _MOVES.get(Qt.Key(event.key()))) and self.wins:
            wanted = min(self.wins) if self.dice is None else self.dice + by
            self._pick(max(min(self.wins), min(max(self.wins), wanted)))
        else:
            event.ignore()

    def draw(self, painter: QPainter) -> None:
        if not self.wins:
            return
        c, line = colours(), px(17)
        if self.hasFocus() and self.dice is None:
            paint.draw_box(painter, QRectF(self.rect()), px(5), edge=c.accent)
        floor, room = self.height() - line - 1, self.height() - 2 * line - 2
        painter.setPen(QPen(QColor(c.line), 1))
        painter.drawLine(QPointF(0, floor), QPointF(self.width(), floor))
        shown = self._shown()
        for dice in shown:
            box, win, marked = self.column(dice, shown), self.wins[dice], dice == self.dice
            if marked:
                paint.draw_box(painter, box, px(5), c.raised, c.accent if self.hasFocus() else c.faint)
            fill, inset = character_colour(self._colour), box.width() * 0.2
            sure, most = room * self._sure[dice], room * (self._sure[dice] + float(win.picked))
            bar = QRectF(box.x() + inset, floor - most, box.width() - 2 * inset, most)
            if win.picked:
                paint.draw_box(painter, bar, px(2), edge=fill)
            painter.fillRect(bar.adjusted(0, most - sure, 0, 0).toRect(), QColor(fill))
            above = QRectF(box.x() - px(6), bar.top() - line, box.width() + px(12), line)
            ink = c.text if marked else c.muted
            paint.draw_text(painter, above, percent(win.sure), ink, SMALL - 1, marked, paint.CENTRE)
            below = QRectF(box.x(), floor, box.width(), line)
            paint.draw_text(painter, below, str(dice), c.accent, SMALL, True, paint.CENTRE)

    def _shown(self) -> range:
        """Return the bars that fit, around the marked one or else around even odds."""
        first, last = min(self.wins), max(self.wins)
        hopeless = next((dice for dice, sure in self._sure.items() if sure < _HOPELESS), last)
        last = min(last, max(hopeless, _MIN_BARS, self.dice or 0))
        fitting = max(4, self.width() // px(_NARROWEST))
        even = next((dice for dice, sure in self._sure.items() if sure < 0.5), first)
        start = max(first, min(even - fitting // 2, last - fitting + 1))
        if self.dice is not None and self.dice in self.wins:
            start = min(self.dice, max(start, self.dice - fitting + 1))
        return range(start, min(last + 1, start + fitting))

    def _pick(self, dice: int) -> None:
        self.mark(dice)
        self.picked.emit(dice)
