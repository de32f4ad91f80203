"""The keys and marks that the same answer has wherever it is offered."""

from collections.abc import Callable, Mapping

from .. import words
from ..moves import FACILITATOR_KEY, Decision, Move, Option
from .characters import Pool
from .game import DryhGame

POOL_KEYS: Mapping[Pool, str] = {
    "Discipline": "1",
    "Exhaustion": "2",
    "Madness": "3",
    "Pain": FACILITATOR_KEY,
}
"""Each pool has the number of its row on a sheet, and so have Fight and Flight."""
CHOICE_KEYS: Mapping[str | None, str] = {
    "exhaustion": "2",
    "fight": "4",
    "flight": "5",
    "response": "4",
    "madness": "1",
    None: "0",
}
CHOICE_POOLS: Mapping[str | None, str] = {"exhaustion": "Exhaustion", "madness": "Discipline"}


def character_option(
    game: DryhGame,
    who: str,
    label: str = "",
    effect: str = "",
    move: Move[DryhGame] | None = None,
    then: Callable[[], Decision[DryhGame]] | None = None,
    whose: str | None = None,
) -> Option[DryhGame]:
    """Make an option that a character's seat number picks. It shows their name and sheet by default."""
    character = game.character(who)
    rolled = dict(character.pools) | {"Discipline": character.discipline_dice}
    pools = ", ".join(f"{dice} {pool}" for pool, dice in rolled.items() if dice)
    sheet = f"{pools}, {words.count(character.responses_left, 'Response')} left."
    return Option(
        who, label or game.name(who), effect or sheet, move, then, key=game.seat(who), who=who, whose=whose
    )
