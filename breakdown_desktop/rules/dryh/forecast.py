"""Says what is certain to follow a choice, before it is made."""

from collections import Counter
from typing import NamedTuple

from .. import words
from ..moves import Move
from . import consequences
from .consequences import current_character, snap_and_crash_due
from .game import DryhGame
from .phrases import outcomes_text
from .reading import read

_NOTHING = "Nothing changes on the sheet."
_DOMINATING = {"Madness": "owes a Response", "Exhaustion": "gains 1 Exhaustion"}


class Forecast(NamedTuple):
    text: str
    warning: bool
    """A snap or a crash is certain."""


def forecast(game: DryhGame, move: Move[DryhGame]) -> Forecast:
    """Describe what follows a move for the character whose turn it is."""
    lines, warning = _what_follows(game, move)
    return Forecast(words.sentences(*lines) or _NOTHING, warning)


def compared(game: DryhGame, moves: list[Move[DryhGame]]) -> tuple[str, list[Forecast]]:
    """Say once what follows every one of several moves, and then what is particular to each."""
    each = [_what_follows(game, move) for move in moves]
    # A certain snap or crash is the last line. It stays on each answer, which every screen shows.
    ordinary = [lines[:-1] if warning else lines for lines, warning in each]
    common = _common_to_all(ordinary) if len(moves) > 1 else []
    nothing = "" if common else _NOTHING
    return words.sentences(*common), [
        Forecast(words.sentences(*_without(lines, common)) or nothing, warning) for lines, warning in each
    ]


def _without(lines: list[str], common: list[str]) -> list[str]:
    # A cost may read the same as what dominance does anyway, and is then still this move's own.
    return list((Counter(lines) - Counter(common)).elements())


def _what_follows(game: DryhGame, move: Move[DryhGame]) -> tuple[list[str], bool]:
    state = move(game).state
    if state.conflict_at().step == "dominance" and consequences.nothing_to_decide(state):
        state = consequences.settle_forced(state).state
    step, name = state.conflict_at().step, game.name(current_character(game).id)
    lines = _new_effects(game, state)
    if step == "failure":
        lines.append("The GM then chooses what failing costs.")
    elif step == "dominance":
        calm = read(state).dominant == "Discipline"
        lines.append(f"{name} then {'may get something back' if calm else 'checks off a Response'}.")
    endings = list(consequences.possible_endings(state))
    lines += _common_to_all([_new_effects(state, ending) for ending in endings])
    if due := _certain_tolls(endings):
        lines.append(f"{'' if step == 'toll' else 'Either way, '}{name} then {words.listed(due)}.")
    return lines, bool(due)


def duel_forecast(game: DryhGame, accept: Move[DryhGame]) -> Forecast:
    """Describe what accepting a duel's result does to each of the two."""
    accepted, lines, warning = accept(game).state, [], False
    for turn in range(len(accepted.conflict_at().attempts)):
        state = consequences.at_consequences(accepted, turn)
        reading, character = read(state), current_character(state)
        due = _certain_tolls(list(consequences.possible_endings(state)))
        calm = "may get something back" if consequences.recoveries(character) else ""
        parts = (
            "" if reading.success else "may pay for losing",
            _DOMINATING.get(reading.dominant, calm),
            *due,
        )
        if follows := words.listed(filter(None, parts)):
            lines.append(f"{game.name(character.id)} {follows}.")
        warning = warning or bool(due)
    return Forecast(words.sentences(*lines), warning)


def _certain_tolls(endings: list[DryhGame]) -> list[str]:
    return _common_to_all([[due.label for due in snap_and_crash_due(ending).values()] for ending in endings])


def _new_effects(old: DryhGame, new: DryhGame) -> list[str]:
    effects = new.conflict_at().effects[len(old.conflict_at().effects) :]
    return outcomes_text([effect.outcome for effect in effects], old.name(current_character(old).id))


def _common_to_all(lists: list[list[str]]) -> list[str]:
    return [text for text in lists[0] if all(text in other for other in lists)]
