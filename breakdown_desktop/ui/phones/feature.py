"""Declares the phones' commands. Until one is used, nothing listens and nothing more is imported."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ..shell.commands import Command
from ..shell.host import Host

if TYPE_CHECKING:
    from ..widgets.qr_code import QrCode
    from .phones import Phones

_LEFT_ON = "phones_left_on"
"""The preference that names the campaign whose phones were on when it closed."""


def install(host: Host) -> "PhonesSwitch":
    switch = PhonesSwitch(host)
    host.live.closing.connect(switch.close)
    return switch


class PhonesSwitch(QObject):
    _changed = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self.phones: Phones | None = None
        self._host = host
        for command in (
            Command(
                "phones",
                lambda: "Phones…" if self.on else "Turn on the players’ phones…",
                self.open,
                "Players",
                "Ctrl+Shift+I",
                group=10,
                while_paused=True,
            ),
            Command(
                "admit",
                "Admit the waiting phone",
                lambda: self._built().admit_first(),
                "Players",
                "F10",
                group=10,
                enabled=lambda: self.phones and self.phones.room.requests,
                while_paused=True,
            ),
        ):
            host.add_command(command)
        if host.preferences.get(_LEFT_ON, str, "") == host.campaign.id:
            turn_on = (f"Turn them on ({host.commands['phones'].keys})", self.open)
            host.banner.show_offer("phones", "The players’ phones were on last time.", turn_on)

    @property
    def on(self) -> bool:
        return bool(self.phones and self.phones.on)

    @property
    def invitation(self) -> "QrCode":
        """Return the code that the players' screen should offer, if any."""
        return self.phones.invitation if self.phones else ()

    def follow_invitation(self, changed: Callable[[], None]) -> None:
        self._changed.connect(changed)

    def open(self) -> None:
        """Turn phones on, and show the code unless they have only to reconnect."""
        was_on, phones = self.on, self._built()
        if not was_on:
            phones.turn_on()
        if was_on or not phones.expects_phones:
            from .panel import PhonesPanel

            PhonesPanel.open_for(self._host, phones)

    def turn_on(self, address: tuple[str, int] | None = None) -> "Phones":
        self._built().turn_on(address)
        return self._built()

    def close(self) -> None:
        if self.phones:
            self.phones.changed.disconnect(self._follow)
            self.phones.turn_off()

    def _built(self) -> "Phones":
        if self.phones is None:
            from .table_link import TableLink

            self.phones = TableLink(self._host).phones
            self.phones.changed.connect(self._follow)
        return self.phones

    def _follow(self) -> None:
        left_on = self._host.campaign.id if self.on else ""
        if self._host.preferences.get(_LEFT_ON, str, "") != left_on:
            self._host.preferences.set(_LEFT_ON, left_on)
        self._changed.emit()
