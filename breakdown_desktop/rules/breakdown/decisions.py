"""Which decision a Conflict is waiting on."""

from ..moves import FACILITATOR, Decision, Option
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
            decision = roll_decisions.the_roll(game)
        case "result":
            decision = result_decisions.the_result(game, conflict)
        case "adjust":
            decision = result_decisions.next_adjustment(game, conflict)
        case "narrate":
            decision = result_decisions.the_narration(game, conflict)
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
        regret = Option(
            "take-back-seize",
            "Take back the Seize",
            move=take_back_seize,
            key="U",
            whose=conflict.seizes[-1].by,
        )
        return decision._replace(extras=(*decision.extras, regret))
    return decision
