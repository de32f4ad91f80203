"""The facts that Breakdown's journal records. A party may be Darkness, and an Emotion is given by its id."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from pydantic import Field, NonNegativeInt

from .. import words
from ..figures import Change
from ..journal import ConflictResult, ConflictStart, Entry, Facts, Narrated, Occasion
from ..model import Id, Model, Text
from ..names import Names
from .conflict import Approach
from .house import Role, Ties
from .house_wording import SWITCHES, TIES
from .pros import BREAK_AT, SNAP_AT, quoted, recalled

SwitchName = Literal["counter_seize", "check", "free_split", "no_maximums"]


_STANDINGS = {
    "broken": "was marked Broken",
    "unbroken": "was marked not Broken",
    "back": "came back from Retirement",
}
_RETIRING = {None: "", "break": "Rather than Break.", "maximums": f"Every Maximum is below {SNAP_AT}."}


class TokenGiven(Entry):
    labels: ClassVar[Mapping[str, str]] = {"reason": "Why given"}

    origin: Id
    to: Id
    reason: Text = ""

    @property
    def earlier_reason(self) -> str:
        """Return why the token had last been given."""
        return next((str(change.before or "") for change in self.changes if change.figure == "reason"), "")

    def _is_optional(self, field: str) -> bool:
        return True


class ProJoined(Entry):
    kind = "cast"
    type: Literal["pro_joined"] = "pro_joined"
    gift_to: Id | None = None

    def explains(self, change: Change) -> bool:
        return change.who == self.subject

    def facts(self, names: Names) -> Facts:
        pools = ", ".join(f"{names.pool(c.of)} {c.after}" for c in self.changes if c.figure == "dice")
        gift = f"Gave an Opening to {names.name(self.gift_to)}." if self.gift_to else ""
        return Facts(f"{names.name(self.subject)} joined the campaign", gift, pools and f"{pools}.")


class Initiated(ConflictStart):
    type: Literal["initiated"] = "initiated"
    by: Id

    def facts(self, names: Names) -> Facts:
        return Facts(f"{names.name(self.by)} began a Conflict")


class Seized(TokenGiven):
    kind = "seize"
    type: Literal["seized"] = "seized"
    by: Id

    def facts(self, names: Names) -> Facts:
        origin = names.name(self.origin)
        cost = "is left open to trouble later" if self.origin == self.by else "is compromised"
        detail = f"Gave {origin}’s Opening to {names.name(self.to)}. {origin} {cost}."
        return Facts(
            f"{names.name(self.by)} Seized Narration", words.sentences(detail, recalled(self.earlier_reason))
        )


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

    def explains(self, change: Change) -> bool:
        return change.who in self.who

    def facts(self, names: Names) -> Facts:
        headline = f"{names.name(self.winner)} beat {names.listed(self.beaten)}"
        if self.seized:
            headline += " by a Seize"
        elif self.hits is not None:
            headline += f", {words.count(self.hits, 'hit')} to {self.rival_hits}"
            headline += " on the tie" if self.hits == self.rival_hits else ""
        helped = (f"{names.name(a.pro)} Helped {names.name(a.helps)}." for a in self.approaches if a.helps)
        tone = f"Tone: {names.pool(self.pool)}{', as Darkness yielded' if self.yielded else ''}."
        return Facts(headline, words.sentences(*helped, tone), names.changes(self.dice_changes))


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

    @property
    def scene_occasion(self) -> Occasion | None:
        return None if self.origin else "relief"

    def facts(self, names: Names) -> Facts:
        name = names.name(self.subject)
        again = f"That makes {self.count} reliefs since the last Conflict." if self.count > 1 else ""
        figures = words.sentences(names.changes(self.dice_changes), again)
        if not (self.origin and self.to):
            return Facts(f"{name} faced their feelings in a Scene", figures=figures)
        whose = words.whose(names.name(self.origin), own=self.origin in self.who)
        return Facts(f"{name} gave an Opening to {names.name(self.to)}", f"It was {whose}.", figures)


class Snapped(Narrated):
    kind = "snap"
    type: Literal["snapped"] = "snapped"
    dice: NonNegativeInt = Field(description="What the fullest Pool held.")

    @property
    def scene_occasion(self) -> Occasion | None:
        return "snap"

    def facts(self, names: Names) -> Facts:
        return Facts(
            f"{names.name(self.subject)} Snapped", figures=f"{names.pool(self.pool)} at {self.dice}."
        )


class Broke(Narrated):
    kind = "break"
    type: Literal["broke"] = "broke"
    dice: NonNegativeInt = Field(description="What the fullest Pool held.")

    @property
    def scene_occasion(self) -> Occasion | None:
        return "break"

    def facts(self, names: Names) -> Facts:
        figures = words.sentences(
            f"{names.pool(self.pool)} at {self.dice}.", names.changes(self.dice_changes)
        )
        return Facts(f"{names.name(self.subject)} Broke", figures=figures)


class Recovered(Entry):
    """The Pro is no longer Broken."""

    kind = "recovery"
    type: Literal["recovered"] = "recovered"

    def facts(self, names: Names) -> Facts:
        return Facts(f"{names.name(self.subject)} recovered", f"No Pool holds {BREAK_AT} any more.")


class Retired(Narrated):
    kind = "retire"
    type: Literal["retired"] = "retired"
    cause: Literal["break", "maximums"] | None = None

    @property
    def scene_occasion(self) -> Occasion | None:
        return "retire" if self.cause == "break" else None

    def explains(self, change: Change) -> bool:
        return change.who == self.subject or change.key.of_token

    def facts(self, names: Names) -> Facts:
        holders = {(c.who, c.of): str(c.before) for c in self.changes if c.figure == "holder"}
        reasons = (
            f"{names.name(holder)} held {words.whose(names.name(c.who), own=c.who == holder)} Opening: "
            f"{quoted(str(c.before))}"
            for c in self.changes
            if c.figure == "reason" and c.before and (holder := holders.get((c.who, c.of)))
        )
        return Facts(f"{names.name(self.subject)} Retired", words.sentences(_RETIRING[self.cause], *reasons))


class TimePassed(Entry):
    kind = "between"
    type: Literal["time_passed"] = "time_passed"

    def explains(self, change: Change) -> bool:
        return change.figure in ("dice", "maximum")

    def facts(self, names: Names) -> Facts:
        maximums = (
            f"{names.pool(c.of)} Maximum {c.before} → {c.after}."
            for c in self.changes
            if c.figure == "maximum"
        )
        figures = words.sentences(*maximums, names.changes(self.dice_changes))
        return Facts(f"Time passed for {names.name(self.subject)}", figures=figures)


class LongBreak(Entry):
    kind = "between"
    type: Literal["long_break"] = "long_break"
    allowance: NonNegativeInt

    def facts(self, names: Names) -> Facts:
        return Facts("A long break", f"Each Pro may make {words.count(self.allowance, 'change')}.")


class PoolCorrected(Entry):
    kind = "correction"
    type: Literal["pool_corrected"] = "pool_corrected"

    def facts(self, names: Names) -> Facts:
        headline = f"Corrected {names.name(self.subject)}’s {names.pool(self.pool)}"
        for change in self.changes:
            if change.figure == "maximum":
                figures = words.sentences(
                    f"{change.before} → {change.after}.", names.changes(self.dice_changes)
                )
                return Facts(f"{headline} Maximum", figures=figures)
        return Facts(
            headline, figures=words.sentences(*(f"{c.before} → {c.after}." for c in self.dice_changes))
        )


class RolesCorrected(Entry):
    kind = "correction"
    type: Literal["roles_corrected"] = "roles_corrected"
    order: tuple[Text, ...]

    def facts(self, names: Names) -> Facts:
        order = ", ".join(map(names.pool, self.order))
        return Facts(f"Corrected {names.name(self.subject)}’s roles", f"Now {order}.")


class StandingCorrected(Entry):
    kind = "correction"
    type: Literal["standing_corrected"] = "standing_corrected"
    now: Literal["broken", "unbroken", "back"]

    def facts(self, names: Names) -> Facts:
        return Facts(f"{names.name(self.subject)} {_STANDINGS[self.now]}")


class TokenMoved(TokenGiven):
    kind = "correction"
    type: Literal["token_moved"] = "token_moved"
    holder: Id

    def facts(self, names: Names) -> Facts:
        headline = f"An Opening was moved from {names.name(self.holder)} to {names.name(self.to)}"
        return Facts(headline, f"It was {names.name(self.origin)}’s. A correction.")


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

    def facts(self, names: Names) -> Facts:
        return Facts("The house rules changed", self._new_rules(), self._losses(names))

    def _new_rules(self) -> str:
        """Describe the new rules. The Emotions keep the names that they were given here."""
        roles = ", ".join(f"{role.name} {role.dice} (Maximum {role.maximum})" for role in self.roles)
        lines = (
            f"The Emotions are {words.listed(map(words.isolated, self.emotions))}" if self.emotions else "",
            *(
                f"{words.isolated(e.old)} is now {words.isolated(e.new)}"
                for e in self.emotion_changes
                if e.old and e.new
            ),
            roles and f"Pools start at {roles}",
            TIES[self.ties].label if self.ties else "",
            *(SWITCHES[rule].journal_on for rule in self.turned_on),
            *(SWITCHES[rule].journal_off for rule in self.turned_off),
        )
        return words.sentences(*(f"{line}." for line in lines if line))

    def _losses(self, names: Names) -> str:
        lost: dict[str, list[str]] = {}
        for change in self.changes:
            if change.figure == "dice" and change.step < 0:
                lost.setdefault(change.who, []).append(f"{-change.step} {names.pool(change.of)}")
        return words.sentences(
            *(f"{names.name(who)} loses {words.listed(dice)}." for who, dice in lost.items())
        )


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
