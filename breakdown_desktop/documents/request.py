"""A request to print: which document, on which paper, for whom and of which game session."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..campaign.model.campaign import Campaign
from ..rules import words
from ..rules.cast import Member
from ..rules.model import require
from .page import Paper


@dataclass(frozen=True)
class Request:
    document: str
    paper: Paper
    who: frozenset[str] | None = None
    """These are the ids of the chosen characters. None means all who are in play."""
    blank: bool = False
    session: int | None = None
    """None means the latest game session."""
    chart: bool = False
    """A recap ends with the stress chart."""

    def chosen(self, campaign: Campaign) -> tuple[Member, ...]:
        terms, cast = campaign.game.terms, campaign.game.cast()
        ids = {member.id for member in campaign.in_play()} if self.who is None else self.who
        members = tuple(member for member in cast if member.id in ids)
        require(members or self.who is not None, f"The campaign has no {terms.characters} in play to print.")
        require(members, f"Choose at least one {terms.character}.")
        return members

    def pick_session(self, numbers: tuple[int, ...], what: str) -> int:
        require(numbers, f"The campaign has no {what} yet.")
        number = numbers[-1] if self.session is None else self.session
        require(
            number in numbers,
            f"The campaign has no {what} for session {number}. The latest is {numbers[-1]}.",
        )
        return number


def characters_named(campaign: Campaign, names: Iterable[str]) -> frozenset[str]:
    """Find characters by their full or short names, whatever the case and accents."""
    cast, terms = campaign.game.cast(), campaign.game.terms
    ids = set()
    for name in names:
        typed = words.one_line(name)
        wanted = words.folded(typed)
        found = (
            [member for member in cast if member.name == typed]
            or [member for member in cast if words.folded(words.one_line(member.name)) == wanted]
            or [member for member in cast if words.folded(member.short) == wanted]
            or [member for member in cast if wanted in words.folded(member.name).split()]
        )
        choices = words.listed((words.shortened(member.name, 60) for member in found or cast), "or")
        require(cast, f"The campaign has no {terms.characters}.")
        require(found, f"No {terms.character} is called “{name}”. Choose from {choices}.")
        require(len(found) == 1, f"“{name}” could be {choices}. Give the full name.")
        ids.add(found[0].id)
    return frozenset(ids)
