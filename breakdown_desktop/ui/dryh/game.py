"""Don't Rest Your Head's own widgets, each imported when it is first wanted."""

from ...rules.dryh.game import DryhGame
from ...storage.preferences import Preferences
from ..setup.page import Step
from ..shell.commands import Command
from ..shell.game_parts import Aside, AsideWidget, DiceChart, GameHost, odds_shown
from ..shell.host import Host

NAME = DryhGame.terms.game
ABOUT = "Insomniacs in a city of Nightmares, who buy power with Exhaustion and Madness."
CAST = "Characters, talents and Scars"
CHARACTER = "Talents, Scars and corrections…"
ODDS_SHOW = "while a character’s dice are chosen"


def install(host: GameHost) -> None:
    def edition() -> None:
        from .editions import EditionDialog

        EditionDialog.open_for(host)

    def coins() -> None:
        from ...views.dryh.game import recount

        host.ask(recount(host.campaign))

    host.add_command(Command("coins", "Correct the coins", coins, "Edit", "Ctrl+Shift+C", group=30))
    host.add_command(Command("edition", "Edition and table options…", edition, "Edit", group=40))


def open_character(host: Host, who: str) -> None:
    from .sheet_dialog import SheetDialog

    SheetDialog.show_for(host, who)


def add_characters(host: Host) -> None:
    from .character_grid import AddCharacters

    AddCharacters.open_for(host)


def asides(host: Host) -> tuple[Aside, ...]:
    def odds() -> AsideWidget:
        from .odds_table import OddsTable

        return OddsTable(host)

    return (Aside(lambda asked: asked.topic == "dice" and odds_shown(host), odds),)


def dice_chart(host: Host) -> DiceChart | None:
    """Build nothing, as Pain is rated without a chart."""
    return None


def new_game(preferences: Preferences) -> DryhGame:
    """Return a game in the summary edition, as a file must name one until set-up asks."""
    return DryhGame(edition="summary")


def setup_steps(preferences: Preferences) -> list[Step]:
    from .setup_pages import CharactersPage, EditionPage

    return [Step(EditionPage), Step(CharactersPage)]
