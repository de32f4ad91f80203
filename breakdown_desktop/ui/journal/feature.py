"""Adds the journal to the window."""

from typing import cast

from ..shell.host import Host
from .panel import JournalPanel


def install(host: Host) -> None:
    host.add_panel("journal", "Journal", lambda: JournalPanel(host))


def show_journal(host: Host) -> JournalPanel:
    return cast(JournalPanel, host.show_panel("journal"))
