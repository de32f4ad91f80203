"""The stress story with its tallies, and the journal entry behind the chosen point."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QLayout

from ...campaign.history import stress
from ...campaign.model.campaign import Campaign
from ...campaign.public import public_view
from ...rules import words
from ...views.journal.wording import wording_of
from ..shell.host import Host
from ..shell.live_view import LiveView
from ..widgets.basics import ElidedLabel, button, column, container, frame, label, named, row, scrolling
from ..widgets.theme import px
from .chart import ChartView
from .tallies import Holdings, Shares

_LONG_JOURNAL = 1500
"""Past this many entries a side panel is too narrow to read, so it opens on the latest game session."""
_SLOW_JOURNAL, _DELAY_MS = 5000, 30
"""Past this many entries the whole story is slow to work out, so the window is painted between its parts."""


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
