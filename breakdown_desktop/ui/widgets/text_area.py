"""Several lines of plain text."""

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPlainTextEdit

from .theme import metrics, px


class TextArea(QPlainTextEdit):
    """A few lines of plain text. Tab moves on."""

    def __init__(self, name: str, placeholder: str = "", text: str = "", lines: int = 3) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setPlainText(text)
        self.setMinimumHeight(metrics().lineSpacing() * lines + px(14))

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.minimumHeight())

    def show_text(self, text: str) -> None:
        """Set the text without a signal, and only if it differs, so that the caret stays put."""
        if text != self.text():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def text(self) -> str:
        return plain_text(self.document())


def plain_text(document: QTextDocument) -> str:
    """Return a document's text with its no-break spaces, which `toPlainText` drops."""
    return document.toRawText().replace("\u2029", "\n")
