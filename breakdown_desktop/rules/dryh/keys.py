"""The keys and marks that the same answer has wherever it is offered."""

from collections.abc import Callable, Mapping

from .. import words
from ..moves import Decision, Move, Option
from .characters import Pool
from .game import DryhGame

POOL_KEYS: Mapping[Pool, str] = {"Discipline": "D", "Madness": "M", "Exhaustion": "E", "Pain": "P"}
CHOICE_KEYS: Mapping[str | None, str] = {
    "exhaustion": "E",
    "fight": "F",
    "flight": "L",
    "response": "F",
    "madness": "D",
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
