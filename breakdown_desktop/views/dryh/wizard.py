"""A conflict's steps, as the shared wizard shows them."""

from functools import partial

from ...campaign.model.campaign import Campaign, in_game
from ...rules import words
from ...rules.dryh import declaring, going_back, rolling
from ...rules.dryh.conflict import Conflict
from ...rules.dryh.decisions import pending
from ...rules.dryh.game import DryhGame
from ...rules.dryh.reading import read
from ...rules.dryh.result_decisions import what_is_lost
from ...rules.moves import TextPrompt, bind
from ..lifting import lift_decision, lift_text
from ..wizard import Chances, DiceWanted, OppositionWanted, Wizard

_STAGES = ("Stakes and dice", "Roll", "Result", "Outcome")
_STAGE_OF = {"who": 0, "pain": 0, "dice": 0, "roll": 1, "result": 2, "failure": 3, "dominance": 3, "toll": 3}
_EVERY_FACE = "The rulebook edition compares pools die by die, so it needs every face."


def wizard(campaign: Campaign) -> Wizard | None:
    game = campaign.game_as(DryhGame)
    conflict = game.conflict
    if conflict is None:
        return None
    faces_only = _EVERY_FACE if any(slot.needs_faces for slot in rolling.slots(game)) else ""
    dice = DiceWanted(rolling.rolls(game), lambda roll: in_game(bind(rolling.set_roll, roll)), faces_only)
    opposition = OppositionWanted(
        lambda name, pain: in_game(bind(declaring.set_opposition, name, pain)), partial(_chances, game)
    )
    decision, loss = pending(game), what_is_lost(game)
    return Wizard(
        stages=_STAGES,
        stage=_STAGE_OF[conflict.step],
        stakes=TextPrompt(
            "What is at stake?", conflict.stakes, lambda text: in_game(bind(declaring.set_stakes, text))
        ),
        decision=lift_decision(decision),
        back=in_game(going_back.back),
        abandon=in_game(going_back.abandon),
        against=conflict.opposition,
        dice=dice if conflict.step == "roll" else None,
        opposition=opposition if conflict.step == "pain" else None,
        loss=lift_text(loss) if loss else None,
        headline=decision.question if conflict.step in ("result", "toll") else "",
        pool=read(game).dominant if conflict.step == "result" and not conflict.duel else "",
        hint=_hint(game, conflict),
    )


def _hint(game: DryhGame, conflict: Conflict) -> str:
    together = ("roll", "result") if conflict.duel else ("roll",)
    several = len(conflict.attempts) > 1 and conflict.reached("dice") and conflict.step not in together
    turn = f"Character {conflict.turn + 1} of {len(conflict.attempts)}." if several else ""
    return words.sentences(turn, f"{read(game).headline}." if conflict.reached("failure") else "")


def _chances(game: DryhGame) -> Chances:
    from ...rules.dryh.odds import success_by_pain

    attempt = game.conflict_at().attempts[0]
    about = f"Under each number is {game.name(attempt.who)}’s chance to succeed, with no more dice."
    chances = success_by_pain(game, attempt)
    return Chances(about, {pain: words.percent(chance) for pain, chance in chances.items()})
