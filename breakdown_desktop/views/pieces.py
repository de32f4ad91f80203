"""What is on the table, in terms that both games share. Each game builds these from a campaign."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from ..campaign.model.campaign import Campaign
from ..rules import words
from ..rules.cast import Member
from ..rules.dice import Roll

DOT = 6
"""The shape of the facilitator's dice, after the six shapes that a game's other pools can take."""
V = TypeVar("V")
MAP = "the map"
"""Stands for the relationship map, where the id of a card to show could stand."""


class Mark(NamedTuple):
    shape: int
    hue: str
    """A key of the theme's dice colours."""


def mark_index(pool_names: Sequence[str], pool: str) -> int:
    """Return a pool's shape, given a game's `pool_names()`. A name that is no longer in use gets the dot."""
    return pool_names.index(pool) if pool in pool_names[:-1] else DOT


class Token(NamedTuple):
    """An Opening, a coin or a character's badge."""

    letter: str
    colour: int | None
    """A character's colour, or None for the facilitator's."""
    name: str = ""
    id: str = ""
    hue: str = ""
    """In place of `colour`, for a token that is nobody's own."""
    locked: bool = False
    """It cannot be spent yet."""


def member_token(member: Member) -> Token:
    return Token(member.initial, member.colour, member.short, member.id, "" if member.in_play else "grey")


def person_token(name: str) -> Token:
    return Token(words.initial(name, ()), None, name, hue="grey")


class Track(NamedTuple):
    """A row of boxes on a sheet."""

    name: str
    note: str
    mark: Mark
    value: int
    limit: int
    line: int = 0
    """A warning line is drawn after this many boxes."""
    key: str = ""
    """Its key wherever it is chosen. Without one it is corrected by its place on the sheet."""
    fixed: bool = False
    """The rules allow no other limit."""
    half: bool = False
    """It is short enough to share a row with its neighbour."""


class Sheet(NamedTuple):
    id: str
    seat: str
    name: str
    colour: int
    tracks: tuple[Track, ...]
    status: str = ""
    alert: str = ""
    """"warning" or "danger" when the status calls for it."""
    part: str = ""
    """Their part in the conflict under way."""
    away: bool = False
    footer: str = ""
    """A line or a few, for the players' screen."""
    details: str = ""
    """All of their Profile, a line at a time, for their own phone."""
    tokens: tuple[Token, ...] = ()
    notes: tuple[tuple[str, str], ...] = ()
    """The labels and whole texts that the table shows under the tracks, where there is room."""


class Well(NamedTuple):
    id: str
    name: str
    tokens: tuple[Token, ...]
    facilitator: bool = False
    total: int | None = None
    """Shown as a number, for tokens that are all alike and may be more than are drawn."""
    locked: int = 0
    """How many of the total cannot be spent yet."""
    initial: str = ""
    """Stands for the name where there is no room."""

    @property
    def title(self) -> str:
        if self.total is None:
            return self.name
        return f"{self.name} {self.total}" + (f" ({self.locked} for later)" if self.locked else "")


class Hand(NamedTuple):
    """One roller's dice on the board."""

    whose: str
    name: str
    note: str
    pool: str
    mark: Mark
    roll: Roll | None
    """None when the dice were not counted."""
    total: str = ""
    strong: bool = False
    ringed: int = 0
    """The face to ring as the highest."""
    added: tuple[int, ...] = ()
    """Faces that coins added, drawn a little apart."""
    uncovered: tuple[int, ...] = ()
    """Of a roll told by its hits, each next die down that came to light when a 6 was taken away."""
    struck: int = 0
    """How many 6s have been taken away."""
    called: str = ""
    """What the dice pad calls this hand, where one roller has several pools to tell apart."""
    overall: str = ""
    """In a duel, the hits of all of a character's dice. It stands beside their first pool."""


class Cursor(NamedTuple):
    """Where the next digit goes."""

    roller: str
    by_hits: bool
    die: int | None = None
    """A face that is being typed again."""


class Board(NamedTuple):
    stakes: str
    hands: tuple[Hand, ...]
    verdict: str = ""
    why: str = ""


def cached_by(
    state: Callable[[Campaign], object],
) -> Callable[[Callable[[Campaign], V]], Callable[[Campaign], V]]:
    """Reuse the last view for as long as `state` gives an equal answer."""

    def decorate(build: Callable[[Campaign], V]) -> Callable[[Campaign], V]:
        last: list[tuple[object, V]] = []

        def view(campaign: Campaign) -> V:
            now = state(campaign)
            if not last or last[0][0] != now:
                last[:] = [(now, build(campaign))]
            return last[0][1]

        return view

    return decorate
