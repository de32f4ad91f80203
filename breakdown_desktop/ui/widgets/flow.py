"""Rows of buttons that are reused from one question to the next, so that a key press builds no widgets."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...views.stage.prompt import ButtonSpec
from .buttons import KeyButton
from .theme import look, px

Offer = tuple[ButtonSpec, Callable[[], object]]
"""What a button shows, and what a click on it does."""


class ButtonFlow(QWidget):
    """Each button takes its own width, and they wrap."""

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

    def show_in_line(self, choices: Sequence[Offer]) -> None:
        """Show the buttons, and take the width that they need."""
        self.show_choices(choices)
        self.setFixedWidth(self.natural_width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _arrange(self) -> None:
        if self._shown:
            self.setFixedHeight(self._place())

    def _place(self) -> int:
        """Place the buttons, and return the height that they take."""
        gap, left, top, height = px(6), 0, 0, 0
        for button in self.buttons:
            size = button.sizeHint()
            if left and left + size.width() > self.width():
                left, top = 0, top + height + gap
            button.setGeometry(left, top, min(size.width(), self.width()), size.height())
            left, height = left + size.width() + gap, size.height()
        return top + height


class ButtonBar(ButtonFlow):
    """Keeps its last few buttons at the far end, if all fit on one line."""

    def __init__(self) -> None:
        super().__init__(KeyButton)
        self._apart = 0

    def show_groups(self, near: Sequence[Offer], far: Sequence[Offer]) -> None:
        self._apart = len(far)
        self.show_choices([*near, *far])

    def _place(self) -> int:
        height, last = super()._place(), self.buttons[-1]
        spare = 0 if last.y() else self.width() - last.x() - last.width()
        for button in self.buttons[self._shown - self._apart :]:
            button.move(button.x() + spare, button.y())
        return height


class ButtonGrid(ButtonFlow):
    """The buttons share each row equally, and are as tall as their words need."""

    def _place(self) -> int:
        gap, widest = px(6), max(button.sizeHint().width() for button in self.buttons)
        rows = math.ceil(self._shown / max(1, (self.width() + gap) // (widest + gap)))
        columns = math.ceil(self._shown / rows)
        width, top = (self.width() - gap * (columns - 1)) // columns, 0
        for start in range(0, self._shown, columns):
            line = self.buttons[start : start + columns]
            height = max(button.heightForWidth(width) for button in line)
            for place, button in enumerate(line):
                button.setGeometry(place * (width + gap), top, width, height)
            top += height + gap
        return top - gap
