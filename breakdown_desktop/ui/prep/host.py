"""What Prep asks of the window."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from ..shell.game_parts import DiceChart
from ..shell.host import PageHost


class PrepHost(PageHost, Protocol):
    def dice_chart(self) -> DiceChart | None:
        """Build the game's chart for rating opposition, if it has one."""

    def reference_panel(self) -> QWidget:
        """Build a reference panel, to stand beside the writing."""

    def people_panel(self) -> QWidget:
        """Build a list of the people and places, to stand beside the writing."""

    def show_help(self, topic: str) -> None: ...
