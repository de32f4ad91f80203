"""Words what taking a conflict back did."""

from ...rules import words
from ...rules.dryh.characters import label_of
from ...rules.journal import Reset, TakenBack
from .names import Facts, Names

_STATES = {"broken": "Broken", "retired": "Retired", "asleep": "asleep"}


def facts(entry: TakenBack, names: Names) -> Facts:
    done = "entered again" if entry.again else "taken back"
    partly = "Some of it could no longer be reversed." if entry.partly else ""
    which = f"The {_ordinal(entry.position)}" if entry.position else "A"
    headline = f"{which} {names.terms.conflict} of session {entry.session} was {done}"
    return Facts(headline, partly, words.sentences(*effects(entry, names)))


def effects(entry: TakenBack, names: Names) -> tuple[str, ...]:
    """Return a sentence for each thing that moved."""
    tokens = (
        f"{names.name(token.origin)}’s Opening: {names.name(token.holder)} → {names.name(token.to)}."
        for token in entry.tokens
    )
    pools = (names.change(entry, change) for change in entry.changes)
    return (*pools, *(_reset(reset, names) for reset in entry.resets), *tokens)


def _reset(reset: Reset, names: Names) -> str:
    name = names.name(reset.who)
    if reset.field in _STATES:
        return f"{name} is {'now' if reset.after else 'no longer'} {_STATES[reset.field]}."
    whose = f"{name}’s " if reset.who else ""
    return f"{whose}{label_of(reset.field)} {reset.before} → {reset.after}."


def _ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
