"""Rows of buttons that are reused from one question to the next, so that a key press builds no widgets."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...views.stage.prompt import ButtonSpec
from .buttons import Card, KeyButton
from .theme import look, px

Offer = tuple[ButtonSpec, Callable[[], object]]
"""What a button shows, and what a click on it does."""


class ButtonFlow(QWidget):
    """Cards share each row equally. Other buttons take their own width, and wrap."""

    def __init__(self, kind: type[KeyButton]) -> None:
        super().__init__()
        self._kind = kind
        self._pool: list[KeyButton] = []
        self._shown = 0
        look.changed.connect(self._arrange)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def buttons(self) -> list[KeyButton]:
        return self._pool[: self._shown]

    @property
    def natural_width(self) -> int:
        """Return the width of all the buttons on one line."""
        return sum(button.sizeHint().width() + px(6) for button in self.buttons)

    def show_choices(self, choices: Sequence[Offer]) -> None:
        while len(self._pool) < len(choices):
            self._pool.append(self._kind())
            self._pool[-1].setParent(self)
        same = [button.spec for button in self.buttons] == [spec for spec, _ in choices]
        for button in self._pool[len(choices) : self._shown]:
            button.hide()
        for place, (button, (spec, run)) in enumerate(zip(self._pool, choices, strict=False)):
            button.show_spec(spec)
            button.action = run
            if place >= self._shown:
                button.show()
        self._shown = len(choices)
        self.setVisible(bool(choices))
        if not same:
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _arrange(self) -> None:
        if self._shown:
            self.setFixedHeight(self._in_grid() if self._kind is Card else self._in_lines())

    def _in_grid(self) -> int:
        gap, buttons = px(8), self.buttons
        widest = max(button.sizeHint().width() for button in buttons)
        rows = math.ceil(len(buttons) / max(1, (self.width() + gap) // (widest + gap)))
        columns = math.ceil(len(buttons) / rows)
        width = (self.width() - gap * (columns - 1)) // columns
        top = 0
        for start in range(0, len(buttons), columns):
            line = buttons[start : start + columns]
            height = max(button.heightForWidth(width) for button in line)
            for place, button in enumerate(line):
                button.setGeometry(place * (width + gap), top, width, height)
            top += height + gap
        return top - gap

    def _in_lines(self) -> int:
        gap, left, top, height = px(6), 0, 0, 0
        for button in self.buttons:
            size = button.sizeHint()
            if left and left + size.width() > self.width():
                left, top = 0, top + height + gap
            button.setGeometry(left, top, min(size.width(), self.width()), size.height())
            left, height = left + size.width() + gap, size.height()
        return top + height
