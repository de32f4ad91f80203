"""The one editor for characters: at set-up, for a late arrival, and for later changes."""

import math
from collections.abc import Mapping
from typing import ClassVar, Protocol, cast

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QListWidget, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.story import joining
from ...rules import words
from ...rules.cast import Member
from ...rules.model import Refused
from ...rules.moves import Move, bind
from ...table import Update, new_id
from ...views.game import PROFILE_PROMPTS
from ...views.pieces import member_token
from ..widgets import paint
from ..widgets.basics import Pair, button, column, container, label, menu_text, named, row
from ..widgets.drafts import set_scope
from ..widgets.explaining import ExplainedLabel
from ..widgets.fields import LineEdit, without_mentions
from ..widgets.text_area import TextArea
from ..widgets.theme import Scaled, px
from .dialog import SideDialog
from .host import Host
from .picture_well import PictureWell

_MOST_ROWS = 4


class CharacterEditor(QWidget):
    """Shows one character beside the list of all, and stores each field as it is left.

    A subclass calls `build` once its own controls exist, and gives `write` and `show_details`.
    """

    DRAFTS: ClassVar[str]
    """What its drafts are filed under. Users have drafts under this name, so it never changes."""

    complained = Signal(str)
    """Why a change was refused, or "" once that no longer holds."""

    def __init__(self, host: Host, correcting: bool) -> None:
        """Unless it is `correcting`, it offers only what is chosen as a character is made."""
        super().__init__()
        self.host, self.correcting = host, correcting
        self.who = ""
        self._ids: list[str] = []
        terms = host.campaign.game.terms
        set_scope(self, self.DRAFTS)
        self.list = named(QListWidget(), terms.characters.capitalize())
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setIconSize(QSize(px(28), px(28)))
        self.list.currentRowChanged.connect(self._row_chosen)
        self.newcomer = without_mentions(LineEdit(f"Name of a new {terms.character}", "Type a name"))
        self.newcomer.returnPressed.connect(self._add)
        self.add = button("Add", self._add)
        self.name = without_mentions(LineEdit("Name"))
        self.names = {
            "name": self.name,
            "short_name": without_mentions(LineEdit("Short name")),
            "player": without_mentions(LineEdit("Player")),
        }
        for line in self.names.values():
            line.left.connect(self.store)
            line.returnPressed.connect(self.store)
        self.portrait = PictureWell(host.live, 96)
        self.portrait.refused.connect(self.complained)
        self.texts: dict[str, TextArea] = {}
        self.remove = button("Remove", lambda: self.send(bind(joining.remove_character, self.who)), "quiet")
        self._nobody = label(
            f"Type a name on the left, and choose Add. Each player has one {terms.character}, "
            "and only the name is needed to begin.",
            "muted",
            wrap=True,
        )
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setFocusProxy(self.newcomer)

    def build(self, fields: Mapping[str, str], details: QLayout) -> None:
        """Lay out the editor. `fields` has the name and the title of each text in `Member.profile`."""
        name, short, player = (
            column(label(line.accessibleName().upper(), "caption"), line, gap=2)
            for line in self.names.values()
        )
        grid = QGridLayout()
        grid.setSpacing(10)
        # Corrections leave less room beside the texts.
        across = math.ceil(len(fields) / _MOST_ROWS) if self.correcting else 2
        for place, (field, title) in enumerate(fields.items()):
            text = self.texts[field] = TextArea(title, PROFILE_PROMPTS.get(field, ""), lines=2)
            text.mentions.in_profile = True
            text.left.connect(self.store)
            grid.addLayout(
                column(ExplainedLabel(title.upper(), "caption"), text, gap=2), *divmod(place, across)
            )
        profile = column(row(self.portrait, column(name, row(short, player), gap=4), gap=12), grid, gap=12)
        profile.setStretch(1, 1)
        beside = container(column(details, None, row(None, self.remove)))
        Scaled(beside, beside.setMinimumWidth, 290)
        self._sheet = Pair(profile, column(beside), 760, gap=22)
        set_scope(self._sheet, "character/")
        cast(QBoxLayout, self._sheet.layout()).setStretch(0, 1)
        everybody = container(column(row(self.newcomer, self.add, gap=4), self.list))
        Scaled(everybody, everybody.setFixedWidth, 220)
        body = row(everybody, self._nobody, self._sheet, gap=22)
        body.setStretch(1, 1)
        body.setStretch(2, 1)
        self.setLayout(body)
        self.host.live.changed.connect(self._follow)

    def write(self, field: str, text: str) -> Move[Campaign]:
        raise NotImplementedError

    def show_details(self) -> None:
        """Redraw the game's own controls for `who`, without sending moves."""
        raise NotImplementedError

    def send(self, move: Move[Campaign]) -> bool:
        try:
            self.host.live.table.apply(move)
        except Refused as refusal:
            self.refresh()
            self.complained.emit(str(refusal))
            return False
        self.complained.emit("")
        return True

    def turn_to(self, who: str) -> None:
        self.store()
        self.who = who
        self.complained.emit("")
        self.refresh()

    def store(self) -> bool:
        """Store each field that was edited, whole. One that is refused keeps its draft and its old value."""
        fields: dict[str, LineEdit | TextArea] = {**self.texts, **self.names}
        for name, field in fields.items():
            text = field.text().strip() if name in self.names else field.text()
            if field.draft.pending:
                if not self.send(self.write(name, text)):
                    return False
                field.draft.accept(text)
        return True

    def finish(self) -> bool:
        """Store all that was typed, even a name that was never added. Return whether it could be."""
        return self._add() if self.newcomer.text().strip() else self.store()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        members = self.host.campaign.game.cast()
        member = next((member for member in members if member.id == self.who), next(iter(members), None))
        self.who, self._ids = member.id if member else "", [other.id for other in members]
        titles = [words.shortened(m.name, 40) + ("" if m.present else f" ({m.status})") for m in members]
        with QSignalBlocker(self.list):
            if titles != [self.list.item(place).text() for place in range(self.list.count())]:
                self.list.clear()
                self.list.addItems(titles)
                for place, one in enumerate(members):
                    self.list.item(place).setIcon(_badge(one))
            self.list.setCurrentRow(members.index(member) if member else -1)
        set_scope(self._sheet, f"character/{self.who}")
        self._nobody.setVisible(member is None)
        self._sheet.setVisible(member is not None)
        if member is None:
            return
        self.portrait.show_for(member.id)
        names = (member.name, member.chosen_short, member.player)
        for line, text in zip(self.names.values(), names, strict=True):
            line.show_text(text)
        self.names["short_name"].setPlaceholderText(member.short)
        for field, (_, text) in zip(self.texts.values(), member.profile, strict=True):
            field.show_text(text)
        self.remove.setText(menu_text(f"Remove {words.shortened(member.short, 20)}"))
        self.show_details()

    def _add(self) -> bool:
        who = new_id()
        added = self.store() and self.send(bind(joining.add_character, who, self.newcomer.text()))
        if added:
            self.newcomer.draft.discard()
            self.turn_to(who)
        self.newcomer.setFocus()
        return added

    def _follow(self, update: Update) -> None:
        if update.old.pictures != update.new.pictures:
            self.complained.emit("")
        if self.isVisible() and update.old.game is not update.new.game:
            self.refresh()

    def _row_chosen(self, place: int) -> None:
        if place >= 0:
            self.turn_to(self._ids[place])


def _badge(member: Member) -> QIcon:
    picture = QPixmap(px(56), px(56))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint.draw_token(painter, QRectF(picture.rect()), member_token(member))
    icon = QIcon(picture)
    # Otherwise the style tints the chosen row's.
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon


class EditorHost(Host, Protocol):
    def character_editor(self, correcting: bool) -> CharacterEditor: ...


class CharacterDialog(SideDialog):
    def __init__(self, host: EditorHost) -> None:
        super().__init__(host, host.campaign.game.terms.characters.capitalize())
        set_scope(self, "")
        self.editor = host.character_editor(correcting=True)
        self.editor.complained.connect(self.complain)
        undo = button("Undo", lambda: self.attempt(host.live.table.undo))
        done = button("Done", lambda: self.editor.finish() and self.close(), "primary")
        self.arrange(column(self.editor), (undo, done), 1160, 570)

    @classmethod
    def show_for(cls, host: EditorHost, who: str) -> None:
        """Show a character or, with no `who`, the line that adds one."""
        editor = cls.open_for(host).editor
        editor.turn_to(who or editor.who)
        (editor.list if who else editor.newcomer).setFocus()

    def done(self, result: int) -> None:
        self.editor.store()
        super().done(result)
