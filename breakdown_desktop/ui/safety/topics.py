"""The no-go list. It is sorted and never journalled, so nothing tells who asked for a topic."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget

from ...campaign.story import sessions
from ...rules.moves import bind
from ..shell.live import LiveTable
from ..shell.live_view import LiveView
from ..widgets.basics import button, column, label, named, row
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit, without_mentions


class Topics(LiveView):
    def __init__(self, live: LiveTable, heading: str = "No-go topics") -> None:
        super().__init__(live)
        self._live = live
        set_scope(self, "no-go")
        self._listed: tuple[str, ...] | None = None
        self.list = named(QListWidget(), "No-go topics")
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemSelectionChanged.connect(self._offer_removal)
        self._about = label("", "muted", wrap=True)
        self.field = without_mentions(LineEdit("New no-go topic", "Add a topic…"))
        self.field.returnPressed.connect(self._add)
        self.field.left.connect(self.keep_typed)
        self._remove_button = button("Remove", self._remove, "quiet")
        self._remove_button.setAccessibleName("Remove the chosen topic")
        adding = row(self.field, button("Add", self._add_by_click), self._remove_button)
        parts = (
            (label(heading, "heading"), self._about, self.list, adding) if heading else (adding, self.list)
        )
        self.setLayout(column(*parts))
        self.setFocusProxy(self.field)

    def refresh(self) -> None:
        topics = self._live.campaign.no_go
        if topics != self._listed:
            self._listed = topics
            self.list.clear()
            self.list.addItems(topics)
            lead = "These stay out of the story." if topics else "None yet."
            self._about.setText(f"{lead} Anyone may add one, and nothing records who or when.")
            self._offer_removal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete and self.list.hasFocus():
            self._remove()
        else:
            event.ignore()

    def keep_typed(self) -> None:
        """Add a topic that was typed and clicked past."""
        if self.field.text().strip():
            self._add()

    def _add_by_click(self) -> None:
        self.keep_typed()
        self.field.setFocus()

    def _add(self) -> None:
        if self._live.play(bind(sessions.add_no_go, self.field.text())):
            self.field.draft.discard()

    def _offer_removal(self) -> None:
        self._remove_button.setEnabled(bool(self.list.selectedItems()))

    def _remove(self) -> None:
        chosen = {index.row() for index in self.list.selectedIndexes()}
        self.list.setFocus()
        kept = [topic for place, topic in enumerate(self._live.campaign.no_go) if place not in chosen]
        self._live.play(bind(sessions.set_no_go, kept))
