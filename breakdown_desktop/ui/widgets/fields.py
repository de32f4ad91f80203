"""Text fields that keep their text and caret while the rest of the window redraws."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QSpinBox

from ...rules.model import MAX_TEXT

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class LineEdit(QLineEdit):
    """Enter never travels on to the wizard, nor Escape when somebody listens for `escaped`."""

    escaped = Signal()

    def __init__(self, name: str, placeholder: str = "", text: str = "", keeps_enter: bool = True) -> None:
        super().__init__()
        self._keeps_enter = keeps_enter
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        # Qt would cut a long paste short in silence. Past our own limit, the rules refuse it aloud.
        self.setMaxLength(4 * MAX_TEXT)
        self.show_text(text)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.receivers("2escaped()"):
            self.escaped.emit()
            return
        if event.key() in ENTER and QApplication.activePopupWidget():
            # A list of suggestions acts on Enter only if its field has not.
            event.ignore()
            return
        super().keyPressEvent(event)
        if event.key() in ENTER and self._keeps_enter:
            event.accept()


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
