"""What the search box asks of the window."""

from typing import Protocol

from ...campaign.model.campaign import Campaign
from ...views.hit import Hit
from ..shell.host import PageHost


class SearchHost(PageHost, Protocol):
    def go_to(self, searched: Campaign, hit: Hit) -> None:
        """Take the window to what a search found."""
