"""What the shared window needs from each game. Nothing else in it asks which game is being played."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ...rules.campaign import Campaign, Game
from ...rules.moves import Decision, Move
from ...storage.preferences import Preferences
from ...views.marks import Mark
from ...views.pieces import Board, Sheet, Token, Well, Wizard

if TYPE_CHECKING:
    from ..app.campaign_view import Shell
    from ..setup.page import SetupPage


class GameAction(NamedTuple):
    """Something that starts from the toolbar, the Play menu or a single key, such as a Conflict."""

    id: str
    label: str
    effect: str
    key: str
    offered: Callable[[Campaign], object]
    move: Move[Any] | None = None
    ask: Callable[[Campaign], Decision[Any]] | None = None
    """In place of a move. Either may refuse, and the reason is shown."""


class GameUi(Protocol):
    """A module with these names. The views are functions of a campaign, so they serve its public view too."""

    NAME: str
    ABOUT: str
    """A line for choosing the game."""
    TRAY: str
    CAST: str
    """The Edit menu's words for opening the characters."""
    ACTIONS: tuple[GameAction, ...]

    def mark(self, campaign: Campaign, pool: str) -> Mark: ...

    def badge(self, campaign: Campaign, who: str) -> Token:
        """For a character's id, or the facilitator's."""

    def sheets(self, campaign: Campaign) -> tuple[Sheet, ...]: ...

    def wells(self, campaign: Campaign) -> tuple[Well, ...]: ...

    def board(self, campaign: Campaign) -> Board | None:
        """None outside a conflict."""

    def wizard(self, campaign: Campaign) -> Wizard | None:
        """None outside a conflict."""

    def between(self, campaign: Campaign) -> Decision[Any] | None:
        """What may change before the next game session opens."""

    def token_moved(self, campaign: Campaign, well: str, token: str, to: str | None) -> Decision[Any]:
        """A token was dropped on another well, or, with `to` None, picked up by a key or a click."""

    def set_track(self, who: str, track: str, value: int) -> Move[Any]: ...

    def set_limit(self, who: str, track: str, limit: int) -> Move[Any]: ...

    def open_character(self, shell: "Shell", who: str) -> None:
        """Shows everything about a character, to read, edit or correct."""

    def add_characters(self, shell: "Shell") -> None: ...

    def character_menu(self, shell: "Shell", who: str) -> list[tuple[str, Callable[[], object]]]: ...

    def new_game(self, preferences: Preferences) -> Game:
        """With no characters yet."""

    def setup_pages(self, preferences: Preferences) -> "list[SetupPage]":
        """The game's own steps of set-up, between the no-go topics and the first notes."""

    def install(self, shell: "Shell") -> None:
        """Adds the game's own commands."""
