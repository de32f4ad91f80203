"""What the steps of set-up are, and what each game gives them."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...campaign.model.campaign import Campaign, Game
from ...rules.cast import Terms
from ...storage.preferences import Preferences
from ..shell.host import Host
from ..widgets.basics import column, label
from ..widgets.theme import px


class Step(NamedTuple):
    name: str
    heading: str
    about: str
    build: Callable[[Host], QWidget]


class GameSetup(Protocol):
    NAME: str
    ABOUT: str
    WHO: str
    """Heads the step at which the characters are made."""
    ROLE: str
    """Tells the facilitator who they are."""
    MATERIALS: str
    RULES_COMMAND: str
    """The command that changes what `rules_line` says."""
    OWN_STEPS: tuple[Step, ...]
    """These follow the characters."""

    def new_game(self, preferences: Preferences) -> Game:
        """Return the game with no characters yet."""

    def rules_line(self, campaign: Campaign) -> str: ...


def step_names(game: GameSetup, terms: Terms) -> tuple[str, ...]:
    own = (step.name for step in game.OWN_STEPS)
    return ("Game and setting", "No-go topics", terms.characters.capitalize(), *own, "Ready")


def explained(control: QWidget, about: str | QWidget) -> QVBoxLayout:
    """Put a line of explanation under a check box or radio button."""
    note = label(about, "small", wrap=True) if isinstance(about, str) else about
    note.setContentsMargins(px(27), 0, 0, 0)
    return column(control, note, gap=0)
