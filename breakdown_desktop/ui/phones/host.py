"""What the phones ask of the window, at the table and during set-up."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from ...storage.preferences import Preferences
from ...views.stage.controller import StageController
from ..shell.commands import Command, Commands
from ..shell.host import PageHost
from ..shell.modes import Modes
from ..widgets.banner import Banner


class PhonesHost(Protocol):
    @property
    def modes(self) -> Modes: ...

    @property
    def commands(self) -> Commands: ...

    @property
    def preferences(self) -> Preferences: ...

    @property
    def banner(self) -> Banner: ...

    @property
    def widget(self) -> QWidget: ...

    def add_command(self, command: Command, toolbar: str = "", of_table: bool = False) -> None: ...

    def say(self, text: str) -> None: ...


class TableHost(PageHost, Protocol):
    @property
    def stage_widget(self) -> QWidget: ...

    @property
    def stage_controller(self) -> StageController: ...
