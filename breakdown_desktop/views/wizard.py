"""A conflict's present page, in terms that both games share."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..rules.dice import Roll
from ..rules.moves import Decision, Move, Option, TextPrompt


class DiceWanted(NamedTuple):
    """The rolls that the dice pad fills, in order. Each is also the `roll` of one of the board's hands."""

    rolls: tuple[Roll, ...]
    give: Callable[[Roll], Move[Campaign]]
    faces_only: str = ""
    """Why hits and the highest die will not do, if they will not."""


class Chances(NamedTuple):
    """The odds at each number of the facilitator's dice."""

    about: str
    by_dice: Mapping[int, str]


class OppositionWanted(NamedTuple):
    """The chance to name what the facilitator's dice stand for, while their number is asked."""

    give: Callable[[str, int | None], Move[Campaign]]
    """Takes the name, and the number of dice to suggest."""
    chances: Callable[[], Chances]


class Wizard(NamedTuple):
    stages: tuple[str, ...]
    stage: int
    stakes: TextPrompt[Campaign]
    decision: Decision[Campaign]
    back: Move[Campaign]
    abandon: Move[Campaign]
    against: str = ""
    """What the facilitator's dice stand for."""
    dice: DiceWanted | None = None
    to_dice: Move[Campaign] | None = None
    """Returns from the result to the roll, with the dice kept."""
    opposition: OppositionWanted | None = None
    offers: tuple[Option[Campaign], ...] = ()
    """What the game allows beside the decision, such as a Seize."""
    loss: TextPrompt[Campaign] | None = None
    headline: str = ""
    """A result, a Snap or a Break. It takes the question's place, in the largest type."""
    pool: str = ""
    """The pool that colours the headline."""
    hint: str = ""
