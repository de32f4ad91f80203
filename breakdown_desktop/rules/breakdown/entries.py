"""The facts that Breakdown's journal records. Where a party is named, it may be Darkness."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from ..journal import Change, ConflictResult, ConflictStart, Entry, Narrated
from ..model import Id, Model, Text
from .conflict import Approach
from .house import Role, Ties
from .pros import Opening

SwitchName = Literal["counter_seize", "check", "free_split", "no_maximums"]
_MaximumChange = Annotated[
    tuple[NonNegativeInt, NonNegativeInt] | None, Field(description="Before and after, if it changed.")
]


class ProJoined(Entry):
    kind = "cast"
    type: Literal["pro_joined"] = "pro_joined"
    gift_to: Id | None = None


class Initiated(ConflictStart):
    type: Literal["initiated"] = "initiated"
    by: Id


class Seized(Entry):
    kind = "seize"
    type: Literal["seized"] = "seized"
    by: Id
    origin: Id
    to: Id
    reason: Text = Field(default="", description="Why the token was given.")
    earlier_reason: Text = Field(default="", description="Why the token had last been given.")


class Won(ConflictResult):
    """A Conflict's result. Its `pool` is the Tone."""

    type: Literal["won"] = "won"
    winner: Id
    beaten: tuple[Id, ...]
    approaches: tuple[Approach, ...] = ()
    hits: NonNegativeInt | None = Field(default=None, description="The winner's, if the dice decided it.")
    rival_hits: NonNegativeInt | None = None
    seized: bool = False
    yielded: bool = Field(default=False, description="Darkness yielded the Tone.")

    @property
    def losers(self) -> tuple[str, ...]:
        return () if self.winner in self.who else self.who


class Relieved(Narrated):
    """A relief: by a Scene, unless it names a token."""

    kind = "relief"
    type: Literal["relieved"] = "relieved"
    origin: Id | None = None
    to: Id | None = None
    count: NonNegativeInt = Field(
        default=1, description="The Pro's reliefs since the last Conflict, with this one."
    )

    def _is_optional(self, field: str) -> bool:
        return self.origin is not None


class Snapped(Narrated):
    kind = "snap"
    type: Literal["snapped"] = "snapped"
    dice: NonNegativeInt = Field(description="What the fullest Pool held.")


class Broke(Narrated):
    kind = "break"
    type: Literal["broke"] = "broke"
    dice: NonNegativeInt = Field(description="What the fullest Pool held.")


class Recovered(Entry):
    """The Pro is no longer Broken."""

    kind = "recovery"
    type: Literal["recovered"] = "recovered"


class Retired(Narrated):
    kind = "retire"
    type: Literal["retired"] = "retired"
    cause: Literal["break", "maximums"] | None = None
    tokens: tuple[Opening, ...] = Field(default=(), description="The Pro's own, and those that they held.")


class TimePassed(Entry):
    kind = "between"
    type: Literal["time_passed"] = "time_passed"
    maximum: _MaximumChange = None


class LongBreak(Entry):
    kind = "between"
    type: Literal["long_break"] = "long_break"
    allowance: NonNegativeInt


class PoolCorrected(Entry):
    kind = "correction"
    type: Literal["pool_corrected"] = "pool_corrected"
    maximum: _MaximumChange = None


class RolesCorrected(Entry):
    kind = "correction"
    type: Literal["roles_corrected"] = "roles_corrected"
    order: tuple[Text, ...]


class StandingCorrected(Entry):
    kind = "correction"
    type: Literal["standing_corrected"] = "standing_corrected"
    now: Literal["broken", "unbroken", "back"]


class TokenMoved(Entry):
    kind = "correction"
    type: Literal["token_moved"] = "token_moved"
    origin: Id
    holder: Id
    to: Id
    reason: Text = Field(default="", description="Why the token was given.")


class EmotionChange(Model):
    """An Emotion that was renamed, or added (it has no `old`), or dropped (it has no `new`)."""

    old: Text = ""
    new: Text = ""


class HouseChanged(Entry):
    """Holds only the rules that changed."""

    kind = "house"
    type: Literal["house_changed"] = "house_changed"
    emotions: tuple[Text, ...] = ()
    emotion_changes: tuple[EmotionChange, ...] = ()
    roles: tuple[Role, ...] = ()
    ties: Ties | None = None
    turned_on: tuple[SwitchName, ...] = ()
    turned_off: tuple[SwitchName, ...] = ()
    dropped: tuple[Change, ...] = Field(default=(), description="The dice lost with dropped Emotions.")


BreakdownEntry = (
    ProJoined
    | Initiated
    | Seized
    | Won
    | Relieved
    | Snapped
    | Broke
    | Recovered
    | Retired
    | TimePassed
    | LongBreak
    | PoolCorrected
    | RolesCorrected
    | StandingCorrected
    | TokenMoved
    | HouseChanged
)
