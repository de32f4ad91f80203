"""A line that floats over the toolbar for a few seconds, clear of the stage and the tray."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from .announcing import announce
from .keys import native_keys
from .paint import text_width
from .theme import px


class Toast(QLabel):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "toast")
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, room: int | None = None) -> None:
        """Show `text` left of the position `room`, unless that is too near the edge."""
        self.setText(native_keys(text))
        self.ensurePolished()
        room = room or self._over.width()
        width = min(text_width(text) + px(60), max(room - 12, self._over.width() // 2))
        self.setGeometry(max(6, room - 6 - width), 0, width, self.heightForWidth(width))
        self.raise_()
        self.show()
        announce(self, self.text())
        self._timer.start(3000 + 40 * len(text))
