"""One character's docked sheet."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QToolButton

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Picture
from ...documents.pictures import draw_cropped
from ...rules import words
from ...rules.moves import Option
from ...views.pieces import Sheet
from ..shell.host import Host
from ..widgets import paint, sheet_art
from ..widgets.basics import (
    LayoutBarrier,
    column,
    label,
    menu_text,
    popup_menu,
    scrolling,
    title_text,
    tooltip,
)
from ..widgets.explaining import Explains
from ..widgets.keys import KeyFilter, key_name
from ..widgets.theme import BODY, LARGE, SMALL, character_colour, colours, metrics, px
from .docks import Dock

_WIDEST, _LEAST_ROW, _LEAST_STRIP, _STRIP = 380, 15, 19, 26
_NUDGES = {"+": 1, "=": 1, "Right": 1, "-": -1, "Left": -1}
_LIMIT = "/"
_MARK_AT_SIX = "on edge, crash"
"""Each game's word for it. A word of the other game explains nothing."""
_KEYS = {*_NUDGES, *"0123456789", _LIMIT, "Up", "Down", "Enter", "Esc", "Backspace"}
_TITLE_HEIGHT, _LEAST_TITLE_HEIGHT = 44, 17
_LEAST_NOTES = 60
"""Less room than this under the tracks is not worth scrolling in."""


class SheetBody(Explains, paint.Painted):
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
        if not self.words_at(event.position(), True):
            self._host.open_character(self.sheet.id)

    def words_at(self, point: QPointF, clicked: bool) -> str:
        for track, place in zip(self.sheet.tracks, self.places(), strict=True):
            if place.name.contains(point):
                return f"{track.name}, Response" if track.half else f"{track.name}, Emotion, Pool"
            if place.note and place.note.contains(point):
                return f"{track.note}, {track.name}"
            if track.line and len(place.boxes) > track.line:
                before, after = place.boxes[track.line - 1 : track.line + 1]
                if place.row.contains(point) and before.right() + 2 < point.x() < after.left() - 2:
                    return _MARK_AT_SIX
                # A click on a box corrects it, so only a hover explains those past the mark.
                past = (box.adjusted(-2, -4, 2, 4) for box in place.boxes[track.line :])
                if not clicked and any(box.contains(point) for box in past):
                    return _MARK_AT_SIX
        return ""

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


class _Title(Explains, paint.Painted):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet = sheet
        self.portrait: Picture | None = None
        self.wanted_height = px(_TITLE_HEIGHT)
        self.menu = QToolButton(self)
        self.menu.setText("⋯")
        self.menu.setProperty("role", "quiet")
        self.menu.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.menu.setProperty("tight", True)

    def words_at(self, point: QPointF, clicked: bool) -> str:
        return f"{self.sheet.status} {self.sheet.part}" * (point.x() > self.width() / 2)

    def sizeHint(self) -> QSize:
        return QSize(px(150), self.wanted_height)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.wanted_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menu.setGeometry(paint.square(self.width() - px(28), self._line().center().y(), px(22)).toRect())

    def draw(self, painter: QPainter) -> None:
        c, sheet, box = colours(), self.sheet, self._line()
        size = LARGE if box.height() >= px(24) else BODY
        if self.portrait:
            side = min(px(34), box.height() - px(2))
            draw_cropped(painter, paint.square(box.x(), box.center().y(), side), self.portrait, side / 2)
            box.setLeft(box.x() + side + px(8))
        status = f"{'▲ ' if sheet.alert else ''}{sheet.status}"
        lines = [(status, getattr(c, sheet.alert or "muted"))] if sheet.status else []
        lines += [(sheet.part, c.muted)] if sheet.part else []
        lines = lines[: max(1, int(box.height() // px(16)))]
        # A state may take room from a long name. Their part in the conflict is on the stage too.
        least = (
            min(paint.text_width(sheet.name, size, True), px(56))
            if sheet.status
            else paint.text_width(sheet.name, size, True)
        )
        wanted = max((paint.text_width(text, SMALL - 1) for text, _ in lines), default=0)
        taken = min(wanted, box.width() - least - px(6))
        if taken < wanted and not sheet.status:
            lines, taken = [], 0
        name = paint.fitted_name(sheet.name, box.width() - taken - px(4), size)
        ink = c.muted if sheet.away else character_colour(sheet.colour)
        paint.draw_text(painter, box.adjusted(0, 0, -taken, 0), name, ink, size, True)
        top = box.center().y() - px(7) * len(lines)
        for place, (text, colour) in enumerate(lines):
            line = QRectF(box.right() - taken, top + place * px(14), taken, px(14))
            paint.draw_text(painter, line, text, colour, SMALL - 1, align=paint.RIGHT)

    def _line(self) -> QRectF:
        return QRectF(self.rect()).adjusted(px(12), self.height() // 7, -px(31), 0)


class SheetDock(Dock):
    def __init__(self, host: Host, sheet: Sheet, float_sheet: Callable[["SheetDock"], None]) -> None:
        super().__init__(host, f"sheet {sheet.id}")
        self._float_sheet = float_sheet
        self.title = _Title(sheet)
        self.title.menu.clicked.connect(lambda: self._show_menu(self.title.menu.geometry().bottomLeft()))
        self.body = SheetBody(host, sheet)
        self.setTitleBarWidget(self.title)
        self.notes = label(role="small", wrap=True)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._under = scrolling(self.notes)
        inside = LayoutBarrier()
        self._column = column(self.body, self._under, gap=0)
        inside.hold(self._column)
        inside.setMinimumSize(60, 16)
        self.setWidget(inside)
        self._describe(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        if sheet != self.title.sheet:
            self.title.sheet = sheet
            self.body.show_sheet(sheet)
            self._describe(sheet)
            self.update()

    def show_portrait(self, portrait: Picture | None) -> None:
        if portrait is not self.title.portrait:
            self.title.portrait = portrait
            self.title.update()

    def show_profile(self, name: str, profile: tuple[tuple[str, str], ...]) -> None:
        lines = [name, *(f"{label}: {text[:400]}" for label, text in profile if text)]
        self.title.setToolTip(tooltip("\n".join(lines)))

    def suit_height(self, height: int) -> None:
        """Size the title for a dock of this height, leaving each track a row if that can be done."""
        spare = height - px(sheet_art.DENSE_ROW * self.body.rows + 4)
        wanted = min(px(_TITLE_HEIGHT), max(min(spare, height // 3), min(px(26), height * 2 // 5)))
        self.title.wanted_height = max(px(_LEAST_TITLE_HEIGHT), wanted)
        self.title.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_notes()

    def _fit_notes(self) -> None:
        spare = self.height() - self.title.wanted_height - self.body.sizeHint().height()
        # Shown even when empty, so that every sheet's rows are spaced alike.
        shown = spare >= px(_LEAST_NOTES)
        self._under.setVisible(shown)
        self._column.setContentsMargins(0, 0, px(2) * shown, px(8) * shown)
        line = metrics(SMALL).lineSpacing()
        self._under.setFixedHeight(max(0, spare - px(8)) // line * line)
        self.notes.setContentsMargins(px(12), 0, px(6), 0)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_menu(event.pos())

    def _describe(self, sheet: Sheet) -> None:
        self.edge = sheet.alert
        self.notes.setText("\n".join(f"{name}: {words.isolated(text)}" for name, text in sheet.notes))
        self._fit_notes()
        self.setWindowTitle(title_text(sheet.name))
        self.title.menu.setAccessibleName(f"More for {sheet.name}")

    def _take(self, option: Option[Campaign]) -> None:
        if option.then:
            self.host.ask(option.then())
        elif option.move:
            self.host.live.play(option.move)

    def _show_menu(self, at: QPoint) -> None:
        menu = popup_menu(self)
        floats = (
            "Dock this sheet" if self.isFloating() else "Float this sheet",
            partial(self._float_sheet, self),
        )
        host, who = self.host, self.title.sheet.id
        opens = (host.character_action(), partial(host.open_character, who))
        options = host.live.views.sheet_options(host.campaign, who)
        for text, run in (
            opens,
            *((option.label, partial(self._take, option)) for option in options),
            floats,
        ):
            menu.addAction(menu_text(text)).triggered.connect(lambda _=False, run=run: run())
        menu.popup(self.mapToGlobal(at))
