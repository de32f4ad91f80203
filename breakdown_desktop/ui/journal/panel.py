"""The journal's tab in the side panel."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...rules.journal import Entry
from ...table import Update
from ...views.journal.moments import moment_with
from ...views.journal.rows import JournalRows, latest_sessions
from ..shell.entry_list import EntryList
from ..shell.host import Host
from ..shell.moment_menu import moment_menu
from ..widgets.basics import column, container, row, settle_layouts
from ..widgets.fields import options
from ..widgets.keys import KeyFilter, key_name, take_key

if TYPE_CHECKING:
    from .editor import MomentEditor


class JournalPanel(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._rows = JournalRows()
        self.session = options("Game session shown", ["Latest session"])
        self.session.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.session.activated.connect(self._refresh)
        self.list = EntryList(host.live, "Journal", with_menus=True)
        self.list.follows_end = True
        self.list.itemDoubleClicked.connect(self._edit_chosen)
        KeyFilter(self.list, self._take).switch(True)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.setMinimumSize(40, 1)
        self._reading = container(column(self.list, row(4, self.session, 4), gap=6))
        self._reading.setMinimumSize(1, 1)
        self._layout = layout = column(self._reading)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        layout.setContentsMargins(6, 2, 4, 9)
        self.setLayout(layout)
        self.setFocusProxy(self.list)
        host.live.changed.connect(self._follow)
        host.modes.hiding_changed.connect(self._refresh)

    @cached_property
    def editor(self) -> "MomentEditor":
        from .editor import MomentEditor

        editor = MomentEditor(self._host)
        editor.closed.connect(self._stop_editing)
        self._layout.addWidget(editor)
        return editor

    def write_in(self, entry_id: str) -> None:
        self.editor.show()
        self.editor.write_in(entry_id)
        self._reading.hide()

    def reveal(self, session: int, entry: Entry) -> None:
        self._leave_editor()
        self._list_sessions()
        self.session.setCurrentIndex(max(0, self.session.findData(session)))
        self._refresh()
        rows = self.list.rows
        place = next((i for i, row in enumerate(rows) if row.entry and row.entry.id == entry.id), -1)
        settle_layouts()
        self.list.wrap_to_width()
        self.list.setCurrentRow(place)
        if place >= 0:
            self.list.scrollToItem(self.list.item(place), self.list.ScrollHint.PositionAtCenter)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _follow(self, update: Update) -> None:
        old, new = update.old, update.new
        if old.session is not new.session and not self._reading.isHidden():
            self.session.setCurrentIndex(0)
        # A rename rewords the journal without changing it.
        reworded = update.renamed or old.people != new.people
        if self.isVisible() and (old.session is not new.session or old.past != new.past or reworded):
            self._refresh()

    def _refresh(self) -> None:
        campaign = self._host.campaign
        self._list_sessions()
        number = self.session.currentData()
        shown = (campaign.past[number - 1],) if number else latest_sessions(campaign)
        before = self._extent()
        self.list.show_rows(self._rows.of(campaign, shown, self._host.modes.hiding))
        first, last = self._extent()
        # Writing in an old entry leaves the list where it is.
        if number and first != before[0]:
            self.list.scrollToTop()
        elif not number and (first, last) != before:
            self.list.scrollToBottom()

    def _extent(self) -> tuple[str, str]:
        """Return the ids of the first and the last entry in the list."""
        rows = self.list.rows
        return (rows[0].entry.id, rows[-1].entry.id) if rows else ("", "")

    def _list_sessions(self) -> None:
        past = self._host.campaign.past
        while self.session.count() - 1 > len(past):
            self.session.removeItem(1)
        for session in past[self.session.count() - 1 :]:
            self.session.insertItem(1, f"Session {session.number}", session.number)

    def _take(self, event: QKeyEvent) -> bool:
        return take_key(event, self._edit_chosen if key_name(event) == "Right" else None)

    def _edit_chosen(self) -> None:
        if self.list.currentRow() >= 0:
            self.write_in(self.list.rows[self.list.currentRow()].entry.id)

    def _show_menu(self, at: QPoint) -> None:
        place = self.list.currentRow()
        entry_id = self.list.rows[place].entry.id if place >= 0 else ""
        if not (entry_id and (moment := moment_with(self._host.campaign, entry_id))):
            return
        menu = moment_menu(self._host, moment, self.write_in, self)
        first = menu.actions()[0]
        for text, run in (("Write…", self.write_in), ("Show in the write-up", self._host.write_up)):
            if moment.passages:
                action = QAction(text, menu)
                action.triggered.connect(lambda _=False, run=run: run(entry_id))
                menu.insertAction(first, action)
        menu.insertSeparator(first)
        menu.popup(self.list.viewport().mapToGlobal(at))

    def _stop_editing(self) -> None:
        had_keyboard = self.editor.hasFocus()
        self._reading.show()
        if had_keyboard:
            self.list.setFocus()
        self.editor.hide()

    def _leave_editor(self) -> None:
        if self._reading.isHidden():
            self.editor.leave()
