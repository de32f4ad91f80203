"""One open campaign's part of the window: the toolbar, and the pages under it."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...storage.drafts import Drafts
from ...storage.preferences import Preferences
from ..shell.commands import Command, Commands
from ..shell.lazy import LazyPanel
from ..shell.live import LiveTable
from ..shell.modes import Modes
from ..widgets.banner import Banner
from ..widgets.basics import column
from ..widgets.drafts import DraftStore
from ..widgets.toast import Toast
from .toolbar import Toolbar


class Frame(QWidget):
    """Provides `Host`, and knows no feature."""

    def __init__(
        self, live: LiveTable, commands: Commands, preferences: Preferences, banner: Banner, drafts: Drafts
    ) -> None:
        super().__init__()
        live.setParent(self)
        self.live, self.commands, self.preferences, self.banner = live, commands, preferences, banner
        self.modes = Modes(self)
        self.drafts = DraftStore(self, drafts)
        self.toolbar = Toolbar(live, commands)
        self.toast = Toast(self, self.toolbar.title)
        self._own_commands: list[str] = []
        self._pages: dict[str, Callable[[], LazyPanel]] = {}
        self._stack = QStackedWidget()
        layout = column(self.toolbar, self._stack, gap=6)
        layout.setContentsMargins(8, 2, 8, 6)
        self.setLayout(layout)
        self.modes.paused_changed.connect(self._lock)
        live.refused.connect(self.say)
        live.changed.connect(self.toast.hide)

    @property
    def campaign(self) -> Campaign:
        return self.live.campaign

    @property
    def widget(self) -> QWidget:
        return self

    def add_command(self, command: Command) -> None:
        self.commands.add(command)
        self._own_commands.append(command.id)

    def add_page(self, key: str, build: Callable[[], QWidget], private: bool = False) -> None:
        self._pages[key] = cache(partial(LazyPanel, build, self.modes, private))

    def show_page(self, key: str) -> QWidget:
        page = self._pages[key]()
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        self.toolbar.mark_page(key)
        page.content.setFocus()
        return page.content

    def say(self, text: str) -> None:
        self.toast.say(words.isolated_runs(text))

    def show_status(self, text: str) -> None:
        self.toolbar.show_status(words.isolated_runs(text))

    def show_phones(self, count: int) -> None:
        self.toolbar.show_phones(count)

    def shut(self) -> None:
        self.live.closing.emit()
        self.commands.paused = False
        self.live.table.listeners.clear()
        for command_id in self._own_commands:
            self.commands.remove(command_id)

    def _lock(self, paused: bool) -> None:
        self.commands.paused = paused
        self._stack.setEnabled(not paused)
        self.toolbar.setEnabled(not paused)
