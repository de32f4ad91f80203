"""The head of the stage between game sessions: what changed, the recap and the no-go topics."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from ...rules import sessions
from ...rules.campaign import Campaign
from ...rules.moves import bind
from ...views.between import between_columns
from ..shell.entry_list import EntryList
from ..shell.live import LiveTable
from ..widgets.basics import ElidedLabel, column, row
from ..widgets.fields import LineEdit


class BetweenTop(QWidget):
    def __init__(self, live: LiveTable) -> None:
        super().__init__()
        self._live = live
        self._shown: object = None
        self._captions = [ElidedLabel(role="caption") for _ in range(3)]
        self._lists = [EntryList(live, name) for name in ("Summary", "Recap", "No-go topics")]
        self.summary, self.recap, self.no_go = self._lists
        self.topic = LineEdit("New no-go topic", "Add a topic…")
        self.topic.returnPressed.connect(self._add_topic)
        layout = row(gap=10)
        layout.setContentsMargins(0, 10, 8, 6)
        for caption, lines, share in zip(self._captions, self._lists, (5, 7, 4), strict=True):
            lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            lines.setMinimumHeight(48)
            below = (row(8, self.topic, gap=0),) if lines is self.no_go else ()
            layout.addLayout(column(row(8, caption, gap=0), lines, *below, gap=3), share)
        self.setLayout(layout)

    def show_campaign(self, campaign: Campaign) -> None:
        last = campaign.past[-1] if campaign.past else None
        shown = (last, campaign.no_go, campaign.setting, campaign.title)
        if shown == self._shown:
            return
        self._shown = shown
        columns = between_columns(campaign).items()
        for caption, lines, (title, rows) in zip(self._captions, self._lists, columns, strict=True):
            caption.show_text(title.upper())
            lines.show_rows(rows)

    def _add_topic(self) -> None:
        if self.topic.text().strip() and self._live.play(bind(sessions.add_no_go, self.topic.text())):
            self.topic.draft.discard()
