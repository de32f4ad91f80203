"""Two things on one line, which take a line each when large text leaves too little room."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from .basics import row
from .theme import look, px


class Pair(QWidget):
    def __init__(self, first: QLayout, second: QLayout, least_width: int, gap: int = 8) -> None:
        """`least_width` is what one line needs at the usual text size."""
        super().__init__()
        self._least_width = least_width
        self._line = row(first, second, gap=gap)
        self.setLayout(self._line)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        look.changed.connect(self._arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        fits, ways = self.width() >= px(self._least_width), QBoxLayout.Direction
        self._line.setDirection(ways.LeftToRight if fits else ways.TopToBottom)
