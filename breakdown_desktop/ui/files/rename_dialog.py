"""Giving the campaign another name. Its file keeps its own."""

from ...campaign.story import sessions
from ...rules.moves import bind
from ..shell.dialog import SideDialog
from ..shell.host import Host
from ..widgets.basics import button, column, label
from ..widgets.fields import LineEdit, without_mentions

_EFFECT = "The name heads the window and printed pages. To give the file a new name too, use Save As."


class RenameDialog(SideDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Rename the campaign")
        self.name = without_mentions(
            LineEdit("The campaign’s name", text=host.campaign.title, keeps_enter=False)
        )
        rename = button("Rename", lambda: self.attempt(self._rename), "primary")
        rename.setDefault(True)
        body = column(self.name, label(_EFFECT, "muted", wrap=True), None)
        self.arrange(body, (button("Cancel", self.close), rename), 480, 170)
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self) -> None:
        self.host.live.table.apply(bind(sessions.rename, self.name.text()))
        self.finish()
