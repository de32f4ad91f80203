"""Naming keys, as they are pressed and as they are shown. `keyboard_layouts` has made chords Latin."""

import re
import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

_NAMES = {
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Backspace: "Backspace",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Up: "Up",
    Qt.Key.Key_Down: "Down",
    Qt.Key.Key_Left: "Left",
    Qt.Key.Key_Right: "Right",
}
_CHORD = re.compile(r"\b((Ctrl|Alt|Shift)\+)+([A-Z0-9]|F\d+|Enter|Up|Down|Left|Right|Backspace)\b")
_FIELDS = ("QLineEdit", "QPlainTextEdit", "QTextEdit", "QAbstractSpinBox")
KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
_CHORDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class KeyFilter(QObject):
    """While switched on, offers a widget's keys to `take`, ahead of the window's shortcuts.

    Overriding `event` would do the same, but would bring every paint and move through Python.
    """

    def __init__(self, widget: QWidget, take: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(widget)
        self._widget, self._take = widget, take

    def switch(self, on: bool) -> None:
        self._widget.installEventFilter(self) if on else self._widget.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.type() in KEY_EVENTS and self._take(event)


def on_ctrl_enter(widget: QWidget, run: Callable[[], object]) -> None:
    """Call `run` on Ctrl with either Enter key, which Qt tells apart."""
    for key in ("Ctrl+Return", "Ctrl+Enter"):
        QShortcut(key, widget).activated.connect(run)


def key_name(event: QKeyEvent) -> str:
    """Name a key as "3", "Y" or "Enter". A chord, or a key that the table has no use for, has no name."""
    if event.modifiers() & _CHORDS:
        return ""
    key = event.key()
    if name := _NAMES.get(key):  # type: ignore[call-overload]  # Qt's keys are ints.
        return str(name)
    return chr(key) if Qt.Key.Key_Exclam <= key <= Qt.Key.Key_AsciiTilde else ""


def typed_text(event: QKeyEvent) -> str:
    """Return what a key types. Windows reports AltGr as Ctrl with Alt, and on macOS Option types too."""
    held = event.modifiers() & _CHORDS
    alt = Qt.KeyboardModifier.AltModifier
    types = not held or held == (
        alt if sys.platform == "darwin" else alt | Qt.KeyboardModifier.ControlModifier
    )
    return event.text() if types and event.text().isprintable() else ""


def text_as_key(text: str) -> str:
    """Name the key that a character could be on the stage. A digit of any script is its number."""
    if len(text) != 1:
        return ""
    if text.isspace():
        return "Space"
    return str(int(text)) if text.isdecimal() else text if text.isascii() else ""


def stage_key(event: QKeyEvent) -> str:
    """Name a key as the stage does: by what it types, or else as "Enter" or "Ctrl+Up"."""
    if text := typed_text(event):
        return text_as_key(text)
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return key_name(event) or QKeySequence(held.value | event.key()).toString().replace("Return", "Enter")


def native_keys(text: str) -> str:
    """Write each chord in a text, such as Ctrl+D, as this platform does."""
    return _CHORD.sub(
        lambda chord: QKeySequence(chord[0]).toString(QKeySequence.SequenceFormat.NativeText), text
    )


def typing_text() -> bool:
    """Say whether keys are going into a text. The stage's line is "resting" while it is empty."""
    focused = QApplication.focusWidget()
    if focused is None or focused.property("resting") or focused.property("readOnly"):
        return False
    return any(map(focused.inherits, _FIELDS))


def take_key(event: QKeyEvent, action: Callable[[], object] | None, repeats: bool = False) -> bool:
    """Accept the key if it has an action, and run that on the press itself. Return whether it had one."""
    if action is None:
        return False
    event.accept()
    # A key held down a moment too long must not answer the next question as well.
    if event.type() == QEvent.Type.KeyPress and (repeats or not event.isAutoRepeat()):
        action()
    return True
