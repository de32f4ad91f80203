"""What the table asks of the window."""

from typing import Protocol

from PySide6.QtGui import QKeyEvent

from ..shell.game_parts import Aside, GameHost
from ..shell.host import PageHost


class PlayHost(PageHost, GameHost, Protocol):
    def offer_key(self, event: QKeyEvent) -> bool:
        """Give the stage a key that nothing else wanted. Return whether it took it."""

    def open_character(self, who: str) -> None: ...

    def character_action(self) -> str:
        """Return the words with which a sheet's menu offers `open_character`."""

    def asides(self) -> tuple[Aside, ...]: ...

    def show_help(self, topic: str) -> None: ...
