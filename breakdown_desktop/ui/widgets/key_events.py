"""Claims a key ahead of the window's shortcuts."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from .keys import key_name

_SAME_WORD_SECONDS = 1.0


def take_key(event: QKeyEvent, action: Callable[[], object] | None, repeats: bool = False) -> bool:
    """Accept the key if it has an action, and run that on the press itself. Return whether it had one."""
    if action is None:
        return False
    event.accept()
    # A key held down a moment too long must not answer the next question as well.
    if event.type() == QEvent.Type.KeyPress and (repeats or not event.isAutoRepeat()):
        action()
    return True


class NextPress(QObject):
    """Takes a widget's next key press away from it. A list would search for the letter, and keep the key."""

    def __init__(self, widget: QWidget, action: Callable[[], object]) -> None:
        super().__init__(widget)
        self._action = action
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            return False
        watched.removeEventFilter(self)
        self.deleteLater()
        self._action()
        return True


class StrayLetter:
    """Spots a sentence with no capital: a letter that nothing took, and another straight after it."""

    def __init__(self) -> None:
        self._letter, self._until = "", 0.0

    def note(self, event: QKeyEvent) -> None:
        """Remember a key that nothing took."""
        if event.type() == QEvent.Type.KeyPress and _is_letter(event):
            self._letter, self._until = event.text(), time.monotonic() + _SAME_WORD_SECONDS

    def continued_by(self, event: QKeyEvent) -> str:
        """Return the start of the sentence if this key goes on with one. The pause's key never does."""
        goes_on = _is_letter(event) or key_name(event) == "Space"
        if not goes_on or key_name(event) == "X" or time.monotonic() > self._until:
            self._until = 0
            return ""
        if event.type() == QEvent.Type.KeyPress:
            self._until = 0
        return self._letter + event.text()


def _is_letter(event: QKeyEvent) -> bool:
    return bool(key_name(event)) and event.text().isalpha()
