"""What was asked for, and the choices that it leaves to the campaign."""

from dataclasses import dataclass

from ..rules.campaign import Campaign
from ..rules.cast import Member
from ..rules.model import require
from .paper import Paper


@dataclass(frozen=True)
class Request:
    document: str
    paper: Paper
    who: frozenset[str] | None = None
    """The ids of the chosen characters, or None for all who are in play."""
    blank: bool = False
    session: int | None = None
    """A game session's number, or None for the latest."""

    def chosen(self, campaign: Campaign) -> tuple[Member, ...]:
        terms, cast = campaign.game.terms, campaign.game.cast()
        members = tuple(m for m in cast if (m.in_play if self.who is None else m.id in self.who))
        require(members or self.who is not None, f"The campaign has no {terms.characters} in play to print.")
        require(members, f"Choose at least one {terms.character}.")
        return members

    def session_among(self, numbers: tuple[int, ...], what: str) -> int:
        require(numbers, f"The campaign has no {what} yet.")
        number = numbers[-1] if self.session is None else self.session
        require(number in numbers, f"The campaign has no {what} for session {number}.")
        return number
