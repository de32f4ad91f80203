"""What the phones are joined to: an open campaign, or one that is being set up."""

from collections.abc import Sequence
from typing import Protocol

from ...campaign.model.pictures import Picture
from ...campaign.public import PublicCampaign
from ...rules.model import require
from ..pieces import Token
from .view import SeatView


class Seats(Protocol):
    """A method that changes anything raises `Refused` if it cannot, with a reason fit to show."""

    @property
    def public(self) -> PublicCampaign:
        """Return the campaign without its secrets."""

    @property
    def may_add(self) -> bool:
        """Say whether a player may make a new character."""

    @property
    def story(self) -> int:
        """Return a number that changes when the story has, so that a phone that shows it asks again."""

    def characters(self) -> tuple[Token, ...]:
        """List the characters that a player may take."""

    def add(self, name: str) -> str:
        """Make a character, and return their id."""

    def view(self, who: str) -> SeatView: ...

    def answer(self, who: str, question: str, choice: str, faces: Sequence[int], remark: str) -> None: ...

    def write(self, who: str, field: str, text: str, was: str) -> None:
        """Change a field of a Profile, which read `was` when the player began to type."""

    def set_portrait(self, who: str, picture: Picture | None) -> None: ...

    def add_topic(self, topic: str) -> None: ...


def check_unchanged(now: str, was: str, text: str) -> None:
    """Refuse to write over words that the player has not seen."""
    require(now in (was, text), "This was changed on the laptop meanwhile. Save again to use your words.")


def without_mentions(text: str) -> str:
    """Break anything that looks like a stored mention, which could name somebody whom nobody has met."""
    return text.replace("](id:", "] (id:")
