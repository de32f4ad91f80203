"""A field for the journal's words, which are a draft until it is confirmed or left."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from ...campaign.model.campaign import Campaign
from ...rules.moves import Move
from ..widgets.basics import set_role
from ..widgets.fields import ENTER
from ..widgets.text_area import GrowingText
from .host import Host


class PassageField(GrowingText):
    """Enter confirms, and Shift+Enter starts a new line."""

    confirmed = Signal()
    state_changed = Signal()

    def __init__(self, host: Host, name: str, write: Callable[[str], Move[Campaign]], role: str = "") -> None:
        super().__init__(name)
        self._host, self._write, self._role = host, write, role
        self._wanted, self._stores_on_leaving = False, True
        self._stored = ""
        self.setProperty("role", role)
        self.left.connect(self._store_on_leaving)
        self.draft.changed.connect(self._restyle)
        host.live.closing.connect(self.keep_as_draft)

    @property
    def unconfirmed(self) -> bool:
        """Say whether it holds a draft that is no longer being typed."""
        return self.draft.pending and not self.hasFocus()

    def show_words(self, text: str, prompt: str, wanted: bool = False) -> None:
        self._stored, self._wanted = text, wanted
        self.setPlaceholderText(prompt)
        self.show_text(text)
        self._restyle()

    def store(self) -> bool:
        """Store the draft, if there is one. Words that are refused stay in the field."""
        if not self.draft.pending:
            return True
        text = self.text().strip()
        if not self._host.live.play(self._write(text), self):
            return False
        self.draft.receive(text)
        self.draft.discard()
        return True

    def keep_as_draft(self) -> None:
        """Leave unconfirmed words unstored, as the field is about to go."""
        self._stores_on_leaving = False

    def can_undo(self, undo: bool) -> bool:
        return super().can_undo(undo) and self.draft.pending

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in ENTER and plain and not QApplication.activePopupWidget():
            if self.store():
                self.confirmed.emit()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        # The journal and the write-up share each draft, so the other may have changed this one.
        own = self.text() if self.draft.pending else None
        if self.draft.key and self._host.drafts.drafts.get(self.draft.key) != own:
            self.draft.detach()
            self.show_text(self._stored)
        super().showEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.state_changed.emit()

    def _store_on_leaving(self) -> None:
        # A pause and hiding take the keyboard away in mid-sentence.
        modes = self._host.modes
        if self._stores_on_leaving and not (modes.paused or modes.hiding):
            self.store()
        self.state_changed.emit()

    def _restyle(self) -> None:
        set_role(self, "wanted" if self._wanted and not self.draft.pending else self._role)
        self.state_changed.emit()
