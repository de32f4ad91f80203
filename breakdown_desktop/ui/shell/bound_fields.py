"""Fields that send each keystroke to the campaign, and keep the caret through changes from elsewhere."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QTextEdit, QWidget

from ...rules.campaign import Campaign
from ...rules.moves import Move
from ..widgets.fields import ENTER, LineEdit
from ..widgets.text_area import plain_text
from ..widgets.theme import metrics, px
from .live import LiveTable

Write = Callable[[str], Move[Campaign]]

_TALLEST = 40
"""In lines. Longer text scrolls inside its field."""


class _Link:
    """Tells a field's own typing from a change made elsewhere. Text that was refused stays in the field."""

    def __init__(self, live: LiveTable, write: Write, show: Callable[[str], None]) -> None:
        self._live, self._write, self._show = live, write, show
        self._stored = ""
        self._busy = False

    def send(self, text: str, source: QWidget) -> None:
        if self._busy:
            return
        self._busy = True
        try:
            if not self._live.play(self._write(text), source) and self._live.table.locked:
                self._show(self._stored)
        finally:
            self._busy = False

    def receive(self, stored: str) -> None:
        changed, self._stored = stored != self._stored, stored
        if changed and not self._busy:
            self._busy = True
            self._show(stored)
            self._busy = False


class BoundLineEdit(LineEdit):
    def __init__(self, live: LiveTable, write: Write, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._link = _Link(live, write, self.show_text)
        self.textEdited.connect(self._send)

    def show_stored(self, text: str) -> None:
        self._link.receive(text)

    def _send(self, text: str) -> None:
        self._link.send(text, self)


class BoundTextEdit(QTextEdit):
    """Plain text that grows with what is written. Tab moves on."""

    def __init__(
        self, live: LiveTable, write: Write, name: str, placeholder: str = "", lines: int = 1
    ) -> None:
        super().__init__()
        self._lines = lines
        self._link = _Link(live, write, self._patch)
        self._filled = False
        self._asked = 0
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.textChanged.connect(self._send)

    def text(self) -> str:
        return plain_text(self.document())

    def show_stored(self, text: str) -> None:
        self._link.receive(text)
        if not self._filled:
            self._filled = True
            self.document().clearUndoRedoStacks()
            self.moveCursor(QTextCursor.MoveOperation.Start)

    def sizeHint(self) -> QSize:
        line, margins = metrics().lineSpacing(), 2 * self.document().documentMargin()
        text = min(max(self.document().size().height(), self._lines * line + margins), _TALLEST * line)
        frame = self.contentsMargins()
        return QSize(px(120), round(text) + frame.top() + frame.bottom() + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            # Shift+Enter would store a line separator that other programs do not show.
            self.insertPlainText("\n")
        else:
            super().keyPressEvent(event)
        self._follow_caret()

    def _send(self) -> None:
        self._link.send(self.text(), self)

    def _patch(self, new: str) -> None:
        """Replace only what differs, so that the caret keeps its place in the rest."""
        old = self.text()
        start = _shared(old, new)
        end = _shared(old[start:][::-1], new[start:][::-1])
        cursor = QTextCursor(self.document())
        cursor.setPosition(_units(old[:start]))
        cursor.setPosition(_units(old[: len(old) - end]), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(new[start : len(new) - end])

    def _fit(self) -> None:
        long = self.document().size().height() > _TALLEST * metrics().lineSpacing()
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


def _shared(old: str, new: str) -> int:
    """Count the characters that both texts start with."""
    differing = (place for place, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _units(text: str) -> int:
    """Count a text as Qt does, in UTF-16 units, so that an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
