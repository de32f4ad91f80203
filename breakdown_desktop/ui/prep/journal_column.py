"""The journal beside the writing. One key takes a note or a moment up into the guide."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ...campaign.prep.leads import Lead
from ...views.journal.leads import lead_from
from ...views.journal.rows import JournalRows, latest_sessions
from ..shell.entry_list import EntryList
from ..shell.host import Host
from ..shell.live_view import LiveView
from ..widgets.basics import column, label, named, row
from ..widgets.buttons import KeyButton
from ..widgets.fields import options
from ..widgets.key_events import take_key
from ..widgets.keys import KeyFilter, key_name
from .taking_up import LeadTaker


class JournalColumn(LiveView):
    def __init__(self, host: Host, taker: LeadTaker) -> None:
        super().__init__(host.live)
        self._host, self._taker = host, taker
        self._rows = JournalRows()
        self._seen: object = None
        self._session = options("Game session shown", ["Latest"])
        self._session.activated.connect(self._turn)
        self.list = EntryList(host.live, "Journal")
        self.list.setMinimumSize(40, 1)
        self.list.follows_end = True
        self.list.currentRowChanged.connect(self._enable)
        KeyFilter(self.list, self._offer_key).switch(True)
        self._hint = label(role="small", wrap=True)
        self._buttons = {
            key: named(KeyButton(word, key, partial(self._take, key)), f"Make it a {word.lower()}")
            for key, (word, _) in taker.ways.items()
        }
        buttons = row(*self._buttons.values(), None, gap=4)
        self.setLayout(column(self._session, self.list, self._hint, buttons, gap=6, margin=8))
        self.setFocusProxy(self.list)

    def refresh(self) -> None:
        campaign = self._host.campaign
        while self._session.count() - 1 > len(campaign.past):
            self._session.removeItem(1)
        for session in campaign.past[self._session.count() - 1 :]:
            self._session.insertItem(1, f"Session {session.number}", session.number)
        number = self._session.currentData()
        shown = (campaign.past[number - 1],) if number else latest_sessions(campaign)
        # Typing in the guide changes none of this.
        if (seen := (shown, campaign.game, campaign.people)) != self._seen:
            self._seen = seen
            self.list.show_rows(self._rows.of(campaign, shown, hiding=False))
            self._enable()

    def _turn(self) -> None:
        self.list.setCurrentRow(-1)
        self.list.follows_end = latest = self._session.currentData() is None
        self.refresh()
        self.list.scrollToBottom() if latest else self.list.scrollToTop()

    def _lead(self) -> Lead | None:
        place = self.list.currentRow()
        chosen = 0 <= place < len(self.list.rows)
        return lead_from(self._host.campaign, self.list.rows[place].entry.id) if chosen else None

    def _enable(self) -> None:
        usable = self._lead() is not None
        for made in self._buttons.values():
            made.setEnabled(usable)
        self._hint.setText("Make the chosen entry a:" if self.list.rows else "Nothing has been played yet.")

    def _offer_key(self, event: QKeyEvent) -> bool:
        key = key_name(event)
        return key in self._buttons and take_key(event, partial(self._take, key))

    def _take(self, key: str) -> None:
        if lead := self._lead():
            self.list.setFocus(Qt.FocusReason.OtherFocusReason)
            self._taker.ways[key][1](lead, self._buttons[key])
        else:
            self._host.say("Choose a note or a moment first.")
