"""Which decision a Conflict is waiting on."""

from ..moves import EASE_KEY, FACILITATOR, Decision, Option
from . import result_decisions, roll_decisions
from .game import BreakdownGame
from .going_back import abandon, take_back_seize


def pending(game: BreakdownGame) -> Decision[BreakdownGame]:
    conflict = game.conflict_at()
    match conflict.step:
        case "stakes":
            decision = roll_decisions.who_initiates(game, conflict)
        case "approach":
            decision = roll_decisions.next_approach(game, conflict)
        case "roll":
            decision = roll_decisions.roll_decision(game)
        case "result":
            decision = result_decisions.result_decision(game, conflict)
        case "adjust":
            decision = result_decisions.next_adjustment(game, conflict)
        case "narrate":
            decision = result_decisions.narration_decision(game, conflict)
        case "check":
            decision = result_decisions.next_check(game, conflict)
    if not decision.options and conflict.step != "roll":
        # Only a correction leads here, by taking away a Pro whom the Conflict needs.
        way_out = Option(
            "abandon", "Abandon the Conflict", "Everything in it is taken back.", abandon, preselected=True
        )
        decision = Decision(
            "stuck",
            "This Conflict cannot go on.",
            "A Pro that it needs is Broken or absent.",
            (way_out,),
            whose=FACILITATOR,
        )
    if conflict.seizes and not conflict.reached("adjust"):
        take_back = Option(
            "take-back-seize",
            "Take back the Seize",
            move=take_back_seize,
            key=EASE_KEY,
            whose=conflict.seizes[-1].by,
        )
        return decision._replace(extras=(*decision.extras, take_back))
    return decision
