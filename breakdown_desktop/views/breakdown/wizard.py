"""A Conflict's steps, as the shared wizard shows them."""

from ...rules.breakdown import approaches, going_back, rolling, seizing
from ...rules.breakdown.decisions import pending
from ...rules.breakdown.game import BreakdownGame
from ...rules.moves import TextPrompt, bind
from ..pieces import DiceWanted, Wizard

_STEPS = ("Stakes", "Approach", "Darkness", "Roll", "Tone", "Adjust", "Narrate", "Relief", "Snap or Break")
_ADVICE = (
    "Agree what winning would gain, and what losing is likely to cost. If a Pro clearly ought to win, "
    "set the Stakes on the price: an obligation, or a complication that follows."
)
_PLACES = {"stakes": 0, "approach": 1, "roll": 3, "result": 4, "adjust": 5, "narrate": 6, "check": 8}


def page(game: BreakdownGame) -> Wizard:
    conflict, decision = game.conflict_at(), pending(game)
    darkness = decision.topic == "darkness"
    dice = (
        DiceWanted(rolling.rolls(game), lambda roll: bind(rolling.set_roll, roll))
        if conflict.step == "roll"
        else None
    )
    return Wizard(
        steps=_STEPS,
        step=_PLACES[conflict.step] + (darkness or (conflict.step == "narrate" and bool(conflict.reliefs))),
        stakes=TextPrompt(
            "What is at Stake?", conflict.stakes, lambda text: bind(approaches.set_stakes, text)
        ),
        decision=decision,
        back=going_back.back,
        abandon=going_back.abandon,
        dice=dice,
        to_dice=going_back.to_dice if conflict.step == "result" and not conflict.read_at_table else None,
        opposition=(lambda name, number: bind(approaches.set_opposition, name, number)) if darkness else None,
        opposition_name=conflict.opposition,
        offers=(seizing.seize_option(game),) if seizing.seizers(game) else (),
        advice=_ADVICE if conflict.step == "stakes" else "",
        hint=seizing.who_may_seize(game),
    )
