"""A Conflict's steps, as the shared wizard shows them."""

from ...campaign.model.campaign import Campaign, in_game
from ...rules.breakdown import approaches, going_back, rolling, seizing
from ...rules.breakdown.decisions import pending
from ...rules.breakdown.game import BreakdownGame
from ...rules.moves import TextPrompt, bind
from ..lifting import lift_decision, lift_option
from ..wizard import DiceWanted, OppositionWanted, Wizard

_STEPS = {
    "stakes": "Stakes",
    "approach": "Approach",
    "darkness": "Darkness",
    "roll": "Roll",
    "result": "Tone",
    "adjust": "Adjust",
    "narrate": "Narrate",
    "relief": "Relief",
    "check": "Snap or Break",
}
_ADVICE = (
    "Agree what winning would gain, and what losing is likely to cost. If a Pro clearly ought to win, "
    "set the Stakes on the price: an obligation, or a complication that follows."
)


def wizard(campaign: Campaign) -> Wizard | None:
    game = campaign.game_as(BreakdownGame)
    if (conflict := game.conflict) is None:
        return None
    decision = pending(game)
    step: str = conflict.step
    if decision.topic == "darkness":
        step = "darkness"
    elif step == "narrate" and conflict.reliefs:
        step = "relief"
    dice = DiceWanted(rolling.rolls(game), lambda roll: in_game(bind(rolling.set_roll, roll)))
    opposition = OppositionWanted(
        "O", conflict.opposition, lambda name, count: in_game(bind(approaches.set_opposition, name, count))
    )
    return Wizard(
        steps=tuple(_STEPS.values()),
        step=list(_STEPS).index(step),
        stakes=TextPrompt(
            "What is at Stake?", conflict.stakes, lambda text: in_game(bind(approaches.set_stakes, text))
        ),
        decision=lift_decision(decision),
        back=in_game(going_back.back),
        abandon=in_game(going_back.abandon),
        opening=step in ("stakes", "approach"),
        dice=dice if step == "roll" else None,
        to_dice=in_game(going_back.to_dice) if step == "result" and not conflict.read_at_table else None,
        opposition=opposition if step == "darkness" else None,
        offers=(lift_option(seizing.seize_option(game)),) if seizing.seizers(game) else (),
        advice=_ADVICE if step == "stakes" else "",
        hint=seizing.who_may_seize(game),
    )
