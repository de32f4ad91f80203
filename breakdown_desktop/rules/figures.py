"""The figures of a game, and the changes to them that the journal records.

Each game lists its figures with `figures()`. A state that does not hold, or an empty reason, is left out.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from pydantic import Field, NonNegativeInt

from .model import Model, Text

FigureName = Literal[
    "dice",
    "maximum",
    "place",
    "holder",
    "reason",
    "broken",
    "retired",
    "absent",
    "fight",
    "checked_fight",
    "checked_flight",
    "asleep",
    "recovering",
    "despair",
    "hope",
    "edition",
    "option",
]
Value: TypeAlias = int | str | None

_TEXTS = ("holder", "reason", "edition")
_COUNTS = ("dice", "checked_fight", "checked_flight", "despair", "hope")


class Figure(NamedTuple):
    who: str
    """A character, or the Pro who brought a token. Empty for what is the whole table's."""
    name: FigureName
    of: str = ""
    """A pool's id, a table option, or which of a Pro's tokens: "1" or "2"."""

    @property
    def counts(self) -> bool:
        """Say whether play moves it by steps. Any other figure is set outright."""
        return self.name in _COUNTS

    @property
    def of_token(self) -> bool:
        return self.name in ("holder", "reason")


Figures: TypeAlias = Mapping[Figure, Value]


class Change(Model):
    """One figure going from one value to another. With no value, it did not exist or did not hold."""

    who: str = Field(default="", max_length=64)
    figure: FigureName = "dice"
    of: Text = Field(default="", description="A pool's id, a table option, or which of a Pro's two tokens.")
    before: NonNegativeInt | Text | None = None
    after: NonNegativeInt | Text | None = None

    def model_post_init(self, _: object) -> None:
        wrong = int if self.figure in _TEXTS else str
        if type(self.before) is wrong or type(self.after) is wrong:
            raise ValueError(f"A change to “{self.figure}” holds {'text' if wrong is int else 'numbers'}.")

    @property
    def key(self) -> Figure:
        return Figure(self.who, self.figure, self.of)

    @property
    def step(self) -> int:
        return number(self.after) - number(self.before)

    @property
    def moves_dice(self) -> bool:
        """Say whether a pool changed size, as opposed to coming or going."""
        return self.figure == "dice" and self.before is not None and self.after is not None


def number(value: Value) -> int:
    return value if isinstance(value, int) else 0


def diff(old: Figures, new: Figures) -> tuple[Change, ...]:
    return tuple(
        Change(who=key.who, figure=key.name, of=key.of, before=old.get(key), after=new.get(key))
        for key in {**new, **old}
        if old.get(key) != new.get(key)
    )


def net_changes(changes: Iterable[Change]) -> tuple[Change, ...]:
    """Return one change for each figure that ends otherwise than it began."""
    net: dict[Figure, Change] = {}
    for change in changes:
        first = net.get(change.key)
        net[change.key] = change.replace(before=first.before) if first else change
    return tuple(change for change in net.values() if change.before != change.after)


def stepped_back(figures: Figures, changes: Iterable[Change]) -> Figures:
    """Reverse changes. A count keeps what has happened to it since, and a token that has moved on stays."""
    back, net = dict(figures), {change.key: change for change in net_changes(changes)}
    for key, change in net.items():
        if key.counts:
            back[key] = number(back.get(key)) - change.step
        elif key.name != "reason" and back.get(key) == change.after:
            back[key] = change.before
            if key.name == "holder":
                reason = key._replace(name="reason")
                back[reason] = net[reason].before if reason in net else None
    return back


def pools_in(figures: Figures, who: str) -> dict[str, int]:
    """Map the id of each of a character's pools to its dice, in the order of their sheet."""
    pools, places = {}, {}
    for (whose, name, of), value in figures.items():
        if whose == who and isinstance(value, int):
            if name == "dice":
                pools[of] = value
            elif name == "place":
                places[of] = value
    return {of: pools[of] for of in sorted(pools, key=lambda of: places.get(of, 0))}


def in_play(figures: Figures, who: str) -> bool:
    """Say whether a character has a sheet, and is neither Retired nor a Nightmare."""
    nightmare = Figure(who, "fight") in figures and not figures.get(Figure(who, "dice", "Discipline"))
    has_sheet = any(key[:2] == (who, "dice") and value is not None for key, value in figures.items())
    return has_sheet and not (nightmare or figures.get(Figure(who, "retired")))


def responses_used(figures: Figures, who: str) -> int:
    return number(figures.get(Figure(who, "checked_fight"))) + number(
        figures.get(Figure(who, "checked_flight"))
    )
