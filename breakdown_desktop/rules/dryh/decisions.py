"""Which decision a conflict is waiting on."""

from ..moves import Decision
from . import asking_after, asking_before
from .game import DryhGame

_ASK = {
    "who": asking_before.who_faces_it,
    "pain": asking_before.how_much_pain,
    "dice": asking_before.which_dice,
    "roll": asking_before.the_roll,
    "result": asking_after.the_result,
    "failure": asking_after.the_failure,
    "dominance": asking_after.the_dominance,
    "toll": asking_after.the_toll,
}


def pending(game: DryhGame) -> Decision[DryhGame]:
    """Its topic is the conflict's step."""
    return _ASK[game.conflict_at().step](game)
