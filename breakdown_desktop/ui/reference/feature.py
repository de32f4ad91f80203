"""Adds the reference to the window."""

from functools import partial
from typing import TYPE_CHECKING, Protocol

from ..shell.commands import Command
from ..shell.host import Host, PageHost

if TYPE_CHECKING:
    from .panel import ReferencePanel


class ReferenceHost(PageHost, Protocol):
    def show_help(self, topic: str) -> None:
        """Show the help for a topic in the reference that is nearest. With none, list every question."""


def install(host: ReferenceHost) -> None:
    host.add_panel("reference", "Rules", partial(build_panel, host))
    host.add_command(Command("questions", "What to do when…", partial(host.show_help, ""), "Help", group=10))


def build_panel(host: Host) -> "ReferencePanel":
    from .panel import ReferencePanel

    return ReferencePanel(host)
