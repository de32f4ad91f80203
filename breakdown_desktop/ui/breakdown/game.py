"""Breakdown's own widgets, each imported when it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.house import default_roles
from ...storage.preferences import Preferences
from ..setup.steps import Step
from ..shell.commands import Command
from ..shell.game_parts import Aside, AsideWidget, DiceChart, odds_shown
from ..shell.host import Host

if TYPE_CHECKING:
    from ..shell.character_editor import CharacterEditor

NAME = BreakdownGame.terms.game
ABOUT = "Good people under pressure, and what their feelings cost them."
CAST = "Pros and their Profiles"
CHARACTER = "Profile and corrections…"
WHO = "Who are the Pros?"
ROLE = "You are Darkness: you play the world, and all that opposes the Pros."
MATERIALS = "Six-sided dice in four colours, and a Profile, a Game Sheet and two tokens for each Pro."
RULES_COMMAND = "house"
ODDS_SHOW = "while Approaches and Darkness’s dice are chosen"


def install(host: Host) -> None:
    def house() -> None:
        from .house_editor import HouseDialog

        HouseDialog.open_for(host)

    host.add_command(Command("house", "House rules…", house, "Edit", group=40))


def character_editor(host: Host, correcting: bool) -> "CharacterEditor":
    from .pro_editor import ProEditor

    return ProEditor(host, correcting)


def asides(host: Host) -> tuple[Aside, ...]:
    def emotions() -> AsideWidget:
        from .odds_emotions import EmotionOdds

        return EmotionOdds(host)

    def darkness() -> AsideWidget:
        from .odds_darkness import ConflictChart

        return ConflictChart(host)

    return (
        Aside(lambda asked: asked.topic in ("approach", "help") and odds_shown(host.preferences), emotions),
        Aside(lambda asked: asked.topic == "darkness" and odds_shown(host.preferences), darkness),
    )


def dice_chart(host: Host) -> DiceChart | None:
    from .odds_darkness import PrepChart

    return PrepChart(host)


def new_game(preferences: Preferences) -> BreakdownGame:
    from .house_editor import remembered_house

    return BreakdownGame(house=remembered_house(preferences))


def rules_line(campaign: Campaign) -> str:
    house = campaign.game_as(BreakdownGame).house
    dice = words.listed(str(role.dice) for role in house.roles)
    if house.roles == default_roles(len(house.roles)):
        return f"The starting dice ({dice}) and the Maximums are our defaults: check them in your book."
    return f"The starting dice are {dice}, by your house rules."


def _exchange(host: Host) -> QWidget:
    from .exchange_form import ExchangeForm

    return ExchangeForm(host)


OWN_STEPS: tuple[Step, ...] = (
    Step(
        "Openings",
        "Exchange Openings",
        "An Opening is a token that lays a Pro open to trouble, and is spent "
        "to win a Conflict or to shed a die. "
        "Each Pro keeps one, and gives one to another.",
        _exchange,
    ),
)
