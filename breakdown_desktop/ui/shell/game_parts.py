"""The widgets that one game lends to the features that both games share."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...rules.moves import Decision
from ...storage.preferences import Preferences
from .live import LiveView

ODDS_PREFERENCE = "odds"


def odds_shown(preferences: Preferences) -> bool:
    return preferences.get(ODDS_PREFERENCE, bool, False)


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
