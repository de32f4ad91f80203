"""A sheet's tracks, any of which a click or three keys can correct."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from ...views.pieces import Sheet
from ..shell.host import Host
from ..widgets import paint, sheet_art
from ..widgets.basics import tooltip
from ..widgets.explaining import explain
from ..widgets.keys import KeyFilter, key_name
from ..widgets.theme import colours, px

_WIDEST, _LEAST_ROW, _LEAST_STRIP, _STRIP = 380, 15, 19, 26
_NUDGES = {"+": 1, "=": 1, "Right": 1, "-": -1, "Left": -1}
_LIMIT = "/"
_MARK_AT_SIX = "on edge, crash"
"""Each game's word for it. A word of the other game explains nothing."""
_KEYS = {*_NUDGES, *"0123456789", _LIMIT, "Up", "Down", "Enter", "Esc", "Backspace"}


class SheetBody(paint.Painted):
    def __init__(self, host: Host, sheet: Sheet) -> None:
        super().__init__()
        self._host = host
        self._track: int | None = None
        self._limit = False
        """The next key changes the track's limit, not its value."""
        self._keys = KeyFilter(self, self._claim)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("digits", True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_sheet(sheet)
        explain(self, self._words_at)
        explain(self, self._words_for_box, on_click=False)

    def show_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._track = self._track if self._track is not None and self._track < len(sheet.tracks) else None
        self.setAccessibleName(f"{sheet.name}’s sheet")
        tracks = (f"{track.name} {track.value} of {track.limit}" for track in sheet.tracks)
        self.setAccessibleDescription(", ".join(filter(None, (sheet.status, *tracks))))
        self.setToolTip(tooltip(self.accessibleDescription()))

    @property
    def rows(self) -> int:
        return len(self.sheet.tracks) - sum(track.half for track in self.sheet.tracks) // 2

    def sizeHint(self) -> QSize:
        row = sheet_art.ROOMY_ROW if self.rows <= 3 else sheet_art.DENSE_ROW + 1
        return QSize(px(300), px(self.rows * row + 6))

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 16)

    def places(self) -> list[sheet_art.TrackPlace]:
        """Give each track a row, or on a short sheet put several side by side."""
        box, tracks = self._inside(), self.sheet.tracks
        if box.height() >= px(_LEAST_ROW) * self.rows:
            return self._place_rows(box)
        lines = max(1, int(box.height() // px(_LEAST_STRIP)))
        across = max(3, math.ceil(len(tracks) / lines))
        starts = range(0, len(tracks), across)
        box.setHeight(min(box.height() / len(starts), px(_STRIP)))
        return [
            place
            for line, start in enumerate(starts)
            for place in sheet_art.place_strip(
                tracks[start : start + across], box.translated(0, line * box.height())
            )
        ]

    def draw(self, painter: QPainter) -> None:
        if self.hasFocus():
            self._draw(painter)
        else:
            paint.draw_cached(painter, self.rect(), self.sheet._replace(part=""), self._draw)

    def _draw(self, painter: QPainter) -> None:
        c, places, focused = colours(), self.places(), self.hasFocus()
        if focused:
            ring = places[self._track].row if self._track is not None else self._inside()
            paint.draw_box(painter, ring.adjusted(-px(7), 0, px(6), px(2)), px(6), c.raised, c.text)
        # Keys show only while they are the answers to a question.
        sheet_art.draw_tracks(painter, self.sheet, places, c.text if focused and self._track is None else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
            return
        for track, place in zip(self.sheet.tracks, self.places(), strict=True):
            for count, box in enumerate(place.boxes, start=1):
                if box.adjusted(-2, -4, 2, 4).contains(event.position()):
                    value = count - 1 if count == track.value else count
                    self._host.live.play(self._host.live.views.set_track(self.sheet.id, track.name, value))
                    return
        if not self._words_at(event.position()):
            self._host.open_character(self.sheet.id)

    def _words_at(self, point: QPointF) -> str:
        for track, place in zip(self.sheet.tracks, self.places(), strict=True):
            if place.name.contains(point):
                return f"{track.name}, Response" if track.half else f"{track.name}, Emotion, Pool"
            if place.note and place.note.contains(point):
                return f"{track.note}, {track.name}"
            if track.line and len(place.boxes) > track.line:
                before, after = place.boxes[track.line - 1 : track.line + 1]
                if place.row.contains(point) and before.right() + 2 < point.x() < after.left() - 2:
                    return _MARK_AT_SIX
        return ""

    def _words_for_box(self, point: QPointF) -> str:
        """A click on a box corrects it, so only a hover explains those past the mark."""
        tracks = zip(self.sheet.tracks, self.places(), strict=True)
        marked = (box for track, place in tracks if track.line for box in place.boxes[track.line :])
        return _MARK_AT_SIX if any(box.adjusted(-2, -4, 2, 4).contains(point) for box in marked) else ""

    def _claim(self, event: QKeyEvent) -> bool:
        ours = event.type() == QEvent.Type.ShortcutOverride and key_name(event) in _KEYS
        if ours:
            event.accept()
        return ours

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count, hint = key_name(event), len(self.sheet.tracks), self._hint()
        if key not in _KEYS:
            event.ignore()
        elif key in ("Up", "Down"):
            step = 1 if key == "Down" else -1
            self._track = (min(step, 0) if self._track is None else self._track + step) % count
        elif self._track is not None:
            self._correct(key, self._track)
        elif key in (keys := sheet_art.track_keys(self.sheet)):
            self._track = keys.index(key)
        elif key == "Enter":
            self._host.show_table()
            self._host.open_character(self.sheet.id)
        elif key in ("Esc", "Backspace"):
            self._host.show_table()
        self.update()
        if self.hasFocus() and hint != self._hint():
            self._host.say(self._hint())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._keys.switch(True)
        self._host.say(self._hint())
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keys.switch(False)
        self._host.say("")
        self._track, self._limit = None, False
        self.update()

    def _correct(self, key: str, place: int) -> None:
        track, game = self.sheet.tracks[place], self._host.live.views
        if key == _LIMIT:
            self._limit = not self._limit
        elif key == "Backspace":
            self._track, self._limit = None, False
        elif key in ("Enter", "Esc"):
            self._host.show_table()
        else:
            now, setter = (track.limit, game.set_limit) if self._limit else (track.value, game.set_track)
            value = int(key) if key.isdigit() else now + _NUDGES[key]
            # The arrows stay for more; a number or a sign is the whole correction.
            if self._host.live.play(setter(self.sheet.id, track.name, value)) and len(key) == 1:
                self._host.show_table()

    def _hint(self) -> str:
        if self._track is None:
            return "Correct which row? Enter shows all details."
        if self.sheet.tracks[self._track].fixed and not self._limit:
            return "A number, + or −."
        return "A new limit, + or −." if self._limit else f"A number, + or −. {_LIMIT} changes the limit."

    def _place_rows(self, box: QRectF) -> list[sheet_art.TrackPlace]:
        """Place the whole tracks, and the halves side by side under them."""
        whole = [track for track in self.sheet.tracks if not track.half]
        box.setHeight(box.height() * len(whole) / self.rows)
        places = sheet_art.place_tracks(whole, box)
        cell, gap = places[-1].row.translated(0, places[-1].row.height()), px(14)
        cell.setWidth((cell.width() - gap) / 2)
        for place, track in enumerate(self.sheet.tracks[len(whole) :]):
            places += sheet_art.place_tracks([track], cell.translated(place * (cell.width() + gap), 0))
        return places

    def _inside(self) -> QRectF:
        box = QRectF(self.rect()).adjusted(px(13), 0, -px(12), -min(px(6), self.height() // 10))
        # Each count stays near its boxes.
        box.setWidth(min(box.width(), px(_WIDEST)))
        return box
