"""Last session's private notes, offered at the top of the next guide."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.prep.leads import Lead
from ...rules import words
from ...rules.mentions import plain
from ...views.journal.leads import offered_notes
from ..widgets.basics import button, column, fixed_size, label, named, row
from ..widgets.buttons import KeyButton
from ..widgets.pair import Pair
from .parts import Rows
from .taking_up import LeadTaker

_AT_FIRST, _MORE = 3, 10
_MAX_CHARS = 300


class OfferedNotes(QFrame):
    def __init__(self, taker: LeadTaker, session: int) -> None:
        super().__init__()
        self._taker, self._session = taker, session
        self.setProperty("role", "card")
        self._limit = _AT_FIRST
        self._offered: list[tuple[Lead, str]] = []
        self._caption = label(role="caption", wrap=True)
        self._rows: Rows[tuple[Lead, str], QWidget] = Rows(lambda key: self._row(*key), gap=6)
        self._more = fixed_size(button("Show more", self._show_more, "quiet"))
        self.setLayout(column(self._caption, self._rows, self._more, gap=6, margin=10))

    def show_campaign(self, campaign: Campaign) -> None:
        played, leads = offered_notes(campaign, self._session)
        self._offered = [(lead, plain(words.shortened(lead.text, _MAX_CHARS))) for lead in leads]
        self._caption.setText(f"Your private notes from session {played}")
        self._arrange()
        self.setVisible(bool(leads))

    def _arrange(self) -> None:
        self._rows.arrange(self._offered[: self._limit])
        self._more.setText(f"Show more ({len(self._offered) - self._limit} left)")
        self._more.setVisible(len(self._offered) > self._limit)

    def _show_more(self) -> None:
        self._limit += _MORE
        self._arrange()

    def _row(self, lead: Lead, text: str) -> QWidget:
        note, line = label(text, wrap=True), row(gap=4)
        note.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for word, take in self._taker.ways.values():
            made = named(KeyButton(f"+ {word}"), f"Make a {word.lower()} of: {text}")
            made.action = partial(take, lead, made)
            line.addWidget(made, 0, Qt.AlignmentFlag.AlignVCenter)
        return Pair(row(note), line, 440, gap=4)
