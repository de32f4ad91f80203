"""A list whose rows have a token, a name and a faint note."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...campaign.model.people import Picture
from ...documents.pictures import draw_cropped
from ...views.people import Listing
from ...views.pieces import Token
from ..widgets import paint
from ..widgets.theme import BODY, SMALL, colours, px

ROW_HEIGHT = 29


class Row(NamedTuple):
    """A row with no `id` is a heading."""

    id: str
    text: str
    note: str = ""
    token: Token | None = None
    picture: Picture | None = None

    @classmethod
    def of(cls, listing: Listing, note: str, picture: Picture | None = None) -> "Row":
        return cls(
            listing.id,
            listing.name,
            note,
            listing.token if listing.kind in ("character", "person") else None,
            picture,
        )


class RowList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_RowPainter(self))

    @property
    def chosen(self) -> str:
        return self.rows[self.currentRow()].id if self.currentRow() >= 0 else ""

    def show_rows(self, rows: Sequence[Row], chosen: str) -> None:
        """Show these rows with one `chosen`, and send no signal."""
        blocked = self.blockSignals(True)
        if rows != self.rows:
            scrolled = self.verticalScrollBar().value()
            self.clear()
            self.rows = rows
            self.addItems([f"{row.text}, {row.note}" if row.note else row.text for row in rows])
            for place in (place for place, row in enumerate(rows) if not row.id):
                self.item(place).setFlags(Qt.ItemFlag.NoItemFlags)
            self.verticalScrollBar().setValue(scrolled)
        self.setCurrentRow(next((place for place, row in enumerate(rows) if chosen and row.id == chosen), -1))
        self.blockSignals(blocked)

    def step(self, by: int) -> None:
        """Choose the next row up or down that is not a heading."""
        places = [place for place, row in enumerate(self.rows) if row.id]
        if self.currentRow() in places:
            self.setCurrentRow(places[(places.index(self.currentRow()) + by) % len(places)])
        elif places:
            self.setCurrentRow(places[0 if by > 0 else -1])


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: RowList) -> None:
        super().__init__(rows)
        self._list = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, px(ROW_HEIGHT))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        c, row, box = colours(), self._list.rows[index.row()], QRectF(option.rect)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen:
            paint.draw_box(painter, box, px(6), c.hover, c.accent if self._list.hasFocus() else "")
        line = box.adjusted(px(6), 0, -px(8), 0)
        if row.id:
            face = paint.square(line.left(), line.center().y(), px(22))
            if row.picture:
                draw_cropped(painter, face, row.picture, px(11 if row.token else 4))
            elif row.token:
                paint.draw_token(painter, face, row.token)
            if row.picture or row.token:
                line.adjust(px(29), 0, 0, 0)
            paint.draw_text(painter, line, row.note, c.muted, SMALL, align=paint.RIGHT)
            line.adjust(0, 0, -paint.text_width(row.note, SMALL) - px(6), 0)
            paint.draw_text(painter, line, row.text, c.text, BODY, chosen)
        else:
            paint.draw_text(painter, line.adjusted(0, px(8), 0, 0), row.text.upper(), c.muted, SMALL, True)
        painter.restore()
