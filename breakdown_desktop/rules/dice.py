"""Six-sided dice as both games read them: 1, 2 and 3 are hits."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import Field

from . import words
from .model import Id, Model, Refused, Text, require

SIDES = 6
HIGHEST_HIT = 3
MAX_DICE = 30

Face = Annotated[int, Field(ge=1, le=SIDES)]
Source = Literal["table", "app"]


def is_hit(face: int) -> bool:
    return face <= HIGHEST_HIT


def hits_in(faces: Iterable[int]) -> int:
    return sum(map(is_hit, faces))


class Roll(Model):
    """One roller's dice, perhaps half entered: either every face, or just the hits and the highest die."""

    roller: Id
    count: Annotated[int, Field(ge=0, le=MAX_DICE)]
    source: Source = "table"
    seat: str = Field(default="", max_length=64, description="The character whose player entered it, if any.")
    faces: tuple[Face, ...] = ()
    told_hits: Annotated[int, Field(ge=0)] | None = None
    told_highest: Face | None = None

    def model_post_init(self, _: object) -> None:
        if self.faces and self.told_hits is not None:
            raise ValueError("A roll has either faces or a number of hits, not both.")
        if self.told_highest is not None and self.told_hits is None:
            raise ValueError("A roll with a highest die needs its number of hits too.")
        if problem := _problem(self.count, self.faces, self.told_hits, self.told_highest):
            raise ValueError(problem)

    @property
    def begun(self) -> bool:
        return bool(self.faces) or self.told_hits is not None

    @property
    def complete(self) -> bool:
        return len(self.faces) == self.count or self.told_highest is not None

    @property
    def hits(self) -> int:
        return hits_in(self.faces) if self.told_hits is None else self.told_hits

    @property
    def highest(self) -> int:
        """Return the highest die, or 0 if no die was rolled."""
        return self.told_highest or max(self.faces, default=0)

    def with_faces(self, faces: Sequence[int], source: Source = "table") -> "Roll":
        if problem := _problem(self.count, faces, None, None):
            raise Refused(problem)
        return Roll(roller=self.roller, count=self.count, source=source, faces=tuple(faces))

    def with_hits(self, hits: int, highest: int | None = None) -> "Roll":
        require(self.count, "There are no dice to read.")
        if problem := _problem(self.count, (), hits, highest):
            raise Refused(problem)
        return Roll(roller=self.roller, count=self.count, told_hits=hits, told_highest=highest)

    def without_last_entry(self) -> "Roll":
        """Remove the last number typed. Dice that the app rolled are all removed at once."""
        if self.told_highest is not None:
            return self.with_hits(self.hits)
        return self.with_faces(() if self.source == "app" else self.faces[:-1])

    def shown(self) -> str:
        """Say what the dice showed."""
        if not self.count:
            return "no dice"
        if self.told_hits is not None:
            return f"{words.count(self.hits, 'hit')} on {words.dice(self.count)}, highest {self.highest}"
        return " ".join(map(str, self.faces))

    def described(self) -> str:
        return f"{self.shown()} (rolled by the app)" if self.faces and self.source == "app" else self.shown()


class PoolRoll(Model):
    """A roll as the journal keeps it."""

    pool: Text
    roll: Roll


def rolls_for(counts: Iterable[tuple[str, int]], entered: Iterable[Roll]) -> tuple[Roll, ...]:
    """Return a roll for each roller and number of dice. An entered one is kept if it has as many dice."""
    kept = {(roll.roller, roll.count): roll for roll in entered}
    return tuple(kept.get((roller, count)) or Roll(roller=roller, count=count) for roller, count in counts)


def _problem(count: int, faces: Sequence[int], hits: int | None, highest: int | None) -> str:
    for face in (*faces, *(() if highest is None else (highest,))):
        if not 1 <= face <= SIDES:
            return f"A die shows 1 to {SIDES}, so it cannot show {face}."
    if len(faces) > count:
        return f"That is too many faces: this roll has {words.dice(count)}."
    if hits is None:
        return ""
    if not 0 <= hits <= count:
        return f"{words.dice(count)} cannot make {words.count(hits, 'hit')}."
    if highest is None:
        return ""
    if hits < count and is_hit(highest):
        made = words.count(hits, "hit") if hits else "no hits"
        return (
            f"With {made} on {words.dice(count)}, a die missed, so the highest is 4 or more, not {highest}."
        )
    if hits == count and not is_hit(highest):
        return f"Every die hit, so the highest is 3 or less, not {highest}."
    return ""
