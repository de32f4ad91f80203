"""Every character side by side, so that a table can make them together."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.pictures import Picture
from ...campaign.people.picture_moves import remove_picture, set_picture
from ...rules.cast import Member
from ...rules.model import require
from ...table import new_id
from ...views.pieces import Token
from ...views.profile_prompts import PROFILE_PROMPTS
from ..widgets.basics import ElidedLabel, button, column, container, label, row
from ..widgets.fields import LineEdit, unlinked
from ..widgets.text_area import TextArea
from ..widgets.theme import px
from .portrait_badge import PortraitBadge


class Extras(Protocol):
    """A game's own controls at the foot of one character's column."""

    @property
    def rows(self) -> Sequence[tuple[str, QWidget]]: ...


E = TypeVar("E", bound=Extras)


class _PromptedText(TextArea):
    """Draws the rest of a prompt that wraps, as Qt draws only a placeholder's first line."""

    def __init__(self, name: str, prompt: str) -> None:
        super().__init__(name, prompt, lines=2)
        self.textChanged.connect(self.viewport().update)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.document().isEmpty() and not self.textCursor().block().layout().preeditAreaText():
            margin = round(self.document().documentMargin())
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                painter.setClipRect(
                    0, round(self.document().size().height()) - margin, self.width(), self.height()
                )
                room = self.viewport().rect().adjusted(margin, margin, -margin, 0)
                painter.drawText(room, Qt.TextFlag.TextWordWrap, self.placeholderText())


class Column(Generic[E]):
    def __init__(self, who: str, fields: Sequence[tuple[str, str]], extras: E) -> None:
        self.id = new_id()
        self.existing = False
        """The character is already in the campaign, from an earlier visit to set-up."""
        self.name = unlinked(LineEdit(f"{who}: name", who))
        self.texts = {
            field: _PromptedText(f"{who}: {title}", PROFILE_PROMPTS.get(field, "")) for field, title in fields
        }
        for text in self.texts.values():
            text.mentions.in_profile = True
        self.name.returnPressed.connect(self.name.focusNextChild)
        self.extras = extras
        self.badge = PortraitBadge(Token("", None))
        self.phone = container(row(self.badge, ElidedLabel("On their phone", "muted"), None, gap=6))
        """Heads the column while a player's phone is writing in it."""
        self.phone.hide()

    @property
    def profile(self) -> dict[str, str]:
        texts = {field: text.text().strip() for field, text in self.texts.items()}
        return {"name": self.name.text().strip(), **texts}

    @property
    def widgets(self) -> list[QWidget]:
        return [self.name, *self.texts.values(), *(widget for _, widget in self.extras.rows)]


class CastGrid(QWidget, Generic[E]):
    """`fields` are each text's field name and label. `extras` builds a column's controls from its title."""

    def __init__(
        self, word: str, fields: Sequence[tuple[str, str]], extras: Callable[[str], E], count: int, most: int
    ) -> None:
        super().__init__()
        self._word, self.fields, self._extras, self._most = word, fields, extras, most
        self.portraits: dict[str, Picture | None] = {}
        """Those that players have sent or removed, by character."""
        self.columns: list[Column[E]] = []
        self._titles: Sequence[QWidget] = ()
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self.add = button(f"Add a {word}", self._add_and_focus)
        hint = label(
            "Only a name is needed. An empty column is left out. Type @ to give somebody a card.", "small"
        )
        self.setLayout(column(self._grid, row(self.add, hint, None)))
        for _ in range(count):
            self.add_column()
        self._add_titles()
        hint.setVisible(most > 1)
        self.setFocusProxy(self.columns[0].name)

    def add_column(self) -> None:
        who = (
            f"{self._word[:1].upper()}{self._word[1:]} {len(self.columns) + 1}" if self._most > 1 else "Name"
        )
        self.columns.append(Column(who, self.fields, self._extras(who)))
        self._place(self.columns[-1], len(self.columns))
        self.add.setVisible(len(self.columns) < self._most)

    def show_cast(self, cast: Sequence[Member]) -> None:
        """Fill the first columns with characters who already exist."""
        while len(self.columns) < len(cast):
            self.add_column()
        for entry, member in zip(self.columns, cast, strict=False):
            entry.id, entry.existing = member.id, True
            entry.name.show_text(member.name)
            for field, title in self.fields:
                entry.texts[field].show_text(dict(member.profile)[title])

    def mark_phones(self, tokens: Sequence[Token]) -> None:
        """Mark the columns of these characters as belonging to phones."""
        by_id = {token.id: token for token in tokens}
        for entry in self.columns:
            entry.phone.setVisible(entry.id in by_id)
            if entry.id in by_id:
                entry.badge.show_token(by_id[entry.id])

    def renew_extras(self, extras: Callable[[str], E]) -> None:
        """Rebuild the game's own controls after a change of rules, and keep what was written."""
        self._extras = extras
        for old in (*self._titles, *(widget for entry in self.columns for _, widget in entry.extras.rows)):
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        for place, entry in enumerate(self.columns, start=1):
            entry.extras = extras(entry.name.placeholderText())
            self._place(entry, place)
        self._add_titles()

    @property
    def has_words(self) -> bool:
        return any(text for entry in self.columns for text in entry.profile.values())

    @property
    def has_room(self) -> bool:
        return len(self.columns) < self._most or not all(
            any(entry.profile.values()) for entry in self.columns
        )

    def free_column(self) -> Column[E]:
        """Return an empty column, and pass over the one that has the keyboard while there is room to."""
        require(self.has_room, f"There is no room for another {self._word}.")
        empty = [entry for entry in self.columns if not any(entry.profile.values())]
        empty.sort(key=lambda entry: any(widget.hasFocus() for widget in entry.widgets))
        if len(self.columns) < self._most and (not empty or any(w.hasFocus() for w in empty[0].widgets)):
            self.add_column()
            return self.columns[-1]
        return empty[0]

    def start_at_an_empty_column(self) -> None:
        """Keep the keyboard out of the players' columns when the page is next shown."""
        self.setFocusProxy(
            next((entry.name for entry in self.columns if not entry.profile["name"]), self.add)
        )

    def with_portraits(self, campaign: Campaign) -> Campaign:
        for who, picture in self.portraits.items():
            if who in campaign.names():
                campaign = (
                    set_picture(campaign, who, picture) if picture else remove_picture(campaign, who)
                ).state
        return campaign

    def name_the_unnamed(self) -> None:
        """Give its title as a name to each column that has words but no name."""
        for entry in self.columns:
            if any(entry.profile.values()) and not entry.profile["name"]:
                entry.name.setText(entry.name.placeholderText())

    def filled(self) -> list[Column[E]]:
        """Return the columns that have a name. Refuse if another has words."""
        for entry in self.columns:
            profile = entry.profile
            require(
                profile["name"] or not (entry.existing or any(profile.values())),
                f"{entry.name.placeholderText()} needs a name.",
            )
        named = [entry for entry in self.columns if entry.profile["name"]]
        require(named, f"Name at least one {self._word}.")
        return named

    def _place(self, entry: Column[E], place: int) -> None:
        for line, widget in enumerate((entry.phone, *entry.widgets)):
            widget.setMinimumWidth(min(px(120), 128))  # Eight columns fit a laptop.
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
            self._grid.addWidget(widget, line, place)
            self._grid.setRowStretch(line, isinstance(widget, TextArea))
        self._grid.setColumnStretch(place, 1)

    def _add_titles(self) -> None:
        titles = ("Name", *(title for _, title in self.fields), *(t for t, _ in self.columns[0].extras.rows))
        self._titles = [label(title, "muted") for title in titles]
        for line, title in enumerate(self._titles, start=1):
            self._grid.addWidget(title, line, 0)

    def _add_and_focus(self) -> None:
        self.add_column()
        self.columns[-1].name.show()
        self.columns[-1].name.setFocus()
