"""A page is a list of things to paint. The preview, a printer and a PDF all paint the same list."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from .marks import mark_path
from .paper import Paper
from .text import INK, Style, TextLine, fit_text, height_of

Align = Literal["left", "centre", "right"]
HAIRLINE, THIN, HEAVY = 0.18, 0.3, 0.7


class Page:
    def __init__(self, paper: Paper, landscape: bool = False) -> None:
        self.landscape = landscape
        self.width, self.height = (paper.height, paper.width) if landscape else (paper.width, paper.height)
        self.letters: set[str] = set()
        self._drawings: list[Callable[[QPainter], None]] = []

    def paint(self, painter: QPainter) -> None:
        """Paint the page. `painter` must measure in millimetres from the corner of the paper."""
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        for drawing in self._drawings:
            painter.save()
            drawing(painter)
            painter.restore()

    def add(self, drawing: Callable[[QPainter], None]) -> None:
        self._drawings.append(drawing)

    def text_line(self, line: TextLine, left: float, top: float) -> None:
        self.letters |= line.letters
        self.add(lambda painter: line.paint(painter, left, top))

    def label(self, text: str, style: Style, box: QRectF, align: Align = "left", max_lines: int = 1) -> None:
        """Add `text`, shrunk to the width of `box` and centred vertically in it."""
        lines = fit_text(text, style, box.width(), max_lines)
        top = box.center().y() - height_of(lines) / 2
        for line in lines:
            spare = box.width() - line.width
            self.text_line(line, box.left() + {"left": 0, "centre": spare / 2, "right": spare}[align], top)
            top += line.height

    def hline(self, left: float, right: float, y: float, weight: float = HAIRLINE, colour: str = INK) -> None:
        def draw(painter: QPainter) -> None:
            painter.setPen(QPen(QColor(colour), weight, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(left, y, right, y))

        self.add(draw)

    def box(
        self,
        box: QRectF,
        radius: float,
        weight: float = THIN,
        fill: str = "",
        dashes: tuple[float, ...] = (),
        colour: str = INK,
    ) -> None:
        """Add a rounded rectangle. `dashes` gives the lengths of its strokes and gaps."""
        path = QPainterPath()
        path.addRoundedRect(box, radius, radius)
        pen = QPen(QColor(colour), weight, c=Qt.PenCapStyle.FlatCap)
        if dashes:
            pen.setDashPattern([length / weight for length in dashes])

        def draw(painter: QPainter) -> None:
            if fill:
                painter.fillPath(path, QColor(fill))
            painter.strokePath(path, pen)

        self.add(draw)

    def mark(self, index: int, box: QRectF, colour: str = INK) -> None:
        path = mark_path(index, box)
        self.add(lambda painter: painter.fillPath(path, QColor(colour)))


@dataclass(frozen=True)
class Printout:
    title: str
    paper: Paper
    pages: tuple[Page, ...]

    @property
    def letters(self) -> set[str]:
        return set().union(*(page.letters for page in self.pages))


def square(x: float, y: float, side: float) -> QRectF:
    """Return the square whose centre is at `x`, `y`."""
    return QRectF(x - side / 2, y - side / 2, side, side)
