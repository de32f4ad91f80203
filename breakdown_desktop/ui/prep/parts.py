"""What the views of preparation are put together from."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPushButton, QSizePolicy, QWidget

from ...rules.cast import Member
from ...views.pieces import Token
from ..widgets import paint
from ..widgets.basics import button, column, fixed_size, let_go, menu_text, named, popup_menu, row, tooltip
from ..widgets.buttons import Badge
from ..widgets.theme import SMALL, colours, px

K = TypeVar("K", bound=Hashable)
W = TypeVar("W", bound=QWidget)
Choices = Iterable[tuple[str, Callable[[], object]]]
ABOUT = "about"
"""A widget with this property brings that character's card into view when it takes the keyboard."""


class Rows(QWidget, Generic[K, W]):
    """A widget for each key. A widget lasts as long as its key does, and its caret with it."""

    def __init__(self, build: Callable[[K], W], gap: int = 8, across: bool = False) -> None:
        super().__init__()
        self.widgets: dict[K, W] = {}
        self._build = build
        self._line = row(gap=gap) if across else column(gap=gap)
        self.setLayout(self._line)
        self.hide()

    def arrange(self, keys: Sequence[K]) -> list[W]:
        if list(keys) != list(self.widgets):
            old = self.widgets
            let_go(self._line)
            self.widgets = {key: old.pop(key) if key in old else self._build(key) for key in keys}
            for widget in old.values():
                widget.hide()
                widget.deleteLater()
            for widget in self.widgets.values():
                self._line.addWidget(widget)
                widget.show()
            self.setVisible(bool(keys))
        return list(self.widgets.values())


class AsLastTime(QLabel):
    """Marks text that was carried over from the last guide and has not been changed since."""

    def __init__(self) -> None:
        super().__init__("as last time")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "small")

    def compare(self, text: str, last: str) -> None:
        self.setVisible(bool(text.strip()) and text == last)


def menu_button(text: str, name: str, choices: Callable[[], Choices], quiet: bool = True) -> QPushButton:
    """Make a button whose menu is built each time that it opens."""

    def pop_up() -> None:
        menu = popup_menu(made)
        for label, run in choices():
            menu.addAction(menu_text(label), run)
        menu.popup(made.mapToGlobal(made.rect().bottomLeft()))

    made = named(fixed_size(button(text, pop_up, "quiet" if quiet else "")), name)
    made.setToolTip(tooltip(name))
    return made


def more_button(name: str, choices: Callable[[], Choices]) -> QPushButton:
    return menu_button("⋯", name, choices)


def when_focus_moves(method: Callable[[QWidget | None, QWidget | None], None]) -> None:
    """Call a widget's method on each change of focus, for as long as the widget lasts."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.focusChanged.connect(method)


def badge(member: Member) -> Badge:
    return Badge(Token(member.initial, member.colour), 22)


class BadgeSwitch(QAbstractButton):
    """Filled when on and hollow when off, so that it reads without colour."""

    def __init__(self, member: Member, name: str) -> None:
        super().__init__()
        self._token = Token(member.initial, member.colour)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)
        self.setToolTip(tooltip(member.name))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(28), px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, box = colours(), QRectF(self.rect())
        face = box.adjusted(px(3), px(3), -px(3), -px(3))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                paint.draw_box(painter, box, box.width() / 2, edge=c.text, width=1.5)
            if self.isChecked():
                paint.draw_token(painter, face, self._token)
            else:
                paint.draw_box(painter, face, face.width() / 2, edge=c.faint)
                paint.draw_text(painter, box, self._token.letter, c.muted, SMALL - 1, align=paint.CENTRE)


def badge_key(member: Member) -> tuple[str, str, str, int]:
    """Return a key that changes when a character's name or token does."""
    return member.id, member.name, member.initial, member.colour
