"""What set-up asks of the window, and where an unfinished one stopped."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from ...campaign.story.joining import before_play
from ..shell.host import Host

if TYPE_CHECKING:
    from ..shell.character_editor import CharacterEditor


class SetupHost(Host, Protocol):
    def character_editor(self, correcting: bool) -> "CharacterEditor": ...

    def no_go_list(self) -> QWidget: ...

    def print_pack(self) -> None: ...


def stopped_at(host: Host) -> str:
    """Return the step at which set-up stopped, or "" if it was finished."""
    return host.preferences.get(_key(host), str, "") if before_play(host.campaign) else ""


def remember_step(host: Host, step: str) -> None:
    host.preferences.set(_key(host), step)


def _key(host: Host) -> str:
    return f"set-up of {host.campaign.id}"
