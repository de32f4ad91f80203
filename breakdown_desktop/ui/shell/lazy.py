"""A panel that costs nothing until it is first shown, and that covers itself when it is private."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ..widgets.basics import column, label
from .live import Modes


class LazyPanel(QWidget):
    def __init__(self, build: Callable[[], QWidget], modes: Modes, private: bool = False) -> None:
        super().__init__()
        self._build, self._modes, self._private = build, modes, private
        self._content: QWidget | None = None
        self._cover = label("Private, and hidden for now. F12 shows it again.", "muted", wrap=True)
        self._cover.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = column(self._cover)
        self.setLayout(self._layout)
        modes.hiding_changed.connect(self._show_or_cover)

    @property
    def content(self) -> QWidget:
        if self._content is None:
            self._content = self._build()
            self._layout.addWidget(self._content)
            self._show_or_cover()
        return self._content

    def showEvent(self, event: QShowEvent) -> None:
        self.content.setVisible(not self._hiding())

    def _hiding(self) -> bool:
        return self._private and self._modes.hiding

    def _show_or_cover(self) -> None:
        self._cover.setVisible(self._hiding())
        if self._content is not None:
            self._content.setVisible(not self._hiding())
            # Being out of sight would not keep the keyboard from it.
            self._content.setEnabled(not self._hiding())
