"""The facts that the journal of Don't Rest Your Head records."""

from collections.abc import Iterator, Mapping
from typing import Literal

from pydantic import Field, NonNegativeInt

from .. import words
from ..figures import Change, Figure
from ..journal import ConflictResult, ConflictStart, Entry, Facts, Narrated, Occasion
from ..model import Id, Text
from ..names import Names
from . import phrases
from .characters import POOL_FIELDS, RESPONSE_BOXES, Boxes, label_of
from .conflict import Attempt, Coin, Dominance, Outcome, Score
from .game import TABLE_OPTIONS, Edition, TableOption

_COINS = {
    "add": "Despair adds a 6 to {}.",
    "remove": "Despair takes a 6 from {}.",
    "hope": "Hope adds a 1 to {}.",
}
_CHECKED = ("checked_fight", "checked_flight")


class CharacterJoined(Entry):
    kind = "cast"
    type: Literal["character_joined"] = "character_joined"
    fight: Boxes

    def facts(self, names: Names) -> Facts:
        boxes = ((self.fight, "Fight"), (RESPONSE_BOXES - self.fight, "Flight"))
        responses = ", ".join(f"{count} {response}" for count, response in boxes if count)
        return Facts(f"{names.name(self.subject)} joined the campaign", figures=f"Responses: {responses}.")


class Faced(ConflictStart):
    type: Literal["faced"] = "faced"
    pain: NonNegativeInt
    duel: bool = Field(default=False, description="The two roll against each other, with no Pain.")
    attempts: tuple[Attempt, ...] = Field(description="As declared, without coins or words.")

    def _labels(self) -> Mapping[str, str]:
        return {"stakes": self.labels["stakes"]} if self.duel and not self.opposition else self.labels

    def facts(self, names: Names) -> Facts:
        facing = [attempt.who for attempt in self.attempts]
        headline = f"{names.listed(facing)} {'faces' if len(facing) == 1 else 'face'} {self.pain} Pain"
        if self.duel:
            headline = " against ".join(map(names.name, facing))
        declared = (phrases.declared(attempt, names.name) for attempt in self.attempts)
        return Facts(headline, words.sentences(*declared), names.changes(self.dice_changes))


class Attempted(ConflictResult):
    """One character's result. `who` is them and then their helpers, and `pool` is the dominant one."""

    type: Literal["attempted"] = "attempted"
    success: bool
    rival: Id | None = Field(default=None, description="The other character, in a duel.")
    score: Score
    dominance: Dominance
    coins: tuple[Coin, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    loss: Text = Field(default="", description="What was lost, when Pain dominates.")

    @property
    def losers(self) -> tuple[str, ...]:
        return () if self.success or self.rival else self.who

    def _labels(self) -> Mapping[str, str]:
        return {**self.labels, "loss": "What was lost"} if self.pool == "Pain" or self.loss else self.labels

    def _is_optional(self, field: str) -> bool:
        return field == "loss"

    def facts(self, names: Names) -> Facts:
        name, rival = names.name(self.subject), names.name(self.rival) if self.rival else ""
        coins = (_COINS[coin.use].format(coin.pool) for coin in self.coins)
        why = (phrases.score_text(self.score), phrases.dominance_text(self.pool, self.dominance))
        return Facts(
            phrases.result_headline(name, self.success, self.pool, rival),
            words.sentences(*coins, *phrases.outcomes_text(self.outcomes, name)),
            words.sentences(*why, names.changes(self.dice_changes)),
        )


class LostControl(Narrated):
    kind = "snap"
    opens_scene = False
    type: Literal["lost_control"] = "lost_control"
    nightmare: bool = False

    @property
    def scene_occasion(self) -> Occasion | None:
        return "snap"

    def explains(self, change: Change) -> bool:
        return change.who == self.subject and change.figure != "asleep"

    def sets_outright(self, figure: Figure) -> str:
        return "cleared by a snap" if figure.who == self.subject and figure.name in _CHECKED else ""

    def facts(self, names: Names) -> Facts:
        name = names.name(self.subject)
        if self.nightmare:
            return Facts(f"{name} snapped and became a Nightmare", phrases.outcome_text("nightmare", name))
        return Facts(f"{name} snapped", phrases.outcome_text("snap", name), names.changes(self.dice_changes))


class Crashed(Narrated):
    kind = "crash"
    opens_scene = False
    type: Literal["crashed"] = "crashed"
    exhaustion: NonNegativeInt

    @property
    def scene_occasion(self) -> Occasion | None:
        return "crash"

    def facts(self, names: Names) -> Facts:
        name = names.name(self.subject)
        return Facts(f"{name} crashed", phrases.outcome_text("crash", name, self.exhaustion))


class HopeSpent(Entry):
    kind = "recovery"
    type: Literal["hope_spent"] = "hope_spent"
    outcome: Outcome
    price: NonNegativeInt
    left: NonNegativeInt

    def facts(self, names: Names) -> Facts:
        headline = phrases.outcome_text(self.outcome, names.name(self.subject)).removesuffix(".")
        return Facts(headline, figures=f"It cost {self.price} Hope, leaving {self.left}.")


class Woke(Entry):
    kind = "recovery"
    type: Literal["woke"] = "woke"
    recovering: bool = False

    def sets_outright(self, figure: Figure) -> str:
        cleared = figure.name in _CHECKED or figure.of == "Exhaustion"
        return "cleared by waking" if figure.who == self.subject and cleared else ""

    def facts(self, names: Names) -> Facts:
        return Facts(f"{names.name(self.subject)} woke", phrases.on_waking(self.recovering))


class Rested(Entry):
    """The character has recovered from a crash."""

    kind = "recovery"
    type: Literal["rested"] = "rested"

    def facts(self, names: Names) -> Facts:
        return Facts(f"{names.name(self.subject)} recovered", phrases.ON_RECOVERING)


class Corrected(Entry):
    """A correction to a sheet or, if it names nobody, to the coins."""

    kind = "correction"
    type: Literal["corrected"] = "corrected"

    def facts(self, names: Names) -> Facts:
        parts = [text for change in self.changes for text in _corrections(change)]
        if not self.who:
            return Facts(f"Corrected {words.listed(parts)}")
        return Facts(f"Corrected {names.name(self.subject)}: {', '.join(parts)}")


class EditionChanged(Entry):
    kind = "house"
    type: Literal["edition_changed"] = "edition_changed"
    edition: Edition

    def explains(self, change: Change) -> bool:
        return change.figure != "option"

    def facts(self, names: Names) -> Facts:
        recovered = (f"{names.name(who)} is no longer recovering." for who in self.who)
        return Facts(f"Now playing the {self.edition} edition", words.sentences(*recovered))


class OptionChanged(Entry):
    kind = "house"
    type: Literal["option_changed"] = "option_changed"
    option: TableOption
    on: bool

    def explains(self, change: Change) -> bool:
        return change.of == self.option

    def facts(self, names: Names) -> Facts:
        option = TABLE_OPTIONS[self.option]
        return Facts(
            f"“{option.label}” is {'on' if self.on else 'off'}", option.on if self.on else option.off
        )


def _corrections(change: Change) -> Iterator[str]:
    if change.figure in ("asleep", "recovering"):
        yield f"{'now' if change.after else 'no longer'} {change.figure}"
    else:
        yield f"{label_of(POOL_FIELDS.get(change.of, change.figure))} {change.before} → {change.after}"
    if change.of == "Discipline" and not (change.before and change.after):
        yield f"{'no longer' if change.after else 'now'} a Nightmare"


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
    | EditionChanged
    | OptionChanged
)
