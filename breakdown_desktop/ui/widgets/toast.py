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

    def say(self, text: str) -> None:
        self.setText(native_keys(text))
        self.ensurePolished()
        width = min(text_width(text) + px(60), self._over.width() - 40)
        height = self.heightForWidth(width)
        self.setGeometry((self._over.width() - width) // 2, 0, width, height)
        self.raise_()
        self.show()
        announce(self, self.text())
        self._timer.start(3000 + 40 * len(text))
