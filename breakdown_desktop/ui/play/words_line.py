"""A line of the stage whose words reach the campaign, and so the players, only when they are confirmed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...views.stage.prompt import TextField
from ..shell.commands import Commands
from ..widgets.basics import row
from ..widgets.buttons import KeyButton
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit


class WordsLine(QWidget):
    done = Signal()
    """The keyboard should return to the stage."""

    def __init__(self, name: str, commands: Commands, write: Callable[[str, str], bool]) -> None:
        """`write` takes a field's id and its text, and says whether the text was stored."""
        super().__init__()
        self._write = write
        self.field: TextField | None = None
        self.line = LineEdit(name)
        self.confirm_button = KeyButton("Show the players", "Enter", self._finish)
        self.note_button = KeyButton("Private note", "Ctrl+J", partial(self._to_note, commands))
        layout = row(self.line, self.confirm_button, self.note_button, gap=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.line.returnPressed.connect(self._finish)
        self.line.escaped.connect(self.done)
        self.line.draft.changed.connect(self._offer_buttons)
        self.line.left.connect(self._rest)
        self._offer_buttons()

    def show_field(self, field: TextField | None) -> None:
        self.field = field
        set_scope(self, field.scope if field else "nothing")
        if field:
            self.line.show_text(field.text)

    def confirm(self) -> bool:
        """Store the draft, if there is one. Return False if it was refused."""
        if self.field and self.line.draft.pending:
            return self.line.draft.send(partial(self._write, self.field.id))
        return True

    def _finish(self) -> None:
        if self.confirm():
            self.done.emit()

    def _to_note(self, commands: Commands) -> None:
        self.line.setFocus()
        commands.run("to_note")

    def _rest(self) -> None:
        """Show a long text from its beginning, now that the keyboard has left it."""
        if not self.line.draft.pending:
            self.line.setCursorPosition(0)
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        # Outside the field, Enter answers the stage.
        key = "Enter" if self.line.hasFocus() else ""
        self.confirm_button.show_spec(self.confirm_button.spec._replace(key=key))
        for button in (self.confirm_button, self.note_button):
            button.setVisible(self.line.draft.pending)
