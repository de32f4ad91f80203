"""The Openings that a Pro has given and been given, each with its reason."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.story.reasons import write_reason
from ...rules.breakdown.game import BreakdownGame
from ...rules.moves import Move, bind
from ..shell.bound_fields import BoundLineEdit
from ..shell.live import LiveTable
from ..widgets.basics import clear, column, label


class OpeningList(QWidget):
    def __init__(self, live: LiveTable, who: str) -> None:
        super().__init__()
        self._live, self._who = live, who
        self._captions: dict[int, str] = {}
        self._fields: dict[int, BoundLineEdit] = {}
        self._lines = column(gap=2)
        self.setLayout(column(label("OPENINGS", "caption"), self._lines, gap=4))

    def refresh(self) -> None:
        game = self._live.campaign.game
        if not isinstance(game, BreakdownGame):
            self.hide()
            return
        captions = {
            place: f"{game.name(token.origin)}’s Opening, held by {game.name(token.holder)}"
            for place, token in enumerate(game.openings)
            if self._who in (token.origin, token.holder) and (token.origin != token.holder or token.reason)
        }
        # A field stays while it is being emptied.
        if any(field.hasFocus() for field in self._fields.values()):
            captions = {place: text for place, text in self._captions.items() if place < len(game.openings)}
        if captions != self._captions:
            clear(self._lines)
            self._captions, self._fields = captions, {}
            for place, caption in captions.items():
                field = BoundLineEdit(self._live, partial(_writes, place), caption, "Why it was given")
                self._fields[place] = field
                self._lines.addLayout(column(label(caption, "small", wrap=True), field, gap=2))
        for place, field in self._fields.items():
            field.show_stored(game.openings[place].reason)
        self.setVisible(bool(captions))


def _writes(place: int, reason: str) -> Move[Campaign]:
    return bind(write_reason, place, reason)
