"""A request to print: which document, on which paper, for whom and of which game session."""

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
    """These are the ids of the chosen characters. None means all who are in play."""
    blank: bool = False
    session: int | None = None
    """None means the latest game session."""

    def chosen(self, campaign: Campaign) -> tuple[Member, ...]:
        terms, cast = campaign.game.terms, campaign.game.cast()
        ids = {member.id for member in cast if member.in_play} if self.who is None else self.who
        members = tuple(member for member in cast if member.id in ids)
        require(members or self.who is not None, f"The campaign has no {terms.characters} in play to print.")
        require(members, f"Choose at least one {terms.character}.")
        return members

    def pick_session(self, numbers: tuple[int, ...], what: str) -> int:
        require(numbers, f"The campaign has no {what} yet.")
        number = numbers[-1] if self.session is None else self.session
        require(number in numbers, f"The campaign has no {what} for session {number}.")
        return number
