"""The steps of a conflict, with those behind ticked."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from . import paint
from .buttons import QuietButton
from .flow import ButtonFlow, Offer
from .theme import BODY, colours, px


class Stepper(paint.Painted):
    def __init__(self) -> None:
        super().__init__()
        self.steps: tuple[str, ...] = ()
        self.step = 0
        self.corner = ButtonFlow(QuietButton)
        self.corner.setParent(self)
        self.corner.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_step(self, steps: tuple[str, ...], step: int) -> None:
        if (steps, step) != (self.steps, self.step):
            self.steps, self.step = steps, step
            self.setAccessibleName(f"Step {step + 1} of {len(steps)}: {steps[step]}")
            self.update()

    def show_corner(self, choices: Sequence[Offer]) -> None:
        self.corner.show_choices(choices)
        self._place_corner()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_corner()

    def _place_corner(self) -> None:
        width = self.corner.natural_width
        if (self.corner.x(), self.corner.width()) != (self.width() - width - 8, width):
            self.corner.setGeometry(self.width() - width - 8, px(4), width, px(28))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, px(36))

    def draw(self, painter: QPainter) -> None:
        paint.draw_cached(
            painter, self.rect(), (self.steps, self.step, self.corner.natural_width), self._draw
        )

    def _draw(self, painter: QPainter) -> None:
        c, height, tick = colours(), self.height(), px(15)
        painter.fillRect(0, height - 1, self.width(), 1, QColor(c.line))
        widths = [paint.text_width(step, BODY, True) for step in self.steps]
        room = self.width() - self.corner.natural_width
        painter.setClipRect(0, 0, room - 8, height)
        spare = room - 32 - sum(widths) - tick * self.step
        gap = max(px(8), min(px(26), spare / max(1, len(widths) - 1)))
        first = 0
        # Where they cannot all fit, the earliest give way to the present one and the next.
        while (
            first < self.step
            and 24 + sum(widths[first : self.step + 2]) + (tick + gap) * (self.step - first) > room
        ):
            first += 1
        left = 16.0
        for place, (step, width) in list(enumerate(zip(self.steps, widths, strict=True)))[first:]:
            if place > self.step and left + width > room - 8:
                break
            here = place == self.step
            if place < self.step:
                painter.setPen(QPen(QColor(c.muted), px(1.4)))
                corners = ((0, 0), (3.5, 3.5), (10, -4))
                painter.drawPolyline([QPointF(left + px(x), height / 2 + px(y)) for x, y in corners])
                left += tick
            paint.draw_text(
                painter, QRectF(left, 0, width, height), step, c.text if here else c.muted, BODY, here
            )
            if here:
                painter.fillRect(QRectF(left, height - 3, width, 2), QColor(c.text))
            left += width + gap
