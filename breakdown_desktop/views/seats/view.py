"""All that a seat is shown, as plain data that another thread may read."""

from typing import NamedTuple

from ...reference.texts import HelpEntry
from ..pieces import Board, Mark, Sheet, Token, Well
from ..players import KnownCard, Portrait, Turn
from ..stage.prompt import ButtonSpec


class SeatChoice(NamedTuple):
    id: str
    spec: ButtonSpec
    closed: bool = False
    """It cannot be chosen now, and only keeps the others in their places."""


class DiceAsked(NamedTuple):
    key: str
    """Stays the same for as long as the same dice are wanted, so that faces tapped so far are kept."""
    number: int
    mark: Mark


class Question(NamedTuple):
    id: str
    """Changes each time that the question does, even when it returns to an earlier one."""
    text: str = ""
    """Empty when nothing is asked of this seat."""
    why: str = ""
    cards: tuple[SeatChoice, ...] = ()
    numerals: tuple[SeatChoice, ...] = ()
    dice: DiceAsked | None = None
    actions: tuple[SeatChoice, ...] = ()
    """What the player may start unasked."""
    remark: str = ""
    """The label of optional words that go with the answer."""
    help: HelpEntry | None = None
    too_late: str = ""
    """Says that play overtook what the player had begun."""
    overruled: str = ""
    """Says that the laptop gave one of the player's answers, or took one back."""
    cue: str = ""
    """What there is to narrate or to play out."""


class SharedView(NamedTuple):
    """What every seat sees alike."""

    heading: str
    why: str = ""
    board: Board | None = None
    turn: Turn | None = None
    stakes: str = ""
    previously: str = ""
    wells: tuple[Well, ...] = ()
    shown: tuple[str, KnownCard | None, tuple[str, ...]] | None = None
    """What the facilitator is showing: its title, and a card or else the map in words."""


class Told(NamedTuple):
    """Something that happened, as one player is told it."""

    headline: str
    own: tuple[str, ...] = ()
    """What it did to their sheet, and why."""
    detail: str = ""


class News(NamedTuple):
    fresh: tuple[Told, ...] = ()
    earlier: tuple[Told, ...] = ()


class SeatField(NamedTuple):
    """Something that a player can write or choose."""

    id: str
    label: str
    text: str
    prompt: str = ""
    options: tuple[str, ...] = ()
    """If there are any, the text is one of them."""
    parts: tuple[str, ...] = ()
    """If there are any, the text is an option for each, with spaces between."""
    about: str = ""
    due: bool = False
    """It has just happened, and has yet to be told."""


class SeatView(NamedTuple):
    me: Token
    table: SharedView
    profile: tuple[SeatField, ...]
    portrait: Portrait | None
    question: Question
    sheet: Sheet
    news: News
