"""A Conflict's steps, as the shared wizard shows them."""

from functools import partial

from ...campaign.model.campaign import Campaign, in_game
from ...rules.breakdown import approaches, going_back, rolling, seizing
from ...rules.breakdown.decisions import pending
from ...rules.breakdown.game import BreakdownGame
from ...rules.dice import MAX_DICE
from ...rules.moves import Decision, TextPrompt, bind
from ..lifting import lift_decision, lift_option
from ..wizard import Chances, DiceWanted, OppositionWanted, Wizard

_STAGES = ("Stakes and Approach", "Roll", "Result", "Outcome")
_STAGE_OF = {"stakes": 0, "approach": 0, "roll": 1, "result": 2, "adjust": 3, "narrate": 3, "check": 3}
_ADVICE = (
    "Agree what winning would gain, and what losing is likely to cost. If a Pro clearly ought to win, "
    "set the Stakes on the price: an obligation, or a complication that follows."
)


def wizard(campaign: Campaign) -> Wizard | None:
    game = campaign.game_as(BreakdownGame)
    if (conflict := game.conflict) is None:
        return None
    decision, step = pending(game), conflict.step
    dice = DiceWanted(rolling.rolls(game), lambda roll: in_game(bind(rolling.set_roll, roll)))
    opposition = OppositionWanted(
        lambda name, count: in_game(bind(approaches.set_opposition, name, count)), partial(_chances, game)
    )
    seize = seizing.seize_option(game)._replace(effect=seizing.who_may_seize(game))
    headline, pool = _headline(game, decision)
    return Wizard(
        stages=_STAGES,
        stage=_STAGE_OF[step],
        stakes=TextPrompt(
            "What is at Stake?", conflict.stakes, lambda text: in_game(bind(approaches.set_stakes, text))
        ),
        decision=lift_decision(decision),
        back=in_game(going_back.back),
        abandon=in_game(going_back.abandon),
        against=conflict.opposition,
        dice=dice if step == "roll" else None,
        to_dice=in_game(going_back.to_dice) if step == "result" and not conflict.read_at_table else None,
        opposition=opposition if decision.topic == "darkness" else None,
        offers=(lift_option(seize),) if seizing.seizers(game) else (),
        headline=headline,
        pool=pool,
        hint=_ADVICE if step == "stakes" else "",
    )


def _headline(game: BreakdownGame, decision: Decision[BreakdownGame]) -> tuple[str, str]:
    if decision.id == "result":
        tone = decision.options[0].pool
        return f"{decision.question.removesuffix('.')}, in a Tone of {tone}.", tone
    if decision.topic in ("snap", "break") and decision.about:
        return decision.question, game.pro(decision.about).fullest.emotion
    return decision.question if decision.topic == "tone" else "", ""


def _chances(game: BreakdownGame) -> Chances:
    from ...rules.breakdown.forecast import Lineup
    from .odds import win_span

    lineup = Lineup.of(game, 1)
    if lineup.seizer:
        return Chances(f"{game.name(lineup.seizer)} has Seized, so the dice decide only the Tone.", {})
    pro = next(approach.pro for approach in lineup.approaches if not approach.helps)
    wins = lineup.wins_against(pro, range(MAX_DICE + 1))
    about = f"Under each number is {game.name(pro)}’s chance to win."
    return Chances(about, {dice: win_span(win) for dice, win in wins.items()})
