"""Breaks plain text into lines. Nothing here reads markup, and no measure depends on a screen or a theme."""

import re
import unicodedata
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QTextLayout, QTextLine, QTextOption

from ..rules import words
from . import fonts

INK, GREY, FAINT, WASH, WHITE = "#111111", "#555555", "#b8b8b8", "#e8e8e8", "#ffffff"

_MM_PER_POINT = 25.4 / 72
# Qt sizes fonts in whole pixels, so text is set four times too large and painted smaller.
_PIXELS_PER_POINT = 4
_MM_PER_PIXEL = _MM_PER_POINT / _PIXELS_PER_POINT
_SMALLEST = 5.5
_MAX_FITTED_CHARS = 400
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_CHANGE = re.compile(r" (\d+) → (?=\d)")


@dataclass(frozen=True)
class Style:
    points: float
    serif: bool = False
    bold: bool = False
    colour: str = INK
    leading: float = 1.38

    @property
    def line_height(self) -> float:
        return self.points * self.leading * _MM_PER_POINT

    def scaled(self, factor: float) -> "Style":
        return replace(self, points=self.points * factor)


TITLE = Style(28, serif=True, leading=1.25)
HEADING = Style(15, serif=True)
BODY = Style(11, serif=True)
LEAD = Style(10, bold=True, leading=1.5)
PLAIN = Style(9.5)
NOTE = Style(8.5, colour=GREY)
LABEL = Style(8, bold=True)
KICKER = Style(8, bold=True, colour=GREY)


@dataclass(frozen=True)
class TextLine:
    style: Style
    width: float
    leftward: bool
    """Whether it is in a right-to-left paragraph."""
    letters: frozenset[str]
    _layout: QTextLayout
    _line: QTextLine

    @property
    def height(self) -> float:
        return self.style.line_height

    def paint(self, painter: QPainter, left: float, top: float) -> None:
        # The baseline comes from the style, so that a letter from another font does not move it.
        baseline = top + self.height / 2 + self.style.points * _MM_PER_POINT * 0.34
        painter.translate(left, baseline)
        painter.scale(_MM_PER_PIXEL, _MM_PER_PIXEL)
        painter.setPen(QColor(self.style.colour))
        self._line.draw(painter, QPointF(0, -self._line.ascent()))


def set_lines(text: str, style: Style, width: float) -> list[TextLine]:
    """All of `text` in lines no wider than `width`. A word that is too long is broken."""
    font = fonts.font(style.serif, style.bold, round(style.points * _PIXELS_PER_POINT))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    lines = []
    for paragraph in text.strip().splitlines():
        # A change such as "Fury 3 → 2" stays on one line.
        shown = _CHANGE.sub("\u00a0\\1\u00a0→\u00a0", _CONTROLS.sub(" ", paragraph))
        layout = QTextLayout(shown, font)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        letters, leftward = frozenset(shown), _runs_leftward(shown)
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width / _MM_PER_PIXEL)
            lines.append(
                TextLine(style, line.naturalTextWidth() * _MM_PER_PIXEL, leftward, letters, layout, line)
            )
        layout.endLayout()
    return lines


def fitted(text: str, style: Style, width: float, most_lines: int = 1) -> list[TextLine]:
    """For a label with a fixed place: set smaller if need be, and only then cut short."""
    limit = min(len(text), _MAX_FITTED_CHARS)
    smallest = min(style.points, max(_SMALLEST, style.points / 2))
    while True:
        label = words.shortened(text, limit)
        lines = set_lines(label, style, width)
        if len(lines) <= min(most_lines, len(label.split())) or (
            len(lines) <= most_lines and style.points <= smallest
        ):
            return lines
        if style.points > smallest:
            style = replace(style, points=max(smallest, style.points * 0.92))
        else:
            limit = max(1, min(limit - 1, int(limit * 0.9)))


def height_of(lines: list[TextLine]) -> float:
    return sum(line.height for line in lines)


def _runs_leftward(paragraph: str) -> bool:
    directions = map(unicodedata.bidirectional, paragraph)
    return next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"
