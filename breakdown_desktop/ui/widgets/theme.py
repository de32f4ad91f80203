"""Every colour and size. Painted widgets ask `colours()`, `font()` and `px()` each time they draw."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from string import Template
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from ...bundled import resource

ThemeName = Literal["dark", "light"]
SCALES = (80, 90, 100, 110, 125, 150, 175, 200)
SMALL, BODY, LARGE, TITLE, HEADLINE = 12, 14, 17, 19, 28
_ROOMY_WIDTH, _ROOMY_HEIGHT = 1400, 740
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
    """Violet. As an ink or an edge it marks what is private, and as a fill the button that comes next."""
    private: str
    """The ground behind private words."""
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
        accent="#b9a5f5",
        private="#272538",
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
            "violet": "#b9a5f5",
            "white": "#f2f2ee",
            "red": "#ff7b72",
            "black": "#939aa6",
            "grey": "#a6adba",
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
        private="#f3effd",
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
            "grey": "#60666f",
        },
        characters=("#146f4b", "#ab2d6e", "#3853bd", "#80591a", "#546d00", "#086c82", "#ad3f28", "#7d3fa6"),
    ),
}


# Where each colour goes in Qt's palette, by the names that style sheets use. The sheet reads the first.
_ROLES = {
    "window": ("window",),
    "panel": ("base",),
    "raised": ("alternate-base", "button", "tool-tip-base"),
    "hover": ("midlight",),
    "line": ("mid",),
    "faint": ("shadow",),
    "text": ("text", "window-text", "button-text", "tool-tip-text"),
    "muted": ("dark", "placeholder-text"),  # Qt 6.8 cannot read the second in a sheet.
    "accent": ("highlight", "link", "accent"),
    "private": ("light",),
    "warning": ("link-visited",),
    "danger": ("bright-text",),
    "ink": ("highlighted-text",),
}


class _Restyler(QObject):
    """Has widgets read the palette and font again: visible ones at once, and the rest when next shown."""

    def restyle(self, widget: QWidget) -> None:
        if widget.isHidden():
            widget.installEventFilter(self)
            return
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        QWidget.update(widget)
        for child in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            self.restyle(child)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
            watched.removeEventFilter(self)
            self.restyle(watched)
        return False


class _Signals(QObject):
    changed = Signal()


class _Look:
    """Not a `QObject` itself, whose attributes are slow to read."""

    def __init__(self) -> None:
        self.name: ThemeName = "dark"
        self.scale = 100
        self.restyler = _Restyler()
        self._signals = _Signals()
        self.changed = self._signals.changed
        """The theme or the text size has changed. Widgets repaint by themselves; this is for cached sizes."""


look = _Look()


def colours() -> Colours:
    return THEMES[look.name]


def mention_tint() -> QColor:
    tint = QColor(colours().muted)
    tint.setAlpha(55)
    return tint


def character_colour(index: int | None) -> str:
    """Return a character's colour, or the facilitator's for None."""
    return colours().accent if index is None else colours().characters[index]


def px(size: float) -> int:
    """Scale a length with the text size."""
    return round(size * look.scale / 100)


class Scaled(QObject):
    """Calls one of a widget's setters with these lengths, now and whenever the text size changes."""

    def __init__(self, widget: QWidget, setter: Callable[..., None], *lengths: float) -> None:
        super().__init__(widget)
        self._setter, self._lengths = setter, lengths
        self._apply()
        look.changed.connect(self._apply)

    def _apply(self) -> None:
        self._setter(*map(px, self._lengths))


def usual_scale(window: QSize) -> int:
    """Return the text size that suits a window: type and dice grow once the table has room to spare."""
    room = min(window.width() / _ROOMY_WIDTH, window.height() / _ROOMY_HEIGHT) * 100
    return max(scale for scale in SCALES if scale <= max(100, room))


def font(size: float = BODY, bold: bool = False) -> QFont:
    return _font(px(size), bold)[0]


def metrics(size: float = BODY, bold: bool = False) -> QFontMetrics:
    return _font(px(size), bold)[1]


def apply(name: ThemeName, scale: int = 100) -> None:
    """Change the look of the windows that are open."""
    earlier = look.name, look.scale
    if earlier == (name, scale):
        return
    choose(name, scale)
    for window in QApplication.topLevelWidgets():
        if window.styleSheet():
            style_window(window)
            look.restyler.restyle(window)
    look.changed.emit()


def choose(name: ThemeName, scale: int) -> None:
    """Set the palette and the font."""
    look.name, look.scale = name, scale
    # The scheme colours the title bar and the system's dialogs. Not every desktop gives a palette for it.
    QApplication.styleHints().setColorScheme(Qt.ColorScheme.Dark if name == "dark" else Qt.ColorScheme.Light)
    QApplication.setPalette(_palette(colours()))
    if QApplication.font() != font():
        QApplication.setFont(font())


def style_window(window: QWidget) -> None:
    """Give a window that has no parent the style sheet. Do it last, as each new parent restyles a widget.

    A sheet on the application would do that to every page many times over as it is built.
    """
    window.setProperty("theme", look.name)
    if window.styleSheet() != (sheet := _stylesheet(look.scale)):
        window.setStyleSheet(sheet)


@lru_cache(maxsize=1)
def _stylesheet(scale: int) -> str:
    """Return the sheet for this text size. It names colours by their roles, and so suits both themes."""
    folder = resource("theme")
    template = (folder / "style.qss").read_text(encoding="utf-8").partition("*/")[2]
    scaled = re.sub(r"(\d+)sp\b", lambda length: f"{px(int(length[1]))}px", template)
    roles = {colour: f"palette({roles[0]})" for colour, roles in _ROLES.items()}
    return Template(scaled).substitute(roles, icons=folder.as_posix())


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool) -> tuple[QFont, QFontMetrics]:
    made = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made, QFontMetrics(made)


def _palette(theme: Colours) -> QPalette:
    palette = QPalette(QColor(theme.raised), QColor(theme.window))
    for colour, names in _ROLES.items():
        for name in names:
            role = QPalette.ColorRole[name.title().replace("-", "")]
            palette.setColor(role, QColor(getattr(theme, colour)))
    for role in (QPalette.ColorRole.WindowText, QPalette.ColorRole.Text, QPalette.ColorRole.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(theme.faint))
    return palette
