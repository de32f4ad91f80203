"""The head of the stage between game sessions: what changed, the recap and the no-go topics."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from ...rules import sessions, words
from ...rules.campaign import Campaign
from ...rules.journal import Entry
from ...rules.moves import bind
from ..widgets.basics import Elided, column, label, named, row, scrolling
from ..widgets.fields import Line

if TYPE_CHECKING:
    from ..shell import Shell

_LONGEST = 300


class BetweenTop(QWidget):
    def __init__(self, shell: "Shell") -> None:
        super().__init__()
        self._shell = shell
        self._shown: object = None
        self._captions = [Elided(role="caption") for _ in range(3)]
        self.summary, self.recap, self.no_go = (label(wrap=True) for _ in range(3))
        self.topic = Line("New no-go topic", "Add a topic…")
        self.topic.returnPressed.connect(self._add_topic)
        layout = row(gap=22)
        layout.setContentsMargins(8, 10, 8, 6)
        parts = ((self.summary, "Summary", 4), (self.recap, "Recap", 6), (self.no_go, "No-go topics", 4))
        for caption, (text, name, share) in zip(self._captions, parts, strict=True):
            below = (self.topic,) if text is self.no_go else ()
            layout.addLayout(column(caption, _readable(text, name), *below, gap=5), share)
        self.setLayout(layout)

    def show_campaign(self, campaign: Campaign) -> None:
        last = campaign.past[-1] if campaign.past else None
        shown = (last, campaign.no_go, campaign.setting, campaign.title)
        if shown == self._shown:
            return
        self._shown = shown
        if last:
            captions = (f"What session {last.number} changed", "Recap")
            self.summary.setText("\n".join(sessions.summary(campaign, last)))
            self.recap.setText(
                _bulleted([_recalled(e) for e in sessions.recap(last)]) or "No dice were rolled."
            )
        else:
            captions = ("Campaign", "Setting")
            self.summary.setText(
                f"{words.shortened(campaign.title, _LONGEST)}\nNo game session has been played yet."
            )
            setting = "\n".join(filter(None, (campaign.setting.name, campaign.setting.about)))
            self.recap.setText(setting[: 10 * _LONGEST] or "None chosen.")
        for caption, text in zip(self._captions, (*captions, "No-go topics"), strict=True):
            caption.show_text(text.upper())
        self.no_go.setText(
            _bulleted(list(campaign.no_go)) or "None so far. Anyone may add one, and need not say why."
        )

    def _add_topic(self) -> None:
        if self.topic.text().strip() and self._shell.live.play(bind(sessions.add_no_go, self.topic.text())):
            self.topic.clear()


def _recalled(entry: Entry) -> str:
    more = entry.stakes or (entry.detail if entry.kind in ("snap", "break", "crash") else "")
    return f"{entry.text}: {more}" if more else f"{entry.text}."


def _bulleted(lines: list[str]) -> str:
    return "\n".join(f"•  {words.shortened(line, _LONGEST)}" for line in lines)


def _readable(text: QLabel, name: str) -> QScrollArea:
    text.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
    area = named(scrolling(text), name)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setSizePolicy(area.sizePolicy().Policy.Ignored, area.sizePolicy().Policy.Ignored)
    area.setMinimumHeight(48)
    return area
