"""Adds the reference to the window."""

from functools import partial
from typing import TYPE_CHECKING

from ..shell.commands import Command
from ..shell.host import Host

if TYPE_CHECKING:
    from .panel import ReferencePanel


def install(host: Host) -> None:
    host.add_panel("reference", "Rules", partial(build_panel, host))
    host.add_command(Command("questions", "What to do when…", partial(host.show_help, ""), "Help", group=10))


def build_panel(host: Host) -> "ReferencePanel":
    from .panel import ReferencePanel

    return ReferencePanel(host)
