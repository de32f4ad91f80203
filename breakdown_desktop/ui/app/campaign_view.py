"""Installs the features of an open campaign, and gives each what it asks of the others."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.story.joining import before_play
from ...rules.journal import Entry
from ...rules.moves import Decision
from ...storage.drafts import Drafts
from ...storage.preferences import Preferences
from ...views.hit import Hit
from ...views.stage.controller import StageController
from ..journal import feature as journal
from ..people import feature as people
from ..phones import feature as phones
from ..play import feature as play
from ..play.table_view import TableView
from ..players import feature as players
from ..prep import feature as prep
from ..printing import feature as printing
from ..reference import feature as reference
from ..safety import feature as safety
from ..search import feature as search
from ..setup import feature as setup
from ..shell.commands import Command, Commands
from ..shell.game_parts import Aside, DiceChart
from ..shell.live import LiveTable
from ..stress import feature as stress
from ..widgets.banner import Banner
from ..widgets.explaining import GAME
from ..widgets.keys import KeyFilter, typing_text
from ..writeup import feature as writeup
from . import navigation
from .frame import Frame
from .games import GAMES

if TYPE_CHECKING:
    from ..printing.page import PrintPage
    from ..shell.character_editor import CharacterEditor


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
        from ..safety.topics import Topics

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
        navigation.nearest_reference(self).show_help(topic)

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
        navigation.go_to(self, searched, hit, self.open_character)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.modes.paused:
            self.show_table()
        else:
            event.ignore()

    def _add_character_commands(self) -> None:
        def open_first() -> None:
            self.open_character(self.campaign.game.cast()[0].id)

        def add() -> None:
            if before_play(self.campaign) and not anybody():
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
