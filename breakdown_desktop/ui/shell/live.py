"""The one signal that every panel redraws from."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from ...campaign.model.campaign import Campaign
from ...rules.model import Refused
from ...rules.moves import Move
from ...table import Table, Update
from ...views.games import views_for
from ..widgets.basics import settle_layouts


class LiveTable(QObject):
    changed = Signal(object)
    """Carries a `table.Update`: the old state, the new one and who caused the change. Undo sends it too."""
    refused = Signal(str)
    """Why a move was not made. The window shows it."""

    closing = Signal()
    """The campaign is closing. Close any window of your own."""

    def __init__(self, table: Table, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.table = table
        self.last_source: object = None
        """Whoever made the latest change."""
        self.views = views_for(table.campaign)
        table.listeners.append(self._announce)

    @property
    def campaign(self) -> Campaign:
        return self.table.campaign

    def play(self, move: Move[Campaign], source: object = None) -> bool:
        """Make a move, or show why not. A form that explains refusals in place uses `table.apply`."""
        return self.attempt(lambda: self.table.apply(move, source))

    def attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        return True

    def _announce(self, update: Update) -> None:
        self.last_source = update.source
        self.changed.emit(update)
        settle_layouts()
