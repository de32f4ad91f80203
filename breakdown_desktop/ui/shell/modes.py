"""The switches that every part of the window obeys."""

from PySide6.QtCore import QObject, Signal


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
