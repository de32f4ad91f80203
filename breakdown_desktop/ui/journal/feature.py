"""Adds the journal to the window."""

from typing import cast

from ..shell.host import PageHost
from .host import JournalHost
from .panel import JournalPanel


def install(host: JournalHost) -> None:
    host.add_panel("journal", "Journal", lambda: JournalPanel(host))


def show_journal(host: PageHost) -> JournalPanel:
    return cast(JournalPanel, host.show_panel("journal"))
