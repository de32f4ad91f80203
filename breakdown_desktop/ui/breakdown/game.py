"""Breakdown's own widgets, each imported when it is first wanted."""

from ...rules.breakdown.game import BreakdownGame
from ...storage.preferences import Preferences
from ..setup.page import Step
from ..shell.commands import Command
from ..shell.game_parts import Aside, AsideWidget, DiceChart, GameHost, odds_shown
from ..shell.host import Host

NAME = BreakdownGame.terms.game
ABOUT = "Good people under pressure, and what their feelings cost them."
CAST = "Pros and their Profiles"
CHARACTER = "Profile and corrections…"
ODDS_SHOW = "while Approaches and Darkness’s dice are chosen"


def install(host: GameHost) -> None:
    def house() -> None:
        from .house_dialog import HouseDialog

        HouseDialog.open_for(host)

    host.add_command(Command("house", "House rules…", house, "Edit", group=40))


def open_character(host: Host, who: str) -> None:
    from .pro_dialog import ProDialog

    ProDialog.show_for(host, who)


def add_characters(host: Host) -> None:
    from .add_pros import AddPros

    AddPros.open_for(host)


def asides(host: Host) -> tuple[Aside, ...]:
    def emotions() -> AsideWidget:
        from .odds_emotions import EmotionOdds

        return EmotionOdds(host)

    def darkness() -> AsideWidget:
        from .odds_darkness import ConflictChart

        return ConflictChart(host)

    return (
        Aside(lambda asked: asked.topic in ("approach", "help") and odds_shown(host), emotions),
        Aside(lambda asked: asked.topic == "darkness" and odds_shown(host), darkness),
    )


def dice_chart(host: Host) -> DiceChart | None:
    from .odds_darkness import PrepChart

    return PrepChart(host)


def new_game(preferences: Preferences) -> BreakdownGame:
    from .house_editor import remembered_house

    return BreakdownGame(house=remembered_house(preferences))


def setup_steps(preferences: Preferences) -> list[Step]:
    from .setup_pages import steps

    return steps(preferences)
