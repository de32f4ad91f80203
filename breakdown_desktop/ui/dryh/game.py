"""Don't Rest Your Head's own widgets, each imported when it is first wanted."""

from typing import TYPE_CHECKING

from ...campaign.model.campaign import Campaign
from ...rules.dryh.game import DryhGame
from ...storage.preferences import Preferences
from ..setup.steps import Step
from ..shell.commands import Command
from ..shell.game_parts import Aside, AsideWidget, DiceChart, odds_shown
from ..shell.host import Host

if TYPE_CHECKING:
    from ..shell.character_editor import CharacterEditor

NAME = DryhGame.terms.game
ABOUT = "Insomniacs in a city of Nightmares, who buy power with Exhaustion and Madness."
CAST = "Characters, talents and Scars"
CHARACTER = "Talents, Scars and corrections…"
WHO = "Who can’t sleep?"
ROLE = "You are the GM: you play the city, and roll Pain for all that stands in the way."
MATERIALS = "Six-sided dice in four colours, coins for Hope and Despair, and a sheet for each character."
RULES_COMMAND = "edition"
OWN_STEPS: tuple[Step, ...] = ()
ODDS_SHOW = "while a character’s dice are chosen"


def install(host: Host) -> None:
    def edition() -> None:
        from .editions import EditionDialog

        EditionDialog.open_for(host)

    def coins() -> None:
        from ...views.dryh.game import recount

        host.ask(recount(host.campaign))

    host.add_command(Command("coins", "Correct the coins", coins, "Edit", "Ctrl+Shift+C", group=30))
    host.add_command(Command("edition", "Edition and table options…", edition, "Edit", group=40))


def character_editor(host: Host, correcting: bool) -> "CharacterEditor":
    from .sheet_editor import SheetEditor

    return SheetEditor(host, correcting)


def asides(host: Host) -> tuple[Aside, ...]:
    def odds() -> AsideWidget:
        from .odds_table import OddsTable

        return OddsTable(host)

    return (Aside(lambda asked: asked.topic == "dice" and odds_shown(host.preferences), odds),)


def dice_chart(host: Host) -> DiceChart | None:
    """Build nothing, as Pain is rated without a chart."""
    return None


def new_game(preferences: Preferences) -> DryhGame:
    return DryhGame(edition="rulebook")


def rules_line(campaign: Campaign) -> str:
    edition = campaign.game_as(DryhGame).edition
    return f"You play the {edition} edition. Our sources give two, so check it against your book."
