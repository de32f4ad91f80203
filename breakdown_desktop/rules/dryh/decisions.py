"""Which decision a conflict is waiting on."""

from ..moves import Decision
from . import result_decisions, roll_decisions
from .game import DryhGame

_ASK = {
    "who": roll_decisions.who_faces_it,
    "pain": roll_decisions.how_much_pain,
    "dice": roll_decisions.which_dice,
    "roll": roll_decisions.the_roll,
    "result": result_decisions.the_result,
    "failure": result_decisions.the_failure,
    "dominance": result_decisions.the_dominance,
    "toll": result_decisions.the_toll,
}


def pending(game: DryhGame) -> Decision[DryhGame]:
    """Its topic is the conflict's step."""
    return _ASK[game.conflict_at().step](game)
