"""The people and places as a narrow list, with what is known of the chosen one, to stand beside writing."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from ...campaign.model.people import kind_headings
from ...rules import words
from ...rules.mentions import plain
from ...views.markdown import to_html
from ...views.people import listings
from ..shell.host import Host
from ..shell.live import LiveView
from ..widgets.basics import button, column, fixed_size, frame, label
from .rows import Row, RowList

_MAX_CHARS, _MAX_TIES = 240, 4


class PeopleColumn(LiveView):
    def __init__(self, host: Host, open_card: Callable[[str], None]) -> None:
        super().__init__(host.live)
        self._host = host
        self.list = RowList("People and places")
        self.list.setMinimumSize(40, 1)
        self.list.currentRowChanged.connect(self._describe)
        self.list.itemActivated.connect(lambda: open_card(self.list.chosen))
        self._name, self._line = label(role="strong", wrap=True), label(wrap=True)
        self._notes, self._ties = label(role="private", wrap=True), label(role="small", wrap=True)
        self._notes.setTextFormat(Qt.TextFormat.RichText)
        self._open = fixed_size(button("Open the card", lambda: open_card(self.list.chosen), "quiet"))
        self._card = frame(
            "card", column(self._name, self._line, self._notes, self._ties, self._open, gap=4, margin=10)
        )
        self._nobody = label("Nobody yet. Type @ and a name in any text to add somebody.", "muted", wrap=True)
        self.setLayout(column(self._nobody, self.list, self._card, margin=8))
        self.setFocusProxy(self.list)

    def refresh(self) -> None:
        campaign = self._host.campaign
        pictures = {who: picture for picture in campaign.pictures for who in picture.of}
        everybody, rows = listings(campaign), []
        for kind, caption in kind_headings(campaign.game.terms).items():
            if cards := [card for card in everybody if card.kind == kind]:
                rows.append(Row("", caption))
                rows += [Row.of(card, card.note, pictures.get(card.id)) for card in cards]
        chosen = self.list.chosen if campaign.person(self.list.chosen) else rows[1].id if rows else ""
        self.list.show_rows(rows, chosen)
        self._nobody.setVisible(not rows)
        self._describe()

    def _describe(self) -> None:
        campaign = self._host.campaign
        person = campaign.person(self.list.chosen)
        self._card.setVisible(person is not None)
        if not person:
            return
        names = campaign.all_names()
        ties = [
            f"{names[tie.source]} → {names[tie.target]}" + (f": {tie.words}" if tie.words else "")
            for tie in campaign.live_ties()
            if person.id in (tie.source, tie.target)
        ]
        more = [f"and {len(ties) - _MAX_TIES} more"] if len(ties) > _MAX_TIES else []
        notes = plain(person.notes)
        self._notes.setText(to_html(notes if len(notes) <= _MAX_CHARS else f"{notes[:_MAX_CHARS]}…"))
        self._notes.setVisible(bool(notes))
        for shown, lines in (
            (self._name, [person.name]),
            (self._line, [person.line]),
            (self._ties, [*ties[:_MAX_TIES], *more]),
        ):
            shown.setText("\n".join(plain(words.shortened(line, _MAX_CHARS)) for line in lines))
            shown.setVisible(bool(shown.text()))
