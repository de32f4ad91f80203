"""Breaks plain text into lines. Nothing here reads markup, and no measure depends on a screen or a theme."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextLine, QTextOption

from ..rules import words
from ..views.linked_text import units
from . import fonts

INK, GREY, FAINT, SHADE, WHITE = "#111111", "#555555", "#b8b8b8", "#e8e8e8", "#ffffff"

_MM_PER_POINT = 25.4 / 72
# Qt sizes fonts in whole pixels, so text is set four times too large and painted smaller.
_PIXELS_PER_POINT = 4
_MM_PER_PIXEL = _MM_PER_POINT / _PIXELS_PER_POINT
_MIN_POINTS = 5.5
_MAX_FITTED_CHARS = 400
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_POOL_CHANGE = re.compile(r" (\d+) → (?=\d)")


@dataclass(frozen=True)
class Style:
    points: float
    serif: bool = False
    bold: bool = False
    colour: str = INK
    leading: float = 1.38
    italic: bool = False

    @property
    def line_height(self) -> float:
        return self.points * self.leading * _MM_PER_POINT

    def scaled(self, factor: float) -> "Style":
        return replace(self, points=self.points * factor)


TITLE = Style(28, serif=True, leading=1.25)
HEADING = Style(15, serif=True)
BODY = Style(11, serif=True)
STRONG = Style(10, bold=True, leading=1.5)
PLAIN = Style(9.5)
NOTE = Style(8.5, colour=GREY)
LABEL = Style(8, bold=True)
CAPTION = Style(8, bold=True, colour=GREY)


@dataclass(frozen=True)
class TextLine:
    style: Style
    width: float
    right_to_left: bool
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


class Run(NamedTuple):
    """A stretch of text, with the tags of its emphasis: "strong", "em" and "s"."""

    text: str
    tags: frozenset[str] = frozenset()


def wrap_text(text: str, style: Style, width: float, lead: str = "") -> list[TextLine]:
    """Break `text` into lines no wider than `width`, splitting any word that is too long.

    `lead` goes before the text, in bold.
    """
    paragraphs = [[Run(paragraph)] for paragraph in text.strip().splitlines()]
    if lead := words.one_line(lead):
        paragraphs[:1] = [
            [Run(lead, frozenset({"strong"})), Run(" "), *(paragraphs[0] if paragraphs else ())]
        ]
    return [line for runs in paragraphs for line in wrap_runs(runs, style, width)]


def wrap_runs(runs: Sequence[Run], style: Style, width: float) -> list[TextLine]:
    """Break one paragraph into lines."""
    font = fonts.font(style.serif, style.bold, round(style.points * _PIXELS_PER_POINT))
    font.setItalic(style.italic)
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    # A change such as "Fury 3 → 2" stays on one line.
    shown = _POOL_CHANGE.sub("\u00a0\\1\u00a0→\u00a0", _CONTROLS.sub(" ", "".join(run.text for run in runs)))
    layout = QTextLayout(shown, font)
    starts = accumulate((units(run.text) for run in runs), initial=0)
    layout.setFormats([_emphasis(run, start) for run, start in zip(runs, starts, strict=False) if run.tags])
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    letters, right_to_left, lines = frozenset(shown), _is_right_to_left(shown), []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width / _MM_PER_PIXEL)
        lines.append(
            TextLine(style, line.naturalTextWidth() * _MM_PER_PIXEL, right_to_left, letters, layout, line)
        )
    layout.endLayout()
    return lines


def _emphasis(run: Run, start: int) -> QTextLayout.FormatRange:
    look = QTextCharFormat()
    if "strong" in run.tags:
        look.setFontWeight(QFont.Weight.Bold)
    if "em" in run.tags:
        look.setFontItalic(True)
    look.setFontStrikeOut("s" in run.tags)
    span = QTextLayout.FormatRange()
    span.start, span.length, span.format = start, units(run.text), look
    return span


def fit_text(text: str, style: Style, width: float, max_lines: int = 1) -> list[TextLine]:
    """Fit `text` into `max_lines`, first by shrinking the type and then by cutting the text short."""
    limit = min(len(text), _MAX_FITTED_CHARS)
    smallest = min(style.points, max(_MIN_POINTS, style.points / 2))
    while True:
        label = words.shortened(text, limit)
        lines = wrap_text(label, style, width)
        if len(lines) <= min(max_lines, len(label.split())) or (
            len(lines) <= max_lines and style.points <= smallest
        ):
            return lines
        if style.points > smallest:
            style = replace(style, points=max(smallest, style.points * 0.92))
        else:
            limit = max(1, min(limit - 1, int(limit * 0.9)))


def height_of(lines: list[TextLine]) -> float:
    return sum(line.height for line in lines)


def _is_right_to_left(paragraph: str) -> bool:
    directions = map(unicodedata.bidirectional, paragraph)
    return next((direction for direction in directions if direction in ("L", "R", "AL")), "L") != "L"
