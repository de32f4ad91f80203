"""A sheet's tracks, any of which a click or three keys can correct."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from ...views.pieces import Sheet
from ..widgets import paint, sheet_art
from ..widgets.basics import tooltip
from ..widgets.keys import KeyFilter, key_name, typed_capital
from ..widgets.theme import colours, px
from .host import PlayHost

_TRACKS, _BESIDE, _LINE = 380, 400, 22
_ROOMY_FROM = 290
"""A narrower sheet has no column for its keys, and leaves its tokens to the tray."""
_NUDGES = {"+": 1, "=": 1, "Right": 1, "-": -1, "Left": -1}
_KEYS = {*_NUDGES, *"0123456789", "M", "Up", "Down", "Enter", "Esc", "Backspace"}


class SheetBody(paint.Painted):
    def __init__(self, host: PlayHost, sheet: Sheet) -> None:
        super().__init__()
        self._host = host
        self._track: int | None = None
        self._size = QSize()
        self._limit = False
        """The next key changes the track's limit, not its value."""
        self._keys = KeyFilter(self, self._claim)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_sheet(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._track = self._track if self._track is not None and self._track < len(sheet.tracks) else None
        self.setAccessibleName(f"{sheet.name}’s sheet")
        tracks = (f"{track.name} {track.value} of {track.limit}" for track in sheet.tracks)
        self.setAccessibleDescription(", ".join(filter(None, (sheet.status, *tracks))))
        self.setToolTip(tooltip(self.accessibleDescription()))
        if self._size != self.sizeHint():
            self._size = self.sizeHint()
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        rows = len(self.sheet.tracks)
        tracks = max(min(rows, 3) * sheet_art.ROOMY_ROW, rows * (sheet_art.DENSE_ROW + 2))
        return QSize(px(300), px(tracks + sheet_art.footer_height(self.sheet) + 6))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(sheet_art.STRIP + 5))

    @property
    def dense_height(self) -> int:
        """Return the least height that gives each track a row."""
        return px(len(self.sheet.tracks) * sheet_art.DENSE_ROW + sheet_art.footer_height(self.sheet) + 6)

    def places(self) -> list[sheet_art.TrackPlace]:
        box = self._inside()
        if self._is_strip():
            box.setHeight(px(sheet_art.STRIP))
            return sheet_art.place_strip(self.sheet.tracks, box)
        if not self._is_wide():
            box.setBottom(self._footer().top())
        box.setLeft(box.left() + self._key_room())
        if box.width() > px(_TRACKS + 100):
            # Each count stays near its boxes.
            box.setWidth(px(_TRACKS))
        return sheet_art.place_tracks(self.sheet.tracks, box)

    def draw(self, painter: QPainter) -> None:
        if self.hasFocus():
            self._draw(painter)
        else:
            paint.draw_cached(painter, self.rect(), self.sheet._replace(part=""), self._draw)

    def _draw(self, painter: QPainter) -> None:
        places, focused = self.places(), self.hasFocus()
        if focused:
            ring = places[self._track].row if self._track is not None else self._inside()
            paint.draw_box(
                painter,
                ring.adjusted(-px(8) - self._key_room() * (self._track is not None), 0, px(7), 0),
                px(6),
                colours().raised,
                colours().accent,
            )
        choosing, keyed = focused and self._track is None, self.sheet.tracks[0].key
        ink = colours().text if choosing else colours().muted
        if self._is_strip():
            sheet_art.draw_tracks(painter, self.sheet, places)
            return
        sheet_art.draw_tracks(
            painter, self.sheet, places, keys=ink * bool((choosing or keyed) and not self._key_room())
        )
        for track, place in zip(self.sheet.tracks, places, strict=True) if self._key_room() else ():
            paint.draw_keycap(painter, px(11), place.row.center().y(), track.key, ink * choosing)
        hint = self._hint() if focused else ""
        sheet_art.draw_footer(
            painter,
            self._footer(),
            hint or self._words(),
            () if hint or self.width() < px(_ROOMY_FROM) else self.sheet.tokens,
        )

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
        self._host.open_character(self.sheet.id)

    def _claim(self, event: QKeyEvent) -> bool:
        ours = (
            event.type() == QEvent.Type.ShortcutOverride
            and key_name(event) in _KEYS
            and not typed_capital(event)
        )
        if ours:
            event.accept()
        return ours

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count = key_name(event), len(self.sheet.tracks)
        if key not in _KEYS or typed_capital(event):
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
        self._show_hint()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._keys.switch(True)
        self._show_hint()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keys.switch(False)
        self._track, self._limit = None, False
        self.update()

    def _correct(self, key: str, place: int) -> None:
        track, game = self.sheet.tracks[place], self._host.live.views
        if key == "M":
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

    def _show_hint(self) -> None:
        self.update()
        if self.hasFocus() and self._is_strip():
            keys = zip(sheet_art.track_keys(self.sheet), self.sheet.tracks, strict=True)
            choices = ", ".join(f"{key} {track.name}" for key, track in keys)
            self._host.say(f"Which? {choices}" if self._track is None else self._hint())

    def _hint(self) -> str:
        if self._track is None:
            return "Which row? Enter: all details"
        if self.sheet.tracks[self._track].fixed and not self._limit:
            return "A number, + or −"
        return "New limit, or + or −" if self._limit else "A number, + or −. M: limit"

    def _inside(self) -> QRectF:
        return QRectF(self.rect()).adjusted(px(12), 1, -px(11), -px(5))

    def _key_room(self) -> int:
        """Return the width kept for the tracks' own keys. A narrow sheet shows them in place of the marks."""
        roomy = self.width() >= px(_ROOMY_FROM) and not self._is_strip()
        return px(23) if self.sheet.tracks[0].key and roomy else 0

    def _is_strip(self) -> bool:
        return self.height() < px(len(self.sheet.tracks) * sheet_art.DENSE_ROW + sheet_art.FOOTER)

    def _is_wide(self) -> bool:
        """Say whether there is room for the words beside the tracks."""
        return self._inside().width() >= px(_TRACKS + _BESIDE)

    def _footer(self) -> QRectF:
        box = self._inside()
        if self._is_wide():
            spare = max(0, box.height() - px(_LINE) * (self._words().count("\n") + 1)) / 2
            return box.adjusted(px(_TRACKS + 36), spare, 0, -spare)
        box.setTop(box.bottom() - px(sheet_art.footer_height(self.sheet)))
        return box

    def _words(self) -> str:
        return (self._is_wide() and self.sheet.details) or self.sheet.footer
