"""Breakdown's side of `GameViews`."""

from functools import partial

from ...campaign.model.campaign import Campaign, in_game
from ...rules import words
from ...rules.breakdown import approaches, corrections, going_back, relief, rolling, roster, seizing
from ...rules.breakdown.between import time_passes
from ...rules.breakdown.conflict import Conflict
from ...rules.breakdown.decisions import pending
from ...rules.breakdown.entries import Seized, Won
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import DARKNESS, Opening
from ...rules.dice import MAX_DICE
from ...rules.journal import Entry
from ...rules.model import require
from ...rules.moves import EASE_KEY, SPEND_KEY, Decision, Move, Option, TextPrompt, bind
from ..game import GameAction, lift_decision, lift_option
from ..wizard import Chances, DiceWanted, OppositionWanted, Wizard
from .pieces import badge as badge
from .pieces import board as board
from .pieces import mark as mark
from .pieces import sheets as sheets
from .pieces import wells as wells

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
        hint=_hint(game, conflict),
    )


def _hint(game: BreakdownGame, conflict: Conflict) -> str:
    # From the roll on, the board says so.
    if conflict.seizes and not conflict.reached("roll"):
        return f"{game.name(conflict.seizes[-1].by)} has Seized Narration."
    return _ADVICE if conflict.step == "stakes" else ""


def _headline(game: BreakdownGame, decision: Decision[BreakdownGame]) -> tuple[str, str]:
    if decision.id == "result":
        tone = decision.options[0].pool
        return f"{decision.question.removesuffix('.')}, in a Tone of {tone}.", tone
    if decision.topic in ("snap", "break") and decision.about:
        return decision.question, game.pro(decision.about).fullest.emotion
    return decision.question if decision.topic == "tone" else "", ""


def _chances(game: BreakdownGame) -> Chances:
    from ...rules.breakdown.odds import Lineup
    from .odds import win_span

    lineup = Lineup.of(game, 1)
    if lineup.seizer:
        return Chances("The dice decide only the Tone.", {})
    pro = next(approach.pro for approach in lineup.approaches if not approach.helps)
    wins = lineup.wins_against(pro, range(MAX_DICE + 1))
    about = f"Under each number is {game.name(pro)}’s chance to win."
    return Chances(about, {dice: win_span(win) for dice, win in wins.items()})


def _game(campaign: Campaign) -> BreakdownGame:
    return campaign.game_as(BreakdownGame)


def _who_seizes(campaign: Campaign) -> Decision[Campaign]:
    require(campaign.playing, "Open the game session first.")
    return lift_decision(seizing.who_seizes(_game(campaign)))


def _who_is_relieved(campaign: Campaign) -> Decision[Campaign]:
    require(campaign.playing, "Open the game session first.")
    return lift_decision(relief.who_is_relieved(_game(campaign)))


TRAY = "Openings"
ACTIONS: tuple[GameAction, ...] = (
    GameAction(
        "conflict",
        "Conflict",
        "When the outcome, or its Tone, is in doubt.",
        "Space",
        lambda campaign: campaign.in_free_play and approaches.able(_game(campaign)),
        move=in_game(approaches.begin),
    ),
    GameAction(
        "seize",
        "Seize",
        "Give an Opening away to win a Conflict.",
        SPEND_KEY,
        lambda campaign: campaign.playing and seizing.seizers(_game(campaign)),
        ask=_who_seizes,
    ),
    GameAction(
        "relief",
        "Relief",
        "Shed a die, by a token or a Scene.",
        EASE_KEY,
        lambda campaign: campaign.playing and relief.relievable(_game(campaign)),
        ask=_who_is_relieved,
    ),
)


def openings(campaign: Campaign) -> tuple[Opening, ...]:
    return _game(campaign).openings


def narration_prompt(campaign: Campaign, result: Entry) -> str:
    game = _game(campaign)
    if not isinstance(result, Won) or not {result.winner, *result.who} <= game.ids | {DARKNESS}:
        return ""
    seizes = [entry for entry in campaign.session.of_conflict(result.conflict) if isinstance(entry, Seized)]
    return words.sentences(
        f"{game.name(result.winner)} narrates, in a Tone of {game.pool_name(result.pool)}.",
        *(
            seizing.prompt(game, seize.by, seize.origin, seize.earlier_reason)
            for seize in seizes[-1:]
            if seize.origin in game.ids
        ),
    )


def between(campaign: Campaign) -> Decision[Campaign] | None:
    return lift_decision(time_passes(_game(campaign))) if _game(campaign).interlude else None


def token_moved(campaign: Campaign, well: str, token: str, to: str | None) -> Decision[Campaign]:
    if to is None:
        return lift_decision(corrections.who_takes(_game(campaign), token, well, campaign.playing))
    return lift_decision(corrections.why_given(_game(campaign), token, well, to, campaign.playing))


def set_track(who: str, track: str, value: int) -> Move[Campaign]:
    return in_game(bind(corrections.set_dice, who, track, value))


def set_limit(who: str, track: str, limit: int) -> Move[Campaign]:
    return in_game(bind(corrections.set_maximum, who, track, limit))


def sheet_options(campaign: Campaign, who: str) -> list[Option[Campaign]]:
    pro = _game(campaign).pro(who)
    absent, broken = (
        bind(roster.set_absent, who, pro.present),
        bind(corrections.set_broken, who, not pro.broken),
    )
    options = (
        Option("absent", "Mark absent" if pro.present else "Mark present", move=absent),
        Option("broken", "Mark not Broken" if pro.broken else "Mark Broken", move=broken),
        Option("retire", "Retire", move=bind(roster.retire, who)),
        Option("remove", "Remove from the campaign", move=bind(roster.remove_pro, who)),
    )
    return [lift_option(option) for option in options]
