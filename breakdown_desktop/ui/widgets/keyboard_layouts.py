"""Makes chords and dice work under any keyboard layout, by translating keys before anything else sees them.

In a chord, a key that types a Latin letter means that letter, wherever it is. Keys of other scripts, and the
row of digits, mean what a US keyboard has in their place. Other keys type what they type, except that the top
row gives digits while the widget with the keyboard, or its window, has the property "digits".
"""

import sys
import unicodedata
from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

from .keys import KEY_EVENTS, typing_text

_Modifier = Qt.KeyboardModifier
_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,./"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM."}
# Places where Greek, Hebrew, Arabic or Russian has an ASCII mark, which must not be taken at its word.
_MARKS = {"Q": ";/", "W": "'", "Z": "~", "C": "{}", "F": "[]", "L": "/", "M": "'", "/": "."}


class LayoutTranslator(QObject):
    """Watches the native window that has the keyboard, through which no widget's other events pass."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() in KEY_EVENTS):
            return False
        key = _translation(event)
        if not key:
            return False
        # Accepting the override keeps shortcuts from the key as typed. Qt tries them with its translation.
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            text = "" if _is_chord(event) else key
            meant = QKeyEvent(event.type(), ord(key), event.modifiers(), text, event.isAutoRepeat())
            QGuiApplication.sendEvent(watched, meant)
        return True


def _translation(event: QKeyEvent) -> str:
    """Return the key to send in place of a press, or nothing to leave it alone."""
    place = _place(event)
    if not place:
        return ""
    if not _is_chord(event):
        # French has "-" on its 6, so the ")" at the end of the row stands in for it.
        on_top_row = place.isdigit() or (place, event.text()) == ("-", ")")
        wanted = on_top_row and not event.modifiers() and event.text() != place and _wants_digits()
        return place if wanted else ""
    typed = chr(event.key()) if 0 < event.key() <= 0xFFFF else ""
    shifted = bool(event.modifiers() & _Modifier.ShiftModifier)
    if typed.isascii() and typed.isalpha():
        # Hebrew has Latin capitals on Shift, so Qt would take Ctrl+Shift+Z for Ctrl+Z.
        return typed if shifted and sys.platform != "darwin" else ""
    meant = _meant_key(place, typed, shifted)
    return "" if meant == typed else meant


def _meant_key(place: str, typed: str, shifted: bool) -> str:
    if place.isdigit():
        return typed if shifted else place
    if place in "-=":
        # French has "-" on its 6 and Czech has "+" on its 1, so these two keys stand in for them.
        if shifted or typed in ("-", "+"):
            return typed
        return "+" if typed == "=" and place == "-" else place
    if typed and (_is_other_script(typed) or typed in _MARKS.get(place, "")):
        return place
    return typed


def _is_chord(event: QKeyEvent) -> bool:
    """Tell a chord from a key that types. Windows reports AltGr as Ctrl with Alt."""
    control, alt = (
        bool(event.modifiers() & key) for key in (_Modifier.ControlModifier, _Modifier.AltModifier)
    )
    return not (control or sys.platform == "darwin") if alt else control


def _wants_digits() -> bool:
    focused = QApplication.focusWidget()
    if focused is None or typing_text():
        return False
    return bool(focused.property("digits") or focused.window().property("digits"))


def _is_other_script(character: str) -> bool:
    return not character.isascii() and not unicodedata.name(character, "").startswith("LATIN")


def _place(event: QKeyEvent) -> str:
    """Return what a US keyboard has where this key is."""
    if sys.platform == "darwin":
        return _places(mac=True).get(event.nativeVirtualKey(), "")
    # X11 and Wayland number the PC's keys from 8.
    return _places(mac=False).get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


@cache
def _places(mac: bool) -> dict[int, str]:
    rows = _MAC_ROWS if mac else _PC_ROWS
    return {code: key for first, keys in rows.items() for code, key in enumerate(keys, first)}
