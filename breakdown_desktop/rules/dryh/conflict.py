"""A conflict in progress, saved so that it can resume at any step."""

from typing import Annotated, Literal, get_args

from pydantic import Field, NonNegativeInt

from ..dice import MAX_DICE, Face, Roll
from ..model import Id, Model, Refused, Text, check_unique, require
from .characters import POOLS, Pool

Step = Literal["who", "pain", "dice", "roll", "result", "failure", "dominance", "toll"]
"""Each character has a turn at "dice", and another from "result" to "toll" (a snap or a crash).

In a duel the two share "result", and then each has a turn from "failure" to "toll".
"""
STEPS: tuple[Step, ...] = get_args(Step)
Talent = Literal["minor", "major"]
Cause = Literal["raise", "coin", "failure", "dominance", "waiver", "snap", "crash"]
Outcome = Literal[
    "fail_exhaustion",
    "fail_fight",
    "fail_flight",
    "fail_overdrawn",
    "drop_exhaustion",
    "clear_fight",
    "clear_flight",
    "win_discipline",
    "effort",
    "gain_despair",
    "bought",
    "check_fight",
    "check_flight",
    "overdrawn",
    "snap",
    "nightmare",
    "crash",
]
"""What a failure, a dominant pool or a Hope coin can do. `phrases.py` has a sentence for each."""
CounterName = Literal[
    "discipline",
    "permanent_madness",
    "exhaustion",
    "checked_fight",
    "checked_flight",
    "asleep",
    "despair",
    "hope",
]

MAX_TEMPORARY_MADNESS = 6
PAIN_ROLLER = "Pain"


def roller(who: str, pool: Pool) -> str:
    """Return the id of a character's roll in one pool. Everybody faces the same Pain."""
    return PAIN_ROLLER if pool == "Pain" else f"{who}/{pool}"


class Coin(Model):
    """A coin spent with the dice in view (D7). Hope's adds a 1; the others are Despair's."""

    use: Literal["add", "remove", "hope"]
    pool: Pool = "Discipline"
    uncovers: Face | None = Field(default=None, description="The next die down, if no faces were entered.")


class Attempt(Model):
    """One character's part in the conflict."""

    who: Id
    raised: bool = False
    madness: Annotated[int, Field(ge=0, le=MAX_TEMPORARY_MADNESS)] = Field(
        default=0, description="Temporary dice."
    )
    talent: Talent | None = Field(default=None, description="The use made of the Exhaustion talent.")
    madness_talent: bool = False
    helpers: tuple[Id, ...] = ()
    coins: tuple[Coin, ...] = ()
    narration: Text = ""
    toll_narration: Text = Field(default="", description="The words for a snap or a crash.")
    loss: Text = Field(default="", description="What was lost, when Pain dominates.")

    def without_words(self) -> "Attempt":
        return self.replace(narration="", toll_narration="", loss="")


class Shift(Model):
    counter: CounterName
    before: NonNegativeInt
    after: NonNegativeInt


class Effect(Model):
    """Something that the conflict has done to a character or the coins, kept so that it can be taken back."""

    cause: Cause
    who: Id
    outcome: Outcome | None = None
    exhaustion: NonNegativeInt = Field(default=0, description="What the character had, at a crash.")
    shifts: tuple[Shift, ...] = ()

    @property
    def overdrawn(self) -> bool:
        """Say whether a Response had to be checked off when none was left."""
        return self.outcome in ("overdrawn", "fail_overdrawn")


class Conflict(Model):
    number: Annotated[int, Field(ge=1)]
    step: Step = "who"
    turn: Annotated[int, Field(ge=0)] = Field(default=0, description="Which of the attempts is in hand.")
    stakes: Text = ""
    opposition: Text = ""
    pain: Annotated[int, Field(ge=1, le=MAX_DICE)] | None = None
    duel: bool = Field(default=False, description="Two characters roll against each other, with no Pain.")
    tie_winner: Id | None = Field(default=None, description="Whom the table picked in a tied duel.")
    attempts: tuple[Attempt, ...] = ()
    rolls: tuple[Roll, ...] = ()
    effects: tuple[Effect, ...] = ()

    def model_post_init(self, _: object) -> None:
        check_unique(self.party, "parts in the conflict for")
        check_unique((roll.roller for roll in self.rolls), "rolls for")
        if self.turn >= max(len(self.attempts), 1) or (self.reached("pain") and not self.attempts):
            raise ValueError("The conflict has come to a character who is not in it.")
        if self.duel and (len(self.attempts) != 2 or self.pain or not self.reached("dice")):
            raise ValueError("Character against character needs two characters with dice, and no Pain.")
        if self.tie_winner and not (self.duel and self.tie_winner in self.facing):
            raise ValueError("The tie went to somebody who was not in it.")
        if self.reached("dice") and self.pain is None and not self.duel:
            raise ValueError("The conflict has come to its dice without any Pain.")
        if self.reached("roll") and not set(self.rollers) <= {roll.roller for roll in self.rolls}:
            raise ValueError("The conflict has come to the roll without all of its pools.")
        if self.reached("result") and not self.rolled:
            raise ValueError("The conflict has come to its result without all of its dice.")

    def reached(self, step: Step) -> bool:
        return STEPS.index(self.step) >= STEPS.index(step)

    def tag(self, part: str) -> str:
        return f"{self.number}/{part}"

    @property
    def attempt(self) -> Attempt:
        """Return the attempt whose turn it is."""
        return self.attempts[self.turn]

    @property
    def facing(self) -> tuple[str, ...]:
        """Return the characters who make an attempt, in turn."""
        return tuple(attempt.who for attempt in self.attempts)

    def turn_of(self, who: str) -> int:
        require(who in self.facing, "That character makes no attempt in this conflict.")
        return self.facing.index(who)

    def rival_of(self, turn: int) -> Attempt | None:
        """Return the other attempt of a duel."""
        return self.attempts[1 - turn] if self.duel else None

    @property
    def party(self) -> tuple[str, ...]:
        """Return everybody who rolls: those who face the Pain, each followed by their helpers."""
        return tuple(who for attempt in self.attempts for who in (attempt.who, *attempt.helpers))

    @property
    def involved(self) -> frozenset[str]:
        return frozenset((*self.party, *(effect.who for effect in self.effects)))

    @property
    def rollers(self) -> tuple[str, ...]:
        own = (roller(attempt.who, pool) for attempt in self.attempts for pool in POOLS)
        helping = (roller(helper, "Discipline") for attempt in self.attempts for helper in attempt.helpers)
        return (*own, *helping)

    @property
    def rolled(self) -> bool:
        return all(roll.complete for roll in self.rolls)

    def roll(self, roller_id: str) -> Roll:
        for roll in self.rolls:
            if roll.roller == roller_id:
                return roll
        raise Refused("Nobody rolls those dice in this conflict.")

    def effects_on(self, who: str) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.who == who)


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
