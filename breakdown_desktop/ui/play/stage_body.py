"""Shares the stage's height between its page and its question, so that the question is always in view."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from ..widgets.basics import column, container, scrolling
from ..widgets.theme import px

_LEAST_PAGE = 56


class StageBody(QWidget):
    """The page scrolls first. The question scrolls only when it would leave the page next to nothing."""

    def __init__(self, question: QLayout, fit_page: Callable[[int, int], None]) -> None:
        """`fit_page` is told the page's width and the height that is free for it."""
        super().__init__()
        self._fit_page = fit_page
        self._pages = column(gap=0)
        self._top, self._foot = container(self._pages), container(question)
        self.page_area, self.question_area = scrolling(self._top), scrolling(self._foot)
        self.close_up = False
        """The question follows the page directly. Otherwise it stands at the foot."""
        for area in (self.page_area, self.question_area):
            area.setParent(self)
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for content in (self._top, self._foot):
            content.installEventFilter(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def add_page(self, page: QWidget) -> None:
        page.hide()
        self._pages.addWidget(page)

    def arrange(self) -> None:
        width, gap = self.width(), px(8)
        room = self.height() - gap
        foot = _height(self._foot, width)
        self._fit_page(width, room - foot)
        top = _height(self._top, width)
        foot = min(foot, room - min(top, px(_LEAST_PAGE)))
        top = min(top, room - foot) if self.close_up else room - foot
        self.page_area.setGeometry(0, 0, width, top)
        self.question_area.setGeometry(0, top + gap, width, foot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.arrange()
        return False


def _height(widget: QWidget, width: int) -> int:
    return widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
