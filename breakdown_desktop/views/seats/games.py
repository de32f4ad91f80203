"""What a seat needs from each game."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from ...campaign.model.campaign import Campaign
from ...rules.breakdown import pros as breakdown_pros
from ...rules.breakdown import roster as breakdown_roster
from ...rules.breakdown import seat_decisions as breakdown
from ...rules.dryh import characters as dryh_characters
from ...rules.dryh import roster as dryh_roster
from ...rules.dryh import seat_decisions as dryh
from ...rules.moves import Decision, Option, Result


class SeatRules(NamedTuple):
    """Each function takes the state of its own game, and then a character's id."""

    question: Callable[[Any, str], Decision[Any] | None]
    actions: Callable[[Any, str, bool], tuple[Option[Any], ...]]
    answers: Callable[[Any, str], Iterable[str]]
    holdings: Callable[[Any, str], tuple[tuple[str, str], ...]]
    edit_profile: Callable[..., Result[Any]]
    profile_fields: tuple[str, ...]
    """The name of each field of `Member.profile`, in order."""
    doing: Mapping[str, str]
    """By the id of an option that leads to more questions, what a player who has taken it is doing."""


_GAMES: Mapping[str, SeatRules] = {
    "breakdown": SeatRules(
        breakdown.question,
        breakdown.actions,
        breakdown.answers,
        breakdown.holdings,
        breakdown_roster.edit_profile,
        breakdown_pros.PROFILE_FIELDS,
        breakdown.DOING,
    ),
    "dryh": SeatRules(
        dryh.question,
        dryh.actions,
        dryh.answers,
        lambda game, who: (),
        dryh_roster.edit_profile,
        tuple(dryh_characters.PROFILE_FIELDS),
        dryh.DOING,
    ),
}


def seat_rules(campaign: Campaign) -> SeatRules:
    return _GAMES[campaign.game.kind]
