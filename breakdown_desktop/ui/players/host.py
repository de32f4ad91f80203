"""What the players' screen asks of the window."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QKeyEvent

from ..shell.host import Host

if TYPE_CHECKING:
    from ..widgets.qr_code import QrCode


class Invitation(Protocol):
    """The phones' join code."""

    @property
    def invitation(self) -> "QrCode": ...

    def follow_invitation(self, changed: Callable[[], None]) -> None: ...


class PlayersHost(Host, Protocol):
    @property
    def phones(self) -> Invitation: ...

    def offer_key(self, event: QKeyEvent) -> bool:
        """Give the stage a key that was pressed in the players' window."""
