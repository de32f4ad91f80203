"""Rows of buttons that are reused from one question to the next, so that a key press builds no widgets."""

import math
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...views.stage.prompt import ButtonSpec
from .basics import tooltip
from .buttons import Card, KeyButton
from .theme import look, px

Offer = tuple[ButtonSpec, Callable[[], object]]
"""What a button shows, and what a click on it does."""
_CARD_GAP = 8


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


class CardGrid(ButtonFlow):
    """Cards share each row equally. They close up where that saves the stage from scrolling."""

    def __init__(self) -> None:
        super().__init__(Card)
        self._room = math.inf
        self._usual_height = 0

    def keep_within(self, room: int) -> None:
        earlier, self._room = self._room, room
        if room != earlier and self._usual_height > min(room, earlier):
            self._arrange()

    def _place(self) -> int:
        columns = self._columns(max(card.sizeHint().width() for card in self.buttons))
        heights = self._heights(columns)
        self._usual_height = _stacked(heights)
        if cut := self._usual_height > self._room:
            fitting = (grid for grid in self._closer_grids() if _stacked(grid[1]) <= self._room)
            columns, heights = next(fitting, (columns, heights))
        width, gap = self._card_width(columns), px(_CARD_GAP)
        for place, card in enumerate(self.buttons):
            row, column = divmod(place, columns)
            card.setGeometry(column * (width + gap), sum(heights[:row]) + row * gap, width, heights[row])
            card.setToolTip(tooltip(f"{card.spec.label}\n{card.spec.effect}".strip()) if cut else "")
        return _stacked(heights)

    def _closer_grids(self) -> Iterator[tuple[int, list[int]]]:
        """Yield columns and row heights that show less and less: effects are cut first, and then labels."""
        whole_labels = self._columns(max(Card.least_width(card.spec) for card in self.buttons))
        for columns in (whole_labels, whole_labels + 1):
            heights = self._heights(columns)
            for most in (max(heights), *map(Card.height_with, (3, 2, 1))):
                yield columns, [min(height, most) for height in heights]

    def _columns(self, widest: int) -> int:
        gap = px(_CARD_GAP)
        rows = math.ceil(self._shown / max(1, (self.width() + gap) // (widest + gap)))
        return math.ceil(self._shown / rows)

    def _card_width(self, columns: int) -> int:
        return (self.width() - px(_CARD_GAP) * (columns - 1)) // columns

    def _heights(self, columns: int) -> list[int]:
        heights = [card.heightForWidth(self._card_width(columns)) for card in self.buttons]
        return [max(heights[start : start + columns]) for start in range(0, len(heights), columns)]


def _stacked(heights: Sequence[int]) -> int:
    return sum(heights) + px(_CARD_GAP) * (len(heights) - 1)
