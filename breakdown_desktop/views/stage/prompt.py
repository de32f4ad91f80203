"""What the stage asks and how a screen answers, all as plain data."""

from typing import NamedTuple

from ..pieces import Mark, Token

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
    private: bool = False
    barred: bool = False
    """It cannot be taken now, and its effect says why."""
    chord: str = ""
    """A key that only the tooltip names."""
    filled: bool = False
    """It says what comes next, though Enter does not take it."""
    shows_chord: bool = False
    """Its key is a chord, which is shown all the same."""
    checked: bool = False
    """It is the one in force, of several ways to do a thing."""


class Choice(NamedTuple):
    id: str
    spec: ButtonSpec
    keys: tuple[str, ...] = ()
    """Every key that takes it. The spec shows one of them."""
    command: str = ""
    """The window's command that does the same, and whose key the button shows."""


class TextField(NamedTuple):
    """A place for words that the players see."""

    id: str
    label: str
    text: str
    scope: str
    """Tells these words from all others, so that a draft returns to the right field."""
    hint: str = ""
    """Stands in the field while it is empty."""
    replaces: bool = False
    """Words sent from the writing line take the place of its own. Otherwise they follow them."""
    private: bool = False
    """Its moment has been made private, so the players do not see it after all."""


class Prompt(NamedTuple):
    question: str
    why: str = ""
    cards: tuple[Choice, ...] = ()
    numerals: tuple[Choice, ...] = ()
    buttons: tuple[Choice, ...] = ()
    others: tuple[Choice, ...] = ()
    """Buttons that stand apart, at the far end of the same row."""
    offers: tuple[Choice, ...] = ()
    """Ways to change who takes part, shown beside those who do."""
    presets: tuple[Choice, ...] = ()
    """Prepared opposition, which is private until it is chosen."""
    likely: Choice | None = None
    """Takes the prepared Stakes, which are its effect, and are private until then."""
    corner: tuple[Choice, ...] = ()
    """Ways out, shown at the top of the stage."""
    unlisted: tuple[Choice, ...] = ()
    """Choices that have a key and no button."""
    fields: tuple[TextField, ...] = ()
    """In the order in which the writing line offers them."""
    loud: bool = False
    """The question is a result, a Snap or a Break."""
    outcome: ButtonSpec | None = None
    """What follows from it, if there is nothing to choose."""
    accent: tuple[str, Mark] | None = None
    """The pool that colours it."""
    id: str = ""
    """Changes each time that the question does, even when it returns to an earlier one."""

    @property
    def listed(self) -> tuple[Choice, ...]:
        """Return the choices that have a button, apart from the numbers."""
        likely = [self.likely] if self.likely else []
        return (*self.cards, *self.buttons, *self.others, *self.offers, *likely, *self.presets, *self.corner)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return (*self.numerals, *self.listed, *self.unlisted)

    def field(self, field_id: str) -> TextField | None:
        return next((field for field in self.fields if field.id == field_id), None)


class Answer(NamedTuple):
    prompt_id: str
    """The id of the prompt that the screen was showing."""
    option: str
    """The id of one of its choices or, with `text`, of one of its fields."""
    text: str | None = None


class RunCommand(NamedTuple):
    """What an answer leaves for the laptop's window to do."""

    id: str
