"""Breakdown's side of `GameViews`."""

from ...campaign.model.campaign import Campaign, in_game
from ...rules import words
from ...rules.breakdown import approaches, corrections, relief, roster, seizing, tokens
from ...rules.breakdown.between import time_passes
from ...rules.breakdown.entries import Seized, Won
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import DARKNESS, Opening
from ...rules.journal import Entry
from ...rules.model import require
from ...rules.moves import EASE_KEY, SPEND_KEY, Decision, Move, Option, bind
from ..game import GameAction
from ..lifting import lift_decision, lift_option
from .pieces import badge as badge
from .pieces import board as board
from .pieces import mark as mark
from .pieces import sheets as sheets
from .pieces import wells as wells
from .wizard import wizard as wizard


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
        return lift_decision(tokens.who_takes(_game(campaign), token, well, campaign.playing))
    return lift_decision(tokens.why_given(_game(campaign), token, well, to, campaign.playing))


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
