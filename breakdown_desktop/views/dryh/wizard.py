"""A conflict's steps, as the shared wizard shows them."""

from ...campaign.model.campaign import Campaign, in_game
from ...rules import words
from ...rules.dryh import declaring, going_back, rolling
from ...rules.dryh.conflict import STEPS, Conflict
from ...rules.dryh.decisions import pending
from ...rules.dryh.game import DryhGame
from ...rules.dryh.reading import read
from ...rules.moves import TextPrompt, bind
from ..lifting import lift_decision
from ..wizard import DiceWanted, OppositionWanted, Wizard

_STEPS = ("Who", "Pain", "Dice", "Roll", "Result", "Failure", "Dominance", "Snap or crash")
_DUEL_STEPS = ("Who", "Against", *_STEPS[2:])
_EVERY_FACE = "The rulebook edition compares pools die by die, so it needs every face."


def wizard(campaign: Campaign) -> Wizard | None:
    game = campaign.game_as(DryhGame)
    conflict = game.conflict
    if conflict is None:
        return None
    faces_only = _EVERY_FACE if any(slot.needs_faces for slot in rolling.slots(game)) else ""
    dice = DiceWanted(rolling.rolls(game), lambda roll: in_game(bind(rolling.set_roll, roll)), faces_only)
    opposition = OppositionWanted(
        "N", conflict.opposition, lambda name, pain: in_game(bind(declaring.set_opposition, name, pain))
    )
    return Wizard(
        steps=_DUEL_STEPS if conflict.duel else _STEPS,
        step=STEPS.index(conflict.step),
        stakes=TextPrompt(
            "What is at stake?", conflict.stakes, lambda text: in_game(bind(declaring.set_stakes, text))
        ),
        decision=lift_decision(pending(game)),
        back=in_game(going_back.back),
        abandon=in_game(going_back.abandon),
        opening=not conflict.reached("dice" if conflict.stakes else "roll"),
        dice=dice if conflict.step == "roll" else None,
        opposition=opposition if conflict.step == "pain" else None,
        hint=_hint(game, conflict),
    )


def _hint(game: DryhGame, conflict: Conflict) -> str:
    together = ("roll", "result") if conflict.duel else ("roll",)
    several = len(conflict.attempts) > 1 and conflict.reached("dice") and conflict.step not in together
    turn = f"Character {conflict.turn + 1} of {len(conflict.attempts)}." if several else ""
    if conflict.step == "dice":
        return words.sentences(turn, "Ctrl+D shows or hides the odds.")
    return words.sentences(turn, f"{read(game).headline}." if conflict.reached("failure") else "")
