"""Takes the list's place in the journal panel while one moment is being written in."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...campaign.public import screened
from ...campaign.story import writing
from ...rules.journal import session_of
from ...rules.moves import bind
from ...views.journal.moments import JournalMoment, moment_with
from ..shell.host import Host
from ..shell.moment_card import MomentCard, shape_of
from ..widgets.basics import column, container, row, scrolling
from ..widgets.buttons import KeyButton
from ..widgets.keys import KeyFilter, key_name, take_key


class MomentEditor(QWidget):
    closed = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.card: MomentCard | None = None
        self._body = column(None)
        self._body.setContentsMargins(6, 2, 6, 0)
        buttons = row(6, KeyButton("Keep", "Enter", self._keep), KeyButton("Back", "Esc", self.leave), None)
        self.setLayout(column(scrolling(container(self._body)), buttons, gap=6))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        KeyFilter(self, self._take).switch(True)
        host.live.changed.connect(self._follow)
        host.modes.hiding_changed.connect(self.leave)

    def write_in(self, entry_id: str) -> None:
        if moment := self._moment_with(entry_id):
            self._drop_card()
            self.card = MomentCard(self._host, moment, self.write_in, narrow=True)
            self.card.finished.connect(self.leave)
            self._body.insertWidget(0, self.card)
            self.card.show()
            self.card.begin(entry_id)

    def leave(self) -> None:
        """Go back to the list. Words that are not confirmed wait as a draft, and a blank note goes."""
        if card := self.card:
            blank = card.moment.kind == "note" and not (card.moment.passages[0].text or card.fields[0].text())
            self._close()
            if blank:
                self._host.live.play(bind(writing.remove_note, card.moment.id))

    def _moment_with(self, entry_id: str) -> JournalMoment | None:
        campaign = self._host.campaign
        number = min(session_of(entry_id), campaign.session.number)
        return moment_with(screened(campaign, self._host.modes.hiding, number), entry_id)

    def _close(self) -> None:
        self._drop_card()
        self.closed.emit()

    def _keep(self) -> None:
        if self.card and self.card.store():
            self.leave()

    def _take(self, event: QKeyEvent) -> bool:
        action = {"Esc": self.leave, "Enter": self._keep}.get(key_name(event))
        return take_key(event, action)

    def _follow(self) -> None:
        """Show a change, or give the list back if the moment has gone or play has moved on."""
        if self.card:
            moment = self._moment_with(self.card.moment.id)
            if moment and self._has_keyboard() and shape_of(moment) == shape_of(self.card.moment):
                self.card.show_moment(moment)
            else:
                self._close()

    def _has_keyboard(self) -> bool:
        focused = self.window().focusWidget()
        return focused is not None and self.isAncestorOf(focused)

    def _drop_card(self) -> None:
        card, self.card = self.card, None
        if card:
            card.keep_as_drafts()
            if self._has_keyboard():
                self.setFocus()
            card.hide()
            card.deleteLater()
