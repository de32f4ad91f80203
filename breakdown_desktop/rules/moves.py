"""Moves, and the decisions that offer them.

A move is a function from one state to a `Result`, and raises `Refused` when it is not allowed.
A `Decision` is what the table must settle next; each option carries its own move, so no widget knows a rule.
"""

from collections.abc import Callable, Iterable
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeAlias, TypeVar

from .journal import Entry

S = TypeVar("S")
P = ParamSpec("P")

# Who makes a choice, when it is not one character's player.
FACILITATOR = "darkness"
TABLE = ""

FACILITATOR_KEY = "9"
"""Chooses the facilitator, or their dice. No character's number and no die's face is a 9."""

# Letters are for writing, so whatever is not a question's own answer has a sign or a chord.
JOIN_KEY = "+"
HELP_KEY = "="
SPEND_KEY = "Ctrl+Up"
EASE_KEY = "Ctrl+Down"
CHANGE_KEY = "Ctrl+Left"
SKIP_KEY = "Ctrl+Right"


class Result(NamedTuple, Generic[S]):
    state: S
    name: str
    """Completes "Undo …"."""
    entries: tuple[Entry, ...] = ()
    withdrawn: tuple[str, ...] = ()
    """Tags of journal entries that no longer hold."""
    merge: str = ""
    """Moves in a row with the same `merge`, such as keystrokes in one field, are undone as one."""
    typing: bool = False
    """Typed text, which need not be saved until there is a pause."""
    scene: Entry | None = None
    """Framed first, unless a Scene is already under way."""
    lasting: bool = False
    """It is no undo step. The move is made again after each undo and redo, unless it is then refused."""

    def then(self, move: "Move[S]") -> "Result[S]":
        """Make another move, and combine both under this one's name."""
        after = move(self.state)
        return self._replace(
            state=after.state,
            entries=(*(e for e in self.entries if e.tag not in after.withdrawn), *after.entries),
            withdrawn=self.withdrawn + after.withdrawn,
            scene=self.scene or after.scene,
        )


Move: TypeAlias = Callable[[S], Result[S]]


def bind(move: Callable[Concatenate[S, P], Result[S]], *args: P.args, **kwargs: P.kwargs) -> Move[S]:
    """Fill in every argument of a move except the state."""
    return lambda state: move(state, *args, **kwargs)


def chain(first: Move[S], second: Move[S]) -> Move[S]:
    return lambda state: first(state).then(second)


class Option(NamedTuple, Generic[S]):
    """One answer: either a move, or a further question."""

    id: str
    """Unique among the decision's options and extras."""
    label: str
    effect: str = ""
    move: Move[S] | None = None
    then: "Callable[[], Decision[S]] | None" = None
    key: str = ""
    """A digit, a sign or a chord, and never a letter. The preselected option also takes Enter."""
    preselected: bool = False
    pool: str = ""
    """The Emotion or pool whose mark goes with the label."""
    who: str = ""
    """The id of the character whose token goes with the label."""
    warning: bool = False
    whose: str | None = None
    """Who may choose this, where that differs from the decision's `whose`."""
    number: int | None = None
    """The option's value, when the options are a row of numbers."""


class TextPrompt(NamedTuple, Generic[S]):
    """Optional words that go with a decision."""

    label: str
    text: str
    write: Callable[[str], Move[S]]


class Decision(NamedTuple, Generic[S]):
    id: str
    """Says which question this is, and of whom."""
    question: str
    why: str = ""
    options: tuple[Option[S], ...] = ()
    extras: tuple[Option[S], ...] = ()
    """Other things allowed at this point, offered less prominently."""
    prose: TextPrompt[S] | None = None
    topic: str = ""
    """What kind of decision this is, for the help and the odds that go beside it."""
    about: str = ""
    """The id of the character whom it concerns."""
    whose: str = TABLE
    """Who makes the choice: a character's id, `FACILITATOR` or `TABLE`."""
    remark: str = ""
    """The label of optional words on why a token is given, which go with whichever answer is chosen."""
    barred: tuple[Option[S], ...] = ()
    """Answers that are shown but cannot be taken now. Each has no move, and its effect says why."""

    @property
    def preselected(self) -> Option[S] | None:
        return next((option for option in self.options if option.preselected), None)

    def options_for(self, who: str) -> tuple[Option[S], ...]:
        """Return the options that are this character's to choose."""
        return tuple(o for o in self.options if who == (self.whose if o.whose is None else o.whose))


def numbered(
    numbers: Iterable[int], move: Callable[[int], Move[S]], usual: int | None
) -> tuple[Option[S], ...]:
    """Make an option for each number, with `usual` preselected."""
    return tuple(
        Option(str(n), str(n), move=move(n), key=str(n) if n < 10 else "", preselected=n == usual, number=n)
        for n in numbers
    )


def dice_are_in(read_dice: Move[S], *extras: Option[S]) -> Decision[S]:
    """Ask the table to go on with dice that were entered before it went back."""
    read = Option("read", "Read the dice", "The dice are kept as they were.", read_dice, preselected=True)
    return Decision("dice-in", "The dice are in.", options=(read,), extras=extras, topic="roll")
