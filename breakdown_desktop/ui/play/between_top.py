"""The head of the stage between game sessions: last time, and the no-go topics."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from ...campaign.story import sessions
from ...rules import words
from ...rules.moves import bind
from ...views.between import LastTime, last_time, last_time_sources, no_go_line
from ..shell.live import LiveTable
from ..shell.live_view import LiveView
from ..widgets import paint
from ..widgets.basics import column, label, row
from ..widgets.fields import LineEdit
from ..widgets.theme import BODY, SMALL, colours, px

_TEXT, _GAP = BODY + 1, 7


class BetweenTop(LiveView):
    def __init__(self, live: LiveTable) -> None:
        super().__init__(live)
        self._live = live
        self._sources: object = None
        self.last_time = _LastTime()
        self.no_go = label(wrap=True)
        self.topic = LineEdit("New no-go topic", "Add a topic (press t)")
        self.topic.setMaximumWidth(px(220))
        self.topic.returnPressed.connect(self._add_topic)
        topics = row(column(label("NO-GO TOPICS", "caption"), self.no_go, gap=1), self.topic, gap=16)
        topics.setStretch(0, 3)
        topics.setStretch(1, 1)
        topics.setAlignment(self.topic, Qt.AlignmentFlag.AlignBottom)
        layout = column(self.last_time, topics, gap=4)
        layout.setStretch(0, 1)
        layout.setContentsMargins(8, 10, 8, 8)
        self.setLayout(layout)

    def refresh(self) -> None:
        campaign = self._live.campaign
        self.no_go.setText(no_go_line(campaign))
        sources = last_time_sources(campaign)
        if sources != self._sources:
            self._sources = sources
            self.last_time.show_view(last_time(campaign))

    def _add_topic(self) -> None:
        if self.topic.text().strip() and self._live.play(bind(sessions.add_no_go, self.topic.text())):
            self.topic.draft.discard()


class _LastTime(paint.Painted):
    """Shows as much as there is room for, and ends in "…" if that is not all."""

    def __init__(self) -> None:
        super().__init__()
        self.view = LastTime("", "", ())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_view(self, view: LastTime) -> None:
        if view != self.view:
            self.view = view
            self.setAccessibleName(words.sentences(view.caption, view.title, *view.paragraphs))
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(50))

    def draw(self, painter: QPainter) -> None:
        c, (caption, title, paragraphs), width = colours(), self.view, self.width()
        paint.draw_text(painter, QRectF(0, 0, width, px(16)), caption.upper(), c.muted, SMALL, True)
        paint.draw_text(painter, QRectF(0, px(17), width, px(32)), title, c.text, 22, True)
        top = px(54)
        heights = [paint.text_height(paragraph, width, _TEXT) + px(_GAP) for paragraph in paragraphs]
        if top + sum(heights) - px(_GAP) > self.height():
            paragraphs = (paint.fitted(" ".join(paragraphs), width, self.height() - top, _TEXT),)
        for paragraph, height in zip(paragraphs, heights, strict=False):
            paint.draw_wrapped(painter, QRectF(0, top, width, self.height() - top), paragraph, c.text, _TEXT)
            top += height
