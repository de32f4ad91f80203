"""The facts that the journal of Don't Rest Your Head records."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field, NonNegativeInt

from ..dice import Face
from ..journal import ConflictResult, ConflictStart, Entry, Narrated
from ..model import Id, Model, Text
from .characters import Boxes, Pool
from .conflict import Attempt, Coin, CounterName, Outcome
from .game import Edition
from .table_options import TableOption


class Moved(Model):
    """How far a counter moved: a Response, sleep or a coin. Pools are in an entry's `changes`."""

    counter: CounterName
    by: int


class Score(Model):
    hits: NonNegativeInt = Field(description="Including those from the talent and from help.")
    from_talent: NonNegativeInt = 0
    from_help: NonNegativeInt = 0
    pain: NonNegativeInt = Field(description="Pain’s hits.")
    rival: NonNegativeInt | None = Field(default=None, description="The other character’s hits, in a duel.")


class Dominance(Model):
    """Why a pool dominated (D8)."""

    rivals: tuple[Pool, ...] = Field(default=(), description="The pools that it tied with.")
    shared: tuple[Face, ...] = Field(default=(), description="The dice that they all showed.")
    deciding: tuple[Face, ...] = Field(default=(), description="Its next die, and any that this beat.")
    ran_out: bool = Field(default=False, description="Its rival had no next die.")


class Correction(Model):
    field: Literal[
        "discipline",
        "permanent_madness",
        "exhaustion",
        "fight",
        "checked_fight",
        "checked_flight",
        "asleep",
        "recovering",
        "nightmare",
        "despair",
        "hope",
    ]
    before: NonNegativeInt
    after: NonNegativeInt


class CharacterJoined(Entry):
    kind = "cast"
    type: Literal["character_joined"] = "character_joined"
    fight: Boxes


class Faced(ConflictStart):
    type: Literal["faced"] = "faced"
    pain: NonNegativeInt
    duel: bool = Field(default=False, description="The two roll against each other, with no Pain.")
    attempts: tuple[Attempt, ...] = Field(description="As declared, without coins or words.")


class Attempted(ConflictResult):
    """One character's result. `who` is them and then their helpers, and `pool` is the dominant one."""

    type: Literal["attempted"] = "attempted"
    success: bool
    rival: Id | None = Field(default=None, description="The other character, in a duel.")
    score: Score
    dominance: Dominance
    coins: tuple[Coin, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    moved: tuple[Moved, ...] = ()
    loss: Text = Field(default="", description="What was lost, when Pain dominates.")

    @property
    def losers(self) -> tuple[str, ...]:
        return () if self.success or self.rival else self.who

    def _labels(self) -> Mapping[str, str]:
        return {**self.labels, "loss": "What was lost"} if self.pool == "Pain" or self.loss else self.labels

    def _is_optional(self, field: str) -> bool:
        return field == "loss"


class LostControl(Narrated):
    kind = "snap"
    type: Literal["lost_control"] = "lost_control"
    nightmare: bool = False
    moved: tuple[Moved, ...] = ()


class Crashed(Narrated):
    kind = "crash"
    type: Literal["crashed"] = "crashed"
    exhaustion: NonNegativeInt
    moved: tuple[Moved, ...] = ()


class HopeSpent(Entry):
    kind = "recovery"
    type: Literal["hope_spent"] = "hope_spent"
    outcome: Outcome
    price: NonNegativeInt
    left: NonNegativeInt


class Woke(Entry):
    kind = "recovery"
    type: Literal["woke"] = "woke"
    recovering: bool = False
    moved: tuple[Moved, ...] = ()


class Rested(Entry):
    """The character has recovered from a crash."""

    kind = "recovery"
    type: Literal["rested"] = "rested"


class Corrected(Entry):
    """A correction to a sheet or, if it names nobody, to the coins."""

    kind = "correction"
    type: Literal["corrected"] = "corrected"
    corrections: tuple[Correction, ...]


class PartTakenBack(Entry):
    """Going back undid a change that a later correction had built on."""

    kind = "correction"
    type: Literal["part_taken_back"] = "part_taken_back"


class EditionChanged(Entry):
    kind = "house"
    type: Literal["edition_changed"] = "edition_changed"
    edition: Edition


class OptionChanged(Entry):
    kind = "house"
    type: Literal["option_changed"] = "option_changed"
    option: TableOption
    on: bool


DryhEntry = (
    CharacterJoined
    | Faced
    | Attempted
    | LostControl
    | Crashed
    | HopeSpent
    | Woke
    | Rested
    | Corrected
    | PartTakenBack
    | EditionChanged
    | OptionChanged
)
