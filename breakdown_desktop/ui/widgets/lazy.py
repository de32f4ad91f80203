"""A panel that costs nothing until it is first shown, and that covers itself when it is private."""

from collections.abc import Callable

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from .basics import column, label


class LazyPanel(QWidget):
    def __init__(
        self,
        build: Callable[[], QWidget],
        private: bool,
        hiding_changed: SignalInstance,
        hiding: Callable[[], bool],
    ) -> None:
        super().__init__()
        self._build = build
        self._content: QWidget | None = None
        self._hiding: Callable[[], bool] = lambda: private and hiding()
        self._cover = label("Private, and hidden for now. Press V to show it again.", "muted", wrap=True)
        self._cover.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = column(self._cover)
        self.setLayout(self._layout)
        hiding_changed.connect(self._show_or_cover)

    @property
    def content(self) -> QWidget:
        if self._content is None:
            self._content = self._build()
            self._layout.addWidget(self._content)
            self._show_or_cover()
        return self._content

    def showEvent(self, event: QShowEvent) -> None:
        self.content.setVisible(not self._hiding())

    def _show_or_cover(self) -> None:
        self._cover.setVisible(self._hiding())
        if self._content is not None:
            self._content.setVisible(not self._hiding())
            # Being out of sight would not keep the keyboard from it.
            self._content.setEnabled(not self._hiding())
