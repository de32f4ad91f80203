"""Everything about each character, saved as each field is left. A game adds its own numbers and states."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, Self

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLayout, QListWidget

from ...campaign.model.campaign import G, in_game
from ...rules import words
from ...rules.moves import Move
from ...table import Update
from ...views.profile_prompts import PROFILE_PROMPTS
from ..widgets.basics import button, column, label, named, row
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit, unlinked
from ..widgets.text_area import TextArea
from ..widgets.theme import px
from .dialog import SideDialog
from .host import Host
from .picture_well import PictureWell


class CharacterDialog(SideDialog, Generic[G]):
    """A subclass calls `build` once its own controls exist, and gives `write` and `show_details`."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, host.campaign.game.terms.characters.capitalize())
        self.who = ""
        self._ids: list[str] = []
        self.list = named(QListWidget(), self.windowTitle())
        self.list.setFixedWidth(px(170))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._row_chosen)
        self.name = unlinked(LineEdit("Name"))
        self.names = {
            "name": self.name,
            "short_name": unlinked(LineEdit("Short name")),
            "player": unlinked(LineEdit("Player")),
        }
        for line in self.names.values():
            line.left.connect(self._store_texts)
            line.returnPressed.connect(self._store_texts)
        self.portrait = PictureWell(host.live, 84)
        self.portrait.refused.connect(self.problem.setText)
        self.texts: dict[str, TextArea] = {}

    @classmethod
    def show_for(cls, host: Host, who: str) -> Self:
        dialog = cls.open_for(host)
        dialog.turn_to(who)
        dialog.list.setFocus()
        return dialog

    def build(self, fields: Sequence[str], details: QLayout) -> None:
        """Lay out the dialog. `fields` name the texts of `Member.profile`, in its order."""
        terms = self.host.campaign.game.terms
        name, short, player = (
            column(label(line.accessibleName().upper(), "caption"), line, gap=2)
            for line in self.names.values()
        )
        naming = column(name, row(short, player), gap=4)
        profile = column(row(self.portrait, naming, gap=12), gap=4)
        for field, (title, _) in zip(fields, self.host.campaign.game.cast()[0].profile, strict=True):
            self.texts[field] = TextArea(title, PROFILE_PROMPTS.get(field, ""), lines=2)
            self.texts[field].mentions.in_profile = True
            self.texts[field].left.connect(self._store_texts)
            profile.addSpacing(4)
            profile.addWidget(label(title.upper(), "caption"))
            profile.addWidget(self.texts[field], 1)
        add = button(f"Add a {terms.character}…", partial(self.host.commands.run, "add_character"))
        body = row(column(self.list, add), profile, details, gap=18)
        body.setStretch(1, 1)
        undo = button("Undo", lambda: self.attempt(self.host.live.table.undo))
        self.arrange(
            body, (undo, button("Done", lambda: self._store_texts() and self.close(), "primary")), 980, 570
        )
        self.host.live.changed.connect(self._follow)

    def write(self, field: str, text: str) -> Move[G]:
        raise NotImplementedError

    def show_details(self) -> None:
        """Redraw the game's own controls for `who`, without sending moves."""
        raise NotImplementedError

    def send(self, move: Move[G]) -> bool:
        made = self.attempt(lambda: self.host.live.table.apply(in_game(move)))
        if not made:
            self.refresh()
        return made

    def turn_to(self, who: str) -> None:
        self._store_texts()
        self.who = who
        self.problem.clear()
        self.refresh()

    def done(self, result: int) -> None:
        self._store_texts()
        super().done(result)

    def refresh(self) -> None:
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
        set_scope(self, f"character/{member.id}")
        self.portrait.show_for(member.id)
        for line, text in zip(
            self.names.values(), (member.name, member.chosen_short, member.player), strict=True
        ):
            line.show_text(text)
        self.names["short_name"].setPlaceholderText(member.short)
        for field, (_, text) in zip(self.texts.values(), member.profile, strict=True):
            field.show_text(text)
        self.show_details()

    def _follow(self, update: Update) -> None:
        if update.old.pictures != update.new.pictures:
            self.problem.clear()
        if update.old.game is not update.new.game:
            self.refresh()

    def _row_chosen(self, place: int) -> None:
        if place >= 0:
            self.turn_to(self._ids[place])

    def _store_texts(self) -> bool:
        """Store each field that was edited, whole. One that is refused keeps its draft and its old value."""
        fields: dict[str, LineEdit | TextArea] = {**self.texts, **self.names}
        for name, field in fields.items():
            text = field.text().strip() if name in self.names else field.text()
            if field.draft.pending:
                if not self.send(self.write(name, text)):
                    return False
                field.draft.accept(text)
        return True
