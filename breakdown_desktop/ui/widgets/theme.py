"""Every colour and size. Painted widgets ask `colours()`, `font()` and `px()` each time they draw."""

import re
from collections.abc import Mapping
from functools import lru_cache
from string import Template
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from ...bundled import resource

ThemeName = Literal["dark", "light"]
SCALES = (80, 90, 100, 110, 125, 150, 175, 200)
SMALL, BODY, LARGE, TITLE = 12, 14, 17, 19
QT_ARGUMENTS = ("-style", "Fusion")
"""The style sheet is written for Fusion. `setStyle` would cost each launch the 570 constants of `QStyle`."""


class Colours(NamedTuple):
    """Every ink reads at 4.5:1 or better on `window`, `panel` and `raised`; `ink` reads on every fill."""

    window: str
    panel: str
    raised: str
    hover: str
    line: str
    faint: str
    """Outlines that carry meaning, such as an empty place in a Pool."""
    text: str
    muted: str
    accent: str
    warning: str
    danger: str
    good: str
    ink: str
    dice: Mapping[str, str]
    characters: tuple[str, ...]


THEMES: Mapping[ThemeName, Colours] = {
    "dark": Colours(
        window="#14161a",
        panel="#1d2026",
        raised="#282c35",
        hover="#333843",
        line="#383e49",
        faint="#6a7382",
        text="#eef0f4",
        muted="#a6adba",
        accent="#b5a0f2",
        warning="#f5b942",
        danger="#ff8f85",
        good="#7fd4ae",
        ink="#14161a",
        dice={
            "blue": "#5cb8ee",
            "orange": "#f3874f",
            "yellow": "#e6cb4e",
            "green": "#7ccf7a",
            "rose": "#f291b8",
            "teal": "#56d2c8",
            "violet": "#b5a0f2",
            "white": "#f2f2ee",
            "red": "#ff7b72",
            "black": "#939aa6",
        },
        characters=("#7fd4ae", "#ec9dc4", "#9fb4f7", "#dcbc8a", "#c3d96f", "#7ed3e6", "#f5a08f", "#d3b0ea"),
    ),
    "light": Colours(
        window="#e8eaee",
        panel="#ffffff",
        raised="#f1f2f6",
        hover="#e4e7ed",
        line="#ccd1da",
        faint="#868e9c",
        text="#1a1d23",
        muted="#535b69",
        accent="#6642c0",
        warning="#8f5200",
        danger="#b3261e",
        good="#146c48",
        ink="#ffffff",
        dice={
            "blue": "#0d66a8",
            "orange": "#b2400b",
            "yellow": "#7d6200",
            "green": "#2a7226",
            "rose": "#b02a68",
            "teal": "#00706b",
            "violet": "#6642c0",
            "white": "#60666f",
            "red": "#bb2118",
            "black": "#16181c",
        },
        characters=("#146f4b", "#ab2d6e", "#3853bd", "#80591a", "#546d00", "#086c82", "#ad3f28", "#7d3fa6"),
    ),
}


class _Signals(QObject):
    changed = Signal()


class _Look:
    """Not a `QObject` itself, whose attributes are slow to read."""

    def __init__(self) -> None:
        self.name: ThemeName = "dark"
        self.scale = 100
        self.styled: tuple[ThemeName, int] | None = None
        """What the style sheet was made for."""
        self._signals = _Signals()
        self.changed = self._signals.changed
        """The theme or the text size has changed. Widgets repaint by themselves; this is for cached sizes."""


look = _Look()


def colours() -> Colours:
    return THEMES[look.name]


def character_colour(index: int | None) -> str:
    """Return a character's colour, or the facilitator's for None."""
    return colours().accent if index is None else colours().characters[index]


def px(size: float) -> int:
    """Scale a length with the text size."""
    return round(size * look.scale / 100)


def font(size: float = BODY, bold: bool = False) -> QFont:
    return _font(px(size), bold)[0]


def metrics(size: float = BODY, bold: bool = False) -> QFontMetrics:
    return _font(px(size), bold)[1]


def apply(name: ThemeName, scale: int = 100) -> None:
    choose(name, scale)
    apply_stylesheet()


def choose(name: ThemeName, scale: int) -> None:
    """Set the palette and the font. `apply_stylesheet` must follow before any widget is shown."""
    look.name, look.scale = name, scale
    if look.styled != (name, scale):
        # Asking Qt for a dark colour scheme does nothing outside GNOME and KDE.
        QApplication.setPalette(_palette(colours()))
        QApplication.setFont(font())


def apply_stylesheet() -> None:
    """Set the style sheet. At launch this comes last, as under one each new parent restyles a widget."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    earlier, look.styled = look.styled, (look.name, look.scale)
    if earlier != look.styled:
        app.setStyleSheet(_stylesheet())
        if earlier:
            look.changed.emit()


def _stylesheet() -> str:
    folder = resource("theme")
    template = (folder / "style.qss").read_text(encoding="utf-8").partition("*/")[2]
    scaled = re.sub(r"(\d+)sp\b", lambda length: f"{px(int(length[1]))}px", template)
    return Template(scaled).substitute(colours()._asdict(), theme=look.name, icons=folder.as_posix())


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool) -> tuple[QFont, QFontMetrics]:
    made = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made, QFontMetrics(made)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.raised), QColor(c.window))
    for colour, roles in (
        (c.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.BrightText)),
        (c.panel, (role.Base,)),
        (c.raised, (role.AlternateBase, role.ToolTipBase)),
        (c.muted, (role.PlaceholderText,)),
        (c.accent, (role.Highlight, role.Link, role.LinkVisited, role.Accent)),
        (c.ink, (role.HighlightedText,)),
        (c.line, (role.Mid, role.Dark)),
    ):
        for slot in roles:
            palette.setColor(slot, QColor(colour))
    for slot in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, slot, QColor(c.faint))
    return palette
