"""What the stress chart asks of the window."""

from typing import Protocol

from ...rules.journal import Entry
from ..shell.host import PageHost


class StressHost(PageHost, Protocol):
    def show_entry(self, session: int, entry: Entry) -> None:
        """Scroll the journal to an entry."""
