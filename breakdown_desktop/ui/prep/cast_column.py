"""Each character's sheet and profile, to write beside."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...campaign.model.campaign import plain_game
from ...rules import words
from ...rules.cast import Member
from ...views.pieces import Sheet
from ..shell.host import Host
from ..shell.live_view import LiveView
from ..widgets import paint, sheet_art
from ..widgets.basics import ElidedLabel, clear, column, container, frame, label, named, row, scrolling
from ..widgets.theme import px
from .badges import badge
from .parts import ABOUT, when_focus_moves

_TRACK = 21
_MAX_CHARS = 400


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
