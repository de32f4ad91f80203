"""What the players' screen asks of the window."""

from typing import Protocol

from PySide6.QtGui import QKeyEvent

from ..shell.host import Host


class PlayersHost(Host, Protocol):
    def offer_key(self, event: QKeyEvent) -> bool:
        """Give the stage a key that was pressed in the players' window."""
