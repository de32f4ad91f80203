"""One step of set-up."""

from collections.abc import Callable
from typing import Protocol, Self

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ...campaign.model.campaign import Campaign, Game
from ...storage.preferences import Preferences
from ..widgets.basics import Item, column, container, label, row
from ..widgets.theme import px


class SetupPage(QWidget):
    """Keeps what was typed into it, so that going back and forth loses nothing."""

    step = ""
    heading = ""
    about = ""
    has_cast = False
    """Whether it holds the grid of characters."""

    def load(self, campaign: Campaign) -> None:
        """Show the answers that a campaign already holds, as its set-up is resumed."""

    def enter(self, campaign: Campaign) -> None:
        """Prepare to be shown, given all that the earlier pages have made."""

    def leave(self, campaign: Campaign) -> Campaign:
        """Return the campaign with this page's answers in it, or raise `Refused` to stay on the page."""
        return campaign

    def leave_unfinished(self, campaign: Campaign) -> Campaign:
        """Return the campaign with what can be kept of a page that `leave` refuses."""
        return campaign


class Step:
    """Builds its page when that is first wanted."""

    def __init__(self, kind: type[SetupPage], build: Callable[[], SetupPage] | None = None) -> None:
        self.name, self.has_cast, self._build = kind.step, kind.has_cast, build or kind
        self.built: SetupPage | None = None
        self._resumed: Campaign | None = None

    @classmethod
    def of(cls, page: SetupPage) -> Self:
        step = cls(type(page))
        step.built = page
        return step

    @property
    def page(self) -> SetupPage:
        if self.built is None:
            self.built = self._build()
            if self._resumed:
                self.built.load(self._resumed)
        return self.built

    def load(self, campaign: Campaign) -> None:
        self._resumed = campaign
        if self.built:
            self.built.load(campaign)


class GameSetup(Protocol):
    """What set-up needs from each game."""

    NAME: str
    ABOUT: str

    def new_game(self, preferences: Preferences) -> Game:
        """Return the game with no characters yet."""

    def setup_steps(self, preferences: Preferences) -> list[Step]:
        """Return the game's own steps, which come between the no-go topics and the first notes."""


def narrow(*items: Item) -> QHBoxLayout:
    """Make a column no wider than is easy to read."""
    content = container(column(*items, gap=6))
    content.setMaximumWidth(px(760))
    layout = row(content, None)
    layout.setStretch(0, 100)
    return layout


def explained(control: QWidget, about: str | QWidget) -> QVBoxLayout:
    """Put a line of explanation under a check box or radio button."""
    note = label(about, "small", wrap=True) if isinstance(about, str) else about
    note.setContentsMargins(px(27), 0, 0, 0)
    return column(control, note, gap=0)
