"""Switches between the reference's pages."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QHeaderView,
    QSizePolicy,
    QStackedWidget,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...campaign.model.people import Person
from ...campaign.people.people_moves import edit_person
from ...campaign.prep.opposition import add_cards, card_for
from ...reference.library import Library, every_entry, index
from ...reference.texts import book_settings, help_for
from ...rules import words
from ...rules.moves import bind
from ...views.hit import Hit
from ..shell.host import Host
from ..shell.lazy import LazyPanel
from ..widgets.basics import button, column, fixed_size, label, menu_text, named, row, tooltip
from ..widgets.fields import LineEdit, without_mentions
from ..widgets.rating import Rating
from ..widgets.theme import px
from .readers import HelpPage, OutlinesPage, SettingsPage

_NAME, _PAGE, _DICE = range(3)
_KEY = Qt.ItemDataRole.UserRole
W = TypeVar("W", bound=QWidget)


class IndexPage(QWidget):
    """A row's key is an entry's id, or the name of one that the facilitator kept on this computer."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, game = host, host.campaign.game
        self._entries = {entry.id: entry for entry in every_entry(game.kind)}
        self._listed = Library(host.preferences, game.kind).entries()
        self._items: dict[str, QTreeWidgetItem] = {}
        self._filter = without_mentions(LineEdit("Find in the index", "Find"))
        self._filter.textChanged.connect(lambda: self._fill(self._key))
        self.tree = named(QTreeWidget(), game.terms.opposition)
        self.tree.setHeaderLabels(["Name", "Page", "Dice"])
        self.tree.setIndentation(px(14))
        self.tree.setUniformRowHeights(True)
        header = self.tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        self.tree.currentItemChanged.connect(self._show_current)
        self._about = label(role="small", wrap=True)
        self._see = named(
            fixed_size(button("Go there", self._follow, "quiet")), "Go to the entry referred to"
        )
        self._make = fixed_size(button("Make a card", self._make_card))
        self._rating = Rating(f"Your rating in {game.terms.opposition_dice}", game.terms, self._rate)
        foot = row(self._about, self._see, self._make, self._rating, gap=4)
        foot.setStretch(0, 1)
        self.setLayout(column(self._filter, self.tree, foot, gap=4))
        host.live.changed.connect(self._show_current)

    def reveal(self, key: str) -> None:
        self._filter.draft.discard()
        self._fill(key)

    def showEvent(self, event: QShowEvent) -> None:
        self._fill(self._key)

    @property
    def _key(self) -> str:
        item = self.tree.currentItem()
        return str(item.data(_NAME, _KEY)) if item else ""

    @property
    def _card(self) -> Person | None:
        return card_for(self._host.campaign, self._listed[self._key].name) if self._key else None

    def _fill(self, current: str) -> None:
        wanted = words.folded(self._filter.text()).split()

        def found(text: str) -> bool:
            return all(word in words.folded(text) for word in wanted)

        self._items = {}
        self.tree.clear()
        for key, own in self._listed.items():
            if key not in self._entries and found(f"{own.name} {own.notes}"):
                self._row(self.tree, key, own.name, "yours")
        for heading in index(self._host.campaign.game.kind):
            whole = found(f"{heading.name} {heading.described}")
            parts = [part for part in heading.parts if whole or found(f"{part.full_name} {part.see}")]
            if whole or parts:
                item = self._row(self.tree, heading.id, heading.name, str(heading.page or ""))
                for part in parts:
                    self._row(item, part.id, part.name, str(part.page or ""))
                item.setExpanded(bool(wanted))
        if chosen := self._items.get(current) or (self.tree.topLevelItem(0) if wanted else None):
            self.tree.setCurrentItem(chosen)
            self.tree.scrollToItem(chosen)
        self._show_current()

    def _row(self, parent: QTreeWidget | QTreeWidgetItem, key: str, name: str, page: str) -> QTreeWidgetItem:
        dice = (card_for(self._host.campaign, self._listed[key].name) or self._listed[key]).dice
        item = self._items[key] = QTreeWidgetItem(parent, [words.shortened(name, 200), page, str(dice or "")])
        item.setData(_NAME, _KEY, key)
        item.setToolTip(_NAME, tooltip(name))
        return item

    def _show_current(self) -> None:
        entry, chosen, card = self._entries.get(self._key), self._listed.get(self._key), self._card
        self._about.setText(
            words.shortened(chosen.notes, 400) if chosen else "Choose one to make a card of it."
        )
        self._see.setVisible(bool(entry and entry.link))
        self._make.setVisible(bool(chosen and not card))
        self._rating.setVisible(bool(card))
        if card:
            self._rating.show_dice(card.dice)
            self._items[self._key].setText(_DICE, str(card.dice or ""))

    def _make_card(self) -> None:
        if self._host.live.play(bind(add_cards, [self._listed[self._key]])):
            self._rating.setFocus()
            self._rating.selectAll()

    def _rate(self, dice: int | None) -> None:
        if (card := self._card) and not self._host.live.play(bind(edit_person, card.id, dice=dice)):
            self._show_current()

    def _follow(self) -> None:
        self.tree.setFocus()
        self.reveal(self._entries[self._key].link)


class ReferencePanel(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        game = host.campaign.game
        self._kinds: list[type[QWidget]] = []
        self._switches = QButtonGroup(self)
        self._row = row(gap=2)
        self._stack = QStackedWidget()
        self.setLayout(column(self._row, self._stack, gap=6, margin=8))
        self._add("Outlines", OutlinesPage, lambda: OutlinesPage(host))
        self._add("Help", HelpPage, lambda: HelpPage(game.kind))
        self._add(game.terms.opposition, IndexPage, lambda: IndexPage(host), private=True)
        if book_settings(game.kind):
            self._add("Settings", SettingsPage, lambda: SettingsPage(game.kind))
        self._switches.idToggled.connect(self._switch)
        self._switches.button(0).setChecked(True)

    def show_help(self, topic: str) -> None:
        answers = help_for(self._host.campaign.game.kind, topic)
        self.turn_to(HelpPage).show_answers([answer.id for answer in answers])

    def show_hit(self, hit: Hit) -> None:
        match hit.place:
            case "outline":
                self.turn_to(OutlinesPage).show_outline(hit.key, hit.position)
            case "help":
                self.turn_to(HelpPage).show_answers([hit.key])
            case "index":
                self.turn_to(IndexPage).reveal(hit.key)
            case "book":
                self.turn_to(SettingsPage)

    def turn_to(self, kind: type[W]) -> W:
        self._switches.button(self._kinds.index(kind)).setChecked(True)
        return cast(W, cast(LazyPanel, self._stack.currentWidget()).content)

    def _add(
        self, title: str, kind: type[QWidget], build: Callable[[], QWidget], private: bool = False
    ) -> None:
        switch = named(QToolButton(), title)
        switch.setText(menu_text(title))
        # They share the row, so that large text still fits a narrow panel.
        switch.setStyleSheet("padding-left: 0; padding-right: 0")
        switch.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        switch.setCheckable(True)
        self._switches.addButton(switch, len(self._kinds))
        self._kinds.append(kind)
        self._row.addWidget(switch, len(title) + 2)
        self._stack.addWidget(LazyPanel(build, self._host.modes, private))

    def _switch(self, place: int, on: bool) -> None:
        if on:
            self._stack.setCurrentIndex(place)
            self.setFocusProxy(self._switches.button(place))
