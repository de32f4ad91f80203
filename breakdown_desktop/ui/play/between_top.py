"""The head of the stage between game sessions: what changed, the recap and the no-go topics."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QWidget

from ...rules import sessions, words
from ...rules.campaign import Campaign
from ...rules.journal import Entry
from ...rules.moves import bind
from ..shell.entry_list import JournalList, Row
from ..widgets.basics import ElidedLabel, column, row
from ..widgets.fields import LineEdit

if TYPE_CHECKING:
    from ..app.campaign_view import Shell

_MAX_CHARS = 600


class BetweenTop(QWidget):
    def __init__(self, shell: "Shell") -> None:
        super().__init__()
        self._shell = shell
        self._shown: object = None
        self._captions = [ElidedLabel(role="caption") for _ in range(3)]
        self._lists = [JournalList(shell, name) for name in ("Summary", "Recap", "No-go topics")]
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
        if last:
            captions = (f"What session {last.number} changed", "Recap")
            summary = [Row(None, line) for line in sessions.summary(campaign, last)]
            recap = [_recalled(entry) for entry in sessions.recap(last)] or [
                Row(None, "No dice were rolled.")
            ]
        else:
            captions, setting = ("Campaign", "Setting"), campaign.setting
            summary = [_row(campaign.title, "No game session has been played yet.")]
            recap = [_row(setting.name or "Not named yet", setting.about or setting.pressure)]
        topics = [_row(topic) for topic in campaign.no_go] or [
            _row("None so far", "Anyone may add one, unasked.")
        ]
        for lines, rows in zip(self._lists, (summary, recap, topics), strict=True):
            lines.show_rows(rows)
        for caption, text in zip(self._captions, (*captions, "No-go topics"), strict=True):
            caption.show_text(text.upper())

    def _add_topic(self) -> None:
        if self.topic.text().strip() and self._shell.live.play(bind(sessions.add_no_go, self.topic.text())):
            self.topic.clear()


def _row(text: str, detail: str = "", entry: Entry | None = None) -> Row:
    return Row(entry, words.shortened(text, _MAX_CHARS), words.shortened(detail, _MAX_CHARS))


def _recalled(entry: Entry) -> Row:
    return _row(entry.text, entry.stakes if entry.kind == "result" else entry.detail, entry)
