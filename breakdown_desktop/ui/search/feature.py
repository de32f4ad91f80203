"""Adds the search box to the window."""

from functools import cache
from typing import TYPE_CHECKING

from ..shell.commands import Command
from ..shell.host import Host
from ..shell.prepared_scenes import FRAME, framings

if TYPE_CHECKING:
    from .box import SearchBox


def install(host: Host) -> None:
    @cache
    def box() -> "SearchBox":
        from .box import SearchBox

        return SearchBox(host)

    host.add_command(Command("search", "Search…", lambda: box().open(), "Edit", "Ctrl+K", "Ctrl+F", group=90))
    host.add_command(
        Command("actions", "This step’s actions, and search", lambda: box().open(""), "Play", "/")
    )
    title = f"Frame a prepared {host.campaign.game.terms.scene}…"
    host.add_command(
        Command(
            "prepared",
            title,
            lambda: box().open(FRAME),
            "Play",
            "Ctrl+Shift+Y",
            group=20,
            enabled=lambda: framings(host),
        )
    )
