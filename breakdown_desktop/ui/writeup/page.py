"""One game session by Scene, to write in, with its recap beside it."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QScrollArea, QSizePolicy, QStackedLayout, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...campaign.story import writing
from ...rules.journal import Note, session_of
from ...rules.moves import Move, bind
from ...views.journal.moments import JournalMoment
from ...views.recap import played_sessions, recap
from ...views.writeup import latest_to_write_up, next_wordless, write_up
from ..shell.copy_recap import RecapParts, copy_recap
from ..shell.host import Host
from ..shell.live import LiveView
from ..shell.moment_card import MomentCard, shape_of
from ..shell.moment_menu import add_moment
from ..shell.passage_field import PassageField
from ..widgets.basics import (
    ElidedLabel,
    Pair,
    button,
    column,
    container,
    fixed_size,
    frame,
    label,
    let_go,
    row,
    set_role,
    settle_layouts,
)
from ..widgets.buttons import KeyButton
from ..widgets.drafts import set_scope
from ..widgets.fields import options
from ..widgets.keys import native_keys, on_ctrl_enter
from ..widgets.theme import look, px
from .epilogues import Epilogues
from .preview import RecapPreview

_AHEAD = 160
"""How far past the view cards are built, so that Tab always has one to go to."""
# On macOS a text field keeps Command+Down for itself.
_NEXT = "Ctrl+Enter" if sys.platform == "darwin" else "Ctrl+Down"
_MOMENTS_WIDTH, _LEAST_RECAP_WIDTH = 720, 226
_RECAP_DELAY_MS = 40
"""The recap reads the whole campaign for where everyone stood, so the page is painted first."""


class _Slot(QWidget):
    """Keeps a moment's place, at about its height, until its card is built."""

    def __init__(self, moment: JournalMoment) -> None:
        super().__init__()
        self.moment = moment
        self.card: MomentCard | None = None

    def sizeHint(self) -> QSize:
        return super().sizeHint() if self.card else QSize(0, px(50 + 30 * len(self.moment.passages)))

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() if self.card else self.sizeHint()


class MomentList(QScrollArea):
    _changed = Signal()

    def __init__(self, build: Callable[[JournalMoment], MomentCard], foot: QWidget) -> None:
        super().__init__()
        self._build = build
        self._slots: dict[object, _Slot] = {}
        self._column = column(gap=7)
        content = QWidget()
        content.setLayout(column(self._column, foot, None, gap=7))
        content.setContentsMargins(0, 0, 4, 0)
        self.setViewport(QWidget())
        self.setWidgetResizable(True)
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Always there, so that its coming does not wrap every field anew.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        content.setAutoFillBackground(False)
        for signal in (self.verticalScrollBar().valueChanged, self._changed):
            signal.connect(self._build_near_view, Qt.ConnectionType.QueuedConnection)

    @property
    def cards(self) -> list[MomentCard]:
        """Return the cards that have been built."""
        return [slot.card for slot in self._slots.values() if slot.card]

    def show_moments(self, moments: Sequence[JournalMoment]) -> None:
        """Keep each card, with its caret, for as long as its moment lasts."""
        old, shaped = self._slots, {shape_of(moment): moment for moment in moments}
        if list(shaped) != list(old):
            self._slots = {shape: old.get(shape) or _Slot(moment) for shape, moment in shaped.items()}
            let_go(self._column)
            for shape in old.keys() - shaped.keys():
                self._drop(old[shape])
            for slot in self._slots.values():
                self._column.addWidget(slot)
                slot.show()
            self._changed.emit()
        for shape, moment in shaped.items():
            slot = self._slots[shape]
            if slot.card and slot.moment != moment:
                slot.card.show_moment(moment)
            slot.moment = moment

    def reveal(self, entry_id: str) -> MomentCard | None:
        """Build the card that covers an entry, and bring it into view."""
        slot = next((slot for slot in self._slots.values() if entry_id in slot.moment.ids), None)
        if slot is None:
            return None
        self._fill(slot)
        while True:
            settle_layouts()
            self.ensureWidgetVisible(slot, 0, px(90))
            if not self._fill_next():
                return slot.card

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._changed.emit()

    def _build_near_view(self) -> None:
        settle_layouts()
        while self.isVisible() and self._fill_next():
            settle_layouts()

    def _fill_next(self) -> bool:
        """Build the first card that is missing near the view. Return whether there was one."""
        top = self.verticalScrollBar().value() - px(_AHEAD)
        bottom = top + self.height() + 2 * px(_AHEAD)
        for slot in self._slots.values():
            if not slot.card and slot.geometry().bottom() >= top and slot.y() <= bottom:
                self._fill(slot)
                return True
        return False

    def _fill(self, slot: _Slot) -> None:
        if not slot.card:
            slot.card = self._build(slot.moment)
            slot.setLayout(column(slot.card))
            slot.card.show()
            slot.updateGeometry()

    def _drop(self, slot: _Slot) -> None:
        if slot.card:
            slot.card.keep_as_drafts()
        if (focused := QApplication.focusWidget()) and slot.isAncestorOf(focused):
            self.setFocus()
        slot.hide()
        slot.deleteLater()


class WriteUpPage(LiveView):
    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self.view = write_up(host.campaign, latest_to_write_up(host.campaign))
        self._number = self.view.number
        self._current = ""
        self.session = options("Game session to write up")
        self.session.activated.connect(lambda place: self.choose(place + 1))
        self._date, self.progress = ElidedLabel(role="muted"), ElidedLabel()
        self.next = fixed_size(KeyButton("Next", _NEXT, self.go_to_wordless))
        self.title = PassageField(host, "Title", self._retitle, "heading")
        self.previously = PassageField(host, "Previously", self._recall)
        self.title.confirmed.connect(self.previously.setFocus)
        self.previously.confirmed.connect(self._step_on)
        self._add = button("+ Add a missed moment", self._add_at_end, "quiet")
        update = f"Update the {host.campaign.game.terms.characters}"
        foot = row(self._add, None, button(update, partial(host.commands.run, "characters"), "quiet"))
        self.list = MomentList(self._card, container(foot))
        self.preview, self.parts = RecapPreview(), RecapParts(host)
        self.epilogues = Epilogues(host, partial(self._turn_to, 0))
        self._pages = QStackedLayout(self)
        self._retell = QTimer(self, singleShot=True, interval=_RECAP_DELAY_MS)
        self._retell.timeout.connect(self._show_recap)
        self._sharing = container(
            row(button("Copy as text", self._copy, "primary"), button("PDF…", self._print))
        )
        self._prepare = button("Prepare the next session", lambda: host.prepare_session(self._next_session()))
        self._lay_out()
        QShortcut("Ctrl+Down", self).activated.connect(self.go_to_wordless)
        on_ctrl_enter(self, self.go_to_wordless)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_keyboard)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def choose(self, number: int) -> None:
        """Turn to a game session. Coming back to the one shown keeps its place."""
        self._pages.setCurrentIndex(0)
        if number != self._number and self._store():
            self._number, self._current = number, ""
            self.list.verticalScrollBar().setValue(0)
        self.refresh()

    def write_in(self, entry_id: str) -> None:
        if session_of(entry_id) != self._number or self._pages.currentIndex():
            self.choose(session_of(entry_id))
        if card := self.list.reveal(entry_id):
            card.begin(entry_id)

    def refresh(self) -> None:
        campaign = self._host.campaign
        latest = latest_to_write_up(campaign)
        self._number = min(self._number, latest)
        self.view = view = write_up(campaign, self._number)
        if self.session.count() != latest:
            self.session.clear()
            self.session.addItems([f"Session {number}" for number in range(1, latest + 1)])
        self.session.setCurrentIndex(view.number - 1)
        self._date.show_text(view.date)
        self.progress.show_text(view.progress)
        set_role(self.progress, "warning" if view.wordless else "muted")
        self.next.setVisible(view.wordless)
        set_scope(self.title, f"session/{view.number}")
        self.title.show_words(view.title, "Give this session a title")
        set_scope(self.previously, f"session/{view.number}")
        self.previously.show_words(
            view.previously, "Optional: a paragraph that opens the recap, and the next session"
        )
        if self.epilogues.isVisible():
            self.epilogues.refresh()
        self._add.setEnabled(bool(view.last_entry))
        self._prepare.setText(f"Prepare session {self._next_session()}")
        self.list.show_moments(view.moments)
        self._sharing.setEnabled(view.played)
        self._retell.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _show_recap(self) -> None:
        campaign = self._host.campaign
        played = self._number in played_sessions(campaign)
        told = recap(public_view(campaign), self._number) if played else None
        self.preview.show_recap(told)
        self.parts.show_recap(told)
        self._follow_in_preview()

    def _lay_out(self) -> None:
        head = row(self.session, self._date, None, self.progress, self.next, gap=10)
        head.setContentsMargins(0, 0, 14, 0)
        keys = "Enter keeps the words and moves on. Shift+Enter starts a new line."
        hint = ElidedLabel(native_keys(keys), "small")
        left = frame(
            "panel",
            column(
                head,
                row(self.title, button("Epilogues", partial(self._turn_to, 1), "quiet"), 6),
                row(label("Previously…", "muted"), self.previously, 6),
                self.list,
                hint,
                gap=6,
                margin=12,
            ),
        )
        buttons = Pair(row(self._sharing, None), row(self._prepare), 360)
        right = frame(
            "panel",
            column(label("WHAT THE PLAYERS GET", "caption"), self.preview, self.parts, buttons, margin=12),
        )
        for panel in (left, right):
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._panels = row(left, right, gap=6)
        self._pages.addWidget(container(self._panels))
        self._pages.addWidget(self.epilogues)
        look.changed.connect(self._share_width)

    def _share_width(self) -> None:
        """Give the moments their width before the recap."""
        room = self.width()
        moments = max(room * 7 // 12, min(px(_MOMENTS_WIDTH), room - px(_LEAST_RECAP_WIDTH)))
        self._panels.setStretch(0, moments)
        self._panels.setStretch(1, room - moments)

    def _card(self, moment: JournalMoment) -> MomentCard:
        card = MomentCard(self._host, moment, self.write_in)
        card.finished.connect(self._step_on)
        return card

    def _retitle(self, text: str) -> Move[Campaign]:
        return bind(writing.set_title, self._number, " ".join(text.split()))

    def _recall(self, text: str) -> Move[Campaign]:
        return bind(writing.set_previously, self._number, text)

    def _turn_to(self, page: int) -> None:
        self._pages.setCurrentIndex(page)
        self.refresh()

    def _next_session(self) -> int:
        return self._host.campaign.session.number + self._host.campaign.playing

    def _store(self) -> bool:
        """Store the field being typed in, as a click on a button may leave the keyboard there."""
        focused = self.focusWidget()
        return not (isinstance(focused, PassageField) and focused.hasFocus()) or focused.store()

    def _follow_keyboard(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused in (self.title, self.previously):
            self._current = ""
        elif focused and self.list.isAncestorOf(focused):
            if card := next((card for card in self.list.cards if card.isAncestorOf(focused)), None):
                self._current = card.moment.id
                self._follow_in_preview()
            if not QApplication.mouseButtons():
                self.list.ensureWidgetVisible(focused, 0, 40)

    def _follow_in_preview(self) -> None:
        self.preview.follow(next((m.ids for m in self.view.moments if m.id == self._current), ()))

    def _step_on(self) -> None:
        """Go to the next moment that has a field, unless the keyboard's own has just been removed."""
        moments = self.view.moments
        ids = ["", *(moment.id for moment in moments)]
        later = moments[ids.index(self._current) :] if self._current in ids else ()
        if following := next((moment for moment in later if moment.takes_words), None):
            self.write_in(following.id)

    def go_to_wordless(self) -> None:
        if not self._store():
            return
        if entry_id := next_wordless(self.view.moments, self._current):
            self.write_in(entry_id)
        else:
            self._host.say("Every moment has its words.")

    def _add_at_end(self) -> None:
        add_moment(self._host, self.view.last_entry, Note(), self.write_in)

    def _copy(self) -> None:
        if self._store():
            copy_recap(self._host, self._number)

    def _print(self) -> None:
        if self._store():
            self._host.print_document("recap", self._number)
