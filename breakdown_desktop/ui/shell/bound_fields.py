"""Fields that send each keystroke to the campaign, and keep the caret through changes from elsewhere."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from ...campaign.model.campaign import Campaign
from ...rules.moves import Move
from ..widgets.fields import LineEdit
from ..widgets.text_area import GrowingText, TextArea
from .live import LiveTable

Write = Callable[[str], Move[Campaign]]


class _Binding(QObject):
    """Sends a field's typing to the campaign. Text that is refused stays in the field, as a draft."""

    def __init__(self, live: LiveTable, write: Write, field: LineEdit | TextArea) -> None:
        super().__init__(field)
        self._live, self._write, self._field = live, write, field
        self._sending = False
        self._stored: str | None = None

    def send(self) -> None:
        field = self._field
        self._sending = True
        try:
            taken = self._live.play(self._write(field.text()), field)
        finally:
            self._sending = False
        if taken:
            field.draft.accept(self._stored)
        elif self._live.table.locked:
            field.draft.discard()

    def receive(self, stored: str) -> None:
        self._stored = stored
        if not self._sending:
            self._field.draft.receive(stored)

    def made_last_change(self) -> bool:
        """Say whether the field's own undo would do what the toolbar offers."""
        return self._field.draft.pending or self._live.last_source is self._field


class BoundLineEdit(LineEdit):
    def __init__(self, live: LiveTable, write: Write, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self._binding = _Binding(live, write, self)
        self.textEdited.connect(self._binding.send)
        self.show_stored = self._binding.receive

    def can_undo(self, undo: bool) -> bool:
        return super().can_undo(undo) and self._binding.made_last_change()


class BoundTextEdit(GrowingText):
    def __init__(
        self, live: LiveTable, write: Write, name: str, placeholder: str = "", lines: int = 1
    ) -> None:
        super().__init__(name, placeholder, lines)
        self._binding = _Binding(live, write, self)
        self.edited.connect(self._binding.send)
        self.show_stored = self._binding.receive

    def can_undo(self, undo: bool) -> bool:
        return super().can_undo(undo) and self._binding.made_last_change()
