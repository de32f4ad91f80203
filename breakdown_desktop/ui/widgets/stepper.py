"""The steps of set-up, with those behind ticked."""

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from . import paint
from .theme import BODY, colours, px

_TICK = 15


class Stepper(paint.Painted):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.steps: tuple[str, ...] = ()
        self.step = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_step(self, steps: tuple[str, ...], step: int) -> None:
        if (steps, step) != (self.steps, self.step):
            self.steps, self.step = steps, step
            self.setAccessibleName(f"Step {step + 1} of {len(steps)}: {steps[step]}")
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, box in self.places().items():
            if box.adjusted(-px(_TICK), 0, px(4), 0).contains(event.position()):
                self.picked.emit(place)
                return

    def sizeHint(self) -> QSize:
        return QSize(0, px(36))

    def draw(self, painter: QPainter) -> None:
        paint.draw_cached(painter, self.rect(), (self.steps, self.step), self._draw)

    def places(self) -> dict[int, QRectF]:
        """Return the box of each step that fits. The earliest give way to the present one and the next."""
        widths, tick = [paint.text_width(step, BODY, True) for step in self.steps], px(_TICK)
        room = self.width()
        gap = max(px(8), min(px(26), (room - 32 - sum(widths) - tick * self.step) / max(1, len(widths) - 1)))
        first = 0
        while (
            first < self.step
            and 24 + sum(widths[first : self.step + 2]) + (tick + gap) * (self.step - first) > room
        ):
            first += 1
        left, boxes = 16.0, {}
        for place in range(first, len(widths)):
            if place > self.step and left + widths[place] > room - 8:
                break
            boxes[place] = QRectF(left + tick * (place < self.step), 0, widths[place], self.height())
            left = boxes[place].right() + gap
        return boxes

    def _draw(self, painter: QPainter) -> None:
        c, height = colours(), self.height()
        painter.fillRect(0, height - 1, self.width(), 1, QColor(c.line))
        painter.setClipRect(0, 0, self.width() - 8, height)
        for place, box in self.places().items():
            here = place == self.step
            if place < self.step:
                painter.setPen(QPen(QColor(c.muted), px(1.4)))
                corners = ((0, 0), (3.5, 3.5), (10, -4))
                painter.drawPolyline(
                    [QPointF(box.x() - px(_TICK - x), height / 2 + px(y)) for x, y in corners]
                )
            paint.draw_text(painter, box, self.steps[place], c.text if here else c.muted, BODY, here)
            if here:
                painter.fillRect(QRectF(box.x(), height - 3, box.width(), 2), QColor(c.text))
