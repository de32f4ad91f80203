"""Text fields that keep their text and caret while the rest of the window redraws."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QLineEdit, QSpinBox

from .drafts import Draft

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class LineEdit(QLineEdit):
    """Keeps its draft. Enter never travels on to the stage, nor Escape if somebody listens for `escaped`."""

    escaped = Signal()
    left = Signal()
    """The keyboard has moved to another control."""

    def __init__(self, name: str, placeholder: str = "", text: str = "", keeps_enter: bool = True) -> None:
        super().__init__()
        self._keeps_enter = keeps_enter
        self.draft = Draft(self, name, self.text, self._replace, self.can_undo)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        # Qt would cut a long paste short in silence. Past our own limit, the rules refuse it aloud.
        self.setMaxLength(2**30)
        self.textChanged.connect(self.draft.record)
        if text:
            self.show_text(text)

    def show_text(self, stored: str) -> None:
        self.draft.receive(stored)

    def begin(self, letter: str = "") -> None:
        """Take the keyboard, and start a sentence at the end if its capital `letter` is given."""
        self.activateWindow()
        self.setFocus()
        if letter:
            self.end(False)
            self.insert(f" {letter}" if self.text() else letter)

    def can_undo(self, undo: bool) -> bool:
        return self.isUndoAvailable() if undo else self.isRedoAvailable()

    def showEvent(self, event: QShowEvent) -> None:
        self.draft.attach()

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
        super().keyPressEvent(event)
        if event.key() in ENTER and self._keeps_enter:
            event.accept()

    def _replace(self, text: str) -> None:
        self.setText(text)
        if not self.hasFocus():
            self.setCursorPosition(0)


def leaves_field(event: QFocusEvent) -> bool:
    """Say whether the keyboard has really moved on, rather than to a menu or to another program."""
    return event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


def number(name: str, lowest: int, highest: int, value: int) -> QSpinBox:
    made = QSpinBox()
    made.setAccessibleName(name)
    made.setRange(lowest, highest)
    made.setValue(value)
    return made


def options(name: str, texts: Iterable[str] = ()) -> QComboBox:
    """Make a drop-down that never widens its page to fit a long entry."""
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(9)
    made.addItems(list(texts))
    return made
