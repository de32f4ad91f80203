"""Don't Rest Your Head's side of `GameUi`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from ...rules.campaign import Campaign
from ...rules.dryh import corrections, declaring, recovery, roster, tray
from ...rules.dryh.game import DryhGame
from ...rules.moves import Decision, Move, bind
from ...storage.preferences import Preferences
from ...views.dryh.board import board as board
from ...views.dryh.pieces import TRACKS
from ...views.dryh.pieces import badge as badge
from ...views.dryh.pieces import mark as mark
from ...views.dryh.pieces import sheets as sheets
from ...views.dryh.pieces import wells as wells
from ...views.dryh.wizard import wizard as wizard
from ..app.campaign_view import Aside, Shell
from ..shell.commands import Command
from ..shell.game_ui import GameAction
from ..shell.odds_switch import install_switch

if TYPE_CHECKING:
    from ..setup.page import SetupPage


def _game(campaign: Campaign) -> DryhGame:
    return campaign.game_as(DryhGame)


NAME = DryhGame.terms.game
ABOUT = "Insomniacs in a city of Nightmares, who buy power with Exhaustion and Madness."
TRAY = "Coins"
CAST = "Characters, talents and Scars"
ACTIONS: tuple[GameAction, ...] = (
    GameAction(
        "conflict",
        "Conflict",
        "Somebody rolls against Pain.",
        "C",
        lambda campaign: campaign.in_free_play and _game(campaign).ready,
        move=declaring.begin,
    ),
    GameAction(
        "hope",
        "Hope",
        "Spend a coin to ease somebody.",
        "H",
        lambda campaign: recovery.hope_decision(_game(campaign)).options,
        ask=lambda campaign: tray.spend_hope_decision(_game(campaign)),
    ),
    GameAction(
        "wake",
        "Wake",
        "Wake from a crash, or recover.",
        "W",
        lambda campaign: recovery.waking_decision(_game(campaign)).options,
        ask=lambda campaign: recovery.waking_decision(_game(campaign)),
    ),
)


def between(campaign: Campaign) -> Decision[Any] | None:
    """Nothing changes by itself between game sessions."""
    return None


def token_moved(campaign: Campaign, well: str, token: str, to: str | None) -> Decision[Any]:
    return tray.coin_decision(_game(campaign), token)


def set_track(who: str, track: str, value: int) -> Move[Any]:
    return bind(corrections.correct, who, **{TRACKS[track]: value})


def set_limit(who: str, track: str, limit: int) -> Move[Any]:
    return bind(corrections.set_boxes, who, track, limit)


def open_character(shell: Shell, who: str) -> None:
    from .sheet_dialog import SheetDialog

    SheetDialog.show_for(shell, who)


def character_menu(shell: Shell, who: str) -> list[tuple[str, Callable[[], object]]]:
    game, play = _game(shell.campaign), shell.live.play_game
    absent = game.character(who).absent
    waking = recovery.waking_decision(game, who).options
    return [
        ("Talents, Scars and corrections…", partial(open_character, shell, who)),
        *((option.label, partial(play, option.move)) for option in waking if option.move),
        ("Spend Hope…", lambda: shell.ask(recovery.hope_decision(_game(shell.campaign), who))),
        (
            "Mark present" if absent else "Mark absent",
            partial(play, bind(roster.set_absent, who, not absent)),
        ),
        ("Remove from the campaign", partial(play, bind(roster.remove_character, who))),
    ]


def new_game(preferences: Preferences) -> DryhGame:
    """A file must name an edition, so it has one until set-up asks which."""
    return DryhGame(edition="summary")


def setup_pages(preferences: Preferences) -> "list[SetupPage]":
    from .setup_pages import CharactersPage, EditionPage

    return [EditionPage(), CharactersPage()]


def add_characters(shell: Shell) -> None:
    from .character_grid import AddCharacters

    AddCharacters.open_for(shell)


def install(shell: Shell) -> None:
    def edition() -> None:
        from .editions import EditionDialog

        EditionDialog.open_for(shell)

    def coins() -> None:
        shell.ask(tray.recount(_game(shell.campaign)))

    def odds() -> QWidget:
        from .odds_table import OddsTable

        return OddsTable(shell)

    shown = install_switch(shell, "while a character’s dice are chosen")
    shell.asides.append(Aside(lambda asked: asked.topic == "dice" and shown(), odds, _show_odds))
    shell.add_command(Command("coins", "Correct the coins", coins, "Edit", "Shift+C", group=30))
    shell.add_command(Command("edition", "Edition…", edition, "Edit", group=40))


def _show_odds(table: Any, decision: Decision[Any]) -> None:
    table.follow()
