"""Don't Rest Your Head's side of `GameViews`."""

from functools import partial

from ...campaign.model.campaign import Campaign, in_game
from ...rules.dryh import corrections, declaring, recovery, roster, tray
from ...rules.dryh.game import DryhGame
from ...rules.journal import Entry
from ...rules.moves import EASE_KEY, SPEND_KEY, Decision, Move, Option, bind
from ..game import GameAction
from ..lifting import lift_decision, lift_option
from .board import board as board
from .pieces import TRACKS
from .pieces import badge as badge
from .pieces import mark as mark
from .pieces import sheets as sheets
from .pieces import wells as wells
from .wizard import wizard as wizard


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
        ask=lambda campaign: lift_decision(tray.spend_hope_decision(_game(campaign))),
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
    return lift_decision(tray.coin_decision(_game(campaign), token))


def recount(campaign: Campaign) -> Decision[Campaign]:
    return lift_decision(tray.recount(_game(campaign)))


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
