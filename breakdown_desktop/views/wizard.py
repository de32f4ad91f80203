"""A conflict's present page, in terms that both games share."""

from collections.abc import Callable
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


class OppositionWanted(NamedTuple):
    """The chance to name what the facilitator's dice stand for."""

    key: str
    name: str
    give: Callable[[str, int | None], Move[Campaign]]
    """Takes the name, and the number of dice to suggest."""


class Wizard(NamedTuple):
    steps: tuple[str, ...]
    step: int
    stakes: TextPrompt[Campaign]
    decision: Decision[Campaign]
    back: Move[Campaign]
    abandon: Move[Campaign]
    opening: bool
    """The conflict has only just begun, so prepared Stakes are still worth offering."""
    dice: DiceWanted | None = None
    to_dice: Move[Campaign] | None = None
    """Returns from the result to the roll, with the dice kept."""
    opposition: OppositionWanted | None = None
    offers: tuple[Option[Campaign], ...] = ()
    """What the game allows beside the decision, such as a Seize."""
    hint: str = ""
    advice: str = ""
    """Stands where the dice will be, until there are some."""
