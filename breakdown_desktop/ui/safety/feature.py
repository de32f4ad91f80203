"""Adds the pause and the no-go list to the window."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ..app.campaign_view import Shell
from ..shell.commands import Command

if TYPE_CHECKING:
    from .overlay import SafetyOverlay


def install(shell: Shell) -> None:
    safety = _Safety(shell)
    pause = Command(
        "pause",
        "Pause",
        lambda: shell.set_paused(not shell.paused),
        "Play",
        key="X",
        also="F2",
        group=90,
        checked=lambda: shell.paused,
        while_paused=True,
    )
    shell.add_command(pause, toolbar="Pause")
    shell.add_command(
        Command("no_go", "No-go topics", safety.list_topics, "Play", "F3", group=90, while_paused=True)
    )


class _Safety(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self._built: SafetyOverlay | None = None
        shell.paused_changed.connect(self._follow_pause)

    def list_topics(self) -> None:
        self._cover().list_topics()

    def _follow_pause(self, paused: bool) -> None:
        self._cover().show_pause(paused)

    def _cover(self) -> "SafetyOverlay":
        if self._built is None:
            from .overlay import SafetyOverlay

            self._built = SafetyOverlay(self._shell)
        return self._built
