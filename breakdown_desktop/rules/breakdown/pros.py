"""Pros, their Pools and their Opening tokens (B1 to B5)."""

from typing import Annotated, Literal

from pydantic import Field

from .. import words
from ..cast import COLOURS, BaseCharacter
from ..model import Id, Model, Name, Refused, Text, check_unique, require
from ..moves import FACILITATOR
from .house import MAX_POOL, Dice, Maximum, RoleName

DARKNESS = FACILITATOR
"""Darkness's id, wherever a Pro's could stand."""
SNAP_AT = 6
BREAK_AT = 8
MAX_PROS = 8
TOKENS_EACH = 2
WHY_GIVEN = "Why it is given"
PROFILE_FIELDS = ("problem", "drive", "caring", "success")


class Pool(Model):
    emotion: Name
    role: RoleName | None = Field(default=None, description="None in a game without Maximums.")
    dice: Dice
    maximum: Maximum

    def model_post_init(self, _: object) -> None:
        if self.dice > self.maximum:
            raise ValueError(f"{self.emotion} holds {self.dice} dice, over its Maximum of {self.maximum}.")

    @property
    def full(self) -> bool:
        return self.dice == self.maximum

    def plus(self, dice: int) -> "Pool":
        """Add or remove dice. A die added at the Maximum is lost (B3)."""
        return self.replace(dice=max(0, min(self.maximum, self.dice + dice)))

    def capped(self, maximum: int) -> "Pool":
        """Set the Maximum, and drop any dice above it (B26)."""
        require(1 <= maximum <= MAX_POOL, f"A Maximum is 1 to {MAX_POOL}.")
        return self.replace(maximum=maximum, dice=min(self.dice, maximum))

    def holding(self, dice: int) -> "Pool":
        require(dice >= 0, f"{self.emotion} is already empty.")
        require(dice <= self.maximum, f"{self.emotion} holds at most {self.maximum}, its Maximum.")
        return self.replace(dice=dice)


class Pro(BaseCharacter):
    problem: Text = ""
    drive: Text = ""
    caring: Text = ""
    success: Text = ""
    colour: Annotated[int, Field(ge=0, lt=COLOURS)] = 0
    pools: tuple[Pool, ...]
    broken: bool = False
    standing: Literal["present", "absent", "retired"] = "present"
    reliefs: Annotated[int, Field(ge=0)] = Field(default=0, description="Taken since the last Conflict.")

    def model_post_init(self, _: object) -> None:
        if self.id == DARKNESS:
            raise ValueError(f"A Pro cannot have the id “{DARKNESS}”.")
        check_unique((pool.emotion for pool in self.pools), "Pools for")

    @property
    def present(self) -> bool:
        return self.standing == "present"

    @property
    def retired(self) -> bool:
        return self.standing == "retired"

    @property
    def fullest(self) -> Pool:
        return max(self.pools, key=lambda pool: pool.dice)

    @property
    def on_edge(self) -> bool:
        return self.fullest.dice >= SNAP_AT

    @property
    def due(self) -> Literal["snap", "break"] | None:
        """Return what a check would bring now (B21, B22)."""
        if self.broken or not self.on_edge:
            return None
        return "break" if self.fullest.dice >= BREAK_AT else "snap"

    @property
    def status(self) -> str:
        if not self.present:
            return self.standing.capitalize()
        return "Broken" if self.broken else "On edge" if self.on_edge else ""

    @property
    def profile(self) -> tuple[tuple[str, str], ...]:
        return tuple((field.capitalize(), getattr(self, field)) for field in PROFILE_FIELDS)

    def pool(self, emotion: str) -> Pool:
        for pool in self.pools:
            if pool.emotion == emotion:
                return pool
        raise Refused(f"This game has no Emotion named {emotion}.")

    def with_pool(self, new: Pool) -> "Pro":
        pools = tuple(new if pool.emotion == new.emotion else pool for pool in self.pools)
        return self.replace(pools=pools).eased_from(self)

    def eased_from(self, before: "Pro") -> "Pro":
        """End a Break if the Pro has lost a die since `before`, and no Pool holds 8 or more (B24)."""
        lost = sum(pool.dice for pool in self.pools) < sum(pool.dice for pool in before.pools)
        return self.replace(broken=False) if self.broken and lost and self.fullest.dice < BREAK_AT else self

    def plus(self, emotion: str, dice: int) -> "Pro":
        return self.with_pool(self.pool(emotion).plus(dice))


class Opening(Model):
    """A token. Its origin never changes."""

    origin: Id
    holder: Id
    reason: Text = Field(default="", description="Why it was last given.")


def pros_among(*parties: str) -> tuple[str, ...]:
    return tuple(party for party in parties if party != DARKNESS)


def recalled(reason: str) -> str:
    return f"Why it was last given: {quoted(reason)}" if reason.strip() else ""


def quoted(reason: str) -> str:
    """Quote a token's reason at the end of a sentence."""
    text = words.isolated(words.one_line(reason))
    return f"“{text}”" if text.endswith((".", "!", "?", "…")) else f"“{text}”."
