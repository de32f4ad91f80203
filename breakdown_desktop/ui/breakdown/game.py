"""Breakdown's side of `GameUi`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from ...rules.breakdown import approaches, corrections, relief, roster, seizing, tokens
from ...rules.breakdown.between import time_passes
from ...rules.breakdown.game import BreakdownGame
from ...rules.campaign import Campaign
from ...rules.model import require
from ...rules.moves import Decision, Move, bind
from ...storage.preferences import Preferences
from ...views.breakdown.pieces import badge as badge
from ...views.breakdown.pieces import board as board
from ...views.breakdown.pieces import mark as mark
from ...views.breakdown.pieces import sheets as sheets
from ...views.breakdown.pieces import wells as wells
from ...views.pieces import Wizard
from ..shell.commands import Command
from ..shell.game_ui import GameAction
from . import odds

if TYPE_CHECKING:
    from ..app.campaign_view import Shell
    from ..setup.page import SetupPage


def _game(campaign: Campaign) -> BreakdownGame:
    return campaign.game_as(BreakdownGame)


def _who_seizes(campaign: Campaign) -> Decision[BreakdownGame]:
    require(campaign.playing, "Open the game session first.")
    return seizing.who_seizes(_game(campaign))


NAME = "Breakdown"
ABOUT = "Good people under pressure, and what their feelings cost them."
TRAY = "Openings"
CAST = "Pros and their Profiles"
ACTIONS: tuple[GameAction, ...] = (
    GameAction(
        "conflict",
        "Conflict",
        "When the outcome, or its Tone, is in doubt.",
        "C",
        lambda campaign: campaign.in_free_play and approaches.able(_game(campaign)),
        move=approaches.begin,
    ),
    GameAction(
        "seize",
        "Seize",
        "Give an Opening away to win a Conflict.",
        "S",
        lambda campaign: campaign.playing and seizing.seizers(_game(campaign)),
        ask=_who_seizes,
    ),
    GameAction(
        "relief",
        "Relief",
        "Shed a die, by a token or a Scene.",
        "R",
        lambda campaign: relief.relievable(_game(campaign)),
        ask=lambda campaign: relief.who_is_relieved(_game(campaign)),
    ),
)


def wizard(campaign: Campaign) -> Wizard | None:
    if campaign.game.conflict is None:
        return None
    from ...views.breakdown.wizard import page

    return page(_game(campaign))


def between(campaign: Campaign) -> Decision[Any] | None:
    return time_passes(_game(campaign)) if _game(campaign).interlude else None


def token_moved(campaign: Campaign, well: str, token: str, to: str | None) -> Decision[Any]:
    if to is None:
        return tokens.who_takes(_game(campaign), token, well, campaign.playing)
    return tokens.why_given(_game(campaign), token, well, to, campaign.playing)


def set_track(who: str, track: str, value: int) -> Move[Any]:
    return bind(corrections.set_dice, who, track, value)


def set_limit(who: str, track: str, limit: int) -> Move[Any]:
    return bind(corrections.set_maximum, who, track, limit)


def open_character(shell: "Shell", who: str) -> None:
    from .pro_dialog import ProDialog

    ProDialog.show_for(shell, who)


def character_menu(shell: "Shell", who: str) -> list[tuple[str, Callable[[], object]]]:
    pro, play = _game(shell.campaign).pro(who), shell.live.play_game
    return [
        ("Profile and corrections…", partial(open_character, shell, who)),
        (
            "Mark absent" if pro.present else "Mark present",
            partial(play, bind(roster.set_absent, who, pro.present)),
        ),
        (
            "Mark not Broken" if pro.broken else "Mark Broken",
            partial(play, bind(corrections.set_broken, who, not pro.broken)),
        ),
        ("Retire", partial(play, bind(roster.retire, who))),
        ("Remove from the campaign", partial(play, bind(roster.remove_pro, who))),
    ]


def new_game(preferences: Preferences) -> BreakdownGame:
    from .house_editor import remembered_house

    return BreakdownGame(house=remembered_house(preferences))


def setup_pages(preferences: Preferences) -> "list[SetupPage]":
    from .setup_pages import pages

    return pages(preferences)


def add_characters(shell: "Shell") -> None:
    from .add_pros import AddPros

    AddPros.open_for(shell)


def install(shell: "Shell") -> None:
    def house() -> None:
        from .house_dialog import HouseDialog

        HouseDialog.open_for(shell)

    shell.add_command(Command("house", "House rules…", house, "Edit", group=40))
    odds.install(shell)
