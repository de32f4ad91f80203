"""A Conflict in progress, saved so that it can resume at any step."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from ..dice import MAX_DICE, Roll
from ..figures import Change
from ..model import Id, Model, Text
from .pros import DARKNESS

Step = Literal["stakes", "approach", "roll", "result", "adjust", "narrate", "check"]
STEPS: tuple[Step, ...] = get_args(Step)


class Approach(Model):
    pro: Id
    emotion: Text
    helps: Id | None = None
    dice: Annotated[int, Field(ge=0, le=MAX_DICE)] | None = Field(
        default=None,
        description="In a Conflict entered again, the dice rolled before the Pool was corrected.",
    )


class Seize(Model):
    by: Id
    origin: Id
    to: Id
    changes: tuple[Change, ...] = Field(default=(), description="What it did, for going back.")

    @property
    def earlier_reason(self) -> str:
        """Return why the token had last been given."""
        return next((str(change.before or "") for change in self.changes if change.figure == "reason"), "")


class Adjustment(Model):
    """A choice in B18, or Darkness's in B19."""

    pro: Id
    choice: Literal["raise", "lower", "stay"]
    emotion: Text = ""


class Relief(Model):
    """By a Scene, unless it names a token."""

    pro: Id
    emotion: Text
    origin: Id | None = None
    to: Id | None = None
    changes: tuple[Change, ...] = Field(default=(), description="What it did, for going back.")


class Check(Model):
    """How a Pro met B21 or B22."""

    pro: Id
    outcome: Literal["snap", "waive", "break", "retire"]
    emotion: Text = Field(default="", description="The Pool that a Break takes a die from.")
    scene: Text = ""


class Conflict(Model):
    number: Annotated[int, Field(ge=1)]
    step: Step = "stakes"
    stakes: Text = ""
    initiator: Id | None = None
    approaches: tuple[Approach, ...] = ()
    opposition: Text = ""
    darkness_dice: Annotated[int, Field(ge=0, le=MAX_DICE)] | None = Field(
        default=None, description="0 when Darkness stays out; none when they have not been counted."
    )
    seizes: tuple[Seize, ...] = ()
    read_at_table: bool = Field(default=False, description="Only the winner and Tone are recorded.")
    rolls: tuple[Roll, ...] = ()
    winner_pick: Id | None = None
    darkness_yields: bool | None = None
    tone_pick: Text | None = None
    winner: Id | None = Field(default=None, description="Settled, with the Tone, when adjustments begin.")
    tone: Text | None = None
    adjustments: tuple[Adjustment, ...] = ()
    changes: tuple[Change, ...] = Field(default=(), description="What the adjustments did.")
    narration: Text = ""
    reliefs: tuple[Relief, ...] = ()
    checks: tuple[Check, ...] = ()
    scene: Text = Field(default="", description="Words for the Snap or Break now being played.")

    def reached(self, step: Step) -> bool:
        return STEPS.index(self.step) >= STEPS.index(step)

    def approach(self, pro: str) -> Approach | None:
        return next((approach for approach in self.approaches if approach.pro == pro), None)

    def side(self, party: str) -> str:
        """Return the party for whom this party's dice and initiative count (B9, B10)."""
        approach = self.approach(party)
        return approach.helps if approach and approach.helps else party

    def tag(self, part: str) -> str:
        return f"{self.number}/{part}"

    @property
    def pros(self) -> tuple[str, ...]:
        return tuple(approach.pro for approach in self.approaches)

    @property
    def competing(self) -> tuple[str, ...]:
        """Return the Competing parties, in the order that B10 preselects them."""
        pros = tuple(approach.pro for approach in self.approaches if not approach.helps)
        return pros if self.darkness_dice == 0 else (*pros, DARKNESS)

    @property
    def involved(self) -> frozenset[str]:
        """Return every party that this Conflict refers to."""
        named = {
            self.initiator,
            self.winner,
            self.winner_pick,
            *(party for a in self.approaches for party in (a.pro, a.helps)),
            *(party for seize in self.seizes for party in (seize.by, seize.to)),
            *(party for relief in self.reliefs for party in (relief.pro, relief.to)),
            *(item.pro for item in self.adjustments),
            *(item.pro for item in self.checks),
            *(change.who for change in self.changes),
        }
        return frozenset(party for party in named if party)
