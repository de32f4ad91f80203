"""Qt's own widgets, set up so that users' text stays text. `role` picks a look from the style sheet."""

import html
from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QGuiApplication,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import delete

from .theme import look, px

_LAYOUT_DEPTH = 6
W = TypeVar("W", bound=QWidget)
LabelRole = Literal[
    "",
    "muted",
    "small",
    "caption",
    "strong",
    "heading",
    "title",
    "warning",
    "error",
    "private",
    "private_caption",
]
Item = QWidget | QLayout | int | None
"""In a row or a column, a number is a gap and None is a stretch."""


def label(text: str = "", role: LabelRole = "", wrap: bool = False) -> QLabel:
    return set_up_label(QLabel(), text, role, wrap)


def set_up_label(made: QLabel, text: str, role: LabelRole, wrap: bool) -> QLabel:
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    if wrap:
        # Without this, one long word would widen the whole page.
        made.setMinimumWidth(1)
    return made


class ElidedLabel(QLabel):
    """One line that ends in "…" when there is no room, with the whole of it as its tooltip."""

    def __init__(self, text: str = "", role: LabelRole = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.show_text(text)

    def show_text(self, text: str) -> None:
        line = " ".join(text[:2000].split())
        if line != self.text():
            self.setText(line)
            self.setToolTip(tooltip(line))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class LayoutBarrier(QWidget):
    """Holds a layout whose changes stay inside. Otherwise each one would lay out the whole window again."""

    def __init__(self) -> None:
        super().__init__()
        self._content = QWidget(self)

    def hold(self, layout: QLayout) -> None:
        self._content.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.resize(event.size())


def button(
    text: str, clicked: Callable[[], object], role: Literal["", "primary", "quiet"] = ""
) -> QPushButton:
    made = QPushButton(menu_text(text))
    made.setAccessibleName(text)
    made.setAutoDefault(False)
    if role:
        made.setProperty("role", role)
    made.clicked.connect(lambda: clicked())
    return made


def popup_menu(parent: QWidget, name: str = "") -> QMenu:
    """Make a menu that is deleted once it closes."""
    menu = named(QMenu(parent), name)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def fixed_size(widget: W) -> W:
    widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return widget


def named(widget: W, name: str) -> W:
    """Give a control the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def frame(
    role: Literal["panel", "card", "rule", "private", "outlined", "notice"], layout: QLayout | None = None
) -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    if layout:
        made.setLayout(layout)
    return made


def container(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def scrolling(content: QWidget) -> QScrollArea:
    """Make an area that scrolls only when it must, and lets the panel behind it show through."""
    area = QScrollArea()
    # Meeting a plain widget that Qt made, PySide would load every widget class to find out which it is.
    area.setViewport(QWidget())
    area.setWidgetResizable(True)
    area.setWidget(content)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setAutoFillBackground(False)
    return area


def row(*items: Item, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def let_go(layout: QLayout) -> None:
    """Take every widget out of a layout, so that some can be put back in another order."""
    # `removeWidget` would free items that Python may still hold wrappers for.
    while (item := layout.takeAt(0)) is not None:
        # While its old item lasts, a widget cannot tell the new one that its height has changed.
        delete(item)


def clear(layout: QLayout) -> None:
    """Empty a layout, and delete what was in it."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)


def settle_layouts() -> None:
    """Finish all pending layout now. Left to Qt, the window is painted between the passes."""
    for _ in range(_LAYOUT_DEPTH):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def tooltip(text: str) -> str:
    """Escape text for a tooltip, which Qt may read as markup."""
    return f'<p style="white-space: pre-wrap">{html.escape(text[:2000])}</p>' if text else ""


def title_text(text: str) -> str:
    """Escape text for a window's title, where "[*]" is a placeholder unless it is doubled."""
    return text.replace("[*]", "[*][*]")


def menu_text(text: str) -> str:
    """Escape text for menus, buttons and tabs, where "&" marks a shortcut and a tab starts a column."""
    return " ".join(text.split()).replace("&", "&&")


L = TypeVar("L", bound=QBoxLayout)


def _filled(layout: L, items: tuple[Item, ...], gap: int, margin: int) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, text: str, urgent: bool = False) -> None:
    """Say `text` once the reader has finished or, if it is `urgent`, at once."""
    if text and listening():
        event, politeness = QAccessibleAnnouncementEvent(source, text), QAccessible.AnnouncementPoliteness
        event.setPoliteness(politeness.Assertive if urgent else politeness.Polite)
        QAccessible.updateAccessibility(event)


class Pair(QWidget):
    def __init__(self, first: QLayout, second: QLayout, least_width: int, gap: int = 8) -> None:
        """`least_width` is what one line needs at the usual text size."""
        super().__init__()
        self._least_width = least_width
        self._line = row(first, second, gap=gap)
        self.setLayout(self._line)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        look.changed.connect(self._arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        fits, ways = self.width() >= px(self._least_width), QBoxLayout.Direction
        self._line.setDirection(ways.LeftToRight if fits else ways.TopToBottom)


def keep_on_screen(window: QWidget) -> None:
    """Bring a window back if too little of its top edge is on any screen to take hold of."""
    frame = window.frameGeometry()
    handle = QRect(frame.x(), frame.y(), frame.width(), 30)
    seen = (screen.geometry().intersected(handle) for screen in QGuiApplication.screens())
    if not any(part.width() >= min(80, frame.width()) and part.height() >= 15 for part in seen):
        room = QGuiApplication.primaryScreen().availableGeometry()
        window.resize(window.size().boundedTo(room.size()))
        window.move(room.center() - window.rect().center())


def gather_windows() -> None:
    for window in QApplication.topLevelWidgets():
        if window.isVisible() and not window.isFullScreen():
            keep_on_screen(window)


def fit(window: QWidget, width: int, height: int) -> None:
    """Resize a window as near to this size as the screen allows."""
    room = window.screen().availableGeometry()
    window.resize(min(width, room.width() - 16), min(height, room.height() - 48))
