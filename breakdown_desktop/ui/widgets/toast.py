"""A line that shows for a few seconds, and covers no control."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from .announcing import announce
from .keys import native_keys
from .paint import text_height
from .theme import SMALL, px


class Toast(QLabel):
    def __init__(self, page: QWidget, spare: QWidget | None = None) -> None:
        """It lies over `spare` if it fits there, and otherwise takes a line at the foot of the page."""
        super().__init__(page)
        self._page, self._spare = page, spare
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "toast")
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        """Show a line, or with "" take it away."""
        if not text:
            self.hide()
            return
        self.setText(native_keys(text))
        spare, layout = self._spare, self._page.layout()
        assert layout
        if spare and text_height(self.text(), spare.width() - px(24), SMALL) <= spare.height() - 2:
            self.setParent(spare)
            self.setGeometry(spare.rect())
        elif layout.indexOf(self) < 0:
            layout.addWidget(self)
        self.show()
        announce(self, self.text())
        self._timer.start(3000 + 40 * len(text))
