"""The stress story with its tallies, and the journal entry behind the chosen point."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QLayout

from ...campaign.history import stress
from ...campaign.history.stress import Spotlight
from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...rules import words
from ...rules.cast import Member, Terms
from ...views.journal.wording import wording_of
from ...views.pieces import Well
from ..shell.host import Host
from ..shell.live import LiveView
from ..widgets import paint
from ..widgets.basics import (
    ElidedLabel,
    button,
    column,
    container,
    frame,
    label,
    named,
    row,
    scrolling,
    tooltip,
)
from ..widgets.theme import SMALL, character_colour, colours, px
from .chart import ChartView

_ROW = 26
_NAME = 13
_LONG_JOURNAL = 1500
"""Past this many entries a side panel is too narrow to read, so it opens on the latest game session."""
_SLOW_JOURNAL, _DELAY_MS = 5000, 30
"""Past this many entries the whole story is slow to work out, so the window is painted between its parts."""


class _Rows(paint.Painted):
    """A caption, then a named row for each party."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = 0

    def minimumSizeHint(self) -> QSize:
        return QSize(px(180), px(_ROW) * (self._rows + 1))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _tell(self, name: str, lines: Sequence[str]) -> None:
        self._rows = len(lines)
        self.setHidden(not lines)
        self.setAccessibleName(name)
        self.setAccessibleDescription("\n".join(lines))
        self.setToolTip(tooltip("\n".join(lines)))
        self.updateGeometry()
        self.update()

    def _row(self, painter: QPainter, place: int, name: str, caption: bool = False) -> QRectF:
        """Draw the name, and return the room that is left."""
        lead, c = min(px(96), self.width() * 0.3), colours()
        box = QRectF(0, place * px(_ROW), self.width() if caption else lead - px(6), px(_ROW))
        paint.draw_text(painter, box, name, c.muted if caption else c.text, SMALL if caption else _NAME, True)
        return QRectF(lead, box.y(), self.width() - lead, box.height())


class Holdings(_Rows):
    def __init__(self) -> None:
        super().__init__()
        self.wells: Sequence[Well] = ()
        self._names: Mapping[str, str] = {}

    def show_wells(self, title: str, wells: Sequence[Well], cast: Sequence[Member]) -> None:
        self.wells, self._names = wells, {member.id: member.short for member in cast}
        self._tell(title, [f"{well.name}: {_held(well, self._names)}" for well in wells])

    def draw(self, painter: QPainter) -> None:
        self._row(painter, 0, self.accessibleName(), caption=True)
        side = px(20)
        for place, well in enumerate(self.wells, start=1):
            box = self._row(painter, place, well.name)
            pitch = min(side + px(3), box.width() * 0.5 / max(1, len(well.tokens)))
            for index, token in enumerate(well.tokens):
                paint.draw_token(
                    painter, paint.square(box.x() + index * pitch, box.center().y(), side), token
                )
            used = pitch * (len(well.tokens) - 1) + side + px(8) if well.tokens else 0
            paint.draw_text(
                painter, box.adjusted(used, 0, 0, 0), _held(well, self._names), colours().muted, SMALL
            )


def _held(well: Well, names: Mapping[str, str]) -> str:
    """Say whose the tokens are, or how many there are if they are nobody's."""
    owners = Counter(names[token.id] for token in well.tokens if token.id in names)
    if not owners:
        return str(well.total or "none")
    return "from " + words.listed(
        name if held == 1 else f"{name} (× {held})" for name, held in owners.items()
    )


class Shares(_Rows):
    spotlight = Spotlight(0, 0, ())
    _headings = ("", "")

    def show_spotlight(self, spotlight: Spotlight, terms: Terms) -> None:
        self.spotlight = spotlight
        scenes = words.count(spotlight.scenes, terms.scene)
        conflicts = words.count(spotlight.conflicts, terms.conflict)
        self._headings = scenes, conflicts
        lines = [
            f"{s.member.short}: {s.scenes} of {scenes}, {s.conflicts} of {conflicts}"
            for s in spotlight.shares
        ]
        self._tell("Spotlight", lines)

    def draw(self, painter: QPainter) -> None:
        c, spotlight = colours(), self.spotlight
        halves = _halves(self._row(painter, 0, self.accessibleName(), caption=True))
        for box, heading in zip(halves, self._headings, strict=True):
            paint.draw_text(painter, box, heading, c.muted, SMALL)
        for place, share in enumerate(spotlight.shares, start=1):
            counts = (share.scenes, spotlight.scenes), (share.conflicts, spotlight.conflicts)
            halves = _halves(self._row(painter, place, share.member.short))
            for box, (count, total) in zip(halves, counts, strict=True):
                room = box.width() - paint.text_width(str(total), SMALL) - px(8)
                bar = QRectF(box.x(), box.center().y() - px(4), room, px(8))
                paint.draw_box(painter, bar, px(4), c.hover)
                bar.setWidth(room * count / max(1, total))
                paint.draw_box(painter, bar, px(4), character_colour(share.member.colour))
                paint.draw_text(painter, box, str(count), c.text, SMALL, align=paint.RIGHT)


def _halves(box: QRectF) -> tuple[QRectF, QRectF]:
    inset = box.width() / 2 + px(8)
    return box.adjusted(0, 0, -inset, 0), box.adjusted(inset, 0, 0, 0)


class StressPanel(LiveView):
    """Built from the public view, so it may stay up while the players look on."""

    def __init__(self, host: Host, large: bool) -> None:
        super().__init__(host.live)
        self._host = host
        self._large = large
        self._charted: object = None
        self._counting, self._charting = (QTimer(self, singleShot=True, interval=_DELAY_MS) for _ in range(2))
        self._counting.timeout.connect(self._show_shares)
        self._counting.timeout.connect(self._charting.start)
        self._charting.timeout.connect(self._show_story)
        self.scope = named(QComboBox(), "What the chart covers")
        self.scope.activated.connect(self.refresh)
        self.chart = ChartView(14 if large else 12)
        self.chart.picked.connect(self._show_entry)
        self.chart.opened.connect(self._open_entry)
        self.holdings, self.shares = Holdings(), Shares()
        self.headline = label("", "strong", wrap=True) if large else ElidedLabel("", "strong")
        self.detail = label("", "small", wrap=True)
        self._open = button("Journal", self._open_entry)
        self._open.setAccessibleName("Show this entry in the journal")
        told = column(self.headline, self.detail, gap=1)
        entry = column(told, row(self._open, None), margin=10) if large else row(told, self._open, margin=7)
        entry.setStretch(0, 1)
        self._entry = frame("card", entry)
        self.setLayout(self._page() if large else self._panel())
        self.setFocusProxy(self.chart)

    def _panel(self) -> QLayout:
        self.larger = button("Larger", self._enlarge, "quiet")
        content = column(self.chart, self.shares, self.holdings)
        content.setStretch(0, 1)
        content.setContentsMargins(0, 0, 4, 0)
        self._area = scrolling(container(content))
        return column(row(self.scope, None, self.larger), self._area, self._entry, gap=6, margin=8)

    def _page(self) -> QLayout:
        self._area = scrolling(self.chart)
        heading = row(label("The stress story", "heading"), None, self.scope)
        side = scrolling(container(column(self.shares, self.holdings, self._entry, None, gap=14)))
        page = row(
            frame("panel", column(heading, self._area, margin=14)), frame("panel", column(side, margin=14))
        )
        page.setStretch(0, 7)
        page.setStretch(1, 3)
        return page

    def refresh(self) -> None:
        campaign, game = public_view(self._host.campaign), self._host.live.views
        self._list_sessions(campaign)
        self.holdings.show_wells(game.TRAY, game.wells(campaign), campaign.game.cast())
        if self.scope.currentData() is None and _entries_in(campaign) > _SLOW_JOURNAL:
            self._counting.start()
        else:
            self._show_shares()
            self._show_story()

    def _show_shares(self) -> None:
        campaign = public_view(self._host.campaign)
        self.shares.show_spotlight(stress.spotlight(campaign, self.scope.currentData()), campaign.game.terms)

    def _show_story(self) -> None:
        campaign, game = public_view(self._host.campaign), self._host.live.views
        session: int | None = self.scope.currentData()
        # Most moves, such as typing or giving a die, leave the story as it is.
        lines = [
            (e.id, e.changes, e.struck) for e in campaign.session.entries if e.changes or e.kind != "conflict"
        ]
        cast = [(m.id, m.short, m.colour, m.pools, m.in_play) for m in campaign.game.cast()]
        if (charted := (session, cast, lines, campaign.past)) != self._charted:
            self._charted = charted
            marks = (game.mark(campaign, pool) for pool in campaign.game.pool_names()[:-1])
            self.chart.show_story(stress.story(campaign, session), {mark.shape: mark.hue for mark in marks})

    def _list_sessions(self, campaign: Campaign) -> None:
        numbers = [played.number for played in reversed(campaign.sessions) if played.opened or played.closed]
        if self.scope.count() == len(numbers) + 1:
            return
        chosen = self.scope.currentData()
        if not self.scope.count() and numbers and not self._large:
            chosen = numbers[0] if _entries_in(campaign) > _LONG_JOURNAL else None
        self.scope.clear()
        self.scope.addItem("Whole campaign", None)
        for number in numbers:
            self.scope.addItem(f"Session {number}", number)
        self.scope.setCurrentIndex(numbers.index(chosen) + 1 if chosen in numbers else 0)

    def _show_entry(self) -> None:
        story, moment = self.chart.story, self.chart.moment
        self._open.setVisible(bool(moment))
        self.headline.setVisible(bool(moment))
        if moment and self.chart.step:
            campaign = public_view(self._host.campaign)
            session = campaign.sessions[moment.session - 1]
            entry = next((own for own in session.entries if own.id == moment.entry.id), moment.entry)
            line = wording_of(campaign).line(entry)
            stakes = session.stakes_of(entry) if entry.kind == "result" else ""
            told = words.sentences(f"Session {moment.session}.", line.small_print, stakes and f"“{stakes}”")
            self.headline.setText(words.shortened(line.headline, 200))
            self.detail.setText(words.shortened(told, 600 if self._large else 100))
            point = self.chart.point(self.chart.lane, self.chart.step)
            self._area.ensureVisible(point.x(), point.y(), 0, px(64))
        elif story and story.moments:
            self.detail.setText("Click a point, or use the arrow keys, to read its entry.")
        else:
            terms = self._host.campaign.game.terms
            self.detail.setText(f"The lines start to move with the first {terms.conflict}.")
        self.chart.setAccessibleDescription(
            words.sentences(self.headline.text() if moment else "", self.detail.text())
        )

    def _enlarge(self) -> None:
        page = self._host.show_page("stress")
        assert isinstance(page, StressPanel)
        page.scope.setCurrentIndex(self.scope.currentIndex())
        page._show_shares()
        page._show_story()
        if self.chart.step:
            page.chart.pick_near(self.chart.lane, self.chart.step)

    def _open_entry(self) -> None:
        if moment := self.chart.moment:
            self._host.show_entry(moment.session, moment.entry)


def _entries_in(campaign: Campaign) -> int:
    return sum(len(session.entries) for session in campaign.sessions)
