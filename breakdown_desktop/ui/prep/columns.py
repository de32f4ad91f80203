"""The columns that stand beside Prep's writing: the journal and the characters."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...campaign.model.campaign import plain_game
from ...campaign.prep.leads import Lead
from ...rules import words
from ...rules.cast import Member
from ...views.journal.hooks import lead_from
from ...views.journal.rows import JournalRows, latest_sessions
from ...views.pieces import Sheet
from ..shell.entry_list import EntryList
from ..shell.host import Host
from ..shell.live import LiveView
from ..widgets import paint, sheet_art
from ..widgets.basics import ElidedLabel, clear, column, container, frame, label, named, row, scrolling
from ..widgets.buttons import KeyButton
from ..widgets.fields import options
from ..widgets.keys import KeyFilter, key_name, take_key
from ..widgets.theme import px
from .offered_notes import LeadTaker
from .parts import ABOUT, badge, when_focus_moves

_TRACK = 21
_MAX_CHARS = 400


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


class CastColumn(LiveView):
    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self._game: object = None
        self._cards = column(gap=8, margin=10)
        self._area = named(scrolling(container(self._cards)), host.campaign.game.terms.characters)
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(self._area))
        self._shown: dict[str, QWidget] = {}
        when_focus_moves(self._follow_focus)

    def refresh(self) -> None:
        campaign = plain_game(self._host.campaign)
        if campaign.game is self._game:
            return
        self._game = campaign.game
        clear(self._cards)
        sheets = {sheet.id: sheet for sheet in self._host.live.views.sheets(campaign)}
        cast = [member for member in campaign.game.cast() if member.in_play and member.id in sheets]
        self._shown = {member.id: _card(member, sheets[member.id]) for member in cast}
        for card in self._shown.values():
            self._cards.addWidget(card)
        if not cast:
            nobody = f"No {campaign.game.terms.characters} yet. They will stand here, beside your writing."
            self._cards.addWidget(label(nobody, "muted", wrap=True))
        self._cards.addStretch(1)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and (card := self._shown.get(focused.property(ABOUT))):
            self._area.verticalScrollBar().setValue(card.y() - px(10))


class _Tracks(paint.Painted):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self._sheet = sheet
        self.setAccessibleName(", ".join(f"{track.name} {track.value}" for track in sheet.tracks))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(_TRACK) * len(self._sheet.tracks))

    def draw(self, painter: QPainter) -> None:
        places = sheet_art.place_tracks(self._sheet.tracks, QRectF(self.rect()))
        sheet_art.draw_tracks(painter, self._sheet, places)


def _card(member: Member, sheet: Sheet) -> QWidget:
    status = label(member.status, "warning" if sheet.alert else "small")
    lines = column(
        row(badge(member), ElidedLabel(member.name, "strong"), None, status),
        _Tracks(sheet),
        label(member.holding, "small", wrap=True),
        gap=4,
        margin=10,
    )
    for caption, text in member.profile:
        if text.strip():
            lines.addLayout(
                column(label(caption, "caption"), label(words.shortened(text, _MAX_CHARS), wrap=True), gap=0)
            )
    return frame("card", lines)
