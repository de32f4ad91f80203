"""Adds the write-up page to the window."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from ...views.writeup import latest_to_write_up
from ..shell.commands import Command
from ..shell.host import Host

if TYPE_CHECKING:
    from .page import WriteUpPage


def install(host: Host) -> None:
    def page() -> QWidget:
        from .page import WriteUpPage

        return WriteUpPage(host)

    def title() -> str:
        return f"Story: write up session {latest_to_write_up(host.campaign)}"

    host.add_page("write_up", page, private=True)
    host.add_command(Command("write_up", title, partial(show_write_up, host), "Pages", "Ctrl+Shift+W"))
    host.add_command(
        Command("write_missing", "Write the next missing words", lambda: show_write_up(host).go_to_wordless())
    )


def show_write_up(host: Host, entry_id: str = "") -> "WriteUpPage":
    """Show the page on the latest game session, or with the keyboard on an entry."""
    page = cast("WriteUpPage", host.show_page("write_up"))
    page.write_in(entry_id) if entry_id else page.choose(latest_to_write_up(host.campaign))
    return page
