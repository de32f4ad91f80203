"""One open campaign's part of the window, and the ways in which a feature plugs into it.

A feature is a module with `install(shell)`, listed in `features.py` and called each time a campaign opens.
It must be quick: declare commands, panels and pages, and import their widgets only inside the factories.
Give what it builds the shell as a parent, and connect signals to methods of such objects, so that all of it
goes when the campaign closes.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...rules.campaign import Campaign
from ...rules.journal import Entry
from ...rules.moves import Decision
from ...rules.setting import Opposition
from ...storage.preferences import Preferences
from ..play import stage_keys
from ..play.table_view import TableView
from ..shell.commands import Command, Commands
from ..shell.game_ui import GameUi
from ..shell.live import LiveTable
from ..widgets.banner import Banner
from ..widgets.basics import column
from ..widgets.keys import KeyFilter
from ..widgets.lazy import LazyPanel
from ..widgets.toast import Toast
from .toolbar import Toolbar


class Help(Protocol):
    def covers(self, topic: str) -> bool: ...

    def show_help(self, topic: str) -> None: ...


class Aside(NamedTuple):
    """A widget beside the wizard's dice, up to about 560 by 150 pixels, built when it is first wanted."""

    wanted: Callable[[Decision[Any]], bool]
    build: Callable[[], QWidget]
    show: Callable[[QWidget, Decision[Any]], None]
    """Called after each change for as long as it is wanted."""


class Shell(QWidget):
    hiding_changed = Signal(bool)
    paused_changed = Signal(bool)
    decision_changed = Signal()
    """The stage is asking something else: see `decision`."""
    leaving = Signal()
    """The campaign may be about to close. Put anything half typed into it."""
    closing = Signal()
    """The campaign is closing. Close any window of your own."""

    def __init__(
        self, live: LiveTable, game: GameUi, commands: Commands, preferences: Preferences, banner: Banner
    ) -> None:
        super().__init__()
        live.setParent(self)
        self.live = live
        self.game = game
        self.commands = commands
        self.preferences = preferences
        self.banner = banner
        self.hiding = False
        """Everything private is out of sight: show nothing that is not in the public view."""
        self.opposition: Callable[[], Sequence[Opposition]] = tuple
        """What the wizard's type-ahead offers, best first. Set by Prep."""
        self.help: Help | None = None
        """Help for the wizard's steps, by `Decision.topic`. Set by the reference."""
        self.dice_chart: Callable[[], QWidget] | None = None
        """Builds the chart of a character's chance at each number of the facilitator's dice, in a game that
        has one. It picks its own character, takes `set_dice(int | None)` and sends `chosen(int)`."""
        self.asides: list[Aside] = []
        self._own_commands: list[str] = []
        self._pages: dict[str, Callable[[], LazyPanel]] = {}
        self.toast = Toast(self)
        self.table_view = TableView(self)
        self.toolbar = Toolbar(self)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.table_view)
        self._stack.currentChanged.connect(self.table_view.show_floating)
        self._stack.currentChanged.connect(self.toolbar.arrange)
        layout = column(self.toolbar, self._stack, gap=6)
        layout.setContentsMargins(8, 2, 8, 8)
        self.setLayout(layout)
        # Keys that nothing else wanted go to the stage, wherever the keyboard is.
        KeyFilter(self, self.offer_key).switch(True)
        live.refused.connect(self.say)
        live.changed.connect(self.toast.hide)

    @property
    def campaign(self) -> Campaign:
        return self.live.campaign

    @property
    def decision(self) -> Decision[Any] | None:
        """What the stage is asking at this moment."""
        return self.table_view.stage.decision

    def add_command(self, command: Command, toolbar: str = "") -> None:
        """With `toolbar`, it also gets a button of that name at the right of the toolbar."""
        self.commands.add(command)
        self._own_commands.append(command.id)
        if toolbar:
            self.toolbar.add(command, toolbar)

    def add_panel(self, key: str, title: str, build: Callable[[], QWidget], private: bool = False) -> None:
        """A tab of the side dock, about 390 by 350 pixels, on the panel colour, with its View command."""
        self.table_view.side.add(key, title, build, private)

    def show_panel(self, key: str) -> QWidget:
        self.show_table()
        return self.table_view.side.show_panel(key)

    def add_page(self, key: str, build: Callable[[], QWidget], private: bool = False) -> None:
        """A view that takes the table's place, on the window colour. The toolbar offers the way back."""
        self._pages[key] = cache(partial(self.lazy, build, private))

    def show_page(self, key: str) -> QWidget:
        page = self._pages[key]()
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        page.content.setFocus()
        return page.content

    def lazy(self, build: Callable[[], QWidget], private: bool = False) -> LazyPanel:
        return LazyPanel(build, private, self.hiding_changed, lambda: self.hiding)

    @property
    def at_table(self) -> bool:
        return self._stack.currentWidget() is self.table_view

    def show_table(self) -> None:
        """Back to the table, with the keyboard on the stage."""
        self._stack.setCurrentWidget(self.table_view)
        self.table_view.stage.take_keyboard()

    def show_entry(self, session: int, entry: Entry) -> None:
        """Scrolls the journal to an entry."""
        self.show_panel("journal")
        self.table_view.journal.reveal(session, entry)

    def ask(self, decision: Decision[Any]) -> None:
        """Puts a question of the game's on the stage, until it is answered or dropped."""
        self.show_table()
        self.table_view.stage.ask(decision)

    def say(self, text: str) -> None:
        """A passing line that blocks nothing."""
        self.toast.say(text)

    def set_hiding(self, hiding: bool) -> None:
        self.hiding = hiding
        self.hiding_changed.emit(hiding)

    @property
    def paused(self) -> bool:
        return self.commands.paused

    def set_paused(self, paused: bool) -> None:
        """While paused the table takes no input, and only `while_paused` commands run."""
        self.commands.paused = paused
        self._stack.setEnabled(not paused)
        self.toolbar.setEnabled(not paused)
        self.paused_changed.emit(paused)
        if not paused and self.at_table:
            self.show_table()

    def start(self) -> None:
        """Draws the campaign, once every feature has been installed."""
        self.table_view.start()
        self.toolbar.arrange()
        self.toolbar.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.paused:
            self.show_table()
        else:
            event.ignore()

    def shut(self) -> None:
        self.closing.emit()
        self.table_view.remember_layout()
        self.commands.paused = False
        self.commands.late.clear()
        self.live.table.listeners.clear()
        for command_id in self._own_commands:
            self.commands.remove(command_id)

    def offer_key(self, event: QKeyEvent) -> bool:
        return self.at_table and not self.paused and stage_keys.offer_key(self.table_view.stage, event)
