"""Several lines of plain text."""

from PySide6.QtCore import QMimeData, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QTextEdit

from ...views.linked_text import LinkedText, shared, units
from .drafts import Draft
from .fields import ENTER, leaves_field
from .mentions import Mentions
from .theme import look, mention_tint, metrics, px

_MAX_LINES = 40
"""Longer text scrolls inside its field."""


class TextArea(QTextEdit):
    """Keeps its draft. Tab moves on."""

    edited = Signal()
    """The user has changed the text."""
    left = Signal()
    """The keyboard has moved to another control."""

    def __init__(self, name: str, placeholder: str = "", text: str = "", lines: int = 3) -> None:
        super().__init__()
        self._patching = False
        self._tinted = False
        self.mentions = Mentions(self, self)
        self.draft = Draft(self, name, self.text, self.mentions.show, self.can_undo)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(metrics().lineSpacing() * lines + px(14))
        self.textChanged.connect(self._follow_text)
        look.changed.connect(self._tint)
        if text:
            self.show_text(text)

    def text(self) -> str:
        """Return the text as it is stored, with the ids of its mentions."""
        return self.mentions.text.stored

    def shown(self) -> str:
        """Return the text with its no-break spaces, which `toPlainText` drops."""
        return self.document().toRawText().replace("\u2029", "\n")

    def selection(self) -> tuple[int, int]:
        cursor = self.textCursor()
        return cursor.selectionStart(), cursor.selectionEnd()

    def type_over(self, start: int, end: int, text: str) -> None:
        self._between(start, end).insertText(text)

    def caret_box(self) -> QRect:
        return self.cursorRect().translated(self.viewport().pos())

    def show_text(self, stored: str) -> None:
        self.draft.receive(stored)

    def can_undo(self, undo: bool) -> bool:
        return self.document().isUndoAvailable() if undo else self.document().isRedoAvailable()

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.minimumHeight())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.draft.attach()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.mentions.click(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        self.mentions.typed(event.commitString())

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """Leave a dropped file to the card or the window behind."""
        return super().canInsertFromMimeData(source) and not any(url.isLocalFile() for url in source.urls())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.installEventFilter(self.draft)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.removeEventFilter(self.draft)
        if leaves_field(event):
            self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            # Shift+Enter would store a line separator that other programs do not show.
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            self.mentions.handle_key(event, super().keyPressEvent)

    def _follow_text(self) -> None:
        if not self._patching:
            self._tint()
            self.edited.emit()
            self.draft.record()

    def _tint(self) -> None:
        marks = []
        for start, end in self.mentions.stretches():
            mark = QTextEdit.ExtraSelection()
            mark.cursor = self._between(start, end)
            mark.format.setBackground(mention_tint())
            marks.append(mark)
        if marks or self._tinted:
            self.setExtraSelections(marks)
        self._tinted = bool(marks)

    def _between(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def show_linked(self, text: LinkedText) -> None:
        """Replace only what differs, so that the caret keeps its place in the rest."""
        old, new = self.shown(), text.shown
        start = shared(old, new)
        end = shared(old[start:][::-1], new[start:][::-1])
        self._patching = True
        self.type_over(units(old[:start]), units(old[: len(old) - end]), new[start : len(new) - end])
        self._patching = False
        self._tint()
        self.document().clearUndoRedoStacks()
        if not old and not self.hasFocus():
            self.moveCursor(QTextCursor.MoveOperation.Start)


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
