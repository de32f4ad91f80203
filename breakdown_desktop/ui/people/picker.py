"""A button that turns into a line for naming another card."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...rules.mentions import mentioned
from ..widgets.basics import button, fixed_size, named, row
from ..widgets.fields import LineEdit


class CardPicker(QWidget):
    def __init__(self, text: str, question: str, picked: Callable[[str], None]) -> None:
        super().__init__()
        self._picked = picked
        self._button = named(fixed_size(button(text, self._begin, "quiet")), text.removeprefix("+ "))
        self.line = LineEdit(question, f"{question} Type a name")
        self.line.mentions.expects = "anybody"
        # Queued, as picking may delete this line.
        self.line.textEdited.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self.line.escaped.connect(self._stop)
        layout = row(self._button, self.line, gap=4)
        layout.setAlignment(self._button, Qt.AlignmentFlag.AlignLeft)
        self.setLayout(layout)
        self.line.hide()

    def _begin(self) -> None:
        self.line.show()
        self.line.setFocus()
        self._button.hide()

    def _stop(self) -> None:
        self._button.show()
        self._button.setFocus()
        self.line.hide()

    def _follow(self) -> None:
        if named_cards := mentioned(self.line.text()):
            self.line.draft.discard()
            self._stop()
            self._picked(named_cards[0])
