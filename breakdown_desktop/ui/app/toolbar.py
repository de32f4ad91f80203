"""The strip above the table: what can start now, where play stands, undo, and whether all is saved."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ...rules import words
from ...views.scene import whereabouts
from ...views.stage.prompt import ButtonSpec
from ..shell.commands import Command, Commands
from ..shell.live import LiveTable
from ..widgets.basics import ElidedLabel, LayoutBarrier, label, row, tooltip
from ..widgets.buttons import KeyButton
from ..widgets.paint import text_width
from ..widgets.theme import SMALL, look, px


class Toolbar(LayoutBarrier):
    def __init__(self, live: LiveTable, commands: Commands) -> None:
        super().__init__()
        self._live, self._commands = live, commands
        self._at_table = self._roomy = True
        self.buttons: dict[str, KeyButton] = {}
        self._of_table: list[KeyButton] = []
        self._back = KeyButton("Back to the table", "Esc", partial(commands.run, "table"))
        self._session = label(role="strong")
        self._scene = ElidedLabel(role="muted")
        self._scene.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.status = ElidedLabel(role="warning")
        self.status.setSizePolicy(self._scene.sizePolicy())
        self.undo = KeyButton("Undo", clicked=partial(commands.run, "undo"))
        self.saved = label(role="small")
        self._left, self._right = row(self._back, gap=6), row(self.undo, gap=6)
        layout = row(self._left, 6, self._session, self._scene, self.status, self._right, 4, self.saved, 4)
        layout.setStretchFactor(self._scene, 1)
        layout.setStretchFactor(self.status, 1)
        self.hold(layout)
        self.status.hide()
        live.changed.connect(self.refresh)
        look.changed.connect(self.arrange)

    def add(self, command: Command, text: str, of_table: bool = False) -> None:
        # A long chord would crowd out the Scene's name.
        long = len(command.keys) > len("Ctrl+G")
        button = KeyButton(text, "" if long else command.keys, partial(self._commands.run, command.id))
        button.setToolTip(command.keys if long else "")
        self.buttons[command.id] = button
        (self._left if of_table else self._right).addWidget(button)
        self._of_table += [button] if of_table else []

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()

    def set_at_table(self, at_table: bool) -> None:
        self._at_table = at_table
        self.arrange()

    def show_status(self, text: str) -> None:
        """Put a few words in the place of the session and the Scene, or with "" bring those back."""
        self.status.show_text(text)
        for part in (self._session, self._scene):
            part.setVisible(not text)
        self.status.setVisible(bool(text))

    def arrange(self) -> None:
        """Suit the text size, the width and the view, none of which a move changes."""
        self.setFixedHeight(self.undo.sizeHint().height())
        # As wide as its usual words, so that each save does not shift the buttons.
        self.saved.setMinimumWidth(text_width("Saving…", SMALL) + px(6))
        self._back.setVisible(not self._at_table)
        # With very large text the table's own buttons give way, as the stage has all but the note's too.
        wanted = sum(button.sizeHint().width() + 6 for button in self.buttons.values()) + px(380)
        self._roomy = self.width() >= wanted
        for button in self._of_table:
            button.setVisible(self._at_table and (self._roomy or button is self.buttons.get("note")))
        self._name_undo()

    def refresh(self) -> None:
        campaign = self._live.campaign
        session = campaign.session
        for command_id, button in self.buttons.items():
            button.setEnabled(self._commands[command_id].available)
        self._session.setText(
            f"Session {session.number}" if campaign.playing else f"Before session {session.number}"
        )
        self._scene.show_text(whereabouts(campaign))
        self._name_undo()

    def _name_undo(self) -> None:
        name, session = self._live.table.undo_name, self._live.campaign.session
        self.undo.setEnabled(bool(name))
        # The Scene's name has first call on the room.
        most = 20 if session.scene and session.scene.where else 30
        short = words.shortened(f"Undo {name}", most) if self._roomy else "Undo"
        self.undo.show_spec(ButtonSpec(words.isolated_runs(short), self._commands["undo"].keys))
        self.undo.setToolTip(tooltip(name and f"Undo {name}"))
