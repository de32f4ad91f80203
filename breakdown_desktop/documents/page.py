"""A page is a list of things to paint. The preview, a printer and a PDF all paint the same list."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QLineF, QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPainterPath, QPen

from .marks import mark_path
from .text import INK, Style, TextLine, fit_text, height_of

_LETTER_COUNTRIES = frozenset(
    {"US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI", "BZ", "DO"}
)
Align = Literal["left", "centre", "right"]
HAIRLINE, THIN, HEAVY = 0.18, 0.3, 0.7


@dataclass(frozen=True)
class Paper:
    key: str
    name: str
    width: float
    height: float
    size: QPageSize.PageSizeId


A4 = Paper("a4", "A4", 210, 297, QPageSize.PageSizeId.A4)
LETTER = Paper("letter", "Letter", 215.9, 279.4, QPageSize.PageSizeId.Letter)
PAPERS = {paper.key: paper for paper in (A4, LETTER)}


def paper_of(size: QPageSize) -> Paper | None:
    """Return the paper to lay out for, or None if `size` is too small for the Game Sheets' boxes."""
    millimetres = size.size(QPageSize.Unit.Millimeter)
    if millimetres.width() < A4.width - 1 or millimetres.height() < LETTER.height - 1:
        return None
    other = Paper(size.key(), size.name(), millimetres.width(), millimetres.height(), size.id())
    return next((paper for paper in PAPERS.values() if size.isEquivalentTo(QPageSize(paper.size))), other)


def local_paper() -> Paper:
    # Qt does not read LC_PAPER, which is where Linux keeps this choice.
    locale_name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    locale = QLocale(locale_name) if locale_name else QLocale.system()
    return LETTER if QLocale.territoryToCode(locale.territory()) in _LETTER_COUNTRIES else A4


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
