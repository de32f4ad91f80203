"""Which decision a conflict is waiting on."""

from ..moves import Decision
from . import result_decisions, roll_decisions
from .game import DryhGame

_ASK = {
    "who": roll_decisions.who_faces_it,
    "pain": roll_decisions.how_much_pain,
    "dice": roll_decisions.which_dice,
    "roll": roll_decisions.roll_decision,
    "result": result_decisions.result_decision,
    "failure": result_decisions.failure_decision,
    "dominance": result_decisions.dominance_decision,
    "toll": result_decisions.snap_or_crash_decision,
}


def pending(game: DryhGame) -> Decision[DryhGame]:
    """Return the decision that the conflict is waiting on. Its topic is the conflict's step."""
    return _ASK[game.conflict_at().step](game)
