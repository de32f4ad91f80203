"""What the journal asks of the window."""

from typing import Protocol

from ..shell.moment_menu import StoryHost


class JournalHost(StoryHost, Protocol):
    def write_up(self, entry_id: str) -> None:
        """Show an entry on the write-up page."""
