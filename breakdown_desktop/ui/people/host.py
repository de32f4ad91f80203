"""What the People page asks of the window."""

from typing import Protocol

from ...campaign.model.campaign import Campaign
from ...views.hit import Hit
from ..shell.host import PageHost


class PeopleHost(PageHost, Protocol):
    def go_to(self, searched: Campaign, hit: Hit) -> None:
        """Take the window to one of the places where somebody appears."""

    def open_character(self, who: str) -> None: ...
