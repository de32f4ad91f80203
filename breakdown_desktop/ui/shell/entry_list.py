"""The journal's entries as a list of sentences."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from ...rules.journal import Entry
from ...views.journal.rows import JournalRow
from ..widgets import paint
from ..widgets.keys import key_name
from ..widgets.theme import BODY, SMALL, colours, font, look, px
from .live import LiveTable

_INKS = {
    "snap": "warning",
    "break": "danger",
    "crash": "danger",
    "retire": "danger",
    "recovery": "good",
}
_INDENT, _DETAIL, _MENU = 20, 13, 22


def _drawn(row: JournalRow) -> tuple[object, ...]:
    return (
        row.text,
        row.detail,
        row.heading,
        row.story,
        row.entry.kind,
        row.entry.pool,
        row.entry.struck,
        row.entry.private,
    )


def _menu_box(item: QRect, row: JournalRow) -> QRect:
    return QRect(item.right() - px(_MENU), item.top() + px(6 if row.heading else 3), px(_MENU), px(_MENU))


class EntryList(QListWidget):
    _resized = Signal()

    def __init__(self, live: LiveTable, name: str, with_menus: bool = False) -> None:
        """`with_menus` gives each entry a button, which asks for the context menu."""
        super().__init__()
        self.with_menus = with_menus
        self.rows: list[JournalRow] = []
        self._live = live
        self.follows_end = False
        self._width = 0
        self.setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        look.changed.connect(self._measure_all)
        # Queued, as a layout passes through several widths before it settles and is painted.
        self._resized.connect(self.wrap_to_width, Qt.ConnectionType.QueuedConnection)

    def show_rows(self, rows: Sequence[JournalRow]) -> None:
        """Change only the rows that differ, so that the list keeps its place and its selection."""
        old, self.rows = self.rows, list(rows)
        with self._staying_at_end():
            self.model().removeRows(len(rows), max(0, len(old) - len(rows)))
            for place, row in enumerate(rows):
                if place >= len(old):
                    self.addItem(QListWidgetItem())
                elif old[place] is row or _drawn(old[place]) == _drawn(row):
                    continue
                self.item(place).setText(f"{row.text} {row.story} {row.detail}")
                self.item(place).setSizeHint(self._size(row))

    def colour_of(self, entry: Entry) -> str:
        if entry.struck:
            return colours().line
        if entry.private:
            return colours().accent
        if entry.pool and entry.kind not in _INKS:
            campaign = self._live.campaign
            return paint.hue(self._live.views.mark(campaign, campaign.game.pool_name(entry.pool)))
        return str(getattr(colours(), _INKS.get(entry.kind, "line")))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take the keys that move through the list, and leave the rest to the table."""
        if key_name(event) in ("", "Up", "Down") and not event.text():
            super().keyPressEvent(event)
        else:
            event.ignore()

    def menu_button(self, place: int) -> QRect:
        return _menu_box(self.visualItemRect(self.item(place)), self.rows[place])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        at, place = event.position().toPoint(), self.currentRow()
        clicked = event.button() == Qt.MouseButton.LeftButton and place >= 0
        if self.with_menus and clicked and self.menu_button(place).contains(at):
            self.customContextMenuRequested.emit(self.menu_button(place).bottomLeft())

    def resizeEvent(self, event: QResizeEvent) -> None:
        with self._staying_at_end():
            super().resizeEvent(event)
        self._resized.emit()

    def wrap_to_width(self) -> None:
        if self._room() != self._width:
            self._measure_all()

    def _measure_all(self) -> None:
        with self._staying_at_end():
            self._width = self._room()
            for place, row in enumerate(self.rows):
                self.item(place).setSizeHint(self._size(row))
            self.executeDelayedItemsLayout()

    @contextmanager
    def _staying_at_end(self) -> Iterator[None]:
        bar = self.verticalScrollBar()
        at_end = self.follows_end and bar.value() == bar.maximum()
        yield
        if at_end:
            self.scrollToBottom()

    def _room(self) -> int:
        """Return the width less the scroll bar's, so that its coming does not wrap the text anew."""
        return self.width() - px(10)

    def _size(self, row: JournalRow) -> QSize:
        """Measure a row, once the list has a width to wrap it to."""
        text = sum(self.heights(row)) if self._width else 0
        return QSize(10, text + px(14 if row.heading else 12))

    def heights(self, row: JournalRow) -> tuple[int, int, int]:
        """Return the heights of a row's text, story and detail."""
        width = self.text_width(row)
        return (
            paint.text_height(row.text, width, _DETAIL if row.heading else BODY, row.heading),
            paint.text_height(row.story, width, _DETAIL),
            paint.text_height(row.detail, width, SMALL),
        )

    def text_width(self, row: JournalRow) -> int:
        return max(px(60), self._width - px(8 if row.heading else _INDENT) - px(_MENU) * self.with_menus - 2)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: EntryList) -> None:
        super().__init__(view)
        self._view = view

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        view = self._view
        row, box = view.rows[index.row()], option.rect
        chosen = view.selectionModel().isSelected(index)
        edge = colours().faint if chosen and view.hasFocus() else ""
        ink = view.colour_of(row.entry)

        def draw(painter: QPainter) -> None:
            c, heights = colours(), view.heights(row)
            own_box = QRect(QPoint(), box.size())
            if chosen or row.entry.private:
                ground = c.raised if chosen else c.private
                paint.draw_box(painter, QRectF(own_box).adjusted(0, 1, 0, -1), px(6), ground, edge)
            if view.with_menus:
                paint.draw_text(painter, QRectF(_menu_box(own_box, row)), "⋯", c.muted, align=paint.CENTRE)
            left, top = px(8 if row.heading else _INDENT), px(10 if row.heading else 6)
            if not row.heading:
                paint.draw_box(painter, QRectF(px(8), top + 1, px(3), sum(heights) - 2), 1.5, ink)
            parts = (
                (row.text, font(_DETAIL, True) if row.heading else font(), row.heading),
                (row.story, font(_DETAIL), False),
                (row.detail, font(SMALL), True),
            )
            for (text, face, muted), height in zip(parts, heights, strict=True):
                own = QFont(face)
                own.setStrikeOut(row.entry.struck and text is not row.detail)
                painter.setFont(own)
                painter.setPen(QColor(c.muted if muted or row.entry.struck else c.text))
                painter.drawText(QRectF(left, top, view.text_width(row), height), paint.WRAPPED, text)
                top += height

        paint.draw_cached(painter, box, (_drawn(row), view.text_width(row), ink, chosen, edge), draw)
