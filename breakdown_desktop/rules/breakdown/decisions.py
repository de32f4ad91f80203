"""Which decision a Conflict is waiting on."""

from dataclasses import replace

from ..moves import Decision, Option
from . import asking_after, asking_before
from .game import BreakdownGame
from .going_back import take_back_seize


def pending(game: BreakdownGame) -> Decision[BreakdownGame]:
    conflict = game.conflict_at()
    match conflict.step:
        case "stakes":
            decision = asking_before.who_initiates(game, conflict)
        case "approach":
            decision = asking_before.next_approach(game, conflict)
        case "roll":
            decision = asking_before.the_roll(game)
        case "result":
            decision = asking_after.the_result(game, conflict)
        case "adjust":
            decision = asking_after.next_adjustment(game, conflict)
        case "narrate":
            decision = asking_after.the_narration(game, conflict)
        case "check":
            decision = asking_after.next_check(game, conflict)
    if conflict.seizes and not conflict.reached("adjust"):
        regret = Option("Take back the Seize", move=take_back_seize, key="U")
        return replace(decision, extras=(*decision.extras, regret))
    return decision
