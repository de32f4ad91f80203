"""What a feature may ask of the window.

A feature is a folder whose `feature.install(host)` is called each time that a campaign opens. It declares its
commands, panels and pages there. It imports their widgets inside the factories, to keep the launch quick.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.people import people_moves
from ...rules.journal import Entry
from ...rules.moves import Decision, bind
from ...storage.preferences import Preferences
from ...views.hit import Hit
from ...views.stage.controller import StageController
from ..widgets.banner import Banner
from ..widgets.drafts import DraftStore
from .commands import Command, Commands
from .game_parts import Aside, DiceChart
from .live import LiveTable, Modes

if TYPE_CHECKING:
    from ..widgets.qr_code import QrCode


class Invitation(Protocol):
    """The phones' join code."""

    @property
    def invitation(self) -> "QrCode": ...

    def follow_invitation(self, changed: Callable[[], None]) -> None: ...


class Host(Protocol):
    @property
    def modes(self) -> Modes: ...

    @property
    def commands(self) -> Commands: ...

    @property
    def preferences(self) -> Preferences: ...

    @property
    def banner(self) -> Banner: ...

    @property
    def widget(self) -> QWidget:
        """Return the parent for whatever should go when the campaign closes."""

    def add_command(self, command: Command) -> None: ...

    def say(self, text: str) -> None:
        """Show a passing line that blocks nothing."""

    @property
    def live(self) -> LiveTable: ...

    @property
    def campaign(self) -> Campaign: ...

    @property
    def screened(self) -> Campaign:
        """Return the campaign as the table may show it, which is less while private things are hidden."""

    @property
    def drafts(self) -> DraftStore: ...

    @property
    def at_table(self) -> bool: ...

    def show_table(self) -> None:
        """Return to the table, with the keyboard on the stage."""

    def add_panel(self, key: str, title: str, build: Callable[[], QWidget], private: bool = False) -> None:
        """Add a tab to the side dock, of about 320 by 550 pixels, and a command for it."""

    def show_panel(self, key: str) -> QWidget: ...

    def add_page(self, key: str, build: Callable[[], QWidget], private: bool = False) -> None:
        """Add a view that takes the table's place. The switcher marks it if it knows its key."""

    def show_page(self, key: str) -> QWidget: ...

    def ask(self, decision: Decision[Campaign]) -> None:
        """Put a question on the stage."""

    def take_back(self, entry_id: str) -> None:
        """Offer to take back, or enter again, the conflict that this entry belongs to."""

    def show_help(self, topic: str) -> None:
        """Show the help for a topic in the reference that is nearest. With none, list every question."""

    def offer_key(self, event: QKeyEvent) -> bool:
        """Give the stage a key that nothing else wanted. Return whether it took it."""

    def open_character(self, who: str) -> None: ...

    def character_action(self) -> str:
        """Return the words with which a sheet's menu offers `open_character`."""

    def asides(self) -> tuple[Aside, ...]: ...

    def dice_chart(self) -> DiceChart | None:
        """Build the game's chart for rating opposition, if it has one."""

    def reference_panel(self) -> QWidget:
        """Build a reference panel, to stand beside the writing."""

    def people_panel(self) -> QWidget:
        """Build a list of the people and places, to stand beside the writing."""

    def write_up(self, entry_id: str) -> None:
        """Show an entry on the write-up page."""

    @property
    def phones(self) -> Invitation: ...

    def step_actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        """List what the stage offers now: each action's label, its key, and how to take it."""

    def go_to(self, searched: Campaign, hit: Hit) -> None:
        """Take the window to what a search found."""

    def show_entry(self, session: int, entry: Entry) -> None:
        """Scroll the journal to an entry."""

    def print_document(self, document: str, session: int | None = None) -> None: ...

    def prepare_session(self, session: int) -> None:
        """Show a game session's guide, and begin it if there is none."""

    @property
    def stage_widget(self) -> QWidget: ...

    @property
    def stage_controller(self) -> StageController: ...

    def show_phones(self, count: int) -> None:
        """Say on the Players button how many phones have a seat."""

    def show_status(self, text: str) -> None:
        """Keep a few words in view above the table, until "" takes them away."""


def show_players(host: Host, what: str) -> None:
    """Show `MAP`, or the card with this id. The players have then met whomever it is."""
    card = host.campaign.person(what)
    if card is None or card.met or host.live.play(bind(people_moves.edit_person, what, met=True)):
        host.modes.set_shown(what)
