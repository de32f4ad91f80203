"""House rules, and the starting dice and Maximums that the source leaves out (B2)."""

from typing import Annotated, Literal

from pydantic import Field

from ..model import Model, Name, check_unique

MIN_EMOTIONS = 2
MAX_EMOTIONS = 6
MAX_POOL = 12
BOOK_DICE = 7
DARKNESS_TONE = "Darkness"

EMOTION_SETS = (
    ("Compassion", "Fury", "Focus"),
    ("Compassion", "Fury", "Responsible"),
    ("Bravery/Fear", "Happiness/Sadness", "Engaged/Tuned Out"),
    ("Creating", "Destroying", "Sustaining"),
    ("Outwardly Damaging", "Inwardly Damaging", "Only Learning"),
)
"""The book's own, then the others that its designer suggests."""

RoleName = Literal["Overwhelming", "Steady", "Vulnerable"]
Ties = Literal["initiative", "darkness", "pros"]
Dice = Annotated[int, Field(ge=0, le=MAX_POOL)]
Maximum = Annotated[int, Field(ge=1, le=MAX_POOL)]


class Role(Model):
    """A place on the Game Sheet, to which each Pro assigns one Emotion."""

    name: RoleName
    dice: Dice
    maximum: Maximum

    def model_post_init(self, _: object) -> None:
        if self.dice > self.maximum:
            raise ValueError(f"{self.name} starts with {self.dice} dice, over its Maximum of {self.maximum}.")


_STARTING_DICE = {2: (5, 2), 3: (4, 2, 1), 4: (3, 2, 1, 1), 5: (3, 1, 1, 1, 1), 6: (2, 1, 1, 1, 1, 1)}


def default_roles(emotions: int) -> tuple[Role, ...]:
    """Spread the book's seven dice over the roles. The figures are ours, not the book's."""
    first, *middle, last = _STARTING_DICE[emotions]
    return (
        Role(name="Overwhelming", dice=first, maximum=8),
        *(Role(name="Steady", dice=dice, maximum=5) for dice in middle),
        Role(name="Vulnerable", dice=last, maximum=3),
    )


class HouseRules(Model):
    emotions: tuple[Name, ...] = EMOTION_SETS[0]
    roles: tuple[Role, ...] = default_roles(3)
    ties: Ties = "initiative"
    counter_seize: bool = False
    check: Literal["everyone", "participants"] = "everyone"
    free_split: bool = False
    no_maximums: bool = False

    def model_post_init(self, _: object) -> None:
        if not MIN_EMOTIONS <= len(self.emotions) <= MAX_EMOTIONS:
            raise ValueError(f"A game has {MIN_EMOTIONS} to {MAX_EMOTIONS} Emotions.")
        check_unique((emotion.strip().capitalize() for emotion in self.emotions), "Emotions named")
        if any(emotion.strip().capitalize() == DARKNESS_TONE for emotion in self.emotions):
            raise ValueError("An Emotion cannot be named Darkness, which is a Tone of its own.")
        if len(self.roles) != len(self.emotions):
            raise ValueError(f"{len(self.emotions)} Emotions need as many roles, not {len(self.roles)}.")
        if self.free_split and self.starting_dice < len(self.emotions):
            raise ValueError("A free split needs at least one starting die for each Pool.")

    @property
    def starting_dice(self) -> int:
        return sum(role.dice for role in self.roles)
