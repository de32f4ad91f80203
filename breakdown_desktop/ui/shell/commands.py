"""Commands are declared once. Menus, shortcuts, the search box and the list of keys are built from them."""

import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ..widgets.basics import menu_text, named

_BAR_MENUS = ("&Campaign", "&Edit", "&View", "&Help")
_BUTTON_MENUS = ("Players", "Export")
# A laptop's F-keys may need Fn, so each has a chord that does the same, and that works in a field too.
_WITHOUT_FN = {
    "F1": "Ctrl+/",
    "F2": "Ctrl+Shift+X",
    "F3": "Ctrl+Shift+T",
    "F4": "Ctrl+Shift+B",
    "F5": "Ctrl+Shift+J",
    "F6": "Ctrl+Shift+G",
    "Shift+F6": "Ctrl+Shift+E",
    "F7": "Ctrl+Shift+K",
    "F8": "Ctrl+Shift+R",
    "F9": "Ctrl+L",
    "Shift+F9": "Ctrl+Shift+L",
    "F10": "Ctrl+Shift+Space",
    "F11": "Ctrl+Shift+F",
    "F12": "Ctrl+Shift+H",
}


def sequences_for(*keys: str) -> list[QKeySequence]:
    """Return these keys, each F-key with its chord. On macOS the chord comes first."""
    found: list[str] = []
    for key in filter(None, keys):
        pair = [key, _WITHOUT_FN[key]] if key in _WITHOUT_FN else [key]
        found += reversed(pair) if sys.platform == "darwin" else pair
    return [QKeySequence(key) for key in dict.fromkeys(found)]


class Command(NamedTuple):
    id: str
    text: str | Callable[[], str]
    run: Callable[[], object]
    menu: str = ""
    """Its menu. Any other name is only a heading in the list of keys, for a command that has a button."""
    key: str | QKeySequence.StandardKey = ""
    """Such as "F2" or "Ctrl+K", and never a bare letter. A sign does not fire while text is being typed."""
    also: str = ""
    """A second key."""
    group: int = 50
    """Groups are sorted within a menu, with a line between them."""
    enabled: Callable[[], object] | None = None
    checked: Callable[[], bool] | None = None
    explains: bool = False
    """Its key runs it even when it is not enabled, so that the refusal can say why."""
    while_paused: bool = False
    role: QAction.MenuRole = QAction.MenuRole.NoRole

    @property
    def title(self) -> str:
        return self.text if isinstance(self.text, str) else self.text()

    @property
    def available(self) -> bool:
        return self.enabled is None or bool(self.enabled())

    @property
    def sequences(self) -> list[QKeySequence]:
        if isinstance(self.key, str):
            return sequences_for(self.key, self.also)
        return sequences_for(QKeySequence(self.key).toString(), self.also)

    @property
    def all_keys(self) -> list[str]:
        return [sequence.toString(QKeySequence.SequenceFormat.NativeText) for sequence in self.sequences]

    @property
    def keys(self) -> str:
        """Return the main key as this platform writes it."""
        return next(iter(self.all_keys), "")


class Commands(QObject):
    """Every command of one window."""

    def __init__(self, window: QWidget, bar: QMenuBar) -> None:
        super().__init__(window)
        self.paused = False
        self._window = window
        self._actions: dict[str, tuple[Command, QAction]] = {}
        self._menus = {title.replace("&", ""): bar.addMenu(title) for title in _BAR_MENUS}
        self._menus |= {title: named(QMenu(window), title) for title in _BUTTON_MENUS}
        for menu in self._menus.values():
            menu.aboutToShow.connect(self._refresh)
            menu.aboutToHide.connect(self._arm)

    def __iter__(self) -> Iterator[Command]:
        return (command for command, _ in self._actions.values())

    def __getitem__(self, command_id: str) -> Command:
        return self._actions[command_id][0]

    def __contains__(self, command_id: str) -> bool:
        return command_id in self._actions

    def actions(self, *command_ids: str) -> list[QAction]:
        """Return actions for another window, in which their keys should work too."""
        return [self._actions[command_id][1] for command_id in command_ids]

    def menu(self, name: str) -> QMenu:
        return self._menus[name]

    def add(self, command: Command) -> None:
        action = QAction(menu_text(command.title), self)
        action.setShortcuts(command.sequences)
        action.setCheckable(command.checked is not None)
        action.setMenuRole(command.role)
        action.setAutoRepeat(command.id in ("undo", "redo"))
        action.triggered.connect(lambda: self.run(command.id))
        self._window.addAction(action)
        self._actions[command.id] = command, action

    def remove(self, command_id: str) -> None:
        action = self._actions.pop(command_id)[1]
        self._window.removeAction(action)
        action.setShortcuts([])
        action.deleteLater()

    def run(self, command_id: str) -> None:
        command = self[command_id]
        if (command.explains or command.available) and (command.while_paused or not self.paused):
            command.run()

    def build_menus(self) -> None:
        for name, menu in self._menus.items():
            for old in menu.actions():
                menu.removeAction(old)
            group = None
            for command, action in sorted(self._actions.values(), key=lambda pair: pair[0].group):
                if command.menu == name:
                    if group not in (None, command.group):
                        menu.addSeparator()
                    menu.addAction(action)
                    group = command.group
            menu.menuAction().setVisible(group is not None)

    def _refresh(self) -> None:
        """Bring the menus up to date as they open, so that no move pays for it."""
        for command, action in self._actions.values():
            action.setText(menu_text(command.title))
            action.setEnabled(command.available and (command.while_paused or not self.paused))
            action.setChecked(bool(command.checked and command.checked()))

    def _arm(self) -> None:
        """Enable every action again, as a greyed one would swallow its key. `run` checks afresh."""
        for _, action in self._actions.values():
            action.setEnabled(True)
