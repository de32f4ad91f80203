"""Lets players fill in their own columns of set-up from their phones."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox, QSpinBox

from ...campaign.model.pictures import Picture
from ...campaign.people.linking import link_names
from ...campaign.public import PublicCampaign, public_view
from ...rules import words
from ...rules.cast import COLOURS, check_name_is_free
from ...rules.mentions import plain
from ...rules.model import Refused, require
from ...views.pieces import Token
from ...views.profile_prompts import PROFILE_PROMPTS
from ...views.seats.seats import check_unchanged, without_mentions
from ...views.seats.view import ProfileField, SeatView, SharedView
from ..widgets.fields import LineEdit
from ..widgets.text_area import TextArea
from .cast_grid import Column
from .setup import Setup


class SetupSeats:
    """Provides `Seats`. The grid on the laptop is the only copy of what the players write."""

    story = 0

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    @property
    def public(self) -> PublicCampaign:
        portraits = {column.id: self._setup.portrait(column.id) for column in self._columns().values()}
        pictures = tuple(picture.replace(of=(who,)) for who, picture in portraits.items() if picture)
        return public_view(self._setup.campaign).model_copy(update={"pictures": pictures})

    @property
    def may_add(self) -> bool:
        return self._setup.grid.has_room

    def characters(self) -> tuple[Token, ...]:
        names = {who: column.profile["name"] for who, column in self._columns().items()}
        return tuple(
            Token(
                words.initial(name, tuple(n for n in names.values() if n != name)), place % COLOURS, name, who
            )
            for place, (who, name) in enumerate(names.items())
        )

    def add(self, name: str) -> str:
        self._check_name("", name)
        column = self._setup.grid.free_column()
        self._type(column.name, name)
        self._setup.grid.start_at_an_empty_column()
        return column.id

    def view(self, who: str) -> SeatView:
        [me] = [token for token in self.characters() if token.id == who]
        profile = tuple(field for field, _ in self._fields(who))
        portrait = self._setup.portrait(who)
        return SeatView(me, SharedView(""), profile, portrait.id if portrait else "")

    def answer(self, who: str, question: str, choice: str, faces: Sequence[int], remark: str) -> None:
        raise Refused("Play has not begun.")

    def write(self, who: str, field: str, text: str, was: str) -> None:
        for known, give in self._fields(who):
            if known.id == field:
                check_unchanged(known.text, was, text)
                require(text in known.options or not known.options, "That is not one of the choices.")
                if field == "name":
                    self._check_name(who, text)
                give(without_mentions(text))
                return
        raise Refused("A Profile has no such field.")

    def set_portrait(self, who: str, picture: Picture | None) -> None:
        self._setup.grid.portraits[who] = picture
        self._setup.save_cast()

    def add_topic(self, topic: str) -> None:
        self._setup.add_topic(" ".join(without_mentions(topic).split()))

    def _columns(self) -> dict[str, Column[Any]]:
        return {column.id: column for column in self._setup.grid.columns if column.profile["name"]}

    def _fields(self, who: str) -> Iterator[tuple[ProfileField, Callable[[str], object]]]:
        """Yield each field of a column, and the way to change it."""
        column = self._columns()[who]
        yield ProfileField("name", "Name", column.name.text()), partial(self._type, column.name)
        for field, title in self._setup.grid.fields:
            area = column.texts[field]
            text = plain(area.text())
            yield ProfileField(field, title, text, PROFILE_PROMPTS.get(field, "")), partial(self._type, area)
        for place, (title, row) in enumerate(column.extras.rows):
            for box in [row] if isinstance(row, QComboBox) else row.findChildren(QComboBox):
                texts = tuple(map(box.itemText, range(box.count())))
                known = ProfileField(f"choice-{place}", title, box.currentText(), options=texts)
                yield known, partial(self._change, partial(_choose, box), known.text)
            for spin in row.findChildren(QSpinBox):
                texts = tuple(map(str, range(spin.minimum(), spin.maximum() + 1)))
                known = ProfileField(f"dice-{place}", f"{title} dice", str(spin.value()), options=texts)
                yield known, partial(self._change, partial(_set_number, spin), known.text)

    def _check_name(self, who: str, name: str) -> None:
        require(name.strip(), "A name cannot be blank.")
        others = (token.name for token in self.characters() if token.id != who)
        check_name_is_free(name, others, self._setup.campaign.game.terms.characters)

    def _type(self, field: LineEdit | TextArea, text: str) -> None:
        self._setup.prepare_grid()
        if self._change(field.setText, field.text(), link_names(text, (), earlier=field.text())):
            field.draft.accept()

    def _change(self, show: Callable[[str], None], old: str, new: str) -> bool:
        """Make a change and save it, or take it back if the rules refuse it. Return whether it was saved."""
        show(new)
        try:
            return self._setup.save_cast()
        except Refused:
            show(old)
            raise


def _choose(box: QComboBox, text: str) -> None:
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())


def _set_number(spin: QSpinBox, text: str) -> None:
    spin.setValue(int(text))
