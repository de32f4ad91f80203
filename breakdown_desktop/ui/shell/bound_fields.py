"""Fields that send each keystroke to the campaign, and keep the caret through changes from elsewhere."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from ...rules.campaign import Campaign
from ...rules.moves import Move
from ..widgets.fields import LineEdit
from ..widgets.text_area import TextArea
from ..widgets.theme import metrics, px
from .live import LiveTable

Write = Callable[[str], Move[Campaign]]
_MAX_LINES = 40
"""Longer text scrolls inside its field."""


class _Binding:
    """Sends a field's typing to the campaign. Text that is refused stays in the field, as a draft."""

    def __init__(self, live: LiveTable, write: Write, field: LineEdit | TextArea) -> None:
        self._live, self._write, self._field = live, write, field
        self._sending = False
        self._stored: str | None = None

    def send(self) -> None:
        field = self._field
        self._sending = True
        try:
            taken = self._live.play(self._write(field.text()), field)
        finally:
            self._sending = False
        if taken:
            field.draft.accept(self._stored)
        elif self._live.table.locked:
            field.draft.discard()

    def receive(self, stored: str) -> None:
        self._stored = stored
        if not self._sending:
            self._field.draft.receive(stored)

    def made_last_change(self) -> bool:
        """Say whether the field's own undo would do what the toolbar offers."""
        return self._field.draft.pending or self._live.last_source is self._field


class BoundLineEdit(LineEdit):
    def __init__(self, live: LiveTable, write: Write, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._binding = _Binding(live, write, self)
        self.textEdited.connect(self._send)

    def show_stored(self, text: str) -> None:
        self._binding.receive(text)

    def can_undo(self, undo: bool) -> bool:
        return super().can_undo(undo) and self._binding.made_last_change()

    def _send(self) -> None:
        self._binding.send()


class BoundTextEdit(TextArea):
    """Grows with what is written."""

    def __init__(
        self, live: LiveTable, write: Write, name: str, placeholder: str = "", lines: int = 1
    ) -> None:
        super().__init__(name, placeholder, lines=0)
        self._lines = lines
        self._binding = _Binding(live, write, self)
        self._asked = 0
        self.setMinimumHeight(0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.edited.connect(self._send)

    def show_stored(self, text: str) -> None:
        self._binding.receive(text)

    def can_undo(self, undo: bool) -> bool:
        return super().can_undo(undo) and self._binding.made_last_change()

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

    def _send(self) -> None:
        self._binding.send()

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
