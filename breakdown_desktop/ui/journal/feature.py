"""Adds the journal to the window."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QApplication

from ...campaign.story import sessions
from ...rules.moves import bind
from ..shell.commands import Command
from ..shell.host import PageHost
from ..widgets.drafts import drafts_in
from .host import JournalHost
from .panel import JournalPanel


def install(host: JournalHost) -> None:
    host.add_panel("journal", "Journal", lambda: JournalPanel(host))
    note = Command("note", "Add a note", partial(start_note, host), "Play", "J", group=20)
    host.add_command(note, "Note", of_table=True)
    host.add_command(
        Command(
            "to_note", "Make this a private note", partial(_draft_to_note, host), "Play", "Ctrl+J", group=20
        )
    )


def show_journal(host: PageHost) -> JournalPanel:
    return cast(JournalPanel, host.show_panel("journal"))


def start_note(host: PageHost, letter: str = "") -> None:
    show_journal(host).begin_note(letter)


def _draft_to_note(host: PageHost) -> None:
    """Turn the words being typed, or else the first in view that are unconfirmed, into a private note."""
    drafts = [draft for draft in drafts_in(host.widget) if draft.field.isVisible() and draft.pending]
    drafts.sort(key=lambda draft: draft.field is not QApplication.focusWidget())
    if not drafts:
        start_note(host)
    elif host.live.play(bind(sessions.add_note, drafts[0].text())):
        drafts[0].discard()
        if host.at_table and drafts[0].field.window() is host.widget.window():
            show_journal(host)
        host.say("Kept as a private note.")
