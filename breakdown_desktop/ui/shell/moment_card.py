"""One moment of the journal with its words, to write in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QToolButton, QVBoxLayout, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.people import people_moves
from ...campaign.story import writing
from ...rules import words
from ...rules.journal import Attendance, Scene
from ...rules.moves import Move, bind
from ...table import new_id
from ...views.journal.moments import JournalMoment, Passage
from ...views.stage.prompt import ButtonSpec
from ..widgets.basics import ElidedLabel, column, container, label, menu_text, named, row, set_role
from ..widgets.buttons import KeyButton
from ..widgets.drafts import set_scope
from ..widgets.flow import ButtonFlow
from ..widgets.name_boxes import arrange_names
from ..widgets.theme import Scaled, px
from .card_fields import people_text
from .host import Host
from .moment_menu import moment_menu
from .passage_field import PassageField

_BESIDE = {"opposition": ("against", 2), "why": ("why", 8)}
"""Fields that share the line before them: the word between, and their width against the other's 5."""
_HEADINGS = ("scene", "scene_end")
_LABEL_WIDTH = 96
_CAST_BESIDE = 32
"""The most letters of names that leave room for the headline beside them."""
_ONE_LINE = 72
"""How many characters of a headline and its facts fit on the card's first line."""


def shape_of(moment: JournalMoment) -> object:
    """Return all that decides a card's widgets. A card shows only moments of the shape it was built for."""
    passages = tuple((passage.entry, passage.field, passage.label) for passage in moment.passages)
    return moment.id, moment.entry.type, passages, tuple((who, name) for who, name, _ in moment.cast)


class MomentCard(QFrame):
    finished = Signal()
    """Its last field has been confirmed."""

    def __init__(
        self, host: Host, moment: JournalMoment, write_in: Callable[[str], object], narrow: bool = False
    ) -> None:
        """`write_in` is given the id of a moment that is added from this card."""
        super().__init__()
        self._host, self._write_in, self.moment, self._narrow = host, write_in, moment, narrow
        heads_others = moment.kind in _HEADINGS
        self.setProperty("role", "" if heads_others or narrow else "card")
        set_scope(self, f"entry/{moment.id}")
        self._headline = label(wrap=True) if narrow else ElidedLabel()
        self._brief_facts = ElidedLabel(role="small")
        self._facts = label(role="small", wrap=True)
        self._mark = label(role="warning")
        self._draft_sign = label(
            "Not confirmed yet. Press Enter in the field to keep it.", "warning", wrap=True
        )
        self.in_recap = named(QCheckBox("In the recap"), "In the recap")
        self.in_recap.setProperty("role", "small")
        self.in_recap.clicked.connect(self._set_in_recap)
        self.more = named(QToolButton(), "More for this moment")
        self.more.setText("…")
        self.more.setProperty("role", "quiet")
        self.more.clicked.connect(self._show_menu)
        self.fields = [self._field(passage) for passage in moment.passages]
        self.said: dict[tuple[str, str], tuple[QWidget, PassageField]] = {}
        self.cast = {who: self._cast_box(name) for who, name, _ in moment.cast}
        self.people = self._people_field() if isinstance(moment.entry, Scene) else None
        self.unmet = ButtonFlow(KeyButton)
        marks = row(self._mark, self.in_recap, self.more, gap=6)
        fields, cast = self._passages(), self._cast_grid()
        self._lines = fields
        if narrow:
            marks.insertStretch(2, 1)
            layout = column(
                self._headline, self._facts, fields, cast, self.unmet, self._draft_sign, marks, gap=4
            )
        elif sum(len(name) + 2 for _, name, _ in moment.cast) > _CAST_BESIDE:
            head = row(self._headline, None, marks, gap=10)
            layout = column(head, cast, self._facts, fields, self.unmet, self._draft_sign, gap=3)
        else:
            head = row(self._headline, cast if self.cast else self._brief_facts, None, marks, gap=10)
            layout = column(head, self._facts, fields, self.unmet, self._draft_sign, gap=3)
        side = 0 if narrow else 12
        layout.setContentsMargins(
            side,
            10 if heads_others and not narrow else 4,
            side,
            4 if heads_others or moment.entry.struck else 9,
        )
        self.setLayout(layout)
        self.show_moment(moment)

    def show_moment(self, moment: JournalMoment) -> None:
        self.moment, entry = moment, moment.entry
        self.setAccessibleName(moment.headline)
        self._headline.setText(moment.headline)
        usual = "heading" if moment.kind in _HEADINGS else "strong"
        set_role(self._headline, "struck" if entry.struck else usual)
        brief = not self._narrow and len(moment.headline + moment.facts) <= _ONE_LINE
        self._brief_facts.show_text(moment.facts if brief else "")
        self._facts.setText(moment.facts)
        self._facts.setVisible(bool(moment.facts) and not brief)
        self._mark.setText("Struck" if entry.struck else "Private" if entry.private else "")
        self._mark.setVisible(entry.struck or entry.private)
        self.in_recap.setChecked(not entry.left_out)
        untold = moment.kind == "scene_end" or isinstance(entry, Attendance)
        self.in_recap.setVisible(not (entry.struck or entry.private or untold))
        for field, passage in zip(self.fields, moment.passages, strict=True):
            field.show_words(passage.text, passage.prompt, passage.wanted)
        self._show_said()
        if self.people and isinstance(entry, Scene):
            # It may name people whom the players have yet to meet.
            hiding = self._host.modes.hiding
            listed = "" if hiding else people_text(self._host.campaign, entry.people)
            self.people.show_words(listed, "Hidden" if hiding else "Other people")
            self.people.setEnabled(not hiding)
        for who, _, present in moment.cast:
            self.cast[who].setChecked(present)
        self.unmet.show_choices(
            [
                (ButtonSpec(f"Mark {words.shortened(name, 40)} as met"), partial(self._meet, who))
                for who, name in (() if self._host.modes.hiding else moment.unmet)
            ]
        )
        self._show_draft_sign()

    def begin(self, entry_id: str = "") -> None:
        """Put the keyboard on an entry's first field, or else on the first that wants words."""
        pairs = zip(self.fields, self.moment.passages, strict=True)
        ranked = sorted(pairs, key=lambda pair: (pair[1].entry != entry_id, not pair[1].wanted))
        if ranked:
            _enter(ranked[0][0])
        else:
            self.more.setFocus()

    def store(self) -> bool:
        return all(field.store() for field in self._all_fields)

    def keep_as_drafts(self) -> None:
        for field in self._all_fields:
            field.keep_as_draft()

    @property
    def _all_fields(self) -> list[PassageField]:
        said = (field for _, field in self.said.values())
        return [*self.fields, *([self.people] if self.people else ()), *said]

    def _show_said(self) -> None:
        """Add players' words in place, as they may arrive while another field is being typed in."""
        passages = {(passage.entry, passage.field): passage for passage in self.moment.said}
        for key, passage in passages.items():
            if key not in self.said:
                field = PassageField(
                    self._host, f"{passage.label}: {passage.prompt}", partial(self._move_for, passage)
                )
                set_scope(field, passage.entry)
                field.confirmed.connect(self.finished)
                field.state_changed.connect(self._show_draft_sign)
                caption = ElidedLabel(f"{passage.prompt}, in the words of {passage.label}", "small")
                line = container(column(caption, field, gap=2))
                line.setContentsMargins(0 if self._narrow else px(_LABEL_WIDTH + 8), 0, 0, 0)
                self._lines.addWidget(line)
                self.said[key] = line, field
            self.said[key][1].show_words(passage.text, passage.prompt)
        for key, (line, _) in self.said.items():
            line.setVisible(key in passages)

    def _people_field(self) -> PassageField:
        """Make the field for a Scene's people. Enter passes it by, as it is no part of the story."""
        field = PassageField(
            self._host, "With", lambda text: bind(writing.list_people, self.moment.id, text, new_id)
        )
        field.mentions.expects = "person"
        field.confirmed.connect(self.finished)
        field.state_changed.connect(self._show_draft_sign)
        return field

    def _field(self, passage: Passage) -> PassageField:
        field = PassageField(self._host, passage.label, partial(self._move_for, passage))
        set_scope(field, passage.entry)
        if passage.field == "where":
            field.mentions.expects = "place"
        field.confirmed.connect(partial(self._step_on, field))
        field.state_changed.connect(self._show_draft_sign)
        return field

    def _move_for(self, passage: Passage, text: str) -> Move[Campaign]:
        if self.moment.kind == "note":
            return bind(writing.rewrite_note, passage.entry, text, self.moment.entry.private)
        return bind(writing.write, passage.entry, passage.field, text)

    def _cast_box(self, name: str) -> QCheckBox:
        box = named(QCheckBox(menu_text(name)), f"{name} is in it")
        box.setProperty("role", "small")
        box.clicked.connect(self._set_cast)
        return box

    def _passages(self) -> QVBoxLayout:
        """Lay out the fields with their labels, which go above them on a narrow card."""
        lines, line = column(gap=3 if self._narrow else 5), row()
        named_fields = [(passage.field, passage.label) for passage in self.moment.passages]
        for field, (name, title) in zip(self._all_fields, [*named_fields, ("people", "With")], strict=False):
            if self._narrow:
                lines.addWidget(label(title, "small"))
                lines.addWidget(field)
                continue
            word, share = _BESIDE.get(name, (title, 5))
            caption = ElidedLabel(word, "small")
            Scaled(caption, caption.setFixedHeight, 30)
            if name not in _BESIDE:
                Scaled(caption, caption.setFixedWidth, _LABEL_WIDTH)
                lines.addLayout(line := row())
            line.addWidget(caption, 0, Qt.AlignmentFlag.AlignTop)
            line.addWidget(field, share, Qt.AlignmentFlag.AlignTop)
        return lines

    def _cast_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        arrange_names(grid, self.cast.values(), 2 if self._narrow else 4)
        return grid

    def _step_on(self, field: PassageField) -> None:
        if later := self.fields[self.fields.index(field) + 1 :]:
            _enter(later[0])
        else:
            self.finished.emit()

    def _set_in_recap(self, wanted: bool) -> None:
        self._host.live.play(bind(writing.set_left_out, self.moment.id, not wanted))
        self.show_moment(self.moment)

    def _set_cast(self) -> None:
        who = [who for who, box in self.cast.items() if box.isChecked()]
        self._host.live.play(bind(writing.set_cast, self.moment.id, who))
        self.show_moment(self.moment)

    def _meet(self, who: str) -> None:
        self.more.setFocus()
        self._host.live.play(bind(people_moves.edit_person, who, met=True))

    def _show_menu(self) -> None:
        menu = moment_menu(self._host, self.moment, self._write_in, self._host.widget)
        menu.popup(self.more.mapToGlobal(QPoint(0, self.more.height())))

    def _show_draft_sign(self) -> None:
        self._draft_sign.setVisible(any(field.unconfirmed for field in self._all_fields))


def _enter(field: PassageField) -> None:
    field.setFocus()
    field.moveCursor(QTextCursor.MoveOperation.End)
