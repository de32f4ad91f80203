"""What the write-up asks of the window."""

from typing import Protocol

from ..shell.moment_menu import StoryHost


class WriteUpHost(StoryHost, Protocol):
    def print_document(self, document: str, session: int | None = None) -> None: ...

    def prepare_session(self, session: int) -> None:
        """Show a game session's guide, and begin it if there is none."""
