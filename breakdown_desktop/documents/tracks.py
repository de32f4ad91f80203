"""Draws the parts of a sheet that stand for things on the table: rows of dice, and counters to cut out."""

import math
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF

from .page import HAIRLINE, HEAVY, THIN, Page, square
from .text import FAINT, GREY, LABEL, NOTE, PLAIN, SHADE, STRONG, Style, wrap_text

_MIN_BOX = 17.5
"""This holds a 16 mm die with a little to spare."""
PIP_ROW = 8.5
_MAX_BOX = 24.0
_PIP, _PIP_GAP = 5.2, 1.4
_DANGER_GAP = 2.0
_NAME = Style(13, bold=True, leading=1.15)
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


@dataclass(frozen=True)
class PrintedTrack:
    name: str
    """An empty name prints as a line to write on."""
    mark: int | None
    size: int
    filled: int = 0
    notes: tuple[str, ...] = ()
    dangers: dict[int, str] = field(default_factory=dict)
    """Maps each of the last slots to what happens there, such as "Snap". A gap sets them apart."""

    def offset(self, slot: int, pitch: float) -> float:
        return (slot - 1) * pitch + (_DANGER_GAP if slot in self.dangers else 0)


def pip_row(page: Page, track: PrintedTrack, row: QRectF) -> None:
    middle = row.center().y()
    _name(page, track, STRONG, QRectF(row.left(), row.top(), 44 if track.notes else 74, row.height()))
    note = QRectF(row.left() + 47, row.top(), 30, row.height())
    page.label(track.notes[0] if track.notes else "", PLAIN.scaled(0.95), note)
    for slot in range(1, track.size + 1):
        pip = square(note.right() + 4 + track.offset(slot, _PIP + _PIP_GAP), middle, _PIP)
        page.box(pip, 1.1, 0.55 if slot in track.dangers else THIN, GREY if slot <= track.filled else "")
    count = QRectF(row.right() - 14, row.top(), 14, row.height())
    page.label(f"{track.filled} of {track.size}" if track.filled else "", NOTE, count, "right")


def dice_rows(page: Page, tracks: list[PrintedTrack], area: QRectF) -> None:
    """Add a row of boxes for each track, as large as `area` allows and never too small for a die."""
    longest = max(track.size for track in tracks)
    width = area.width() - _DANGER_GAP
    label_width = min(48.0, width - longest * (_MIN_BOX + 1))
    row_height = area.height() / len(tracks)
    pitch = min(_MAX_BOX + 2, (width - label_width) / longest, row_height - 0.5)
    side = max(_MIN_BOX, pitch - 2)
    for number, track in enumerate(tracks):
        top = area.top() + number * row_height
        _dice_label(page, track, QRectF(area.left(), top, label_width - 2, side))
        for slot in range(1, track.size + 1):
            left = area.left() + label_width + track.offset(slot, pitch)
            _die_box(page, track, slot, QRectF(left, top, side, side))


def _dice_label(page: Page, track: PrintedTrack, box: QRectF) -> None:
    name = QRectF(box.left(), box.top(), box.width(), 9)
    indent = _name(page, track, _NAME, name)
    for number, note in enumerate(track.notes):
        page.label(
            note, NOTE, QRectF(box.left() + indent, name.bottom() + number * 4, box.width() - indent, 4)
        )


def _name(page: Page, track: PrintedTrack, style: Style, box: QRectF) -> float:
    """Add the track's mark and name, and return the width that the mark takes."""
    indent = 0.0 if track.mark is None else min(6.5, box.width() / 6)
    if track.mark is not None:
        side = indent * 0.6
        page.mark(track.mark, square(box.left() + side / 2, box.center().y(), side))
    if track.name:
        style = style if len(track.name) < 18 else style.scaled(0.75)
        page.label(track.name, style, box.adjusted(indent, 0, 0, 0), max_lines=2)
    else:
        page.hline(box.left() + indent, box.right(), box.bottom() - 1, colour=GREY)
    return indent


def _die_box(page: Page, track: PrintedTrack, slot: int, box: QRectF) -> None:
    danger, filled = track.dangers.get(slot, ""), slot <= track.filled
    page.box(box, 2.4, HEAVY if danger else THIN, SHADE if filled else "")
    if filled and track.mark is not None:
        page.mark(track.mark, square(box.center().x(), box.center().y() - 1, box.width() * 0.3), FAINT)
    caption = QRectF(box.left() + 1, box.bottom() - 5.2, box.width() - 2, 4)
    page.label(f"{slot} · {danger}" if danger else str(slot), LABEL if danger else NOTE, caption, "centre")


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
