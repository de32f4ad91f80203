"""Claims a key ahead of the window's shortcuts."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget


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
