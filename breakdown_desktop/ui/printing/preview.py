"""Shows pages as they will print. Only those in view are painted, so a long job scrolls freely."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from ...documents.page import Page
from ...documents.text import FAINT, WHITE
from ..widgets.theme import colours

_GAP = 14


class PrintPreview(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self._places: list[QRectF] = []
        self._close_up = False
        self.setAccessibleName("Preview")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(280, 240)
        # A bar that came and went would change the pages' size, which might bring it back.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)

    def show_pages(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self.verticalScrollBar().setValue(0)
        self._arrange()

    def set_close_up(self, close_up: bool) -> None:
        """Fills the width with a page, instead of showing all of it."""
        self._close_up = close_up
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = QRectF(self.viewport().rect())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, QColor(colours().line))
            for page, place in zip(self.pages, self._places, strict=True):
                shown = place.translated(0, -self.verticalScrollBar().value())
                if shown.intersects(view):
                    _paint_page(painter, page, shown)
            if self.hasFocus():
                painter.setPen(QPen(QColor(colours().accent), 2))
                painter.drawRect(view.adjusted(1, 1, -1, -1))

    def _arrange(self) -> None:
        width, height = self.viewport().width() - 2 * _GAP, self.viewport().height() - 2 * _GAP
        fit = min((min(width / page.width, height / page.height) for page in self.pages), default=1)
        rows: list[list[QSizeF]] = []
        for page in self.pages:
            size = QSizeF(page.width, page.height) * (width / page.width if self._close_up else fit)
            if not rows or _breadth([*rows[-1], size]) > width:
                rows.append([])
            rows[-1].append(size)
        self._places, top = [], float(_GAP)
        for row in rows:
            left = _GAP + (width - _breadth(row)) / 2
            for size in row:
                self._places.append(QRectF(QPointF(left, top), size))
                left += size.width() + _GAP
            top += max(size.height() for size in row) + _GAP
        bar = self.verticalScrollBar()
        bar.setRange(0, max(0, round(top) - self.viewport().height()))
        bar.setPageStep(height + _GAP)
        self.viewport().update()


def _breadth(row: list[QSizeF]) -> float:
    return sum(size.width() for size in row) + _GAP * (len(row) - 1)


def _paint_page(painter: QPainter, page: Page, box: QRectF) -> None:
    painter.save()
    painter.setPen(QColor(FAINT))
    painter.setBrush(QColor(WHITE))
    painter.drawRect(box)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.translate(box.topLeft())
    painter.scale(box.width() / page.width, box.height() / page.height)
    page.paint(painter)
    painter.restore()
