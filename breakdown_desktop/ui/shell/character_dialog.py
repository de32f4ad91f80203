"""Everything about each character, saved as it is typed. A game adds its own numbers and states."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, Self

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLayout, QListWidget

from ...rules import words
from ...rules.campaign import G, in_game
from ...rules.moves import Move
from ...table import Update
from ..widgets.basics import button, column, label, named, row
from ..widgets.fields import LineEdit
from ..widgets.text_area import TextArea
from ..widgets.theme import px
from .dialog import SideDialog
from .host import Host


class CharacterDialog(SideDialog, Generic[G]):
    """A subclass calls `build` once its own controls exist, and gives `write` and `show_details`."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, host.campaign.game.terms.characters.capitalize())
        self.who = ""
        self._ids: list[str] = []
        self.list = named(QListWidget(), self.windowTitle())
        self.list.setFixedWidth(px(170))
        self.list.currentRowChanged.connect(self._row_chosen)
        self.name = LineEdit("Name")
        self.name.textEdited.connect(lambda text: self.send(self.write("name", text.strip()), typed=True))
        self.texts: dict[str, TextArea] = {}

    @classmethod
    def show_for(cls, host: Host, who: str) -> Self:
        dialog = cls.open_for(host)
        dialog.who = who
        dialog.refresh()
        dialog.list.setFocus()
        return dialog

    def build(self, fields: Sequence[str], details: QLayout) -> None:
        """Lay out the dialog. `fields` name the texts of `Member.profile`, in its order."""
        terms = self.host.campaign.game.terms
        profile = column(label("NAME", "caption"), self.name, gap=4)
        for field, (title, _) in zip(fields, self.host.campaign.game.cast()[0].profile, strict=True):
            self.texts[field] = TextArea(title, lines=2)
            self.texts[field].textChanged.connect(partial(self._text_typed, field))
            profile.addSpacing(4)
            profile.addWidget(label(title.upper(), "caption"))
            profile.addWidget(self.texts[field], 1)
        add = button(f"Add a {terms.character}…", partial(self.host.commands.run, "add_character"))
        body = row(column(self.list, add), profile, details, gap=18)
        body.setStretch(1, 1)
        undo = button("Undo", lambda: self.attempt(self.host.live.table.undo))
        self.arrange(body, (undo, button("Done", self.close, "primary")), 980, 540)
        self.host.live.changed.connect(self._follow)

    def write(self, field: str, text: str) -> Move[G]:
        raise NotImplementedError

    def show_details(self) -> None:
        """Redraw the game's own controls for `who`, without sending moves."""
        raise NotImplementedError

    def send(self, move: Move[G], typed: bool = False) -> None:
        source = self if typed else None
        if not self.attempt(lambda: self.host.live.table.apply(in_game(move), source)) and not typed:
            self.refresh()

    def refresh(self, texts: bool = True) -> None:
        cast = self.host.campaign.game.cast()
        if not cast:
            self.close()
            return
        member = next((member for member in cast if member.id == self.who), cast[0])
        self.who, self._ids = member.id, [other.id for other in cast]
        titles = [words.shortened(m.name, 40) + ("" if m.present else f" ({m.status})") for m in cast]
        with QSignalBlocker(self.list):
            if titles != [self.list.item(place).text() for place in range(self.list.count())]:
                self.list.clear()
                self.list.addItems(titles)
            self.list.setCurrentRow(cast.index(member))
        if texts:
            self.name.show_text(member.name)
            for field, (_, text) in zip(self.texts.values(), member.profile, strict=True):
                field.show_text(text)
        self.show_details()

    def _follow(self, update: Update) -> None:
        if update.old.game is not update.new.game:
            self.refresh(texts=update.source is not self)

    def _row_chosen(self, place: int) -> None:
        if place >= 0:
            self.who = self._ids[place]
            self.problem.clear()
            self.refresh()

    def _text_typed(self, field: str) -> None:
        self.send(self.write(field, self.texts[field].text()), typed=True)
