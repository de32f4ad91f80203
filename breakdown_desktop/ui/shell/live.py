"""The open campaign as the window follows it: its signal, its modes, and views that redraw while shown."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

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


class LiveView(QWidget):
    """Calls `refresh` as it comes into view, and after each change for as long as it stays there."""

    def __init__(self, live: LiveTable) -> None:
        super().__init__()
        live.changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()


class Modes(QObject):
    hiding_changed = Signal(bool)
    paused_changed = Signal(bool)
    shown_changed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._hiding = self._paused = False
        self._shown = ""

    @property
    def hiding(self) -> bool:
        """Say whether everything private must be out of sight."""
        return self._hiding

    @property
    def paused(self) -> bool:
        """Say whether play is paused. Then the table takes no input, and only `while_paused` commands run."""
        return self._paused

    @property
    def shown(self) -> str:
        """Return what the players are being shown: a card's id, `MAP`, or nothing."""
        return self._shown

    def set_shown(self, shown: str) -> None:
        self._shown = shown
        self.shown_changed.emit(shown)

    def set_hiding(self, hiding: bool) -> None:
        self._hiding = hiding
        self.hiding_changed.emit(hiding)

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        self.paused_changed.emit(paused)
