"""Presses keys by their place on the keyboard, with the native codes and characters that a system sends."""

import sys
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

PLACES = "1234567890-=QWERTYUIOPASDFGHJKLZXCVBNM,./"
_X11 = (*range(10, 22), *range(24, 34), *range(38, 47), *range(52, 62))
_MAC = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37),
    *(6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
)
_MODIFIERS = {
    "Ctrl": Qt.KeyboardModifier.ControlModifier,
    "Shift": Qt.KeyboardModifier.ShiftModifier,
    "Alt": Qt.KeyboardModifier.AltModifier,
}
_DEAD = "^"


class Layout(NamedTuple):
    """What each of `PLACES` types, as Qt reported it under X11. A caret marks a dead key."""

    plain: str
    shifted: str


LAYOUTS = {
    "us": Layout("1234567890-=qwertyuiopasdfghjklzxcvbnm,./", "!@#$%^&*()_+QWERTYUIOPASDFGHJKLZXCVBNM<>?"),
    "ru": Layout("1234567890-=йцукенгшщзфывапролдячсмитьбю.", '!"№;%:?*()_+ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮ,'),
    "gr": Layout("1234567890-=;ςερτυθιοπασδφγηξκλζχψωβνμ,./", "!@#$%^&*()_+:ΣΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ<>?"),
    "il": Layout("1234567890-=/'קראטוןםפשדגכעיחלךזסבהנמצתץ.", "!@#$%^&*)(_+QWERTYUIOPASDFGHJKLZXCVBNM><?"),
    "ara": Layout("1234567890-=ضصثقفغعهخحشسيبلاتنمئءؤرﻻىةوزظ", "!@#$%^&*)(_+ًٌَُﻹإ`÷×؛ٍِ][ﻷأـ،/~ْ}{ﻵآ',.؟"),
    "fr": Layout("&é\"'(-è_çà)=azertyuiopqsdfghjklwxcvbn,;:!", "1234567890°+AZERTYUIOPQSDFGHJKLWXCVBN?./§"),
    "cz": Layout("+ěščřžýáíé=^qwertzuiopasdfghjklyxcvbnm,.-", "1234567890%^QWERTZUIOPASDFGHJKLYXCVBNM?:_"),
    "de": Layout("1234567890ß^qwertzuiopasdfghjklyxcvbnm,.-", '!"§$%&/()=?^QWERTZUIOPASDFGHJKLYXCVBNM;:_'),
    "dvorak": Layout(
        "1234567890[]',.pyfgcrlaoeuidhtn;qjkxbmwvz", '!@#$%^&*(){}"<>PYFGCRLAOEUIDHTN:QJKXBMWVZ'
    ),
}


class Keyboard:
    def __init__(self, driver, layout):
        self._driver, self._layout = driver, LAYOUTS[layout]

    def press(self, keys):
        """Press keys as their owner would: a letter where the layout has it, and the rest by US place."""
        for chord in keys.split():
            *held, name = chord.split("+")
            found = self._layout.plain.find(name.lower()) if name.isalpha() else -1
            self._press(found if found >= 0 else PLACES.index(name), held)

    def type(self, character):
        """Press whichever key types this character, with Shift if it needs it."""
        plain = character in self._layout.plain
        self._press(self._layout[not plain].index(character), [] if plain else ["Shift"])

    def _press(self, place, held):
        typed = self._layout["Shift" in held][place]
        key = Qt.Key.Key_Dead_Acute if typed == _DEAD else ord(typed if typed == "ß" else typed.upper())
        modifiers = Qt.KeyboardModifier(sum(_MODIFIERS[name].value for name in held))
        text = "" if typed == _DEAD or "Ctrl" in held else typed
        codes = {"darwin": (0, _MAC[place]), "win32": (_X11[place] - 8, 0)}.get(
            sys.platform, (_X11[place], 0)
        )
        window = QApplication.focusWindow()
        override, press = (
            QKeyEvent(kind, key, modifiers, *codes, 0, text)
            for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        )
        override.ignore()
        QApplication.sendEvent(window, override)
        if override.isAccepted():
            # As with a real key, shortcuts are now passed over. `sendEvent` would try them again.
            QCoreApplication.notify(QApplication.instance(), window, press)
        else:
            QApplication.sendEvent(window, press)
        self._driver.settle()
