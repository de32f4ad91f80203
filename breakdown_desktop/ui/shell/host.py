"""What a feature may ask of the window.

A feature is a folder whose `feature.install(host)` is called each time that a campaign opens. It declares its
commands, panels and pages there. It imports their widgets inside the factories, to keep the launch quick.
A feature that needs more than these protocols extends one in its own folder, and `app/` provides it.
"""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...storage.preferences import Preferences
from ..widgets.banner import Banner
from ..widgets.drafts import DraftStore
from .commands import Command, Commands
from .live import LiveTable
from .modes import Modes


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
    def drafts(self) -> DraftStore: ...


class PageHost(Host, Protocol):
    """A host for features that have a panel or a page."""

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
