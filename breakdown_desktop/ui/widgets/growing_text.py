"""A text field that grows with what is written."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from .text_area import TextArea
from .theme import metrics, px

_MAX_LINES = 40
"""Longer text scrolls inside its field."""


class GrowingText(TextArea):
    def __init__(self, name: str, placeholder: str = "", lines: int = 1) -> None:
        super().__init__(name, placeholder, lines=0)
        self._lines = lines
        self._asked = 0
        self.setMinimumHeight(0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def sizeHint(self) -> QSize:
        line, margins = metrics().lineSpacing(), 2 * self.document().documentMargin()
        text = min(max(self.document().size().height(), self._lines * line + margins), _MAX_LINES * line)
        frame = self.contentsMargins()
        return QSize(px(120), round(text) + frame.top() + frame.bottom() + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self._follow_caret()

    def _fit(self) -> None:
        long = self.document().size().height() > _MAX_LINES * metrics().lineSpacing()
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if long else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(policy)
        if (height := self.sizeHint().height()) != self._asked:
            self._asked = height
            self.updateGeometry()

    def _follow_caret(self) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and self.hasFocus() and (page := area.widget()):
            caret = self.viewport().mapTo(page, self.cursorRect().center())
            area.ensureVisible(caret.x(), caret.y(), 0, px(44))
