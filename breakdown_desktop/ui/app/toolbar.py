"""The strip above every page: the switcher, the campaign's name, undo, the players, and the pause."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from ...rules import words
from ...views.stage.prompt import ButtonSpec
from ..shell.commands import Commands
from ..shell.live import LiveTable
from ..widgets.basics import ElidedLabel, LayoutBarrier, button, frame, label, row, set_role, tooltip
from ..widgets.buttons import KeyButton
from ..widgets.paint import text_width
from ..widgets.theme import SMALL, look, px

_PAGES = {"table": "Table", "prep": "Prep", "people": "People", "write_up": "Story", "print": "Print"}
"""Each page's key is also the id of the command that leads to it."""
_ROOMY_FROM, _UNDO_WIDTH = 1120, 208


class Toolbar(LayoutBarrier):
    def __init__(self, live: LiveTable, commands: Commands) -> None:
        super().__init__()
        self._live, self._commands = live, commands
        self.status = ""
        self._phones = 0
        self.pages = {key: self._page_button(key) for key in _PAGES}
        self.title = ElidedLabel(role="muted")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.saved = label(role="small")
        self.saved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.undo = KeyButton("Undo", clicked=partial(commands.run, "undo"))
        self.players = KeyButton("Players", clicked=self._show_players_menu)
        self.pause = KeyButton("Pause", clicked=partial(commands.run, "pause"))
        switcher = frame("panel", row(*self.pages.values(), gap=0, margin=3))
        layout = row(switcher, 8, self.title, self.saved, 6, self.undo, self.players, self.pause, gap=6)
        layout.setStretchFactor(self.title, 1)
        self.hold(layout)
        live.changed.connect(self.refresh)
        look.changed.connect(self._arrange)

    def start(self) -> None:
        for key, shown in self.pages.items():
            shown.setToolTip(self._commands[key].keys)
        self.pause.setToolTip(f"Stop play at once, with no reason asked ({self._commands['pause'].keys})")
        self._arrange()

    def mark_page(self, key: str) -> None:
        for page, shown in self.pages.items():
            shown.setChecked(page == key)

    def show_status(self, text: str) -> None:
        """Put a few words in the place of the campaign's name, or with "" bring that back."""
        if text != self.status:
            self.status = text
            self.refresh()

    def show_phones(self, count: int) -> None:
        if count != self._phones:
            self._phones = count
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def refresh(self) -> None:
        campaign, name = self._live.campaign, self._live.table.undo_name
        session = f"{'' if campaign.playing else 'before '}session {campaign.session.number}"
        title = words.isolated(words.shortened(campaign.title, 40))
        self.title.show_text(self.status or f"{title} · {session}")
        set_role(self.title, "warning" if self.status else "muted")
        self.undo.setEnabled(bool(name))
        self.undo.show_spec(
            ButtonSpec(words.isolated_runs(f"Undo {name}") if name and self._roomy else "Undo")
        )
        self.undo.setToolTip(tooltip(name and f"Undo {name} ({self._commands['undo'].keys})"))
        phones = words.count(self._phones, "phone") if self._roomy else self._phones
        self.players.show_spec(ButtonSpec(f"Players · {phones}" if self._phones else "Players"))

    @property
    def _roomy(self) -> bool:
        return self.width() >= px(_ROOMY_FROM)

    def _arrange(self) -> None:
        """Suit the text size and the width. No move changes either, so no move shifts a button."""
        self.setFixedHeight(px(28) + 6)
        self.saved.setMinimumWidth(text_width("Saving…", SMALL) + px(6))
        self.undo.setFixedWidth(px(_UNDO_WIDTH) if self._roomy else text_width("Undo") + px(30))
        if "undo" in self._commands:
            self.refresh()

    def _page_button(self, key: str) -> QPushButton:
        def turn() -> None:
            # The click has toggled it, but only the page that is shown may mark it.
            made.toggle()
            self._commands.run(key)

        made = button(_PAGES[key], turn)
        made.setProperty("role", "page")
        made.setCheckable(True)
        made.setAutoDefault(True)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return made

    def _show_players_menu(self) -> None:
        self._commands.menu("Players").popup(self.players.mapToGlobal(QPoint(0, self.players.height() + 2)))
