"""Claims a key ahead of the window's shortcuts."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent


def take_key(event: QKeyEvent, action: Callable[[], object] | None, repeats: bool = False) -> bool:
    """Accept the key if it has an action, and run that on the press itself. Return whether it had one."""
    if action is None:
        return False
    event.accept()
    # A key held down a moment too long must not answer the next question as well.
    if event.type() == QEvent.Type.KeyPress and (repeats or not event.isAutoRepeat()):
        action()
    return True
