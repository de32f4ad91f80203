"""The one signal that every panel redraws from."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...rules.campaign import Campaign, in_game
from ...rules.model import Refused
from ...rules.moves import Move
from ...table import Table, Update
from ..widgets.basics import settle_layouts


class LiveTable(QObject):
    changed = Signal(object)
    """Carries a `table.Update`: the old state, the new one and who caused the change. Undo sends it too."""
    refused = Signal(str)
    """Why a move was not made. The window shows it."""

    def __init__(self, table: Table, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.table = table
        table.listeners.append(self._announce)

    @property
    def campaign(self) -> Campaign:
        return self.table.campaign

    def play(self, move: Move[Campaign], source: object = None) -> bool:
        """Makes a move, or shows why not. A form that explains refusals in place uses `table.apply`."""
        return self.attempt(lambda: self.table.apply(move, source))

    def play_game(self, move: Move[Any], source: object = None) -> bool:
        """The same for a move of the campaign's own game."""
        return self.play(in_game(move), source)

    def attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        return True

    def _announce(self, update: Update) -> None:
        self.changed.emit(update)
        settle_layouts()
