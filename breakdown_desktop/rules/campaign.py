"""A whole campaign: one game's state, its journal and its Story Guides."""

from datetime import datetime
from typing import Literal, TypeAlias, TypeVar

from pydantic import Field

from .breakdown.game import BreakdownGame
from .dryh.game import DryhGame
from .journal import GameSession
from .model import Id, Model, Name, Text, check_unique, require
from .moves import Move, Result
from .setting import Setting
from .story_guide import StoryGuide

FORMAT = 1

Game: TypeAlias = BreakdownGame | DryhGame
G = TypeVar("G", bound=Game)


class Campaign(Model):
    format: Literal[1] = 1
    id: Id
    title: Name
    setting: Setting = Setting()
    no_go: tuple[Text, ...] = ()
    game: Game = Field(discriminator="kind")
    guides: tuple[StoryGuide, ...] = ()
    session: GameSession = GameSession(number=1)
    """The game session under way, or else the next one."""
    past: tuple[GameSession, ...] = ()
    """Finished game sessions, which never change."""

    def model_post_init(self, _: object) -> None:
        check_unique([guide.session for guide in self.guides], "guides for game session")
        for place, number in enumerate([session.number for session in self.sessions], start=1):
            if number != place:
                raise ValueError(f"Game session {number} stands where game session {place} should.")
        if self.game.conflict and not self.playing:
            raise ValueError("A conflict needs an open game session.")

    @property
    def playing(self) -> bool:
        return self.session.opened is not None

    @property
    def in_free_play(self) -> bool:
        return self.playing and not self.game.conflict

    @property
    def sessions(self) -> tuple[GameSession, ...]:
        return (*self.past, self.session)

    def guide(self, session: int) -> StoryGuide | None:
        return next((guide for guide in self.guides if guide.session == session), None)

    def game_as(self, kind: type[G]) -> G:
        if not isinstance(self.game, kind):
            raise TypeError(f"This is a campaign of {self.game.terms.game}.")
        return self.game


def in_game(move: Move[G]) -> Move[Campaign]:
    """Turn a move of one game into a move of the campaign."""

    def lifted(campaign: Campaign) -> Result[Campaign]:
        result = move(campaign.game)  # type: ignore[arg-type]  # A window only sends its own game's moves.
        require(campaign.playing or not result.state.conflict, "Open the game session first.")
        return result._replace(state=campaign.replace(game=result.state))  # type: ignore[arg-type, return-value]

    return lifted


def play(campaign: Campaign, move: Move[Campaign], at: datetime) -> Result[Campaign]:
    """Make a move, and write its entries into the journal."""
    result = move(campaign)
    session = result.state.session
    entries = result.entries
    if result.scene and not session.scene:
        entries = (result.scene, *entries)
    if not entries and not result.withdrawn:
        return result
    stamped = tuple(entry.replace(at=at) for entry in entries)
    written = session.with_entries(stamped, result.withdrawn)
    return result._replace(state=result.state.replace(session=written), entries=stamped)


def public_view(campaign: Campaign) -> Campaign:
    """Return the campaign without its secrets. All that players see is built from this alone."""
    return campaign.replace(
        guides=(),
        setting=campaign.setting.replace(opposition=()),
        session=_public(campaign.session),
        past=tuple(map(_public, campaign.past)),
    )


def _public(session: GameSession) -> GameSession:
    entries = tuple(entry for entry in session.entries if not entry.private)
    return session if len(entries) == len(session.entries) else session.replace(entries=entries)
