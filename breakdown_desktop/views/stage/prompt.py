"""What the stage asks and how a screen answers, all as plain data."""

from typing import NamedTuple

from ..marks import Mark
from ..pieces import Token

CONFLICT_SCOPE = "conflict/"
RESULT_SCOPE = "result/"


class ButtonSpec(NamedTuple):
    """All that a button shows."""

    label: str
    key: str = ""
    effect: str = ""
    mark: Mark | None = None
    token: Token | None = None
    preselected: bool = False
    warning: bool = False


class Choice(NamedTuple):
    id: str
    spec: ButtonSpec
    keys: tuple[str, ...] = ()
    """Every key that takes it. The spec shows one of them."""
    command: str = ""
    """The window's command that does the same, and whose key the button shows."""


class TextField(NamedTuple):
    id: str
    label: str
    text: str
    key: str
    scope: str
    """Tells these words from all others, so that a draft returns to the right field."""


class Prompt(NamedTuple):
    question: str
    why: str = ""
    cards: tuple[Choice, ...] = ()
    numerals: tuple[Choice, ...] = ()
    ways: tuple[Choice, ...] = ()
    """Other ways to give a number, shown beside the numerals."""
    presets: tuple[Choice, ...] = ()
    """Ready words for the field, shown beside it."""
    buttons: tuple[Choice, ...] = ()
    corner: tuple[Choice, ...] = ()
    """Ways out, shown beside the steps."""
    unlisted: tuple[Choice, ...] = ()
    """Choices that have a key and no button."""
    field: TextField | None = None
    stakes: TextField | None = None
    own_words: str = ""
    """The id of the field that a capital letter starts to write in. With none, it starts a private note."""
    id: str = ""
    """Changes each time that the question does, even when it returns to an earlier one."""

    @property
    def choices(self) -> tuple[Choice, ...]:
        return (
            *self.cards,
            *self.numerals,
            *self.ways,
            *self.presets,
            *self.buttons,
            *self.corner,
            *self.unlisted,
        )

    @property
    def fields(self) -> tuple[TextField, ...]:
        return tuple(field for field in (self.field, self.stakes) if field)


class Answer(NamedTuple):
    decision: str
    """The id of the prompt that the screen was showing."""
    option: str
    """The id of one of its choices or, with `text`, of one of its fields."""
    text: str | None = None


class RunCommand(NamedTuple):
    id: str


class FocusField(NamedTuple):
    id: str


WindowRequest = RunCommand | FocusField
"""What an answer leaves for the laptop's window to do."""
