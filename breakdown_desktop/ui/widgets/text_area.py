"""Several lines of plain text."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit

from .drafts import Draft
from .fields import ENTER, leaves_field
from .theme import metrics, px


class TextArea(QTextEdit):
    """Keeps its draft. Tab moves on."""

    edited = Signal()
    """The user has changed the text."""
    left = Signal()
    """The keyboard has moved to another control."""

    def __init__(self, name: str, placeholder: str = "", text: str = "", lines: int = 3) -> None:
        super().__init__()
        self._patching = False
        self.draft = Draft(self, name, self.text, self._patch, self.can_undo)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(metrics().lineSpacing() * lines + px(14))
        self.textChanged.connect(self._follow_text)
        if text:
            self.show_text(text)

    def text(self) -> str:
        """Return the text with its no-break spaces, which `toPlainText` drops."""
        return self.document().toRawText().replace("\u2029", "\n")

    def show_text(self, stored: str) -> None:
        self.draft.receive(stored)

    def can_undo(self, undo: bool) -> bool:
        return self.document().isUndoAvailable() if undo else self.document().isRedoAvailable()

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.minimumHeight())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.draft.attach()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.installEventFilter(self.draft)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.removeEventFilter(self.draft)
        if leaves_field(event):
            self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            # Shift+Enter would store a line separator that other programs do not show.
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)

    def _follow_text(self) -> None:
        if not self._patching:
            self.edited.emit()
            self.draft.record()

    def _patch(self, new: str) -> None:
        """Replace only what differs, so that the caret keeps its place in the rest."""
        old = self.text()
        start = _shared(old, new)
        end = _shared(old[start:][::-1], new[start:][::-1])
        cursor = QTextCursor(self.document())
        cursor.setPosition(_units(old[:start]))
        cursor.setPosition(_units(old[: len(old) - end]), QTextCursor.MoveMode.KeepAnchor)
        self._patching = True
        cursor.insertText(new[start : len(new) - end])
        self._patching = False
        self.document().clearUndoRedoStacks()
        if not old and not self.hasFocus():
            self.moveCursor(QTextCursor.MoveOperation.Start)


def _shared(old: str, new: str) -> int:
    """Count the characters that both texts start with."""
    differing = (place for place, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _units(text: str) -> int:
    """Count a text as Qt does, in UTF-16 units, so that an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
