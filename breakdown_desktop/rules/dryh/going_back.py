"""Going back a step in a conflict, or abandoning it."""

from ..moves import Result
from .conflict import STEPS
from .consequences import nothing_to_decide
from .declaring import fit_to_sheets, without_rival
from .effects import without_effects, without_last_effect
from .game import DryhGame
from .reading import read
from .record import journalled_result


def back(game: DryhGame) -> Result[DryhGame]:
    """Take back the last thing decided, and keep the dice. At the first step, abandon the conflict."""
    if game.conflict_at().step == "who":
        return abandon(game)
    state = _previous(game)
    while nothing_to_decide(state):
        state = _previous(state)
    return journalled_result(game, fit_to_sheets(state), "going back")


def abandon(game: DryhGame) -> Result[DryhGame]:
    """Take back everything that the conflict did. Corrections made meanwhile stay."""
    result = journalled_result(game, without_effects(game).replace(conflict=None), "abandoning the conflict")
    return result._replace(withdrawn=(*result.withdrawn, game.conflict_at().tag("scene")))


def _previous(game: DryhGame) -> DryhGame:
    conflict = game.conflict_at()
    turn, attempt = conflict.turn, conflict.attempt
    match conflict.step:
        case "dice" if conflict.duel and not turn:
            return without_rival(game, attempt)
        case "dice":
            return game.with_conflict(turn=turn - 1) if turn else game.with_conflict(step="pain")
        case "roll":
            return without_effects(game).with_conflict(step="dice", turn=len(conflict.attempts) - 1)
        case "result" if attempt.coins or (conflict.duel and conflict.attempts[1].coins):
            return _without_last_coin(game)
        case "result" if turn:
            return _to_previous_toll(game)
        case "dominance" if not read(game).success:
            return without_last_effect(game).with_conflict(step="failure")
        case "failure" | "dominance" if conflict.duel and turn:
            return _to_previous_toll(game)
        case "failure" | "dominance":
            return game.with_conflict(step="result", tie_winner=None)
        case "toll":
            return without_last_effect(game).with_conflict(step="dominance")
        case step:
            # A step that has changed nothing needs no case of its own.
            return game.with_conflict(step=STEPS[max(0, STEPS.index(step) - 1)])


def _without_last_coin(game: DryhGame) -> DryhGame:
    conflict = game.conflict_at()
    turn = conflict.turn_of(conflict.effects[-1].who) if conflict.duel and conflict.effects else conflict.turn
    return without_last_effect(game).with_attempt(turn, coins=conflict.attempts[turn].coins[:-1])


def _to_previous_toll(game: DryhGame) -> DryhGame:
    return without_effects(game, "waiver", "snap", "crash").with_conflict(
        step="toll", turn=game.conflict_at().turn - 1
    )
