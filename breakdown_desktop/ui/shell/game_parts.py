"""The widgets that one game lends to the features that both games share, and what it may ask in return."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...rules.moves import Decision
from .host import Host
from .live_view import LiveView

ODDS_PREFERENCE = "odds"


def odds_shown(host: Host) -> bool:
    return host.preferences.get(ODDS_PREFERENCE, bool, False)


class GameHost(Host, Protocol):
    def ask(self, decision: Decision[Campaign]) -> None:
        """Put a question on the stage."""


class AsideWidget(QWidget):
    """Stands above the stage's question, about 150 pixels high."""

    def show_decision(self, decision: Decision[Campaign]) -> None:
        raise NotImplementedError


class Aside(NamedTuple):
    wanted: Callable[[Decision[Campaign]], bool]
    build: Callable[[], AsideWidget]


class DiceChart(LiveView):
    """Shows a character's chance at each number of the facilitator's dice."""

    chosen = Signal(int)

    def set_dice(self, dice: int | None) -> None:
        raise NotImplementedError
