"""One open campaign's part of the window. It installs the features, and is their host."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.public import screened
from ...rules import words
from ...rules.journal import Entry
from ...rules.moves import Decision
from ...storage.drafts import Drafts
from ...storage.preferences import Preferences
from ...views.hit import Hit
from ...views.stage.controller import StageController
from ..journal import feature as journal
from ..journal.feature import show_journal
from ..people import feature as people
from ..people.feature import show_card
from ..phones import feature as phones
from ..play import feature as play
from ..play.table_view import TableView
from ..players import feature as players
from ..prep import feature as prep
from ..prep.feature import show_prep, show_setting, visible_prep
from ..printing import feature as printing
from ..reference import feature as reference
from ..safety import feature as safety
from ..search import feature as search
from ..setup import feature as setup
from ..shell.commands import Command, Commands
from ..shell.game_parts import Aside, DiceChart
from ..shell.host import Host
from ..shell.lazy import LazyPanel
from ..shell.live import LiveTable, Modes
from ..stress import feature as stress
from ..widgets.banner import Banner, Toast
from ..widgets.basics import column
from ..widgets.drafts import DraftStore
from ..widgets.explaining import GAME
from ..widgets.keys import KeyFilter, typing_text
from ..writeup import feature as writeup
from .games import GAMES
from .toolbar import Toolbar

if TYPE_CHECKING:
    from ..reference.panel import ReferencePanel
if TYPE_CHECKING:
    from ..printing.page import PrintPage
    from ..shell.character_editor import CharacterEditor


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
    def screened(self) -> Campaign:
        return screened(self.campaign, self.modes.hiding)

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


def nearest_reference(host: Host) -> "ReferencePanel":
    """Show the reference beside the writing while Prep is in view, or else beside the table."""
    prep = visible_prep(host)
    return cast("ReferencePanel", prep.show_reference() if prep else host.show_panel("reference"))


def go_to(host: Host, searched: Campaign, hit: Hit, open_character: Callable[[str], None]) -> None:
    match hit.place:
        case "command":
            host.commands.run(hit.key)
        case "character":
            open_character(hit.key)
        case "person":
            show_card(host, hit.key)
        case "guide":
            show_prep(host).reveal(hit.session, hit.key, hit.position)
        case "setting":
            show_setting(host)
        case "journal":
            entry = searched.sessions[hit.session - 1].entries[hit.position or 0]
            show_journal(host).reveal(hit.session, entry)
        case _:
            nearest_reference(host).show_hit(hit)


class CampaignView(Frame):
    """Provides every feature's host."""

    def __init__(
        self, live: LiveTable, commands: Commands, preferences: Preferences, banner: Banner, drafts: Drafts
    ) -> None:
        super().__init__(live, commands, preferences, banner, drafts)
        self._game = GAMES[live.campaign.game.kind]
        self.setProperty(GAME, live.campaign.game.kind)
        self.table_view = TableView(self)
        self._stack.addWidget(self.table_view)
        self._stack.currentChanged.connect(self.table_view.show_floating)
        self.modes.paused_changed.connect(self._resume)
        # Keys that nothing else wanted go to the stage, wherever the keyboard is.
        KeyFilter(self, self.offer_key).switch(True)
        play.install(self, self.table_view, self._game.ODDS_SHOW)
        self._add_character_commands()
        self._game.install(self)
        setup.install(self, self._game)
        self.phones = phones.install(self)
        # This is the order of their tabs.
        for install in (
            prep.install,
            journal.install,
            writeup.install,
            people.install,
            stress.install,
            reference.install,
            search.install,
            players.install,
            safety.install,
            printing.install,
        ):
            install(self)

    def start(self) -> None:
        """Draw the campaign, once every command has been added."""
        self.table_view.start()
        self.table_view.show_floating()
        self.toolbar.start()

    @property
    def at_table(self) -> bool:
        return self._stack.currentWidget() is self.table_view

    @property
    def stage_widget(self) -> QWidget:
        return self.table_view.stage

    @property
    def stage_controller(self) -> StageController:
        return self.table_view.stage.controller

    def show_table(self) -> None:
        self._stack.setCurrentWidget(self.table_view)
        self.toolbar.mark_page("table")
        self.table_view.stage.take_keyboard()

    def add_panel(self, key: str, title: str, build: Callable[[], QWidget], private: bool = False) -> None:
        self.table_view.side.add(key, title, build, private)

    def show_panel(self, key: str) -> QWidget:
        self.show_table()
        return self.table_view.side.show_panel(key)

    def ask(self, decision: Decision[Campaign]) -> None:
        self.show_table()
        self.table_view.stage.ask(decision)

    def take_back(self, entry_id: str) -> None:
        """Offer to take back, or enter again, the conflict that this entry belongs to."""
        play.take_back(self, entry_id)

    def offer_key(self, event: QKeyEvent) -> bool:
        at_table = self.at_table and not self.modes.paused
        return at_table and not typing_text() and self.table_view.offer_key(event)

    def step_actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        """List what the stage offers now: each action's label, its key, and how to take it."""
        return self.table_view.stage.step_actions() if self.at_table else []

    def open_character(self, who: str) -> None:
        from ..shell.character_editor import CharacterDialog

        CharacterDialog.show_for(self, who)

    def character_editor(self, correcting: bool) -> "CharacterEditor":
        return self._game.character_editor(self, correcting)

    def no_go_list(self) -> QWidget:
        from ..safety.overlay import Topics

        return Topics(self.live, heading="")

    def print_pack(self) -> None:
        cast("PrintPage", self.show_page("print")).choose("pack")

    def character_action(self) -> str:
        return self._game.CHARACTER

    def asides(self) -> tuple[Aside, ...]:
        return self._game.asides(self)

    def dice_chart(self) -> DiceChart | None:
        return self._game.dice_chart(self)

    def reference_panel(self) -> QWidget:
        return reference.build_panel(self)

    def people_panel(self) -> QWidget:
        return people.build_panel(self)

    def show_help(self, topic: str) -> None:
        if self.at_table:
            self.table_view.side.mark_return()
        nearest_reference(self).show_help(topic)

    def show_entry(self, session: int, entry: Entry) -> None:
        journal.show_journal(self).reveal(session, entry)

    def write_up(self, entry_id: str) -> None:
        writeup.show_write_up(self, entry_id)

    def print_document(self, document: str, session: int | None = None) -> None:
        printing.print_document(self, document, session)

    def prepare_session(self, session: int) -> None:
        page = prep.show_prep(self)
        page.choose(session) if self.campaign.guide(session) else page.prepare()

    def go_to(self, searched: Campaign, hit: Hit) -> None:
        go_to(self, searched, hit, self.open_character)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.modes.paused:
            self.show_table()
        else:
            event.ignore()

    def _add_character_commands(self) -> None:
        def open_first() -> None:
            self.open_character(self.campaign.game.cast()[0].id)

        def add() -> None:
            if self.campaign.before_play and not anybody():
                setup.show_setup(self, self.campaign.game.terms.characters.capitalize())
            else:
                self.open_character("")

        def anybody() -> object:
            return self.campaign.game.cast()

        adding = f"Add a {self.campaign.game.terms.character}…"
        for command in (
            Command(
                "characters", f"{self._game.CAST}…", open_first, "Edit", "Ctrl+R", group=30, enabled=anybody
            ),
            Command("add_character", adding, add, "Edit", group=30),
        ):
            self.add_command(command)

    def _resume(self, paused: bool) -> None:
        if not paused and self.at_table:
            self.show_table()
