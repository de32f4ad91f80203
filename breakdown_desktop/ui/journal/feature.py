"""Adds the journal to the window."""

from typing import cast

from ..shell.commands import Command
from ..shell.host import PageHost
from .panel import JournalPanel


def install(host: PageHost) -> None:
    def add_note() -> None:
        note = show_journal(host).note
        note.activateWindow()
        note.setFocus()

    host.add_panel("journal", "Journal", lambda: JournalPanel(host))
    host.add_command(Command("note", "Add a note", add_note, "Play", "J", group=20), "Note", of_table=True)


def show_journal(host: PageHost) -> JournalPanel:
    return cast(JournalPanel, host.show_panel("journal"))
