"""Don't Rest Your Head's side of `GameViews`."""

from functools import partial

from ...campaign.model.campaign import Campaign, in_game
from ...rules import words
from ...rules.dryh import coin_decisions, corrections, declaring, going_back, recovery, rolling, roster
from ...rules.dryh.conflict import Conflict
from ...rules.dryh.decisions import pending
from ...rules.dryh.game import DryhGame
from ...rules.dryh.reading import read
from ...rules.dryh.result_decisions import what_is_lost
from ...rules.journal import Entry
from ...rules.moves import EASE_KEY, SPEND_KEY, Decision, Move, Option, TextPrompt, bind
from ..game import GameAction, lift_decision, lift_option, lift_text
from ..wizard import Chances, DiceWanted, OppositionWanted, Wizard
from .pieces import TRACKS
from .pieces import badge as badge
from .pieces import board as board
from .pieces import mark as mark
from .pieces import sheets as sheets
from .pieces import wells as wells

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
    # The question about dominance names the pool itself.
    reminds = conflict.reached("failure") and conflict.step != "dominance"
    return words.sentences(turn, f"{read(game).headline}." if reminds else "")


def _chances(game: DryhGame) -> Chances:
    from ...rules.dryh.odds import success_by_pain

    attempt = game.conflict_at().attempts[0]
    about = f"Under each number is {game.name(attempt.who)}’s chance to succeed, with no more dice."
    chances = success_by_pain(game, attempt)
    return Chances(about, {pain: words.percent(chance) for pain, chance in chances.items()})


def _game(campaign: Campaign) -> DryhGame:
    return campaign.game_as(DryhGame)


TRAY = "Coins"
ACTIONS: tuple[GameAction, ...] = (
    GameAction(
        "conflict",
        "Conflict",
        "Against Pain, or each other.",
        "Space",
        lambda campaign: campaign.in_free_play and _game(campaign).ready,
        move=in_game(declaring.begin),
    ),
    GameAction(
        "hope",
        "Hope",
        "Spend a coin to ease somebody.",
        SPEND_KEY,
        lambda campaign: recovery.hope_decision(_game(campaign)).options,
        ask=lambda campaign: lift_decision(coin_decisions.spend_hope_decision(_game(campaign))),
    ),
    GameAction(
        "wake",
        "Wake",
        "Wake from a crash, or recover.",
        EASE_KEY,
        lambda campaign: recovery.waking_decision(_game(campaign)).options,
        ask=lambda campaign: lift_decision(recovery.waking_decision(_game(campaign))),
    ),
)


def openings(campaign: Campaign) -> tuple[()]:
    return ()


def narration_prompt(campaign: Campaign, result: Entry) -> str:
    """Say nothing, as the result's own step has asked for the words."""
    return ""


def between(campaign: Campaign) -> Decision[Campaign] | None:
    """Ask nothing, as nothing changes by itself between game sessions."""
    return None


def token_moved(campaign: Campaign, well: str, token: str, to: str | None) -> Decision[Campaign]:
    return lift_decision(coin_decisions.coin_decision(_game(campaign), token))


def recount(campaign: Campaign) -> Decision[Campaign]:
    return lift_decision(coin_decisions.recount(_game(campaign)))


def set_track(who: str, track: str, value: int) -> Move[Campaign]:
    return in_game(bind(corrections.correct, who, **{TRACKS[track]: value}))


def set_limit(who: str, track: str, limit: int) -> Move[Campaign]:
    return in_game(bind(corrections.set_boxes, who, track, limit))


def sheet_options(campaign: Campaign, who: str) -> list[Option[Campaign]]:
    game = _game(campaign)
    absent = game.character(who).absent
    hope = Option("hope", "Spend Hope…", then=partial(recovery.hope_decision, game, who))
    options = (
        *recovery.waking_decision(game, who).options,
        *((hope,) if recovery.hope_decision(game, who).options else ()),
        Option(
            "absent",
            "Mark present" if absent else "Mark absent",
            move=bind(roster.set_absent, who, not absent),
        ),
        Option("remove", "Remove from the campaign", move=bind(roster.remove_character, who)),
    )
    return [lift_option(option) for option in options]
