"""What the search box asks of the window."""

from collections.abc import Callable
from typing import Protocol

from ...campaign.model.campaign import Campaign
from ...views.hit import Hit
from ..shell.host import PageHost


class SearchHost(PageHost, Protocol):
    def step_actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        """List what the stage offers now: each action's label, its key, and how to take it."""

    def go_to(self, searched: Campaign, hit: Hit) -> None:
        """Take the window to what a search found."""
