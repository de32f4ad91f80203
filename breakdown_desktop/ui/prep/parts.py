"""What the views of preparation are put together from."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from ..widgets.basics import button, column, fixed_size, menu_text, named, popup_menu, row, tooltip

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
            # `removeWidget` would free layout items that Python may still hold wrappers for.
            while self._line.takeAt(0) is not None:
                pass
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
