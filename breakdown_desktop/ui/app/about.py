"""The About box, and the page that lists the keys."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from ... import APP_NAME, __version__
from ...views.game import GameAction
from ..shell.commands import Command
from ..widgets.basics import button, column, container, fit, label, named, row, scrolling
from ..widgets.keys import native_keys
from ..widgets.theme import px

_ABOUT = (
    "An offline companion for the table. It contacts nothing, and listens only while phones are on.",
    "It is unofficial. Breakdown is published by High Rock Press, and Don’t Rest Your Head by Evil Hat "
    "Productions. You need the game’s book to play.",
    "Built with Qt for Python, which is used under the LGPL.",
)
_COLUMN_WIDTH = 400
_STAGE_KEYS = {
    "Writing": (
        ("Letters", "Write a private note; Enter keeps it"),
        ("Tab, Enter", "Send the words to a place that the players see"),
    ),
    "Answering the stage": (
        ("Enter", "Take the filled answer"),
        ("0 to 9", "Take the answer that shows that number"),
        ("Backspace, Esc", "Go back a step, keeping the dice"),
        ("+", "Bring somebody in"),
        ("=", "Somebody helps"),
        ("Ctrl+Left", "Change what was chosen"),
        ("Ctrl+Right", "Skip ahead"),
        ("Ctrl+9", "Ten dice or more"),
        ("Ctrl+Shift+Backspace", "Abandon, and take everything back"),
        ("Ctrl+Enter", "Open the game session"),
        ("Shift+F1", "Help for this step"),
    ),
    "Entering dice": (
        ("1 to 6", "The next face"),
        ("=", "Type hits and highest die, if the rules allow"),
        ("Ctrl+Shift+A", "The app rolls for this roller"),
        ("Ctrl+A", "The app rolls for the rest"),
        ("Backspace", "Erase the last number"),
        ("Up, Down", "Choose another roller"),
        ("Left, Right", "Choose one die to type again"),
    ),
    "Correcting a sheet": (
        ("Ctrl+1 to Ctrl+8", "Go to that sheet"),
        ("A number", "Then choose the row that shows it"),
        ("0 to 9, +, −", "Then set it; / first for a Maximum or a Response’s boxes"),
    ),
}


def _dialog(parent: QWidget, title: str, content: QWidget) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = button("Close", dialog.close, "primary")
    close.setDefault(True)
    dialog.setLayout(column(content, row(None, close), margin=20, gap=14))
    return dialog


def show_about(parent: QWidget) -> None:
    lines = (label(text, wrap=True) for text in _ABOUT)
    content = container(
        column(label(APP_NAME, "title"), label(f"Version {__version__}", "muted"), *lines, gap=12)
    )
    content.setMinimumWidth(px(420))
    _dialog(parent, f"About {APP_NAME}", content).show()


def show_keys(parent: QWidget, commands: Iterable[Command], actions: Iterable[GameAction]) -> None:
    menus = {"Play": [(action.key, action.label) for action in actions]}
    for command in sorted(commands, key=lambda command: command.group):
        if command.keys and command.menu:
            shown = ", ".join(map(native_keys, command.all_keys))
            menus.setdefault(command.menu, []).append((shown, command.title.rstrip("…")))
    sections = [*_STAGE_KEYS.items(), *((title, keys) for title, keys in menus.items() if keys)]
    columns = row(gap=24)
    area = named(scrolling(container(columns)), "Keys")
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    dialog = _dialog(parent, "Keys", area)
    fit(dialog, px(3 * _COLUMN_WIDTH + 40), px(660))
    grids = [QGridLayout() for _ in range(max(1, dialog.width() // px(_COLUMN_WIDTH)))]
    for title, keys in sections:
        grid = min(grids, key=QGridLayout.rowCount)
        heading = label(title.upper(), "caption")
        heading.setContentsMargins(0, 10, 0, 0)
        grid.addWidget(heading, grid.rowCount(), 0, 1, 2)
        for key, meaning in keys:
            line = grid.rowCount()
            grid.addWidget(label(native_keys(key), "strong"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(native_keys(meaning), wrap=True), line, 1)
    for grid in grids:
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        columns.addLayout(grid, 1)
    dialog.show()
