"""Draws a character's tracks and tokens into any box: wide, stacked or dense, as the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...views.pieces import Sheet, Token, Track
from . import paint
from .theme import BODY, SMALL, colours, px

ROOMY_ROW, DENSE_ROW, FOOTER = 34, 19, 28
_NAME, _NOTE, _FOOTER_LINE = 13, 11, 14


class TrackPlace(NamedTuple):
    row: QRectF
    name: QRectF
    note: QRectF | None
    boxes: tuple[QRectF, ...]
    number: QRectF
    letters: int | None = None
    """How much of the name to show, if not all."""
    marked: bool = True
    """If there is no room for its mark, its number takes the mark's colour."""


def place_tracks(tracks: Sequence[Track], area: QRectF) -> list[TrackPlace]:
    if not tracks:
        return []
    height = min(area.height() / len(tracks), px(44))
    most = max(1, *(track.limit for track in tracks))
    lead, tail = px(18), px(24)
    names = max(max(paint.text_width(t.name, _NAME), paint.text_width(t.note, _NOTE)) for t in tracks)
    titles = max(paint.text_width(track.name, _NAME) for track in tracks)
    beside = area.width() - lead - min(names, px(120)) - px(8) - tail
    two_lines = height >= px(30)
    stacked = two_lines and beside / most < px(14)
    places = []
    for index, track in enumerate(tracks):
        row = QRectF(area.x(), area.y() + index * height, area.width(), height)
        middle, left = row.center().y(), row.x() + lead
        number = QRectF(row.right() - tail, row.y(), tail, height)
        note: QRectF | None
        if stacked:
            room = row.width() - lead - tail
            own = min(paint.text_width(track.name, _NAME), room)
            name = QRectF(left, middle - px(16), own, px(15))
            note = QRectF(name.right() + px(6), name.y(), room + tail - own - px(6), name.height())
            number = QRectF(number.x(), middle - px(2), tail, px(20))
            boxes = _boxes(track, left, middle + px(7), room, most, px(10))
        elif not two_lines and area.width() - lead - tail - min(titles, px(120)) - px(14) < most * px(8):
            # No room for boxes beside the name: they become a ruler under it.
            room, note = row.width() - lead - tail, None
            name = QRectF(left, row.y() - px(1), room + px(8), height - px(4))
            ruler = _boxes(track, left, 0, room, most, px(14))
            boxes = tuple(QRectF(box.x(), row.bottom() - px(5), box.width(), px(4)) for box in ruler)
        else:
            width = min(names, px(120), max(px(40), area.width() - lead - tail - px(8) - most * px(8)))
            name = QRectF(left, middle - px(15 if two_lines and track.note else 9), width, px(17))
            note = name.translated(0, px(14)) if two_lines else None
            start = name.right() + px(8)
            boxes = _boxes(track, start, middle, number.left() - start, most, min(px(16), height - px(5)))
            if not two_lines:
                note = _after(boxes[-1].right() + px(8) if boxes else start, number, track.note)
        places.append(TrackPlace(row, name, note, boxes, number))
    return places


def place_strip(tracks: Sequence[Track], area: QRectF) -> list[TrackPlace]:
    """Put the tracks side by side, each as its mark, as much of its name as fits, and its count."""
    gap, lead, tail = px(7), px(14), px(11)
    spare = area.width() + gap - (lead + tail + gap) * len(tracks)
    for letters in (None, 3, 0):
        names = [paint.text_width(track.name[:letters], _NAME) for track in tracks]
        if sum(names) <= spare:
            break
    marked = spare >= -px(2) * len(tracks)
    places, left = [], area.x()
    for track, name in zip(tracks, names, strict=True):
        width = lead + tail + name + (spare - sum(names)) / len(tracks)
        row = QRectF(left, area.y(), width, area.height() - px(5))
        pitch = min(px(16), width / max(1, track.limit))
        boxes = (QRectF(left + box * pitch, row.bottom(), pitch - 2, px(4)) for box in range(track.limit))
        wanted = paint.text_width(str(track.value), BODY, True)
        number = QRectF(min(left + lead + name + px(3), row.right() - wanted), row.y(), wanted, row.height())
        if not marked:
            number.moveCenter(row.center())
        title = QRectF(left + lead, row.y(), name, row.height())
        places.append(TrackPlace(row, title, None, tuple(boxes), number, letters, marked))
        left += width + gap
    return places


def track_keys(sheet: Sheet) -> list[str]:
    return [track.key or str(place) for place, track in enumerate(sheet.tracks, start=1)]


def draw_tracks(painter: QPainter, sheet: Sheet, places: Sequence[TrackPlace], keys: str = "") -> None:
    """Draw a sheet's tracks. Given a colour for `keys`, each shows its key in place of its mark."""
    c = colours()
    for key, track, place in zip(track_keys(sheet), sheet.tracks, places, strict=True):
        middle = place.row.center().y()
        if keys:
            paint.draw_keycap(painter, place.row.x() - px(5), middle, key, keys)
        elif place.marked:
            paint.draw_mark(painter, paint.square(place.row.x(), middle, px(11)), track.mark)
        name = track.name[: place.letters]
        paint.draw_text(painter, place.name, name, c.muted if sheet.away else c.text, _NAME)
        if place.note:
            paint.draw_text(painter, place.note, _fitting(track.note, place.note.width()), c.muted, _NOTE)
        fill = c.faint if sheet.away else paint.hue(track.mark)
        for count, box in enumerate(place.boxes, start=1):
            held = count <= track.value
            edge = "" if held else c.warning if 0 < track.line < count else c.faint
            paint.draw_box(painter, box, box.height() * 0.26, fill if held else "", edge)
        over = 0 < track.line < track.value
        size = 17 if place.row.height() >= px(26) else BODY
        ink = c.warning if over else c.text if place.marked else fill
        paint.draw_text(painter, place.number, str(track.value), ink, size, True, paint.RIGHT)


def draw_footer(painter: QPainter, box: QRectF, text: str, tokens: Sequence[Token]) -> None:
    side = px(22)
    pitch = min(side + px(4), (box.width() - side) / max(1, len(tokens) - 1))
    left = box.right() - side - pitch * (len(tokens) - 1) if tokens else box.right()
    for index, token in enumerate(tokens):
        paint.draw_token(painter, paint.square(left + index * pitch, box.center().y(), side), token)
    if left - box.x() > px(50):
        lines = text.split("\n")[: max(1, round(box.height() / px(_FOOTER_LINE)))]
        line = QRectF(box.x(), box.y(), left - box.x() - px(8), box.height() / len(lines))
        for place, words in enumerate(lines):
            paint.draw_text(painter, line.translated(0, place * line.height()), words, colours().muted, SMALL)


def _after(left: float, number: QRectF, note: str) -> QRectF | None:
    """Return the place for a note after a dense row's boxes, if all of it fits."""
    room = QRectF(left, number.y(), number.left() + px(8) - left, number.height())
    return room if paint.text_width(note, _NOTE) <= room.width() else None


def _fitting(note: str, width: float) -> str:
    """Return the note, abbreviated or dropped if need be."""
    return next(
        text for text in (note, f"{note[:4]}.", "") if not text or paint.text_width(text, _NOTE) <= width
    )


def _boxes(
    track: Track, left: float, middle: float, room: float, most: int, largest: float
) -> tuple[QRectF, ...]:
    gap = 0 if track.half else px(6)
    pitch = max(3.0, min(largest + px(3), (room - gap) / most))
    side = pitch - (px(3) if pitch > px(13) else 2)
    return tuple(
        paint.square(
            round(left + index * pitch + (gap if 0 < track.line <= index else 0)), middle, round(side)
        )
        for index in range(track.limit)
    )
