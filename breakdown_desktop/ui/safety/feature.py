"""Adds the pause and the no-go list to the window."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from ..shell.commands import Command
from ..shell.host import Host

if TYPE_CHECKING:
    from .overlay import SafetyOverlay

_PAUSED = "paused"
"""The preference that lists the campaigns whose play is paused, so that a pause outlasts a crash."""


def install(host: Host) -> None:
    safety = _Safety(host)
    pause = Command(
        "pause",
        "Pause",
        lambda: host.modes.set_paused(not host.modes.paused),
        "Play",
        key="F2",
        also="\\",
        group=90,
        checked=lambda: host.modes.paused,
        while_paused=True,
    )
    host.add_command(pause)
    host.add_command(
        Command("no_go", "No-go topics", safety.list_topics, "Players", "F3", group=90, while_paused=True)
    )


class _Safety(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self._host = host
        self._built: SafetyOverlay | None = None
        host.modes.paused_changed.connect(self._follow_pause)
        if host.campaign.id in host.preferences.get(_PAUSED, list[str], list[str]()):
            # The other features have yet to be installed.
            QTimer.singleShot(0, self, lambda: host.modes.set_paused(True))

    def list_topics(self) -> None:
        self._cover().list_topics()

    def _follow_pause(self, paused: bool) -> None:
        self._cover().show_pause(paused)
        preferences, campaign = self._host.preferences, self._host.campaign.id
        others = [other for other in preferences.get(_PAUSED, list[str], list[str]()) if other != campaign]
        preferences.set(_PAUSED, [*others, campaign] if paused else others)

    def _cover(self) -> "SafetyOverlay":
        if self._built is None:
            from .overlay import SafetyOverlay

            self._built = SafetyOverlay(self._host)
        return self._built
