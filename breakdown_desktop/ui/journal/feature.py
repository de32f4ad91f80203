"""Adds the journal's tab to the side panel."""

from typing import TYPE_CHECKING, cast

from ..shell.host import Host

if TYPE_CHECKING:
    from .panel import JournalPanel


def install(host: Host) -> None:
    def panel() -> "JournalPanel":
        from .panel import JournalPanel

        return JournalPanel(host)

    host.add_panel("journal", "Journal", panel)


def show_journal(host: Host) -> "JournalPanel":
    return cast("JournalPanel", host.show_panel("journal"))
