"""The one place in the window that knows which games there are."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from ..breakdown import game as breakdown
from ..dryh import game as dryh
from ..setup.steps import GameSetup
from ..shell.game_parts import Aside, DiceChart
from ..shell.host import Host

if TYPE_CHECKING:
    from ..shell.character_editor import CharacterEditor


class GameUi(GameSetup, Protocol):
    """A module with one game's own widgets."""

    CAST: str
    """The Edit menu's words for opening the characters."""
    CHARACTER: str
    """A sheet's words for opening its character."""
    ODDS_SHOW: str
    """Completes "The odds show …"."""

    def install(self, host: Host) -> None:
        """Add the game's own commands."""

    def character_editor(self, host: Host, correcting: bool) -> "CharacterEditor": ...

    def asides(self, host: Host) -> tuple[Aside, ...]: ...

    def dice_chart(self, host: Host) -> DiceChart | None: ...


GAMES: Mapping[str, GameUi] = {"breakdown": breakdown, "dryh": dryh}
