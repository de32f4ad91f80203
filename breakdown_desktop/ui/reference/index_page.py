"""The index of opposition and the facilitator's own, each with the rating that they gave it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from ...campaign.model.prep import Opposition
from ...reference.library import Library
from ...reference.opposition import IndexEntry, every_entry, index
from ...rules import words
from ...rules.model import MAX_TEXT, refusing
from ..shell.host import Host
from ..widgets.basics import button, column, fixed_size, label, named, row, tooltip
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit, unlinked
from ..widgets.rating import Rating
from ..widgets.theme import px

_NAME, _PAGE, _DICE = range(3)
_KEY = Qt.ItemDataRole.UserRole


class IndexPage(QWidget):
    """A row's key is an entry's id, or `Library.key` for one of the facilitator's own."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        game, self._live = host.campaign.game, host.live
        self._library = Library(host.preferences, game.kind)
        self._entries = {entry.id: entry for entry in every_entry(game.kind)}
        self._own: dict[str, Opposition] = {}
        self._forgotten = Opposition()
        self._items: dict[str, QTreeWidgetItem] = {}
        self._filter = unlinked(LineEdit("Find in the index", "Find, or name one of your own"))
        self._filter.textChanged.connect(lambda: self._fill(self._key))
        self._add = named(fixed_size(button("Add", self._add_own)), "Add as your own")
        self.tree = named(QTreeWidget(), game.terms.opposition)
        self.tree.setHeaderLabels(["Name", "Page", "Dice"])
        self.tree.setColumnHidden(_PAGE, not self._entries)
        self.tree.setIndentation(px(14))
        self.tree.setUniformRowHeights(True)
        header = self.tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        self.tree.currentItemChanged.connect(self._show_current)
        self.tree.itemActivated.connect(self._edit_rating)
        self._about = label(role="small", wrap=True)
        self._notes = unlinked(LineEdit("Notes", "Notes"))
        self._notes.textEdited.connect(self._write_notes)
        self._see = named(
            fixed_size(button("Go there", self._follow, "quiet")), "Go to the entry referred to"
        )
        self._forget = named(fixed_size(button("Forget", self._forget_own, "quiet")), "Forget this one")
        self._rating = Rating(f"Your rating in {game.terms.opposition_dice}", game.terms, self._rate)
        foot = row(self._about, self._notes, self._see, self._rating, self._forget, gap=4)
        foot.setStretch(0, 1)
        self.setLayout(column(row(self._filter, self._add, gap=4), self.tree, foot, gap=4))

    def reveal(self, key: str) -> None:
        self._filter.draft.discard()
        self._fill(key)

    def showEvent(self, event: QShowEvent) -> None:
        self._fill(self._key)

    @property
    def _key(self) -> str:
        item = self.tree.currentItem()
        return str(item.data(_NAME, _KEY)) if item else ""

    def _fill(self, current: str) -> None:
        wanted = words.folded(self._filter.text()).split()

        def found(text: str) -> bool:
            return all(word in words.folded(text) for word in wanted)

        self._own = {Library.key(opposition.name): opposition for opposition in self._library.own()}
        self._items = {}
        self.tree.clear()
        for key, opposition in self._own.items():
            if found(f"{opposition.name} {opposition.notes}"):
                self._row(self.tree, key, opposition.name, "yours", opposition.dice)
        for heading in index(self._library.kind):
            whole = found(f"{heading.name} {heading.described}")
            parts = [part for part in heading.parts if whole or found(f"{part.full_name} {part.see}")]
            if whole or parts:
                item = self._entry_row(self.tree, heading)
                for part in parts:
                    self._entry_row(item, part)
                item.setExpanded(bool(wanted))
        typed = self._filter.text().strip()
        self._add.setEnabled(bool(typed) and Library.key(typed) not in self._own)
        if chosen := self._items.get(current) or (self.tree.topLevelItem(0) if wanted else None):
            self.tree.setCurrentItem(chosen)
            self.tree.scrollToItem(chosen)
        self._show_current()

    def _entry_row(self, parent: QTreeWidget | QTreeWidgetItem, entry: IndexEntry) -> QTreeWidgetItem:
        return self._row(parent, entry.id, entry.name, str(entry.page or ""), self._library.rating(entry.id))

    def _row(
        self, parent: QTreeWidget | QTreeWidgetItem, key: str, name: str, page: str, dice: int | None
    ) -> QTreeWidgetItem:
        item = self._items[key] = QTreeWidgetItem(parent, [words.shortened(name, 200), page, str(dice or "")])
        item.setData(_NAME, _KEY, key)
        item.setToolTip(_NAME, tooltip(name))
        return item

    def _show_current(self) -> None:
        entry, own = self._entries.get(self._key), self._own.get(self._key)
        kept = "Ratings are yours, and are kept for every campaign."
        if not self._entries and not self._own:
            kept = "Name one above and choose Add. It is kept for every campaign."
        self._about.setText(entry.described or "Open it for its pages." if entry else kept)
        self._about.setVisible(not own)
        self._see.setVisible(bool(entry and entry.link))
        self._rating.setVisible(bool(entry or own))
        self._rating.show_dice(own.dice if own else self._library.rating(self._key))
        self._notes.setVisible(bool(own))
        set_scope(self._notes, f"own/{self._key}")
        self._notes.show_text(own.notes if own else "")
        self._forget.setVisible(bool(own))

    def _edit_rating(self) -> None:
        self._rating.setFocus()
        self._rating.selectAll()

    def _rate(self, dice: int | None) -> None:
        if self._key in self._own:
            self._change_own(dice=dice)
        else:
            self._library.rate(self._key, dice)
        self._items[self._key].setText(_DICE, str(dice or ""))

    def _write_notes(self, notes: str) -> None:
        if self._live.attempt(lambda: self._change_own(notes=notes)):
            self._notes.draft.accept()

    def _change_own(self, **changes: object) -> None:
        with refusing():
            self._own[self._key] = self._own[self._key].replace(**changes)
        self._library.keep(self._own[self._key])

    def _add_own(self) -> None:
        name = self._filter.text().strip()[:MAX_TEXT]
        again = self._forgotten if self._forgotten.name == name else Opposition(name=name)
        self._library.keep(again)
        self.reveal(Library.key(name))
        self._edit_rating()

    def _forget_own(self) -> None:
        """Forget an entry, and leave its name in the field so that Add brings it back."""
        own = self._own[self._key]
        self._library.forget(own.name)
        self._forgotten = own
        self._filter.setFocus()
        self._filter.setText(own.name)
        self._fill("")

    def _follow(self) -> None:
        self.tree.setFocus()
        self.reveal(self._entries[self._key].link)
