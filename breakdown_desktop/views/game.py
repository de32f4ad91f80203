"""What the screens need from each game. Shared code asks this, and never which game is being played."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ..campaign.model.campaign import Campaign
from ..rules.breakdown.pros import Opening
from ..rules.journal import Entry
from ..rules.moves import Decision, Move, Option
from .marks import Mark
from .pieces import Board, Sheet, Token, Well
from .wizard import Wizard


class GameAction(NamedTuple):
    """Something that the facilitator starts from the stage, such as a Conflict."""

    id: str
    label: str
    effect: str
    key: str
    offered: Callable[[Campaign], object]
    move: Move[Campaign] | None = None
    ask: Callable[[Campaign], Decision[Campaign]] | None = None
    """Takes the place of a move. Either may refuse, and the reason is shown."""


class GameViews(Protocol):
    """A module with these names. Each view is a function of a campaign, so it serves the public view too."""

    TRAY: str
    ACTIONS: tuple[GameAction, ...]

    def mark(self, campaign: Campaign, pool: str) -> Mark: ...

    def badge(self, campaign: Campaign, who: str) -> Token:
        """Return the token of a character, or of the facilitator."""

    def sheets(self, campaign: Campaign) -> tuple[Sheet, ...]: ...

    def wells(self, campaign: Campaign) -> tuple[Well, ...]: ...

    def openings(self, campaign: Campaign) -> tuple[Opening, ...]:
        """Return the tokens that the map draws as arrows."""

    def board(self, campaign: Campaign) -> Board | None:
        """Return the dice of the conflict under way, if there is one."""

    def wizard(self, campaign: Campaign) -> Wizard | None:
        """Return the present page of the conflict under way, if there is one."""

    def narration_prompt(self, campaign: Campaign, result: Entry) -> str:
        """Say who should tell what came of a finished conflict, and how."""

    def between(self, campaign: Campaign) -> Decision[Campaign] | None:
        """Return what may change before the next game session opens."""

    def token_moved(self, campaign: Campaign, well: str, token: str, to: str | None) -> Decision[Campaign]:
        """Ask what is meant by dropping a token on another well or, with `to` None, by picking it up."""

    def set_track(self, who: str, track: str, value: int) -> Move[Campaign]: ...

    def set_limit(self, who: str, track: str, limit: int) -> Move[Campaign]: ...

    def sheet_options(self, campaign: Campaign, who: str) -> list[Option[Campaign]]:
        """Return what the menu of a character's sheet offers."""
