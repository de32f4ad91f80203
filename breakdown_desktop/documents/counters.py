"""Round counters to cut out."""

import math

from PySide6.QtCore import QRectF

from .page import HAIRLINE, Page, square
from .text import GREY, Style, wrap_text

DIAMETER = 26.0
_LONG_NAME = Style(5.5, bold=True, leading=1.1)

# A rim's weight and dashes, one for each character colour, so that counters differ in black and white.
_RIMS: tuple[tuple[float, tuple[float, ...]], ...] = (
    (1.8, ()),
    (1.8, (3.0, 3.0)),
    (1.8, (0.4, 0.8)),
    (0.35, ()),
    (1.8, (16.0, 2.0)),
    (0.9, (0.9, 1.5)),
    (1.8, (4.2, 0.7, 0.4, 0.7)),
    (0.9, (7.0, 2.0)),
)
_RIM_DIAMETER = 72 / math.pi
"""At this diameter, every pattern of dashes joins up with itself."""


def add_counter(
    page: Page, x: float, y: float, rim: int, initial: str, above: str = "", below: str = ""
) -> None:
    """Add a counter centred on `x`, `y`, inside a line to cut along."""
    page.box(square(x, y, DIAMETER), DIAMETER / 2, HAIRLINE, colour=GREY)
    weight, dashes = _RIMS[rim]
    page.box(square(x, y, _RIM_DIAMETER), _RIM_DIAMETER / 2, weight, dashes=dashes)
    page.label(above, Style(5.5, bold=True, colour=GREY), QRectF(x - 6.5, y - 8, 13, 3), "centre")
    page.label(initial, Style(22, serif=True), QRectF(x - 8.5, y - 5, 17, 9), "centre")
    one_line = QRectF(x - 8, y + 4, 16, 3)
    if len(wrap_text(below, _LONG_NAME, one_line.width())) > 1:
        page.label(below, _LONG_NAME, QRectF(x - 7, y + 4, 14, 3.5), "centre", max_lines=2)
    else:
        page.label(below, Style(7.5, bold=True), one_line, "centre")
