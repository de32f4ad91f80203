"""The facts that the journal of Don't Rest Your Head records."""

from typing import Literal

from pydantic import Field

from ..journal import ConflictResult, ConflictStart, Entry, Narrated
from ..model import Model
from .characters import Pool
from .conflict import Attempt, Coin, Counter, Outcome


class Moved(Model):
    """How far a counter moved: a Response, sleep or a coin. Pools are in an entry's `changes`."""

    counter: Counter
    by: int


class Score(Model):
    hits: int = Field(description="Including those from the talent and from help.")
    from_talent: int = 0
    from_help: int = 0
    pain: int


class Dominance(Model):
    """Why a pool dominated (D8)."""

    rivals: tuple[Pool, ...] = Field(default=(), description="The pools that it tied with.")
    shared: tuple[int, ...] = Field(default=(), description="The dice that they all showed.")
    deciding: tuple[int, ...] = Field(default=(), description="Its next die, and any that this beat.")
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
    before: int
    after: int


class CharacterJoined(Entry):
    kind = "cast"
    type: Literal["character_joined"] = "character_joined"
    fight: int


class Faced(ConflictStart):
    type: Literal["faced"] = "faced"
    pain: int
    attempts: tuple[Attempt, ...] = Field(description="As declared, without coins or narration.")


class Attempted(ConflictResult):
    """One character's result. `who` is them and then their helpers, and `pool` is the dominant one."""

    type: Literal["attempted"] = "attempted"
    success: bool
    score: Score
    dominance: Dominance
    coins: tuple[Coin, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    moved: tuple[Moved, ...] = ()

    @property
    def losers(self) -> tuple[str, ...]:
        return () if self.success else self.who


class LostControl(Narrated):
    kind = "snap"
    type: Literal["lost_control"] = "lost_control"
    nightmare: bool = False
    moved: tuple[Moved, ...] = ()


class Crashed(Narrated):
    kind = "crash"
    type: Literal["crashed"] = "crashed"
    exhaustion: int
    moved: tuple[Moved, ...] = ()


class HopeSpent(Entry):
    kind = "recovery"
    type: Literal["hope_spent"] = "hope_spent"
    outcome: Outcome
    price: int
    left: int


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
    edition: Literal["summary", "rulebook"]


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
)
