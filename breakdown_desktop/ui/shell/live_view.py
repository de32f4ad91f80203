"""A view of the campaign that does no work while it is hidden."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from .live import LiveTable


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
