"""The journal's entries as a list of sentences."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from ...rules.journal import Entry
from ...views.journal.rows import JournalRow
from ..widgets import paint
from ..widgets.keys import key_name
from ..widgets.theme import BODY, SMALL, colours, look, px
from .live import LiveTable

_INKS = {
    "snap": "warning",
    "break": "danger",
    "crash": "danger",
    "retire": "danger",
    "recovery": "good",
    "seize": "accent",
}
_INDENT, _DETAIL = 20, 13


def _drawn(row: JournalRow) -> tuple[object, ...]:
    return row.text, row.detail, row.heading, row.entry and (row.entry.kind, row.entry.pool)


class EntryList(QListWidget):
    _resized = Signal()

    def __init__(self, live: LiveTable, name: str) -> None:
        super().__init__()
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

    def show_rows(self, rows: Sequence[JournalRow]) -> bool:
        """Rebuild only from the first row that differs. Return whether any did."""
        same = 0
        for old, new in zip(self.rows, rows, strict=False):
            if old is not new and _drawn(old) != _drawn(new):
                break
            same += 1
        changed = not same == len(rows) == len(self.rows)
        self.model().removeRows(same, self.count() - same)
        self.rows = list(rows)
        for row in rows[same:]:
            item = QListWidgetItem(f"{row.text} {row.detail}")
            item.setSizeHint(self._size(row))
            self.addItem(item)
        return changed

    def colour_of(self, entry: Entry | None) -> str:
        if entry and entry.pool and entry.kind not in _INKS:
            campaign = self._live.campaign
            return paint.hue(self._live.views.mark(campaign, campaign.pool_name(entry, entry.pool)))
        return str(getattr(colours(), _INKS.get(entry.kind if entry else "", "line")))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take the keys that move through the list, and leave the rest to the table."""
        if key_name(event) in ("", "Up", "Down") and not event.text():
            super().keyPressEvent(event)
        else:
            event.ignore()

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

    def heights(self, row: JournalRow) -> tuple[int, int]:
        width = self.text_width(row)
        size = _DETAIL if row.heading else BODY
        return paint.text_height(row.text, width, size, row.heading), paint.text_height(
            row.detail, width, SMALL
        )

    def text_width(self, row: JournalRow) -> int:
        return max(px(60), self._width - px(8 if row.heading else _INDENT) - 2)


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
            c, (first, second) = colours(), view.heights(row)
            if chosen:
                paint.draw_box(painter, QRectF(0, 0, box.width(), box.height()), px(6), c.raised, edge)
            left, top = px(8 if row.heading else _INDENT), px(10 if row.heading else 6)
            text = QRectF(left, top, view.text_width(row), first)
            if row.heading:
                paint.draw_wrapped(painter, text, row.text, c.muted, _DETAIL, True)
            else:
                paint.draw_box(painter, QRectF(px(8), top + 1, px(3), first + second - 2), 1.5, ink)
                paint.draw_wrapped(painter, text, row.text, c.text)
            paint.draw_wrapped(
                painter, QRectF(left, text.bottom(), text.width(), second), row.detail, c.muted, SMALL
            )

        paint.draw_cached(painter, box, (_drawn(row), view.text_width(row), ink, chosen, edge), draw)
