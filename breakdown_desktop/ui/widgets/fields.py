"""Text fields that keep their text and caret while the rest of the window redraws."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
    QTextLayout,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QCompleter,
    QLineEdit,
    QSpinBox,
    QStyledItemDelegate,
)

from ...views.linked_text import LinkedText
from .drafts import Draft
from .mentions import Mentions
from .theme import mention_tint, px, style_window

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class LineEdit(QLineEdit):
    """Keeps its draft. Enter never travels on to the stage, nor Escape if somebody listens for `escaped`."""

    escaped = Signal()
    left = Signal()
    """The keyboard has moved to another control."""

    def __init__(self, name: str, placeholder: str = "", text: str = "", keeps_enter: bool = True) -> None:
        super().__init__()
        self._keeps_enter = keeps_enter
        self.mentions = Mentions(self, self)
        self.draft = Draft(self, name, self.text, self._replace, self.can_undo)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        # Qt would cut a long paste short in silence. Past our own limit, the rules refuse it aloud.
        self.setMaxLength(2**30)
        self.textChanged.connect(self.draft.record)
        if text:
            self.show_text(text)

    def text(self) -> str:
        """Return the text as it is stored, with the ids of its mentions."""
        return self.mentions.text.stored

    def setText(self, stored: str | None) -> None:
        self.mentions.show(stored or "")

    def shown(self) -> str:
        return super().text()

    def selection(self) -> tuple[int, int]:
        caret = self.cursorPosition()
        return (self.selectionStart(), self.selectionEnd()) if self.hasSelectedText() else (caret, caret)

    def type_over(self, start: int, end: int, text: str) -> None:
        self.setSelection(start, end - start)
        self.insert(text)

    def show_linked(self, text: LinkedText) -> None:
        super().setText(text.shown)
        self.update()

    def caret_box(self) -> QRect:
        return self.cursorRect()

    def show_text(self, stored: str) -> None:
        self.draft.receive(stored)

    def can_undo(self, undo: bool) -> bool:
        return self.isUndoAvailable() if undo else self.isRedoAvailable()

    def showEvent(self, event: QShowEvent) -> None:
        self.draft.attach()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Leave a dropped file to the card or the window, rather than insert its path."""
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.echoMode() == QLineEdit.EchoMode.Normal and (stretches := self.mentions.stretches()):
            self._tint(stretches)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.mentions.click(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        self.mentions.typed(event.commitString())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.installEventFilter(self.draft)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.removeEventFilter(self.draft)
        if leaves_field(event):
            self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        suggestions, escape = QApplication.activePopupWidget(), event.key() == Qt.Key.Key_Escape
        if isinstance(suggestions, QAbstractItemView) and (escape or event.key() in ENTER):
            if escape or suggestions.selectionModel().hasSelection():
                # The list acts on a key only if its field has not.
                event.ignore()
                return
            suggestions.hide()
        if escape and self.receivers("2escaped()"):
            self.escaped.emit()
            return
        self.mentions.handle_key(event, super().keyPressEvent)
        if event.key() in ENTER and self._keeps_enter:
            event.accept()

    def _tint(self, stretches: list[tuple[int, int]]) -> None:
        """Mark the mentions. A line edit has no formats, so the text is measured again from the caret."""
        layout = QTextLayout(self.shown(), self.font())
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()

        def x(place: int) -> float:
            return float(line.cursorToX(place)[0])  # type: ignore[index]  # It returns the place too.

        caret = QRectF(self.cursorRect())
        shift = caret.center().x() - x(self.cursorPosition())
        with QPainter(self) as painter:
            painter.setClipRect(self.rect().adjusted(2, 0, -px(6), 0))
            for start, end in stretches:
                box = QRectF(shift + x(start), caret.top(), x(end) - x(start), caret.height())
                painter.fillRect(box.normalized().adjusted(-1, 0, 1, 0), mention_tint())

    def _replace(self, text: str) -> None:
        self.setText(text)
        if not self.hasFocus():
            self.setCursorPosition(0)


L = TypeVar("L", bound=LineEdit)


def without_mentions(field: L) -> L:
    """Keep "@" as text in a field that holds a name, or that is no part of the story."""
    field.mentions.offered = False
    return field


def leaves_field(event: QFocusEvent) -> bool:
    """Say whether the keyboard has really moved on, rather than to a menu or to another program."""
    return event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


def number(name: str, lowest: int, highest: int, value: int) -> QSpinBox:
    made = QSpinBox()
    made.setAccessibleName(name)
    made.setRange(lowest, highest)
    made.setValue(value)
    return made


def style_suggestions(completer: QCompleter) -> None:
    """Call it before the list is shown. Having no parent, the list gets no style sheet by itself."""
    popup = completer.popup()
    assert popup
    if not popup.property("role"):
        popup.setProperty("role", "popup")
        # The completer's own delegate ignores the style sheet's padding when it measures rows.
        popup.setItemDelegate(QStyledItemDelegate(popup))
    style_window(popup)
    popup.ensurePolished()


def options(name: str, texts: Iterable[str] = ()) -> QComboBox:
    """Make a drop-down that never widens its page to fit a long entry."""
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(9)
    made.addItems(list(texts))
    return made
