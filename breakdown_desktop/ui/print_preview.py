"""Shows pages as they will print. Only those in view are painted, so a long job scrolls freely."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from ..documents.page import Page
from ..documents.text import FAINT, WHITE
from .theme import colours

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
        zoom = width / max((page.width for page in self.pages), default=1)
        if not self._close_up:
            zoom = min(zoom, height / max((page.height for page in self.pages), default=1))
        rows: list[list[Page]] = []
        for page in self.pages:
            if not rows or _breadth([*rows[-1], page], zoom) > width:
                rows.append([])
            rows[-1].append(page)
        self._places, top = [], float(_GAP)
        for row in rows:
            left = _GAP + (width - _breadth(row, zoom)) / 2
            for page in row:
                self._places.append(QRectF(left, top, page.width * zoom, page.height * zoom))
                left += page.width * zoom + _GAP
            top += max(page.height for page in row) * zoom + _GAP
        bar = self.verticalScrollBar()
        bar.setRange(0, max(0, round(top) - self.viewport().height()))
        bar.setPageStep(height + _GAP)
        self.viewport().update()


def _breadth(row: list[Page], zoom: float) -> float:
    return sum(page.width for page in row) * zoom + _GAP * (len(row) - 1)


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
