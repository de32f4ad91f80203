"""The journal, a game session at a time, with a line for quick notes."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from ...rules import sessions, writing
from ...rules.journal import Entry, Note
from ...rules.moves import bind
from ...table import Update
from ...views.journal.rows import JournalRows, latest_sessions
from ..shell.entry_list import EntryList
from ..shell.host import PageHost
from ..widgets.basics import column, named, row, tooltip
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit, options
from ..widgets.theme import px

_NEW_NOTE = "Add a note…"


class JournalPanel(QWidget):
    def __init__(self, host: PageHost) -> None:
        super().__init__()
        self._host = host
        self._rows = JournalRows()
        self.session = options("Game session shown", ["Latest"])
        self.session.setMinimumContentsLength(7)
        self.session.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.session.activated.connect(self._refresh)
        self.list = EntryList(host.live, "Journal")
        self.list.follows_end = True
        self.note = LineEdit("Note", _NEW_NOTE)
        self.note.returnPressed.connect(self._add_note)
        self.note.escaped.connect(self._leave_note)
        self._editing: Entry | None = None
        self.list.itemDoubleClicked.connect(self._edit_chosen)
        QShortcut("Space", self.list, context=Qt.ShortcutContext.WidgetShortcut).activated.connect(
            self._edit_chosen
        )
        self.shared = named(QCheckBox("Share"), "Share this note with the players")
        self.shared.setToolTip(
            tooltip("Notes are private unless shared. Shared ones reach recaps and exports.")
        )
        self.list.setMinimumSize(40, 1)
        self._foot = row(self.note, row(self.shared, self.session, gap=6), gap=6)
        self._foot.setContentsMargins(4, 0, 6, 0)
        layout = column(self.list, self._foot, gap=6)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        layout.setContentsMargins(6, 2, 4, 9)
        self.setLayout(layout)
        self.setFocusProxy(self.list)
        host.live.changed.connect(self._follow)
        host.modes.hiding_changed.connect(self._refresh)
        host.modes.hiding_changed.connect(self._mask_note)
        self.shared.toggled.connect(self._mask_note)
        set_scope(self, "journal")

    def reveal(self, session: int, entry: Entry) -> None:
        self._list_sessions()
        self.session.setCurrentIndex(max(0, self.session.findData(session)))
        self._refresh()
        rows = self.list.rows
        place = next((i for i, row in enumerate(rows) if row.entry and row.entry.id == entry.id), -1)
        self.list.wrap_to_width()
        self.list.setCurrentRow(place)
        if place >= 0:
            self.list.scrollToItem(self.list.item(place), self.list.ScrollHint.PositionAtCenter)

    def begin_note(self, letter: str = "") -> None:
        """Put the keyboard on a new note, which is private until the box is ticked again."""
        self._start_afresh()
        self.note.begin(letter)

    def add_to_draft(self, text: str) -> None:
        self._start_afresh()
        self.note.setText(f"{self.note.text()} {text}".strip())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, direction = self.width() < px(320), self._foot.Direction
        self._foot.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)
        self._foot.setStretch(0, not narrow)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _follow(self, update: Update) -> None:
        old, new = update.old, update.new
        if old.session is not new.session:
            self.session.setCurrentIndex(0)
        # A rename rewords the journal without changing it.
        reworded = old.game is not new.game and old.names() != new.names()
        if self.isVisible() and (old.session is not new.session or old.past != new.past or reworded):
            self._refresh()

    def _refresh(self) -> None:
        campaign = self._host.campaign
        self._list_sessions()
        number = self.session.currentData()
        shown = (campaign.past[number - 1],) if number else latest_sessions(campaign)
        if self.list.show_rows(self._rows.of(campaign, shown, self._host.modes.hiding)):
            self.list.scrollToTop() if number else self.list.scrollToBottom()

    def _list_sessions(self) -> None:
        past = self._host.campaign.past
        while self.session.count() - 1 > len(past):
            self.session.removeItem(1)
        for session in past[self.session.count() - 1 :]:
            self.session.insertItem(1, f"Session {session.number}", session.number)

    def _mask_note(self) -> None:
        hidden = self._host.modes.hiding and not self.shared.isChecked()
        self.note.setEchoMode(LineEdit.EchoMode.Password if hidden else LineEdit.EchoMode.Normal)

    def _add_note(self) -> None:
        self._keep_note()
        self._host.show_table()

    def _keep_note(self) -> None:
        """Add the note that has been typed, or change the one being edited."""
        text, private = self.note.text(), not self.shared.isChecked()
        if self._editing and any(self._editing in played.entries for played in self._host.campaign.sessions):
            move = bind(writing.rewrite_note, self._editing.id, text, private)
        elif text.strip():
            move = bind(sessions.add_note, text, private)
        else:
            return
        if self._host.live.play(move):
            self.note.draft.discard()
            self._start_afresh()

    def _edit_chosen(self) -> None:
        entry = self.list.rows[self.list.currentRow()].entry if self.list.currentRow() >= 0 else None
        if not isinstance(entry, Note):
            self._host.say("Only notes can be changed here. Undo, or correct a sheet and add a note.")
            return
        self._editing = entry
        set_scope(self, f"journal/{entry.id}")
        self.note.show_text(entry.text)
        self.note.setPlaceholderText("Enter removes the note")
        self.shared.setChecked(not entry.private)
        self.note.setFocus()

    def _leave_note(self) -> None:
        if self._editing:
            self._start_afresh()
        self._host.show_table()

    def _start_afresh(self) -> None:
        self._editing = None
        set_scope(self, "journal")
        self.note.setPlaceholderText(_NEW_NOTE)
        self.shared.setChecked(False)
