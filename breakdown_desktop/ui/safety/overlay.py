"""Lies over the whole table for a pause, or to show the no-go list."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from ...campaign.story import sessions
from ...rules.moves import bind
from ...views.stage.prompt import ButtonSpec
from ..shell.host import Host
from ..shell.live import LiveTable, LiveView
from ..widgets.basics import button, column, frame, label, named, row
from ..widgets.buttons import Card, KeyButton
from ..widgets.drafts import set_scope
from ..widgets.fields import LineEdit, without_mentions
from ..widgets.keys import stage_key, typed_text
from ..widgets.paint import Painted
from ..widgets.tab_order import step_focus
from ..widgets.theme import Scaled, colours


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


class SafetyOverlay(Painted):
    def __init__(self, host: Host) -> None:
        super().__init__(host.widget)
        self._host = host
        self._had_keyboard: QWidget | None = None
        self.resume = Card(clicked=self._leave)
        self.add_topic = Card(clicked=self.list_topics)
        self.step_back = Card(clicked=self._rewind)
        self.conflict_back = Card(clicked=self._rewind_conflict)
        self.note = label("", "muted", wrap=True)
        about = label("No reason is needed, or recorded.", "muted", wrap=True)
        choices = self.resume, self.add_topic, self.step_back, self.conflict_back
        self._pause = frame(
            "panel", column(label("Paused", "title"), about, 4, *choices, self.note, None, margin=20)
        )
        self.topics = Topics(host.live)
        self._close = KeyButton("Close", "Esc", self._leave)
        self._list = frame("panel", column(self.topics, row(None, self._close), margin=20))
        panels = row(None, self._pause, self._list, None, gap=10)
        layout = column(None, panels, None, margin=8)
        for place in (1, 2):
            panels.setStretch(place, 100)
        layout.setStretch(1, 100)
        self.setLayout(layout)
        self.setAccessibleName("Safety")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for panel in (self._pause, self._list):
            Scaled(panel, panel.setMaximumSize, 440, 420)
        for card in choices:
            Scaled(card, card.setMaximumHeight, 56)
        host.widget.installEventFilter(self)
        host.live.changed.connect(self._offer)

    def show_pause(self, paused: bool) -> None:
        if paused:
            self._open()
            self.resume.setFocus()
        else:
            self._shut()

    def list_topics(self) -> None:
        if self._host.modes.paused:
            self.topics.field.setFocus()
        elif self.isVisible():
            self._shut()
        else:
            # The keyboard stays out of the field, so that the pause and this list's own key still work.
            self._open()
            self._close.setFocus()

    def draw(self, painter: QPainter) -> None:
        veil = QColor(colours().window)
        veil.setAlpha(255 if self._host.modes.paused else 225)
        painter.fillRect(self.rect(), veil)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.resize(self._host.widget.size())
        return False

    def event(self, event: QEvent) -> bool:
        """Keep keys from the table underneath. Only the window's chords, and our own signs, get past."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            ours = [key for command in ("pause", "hide") for key in self._host.commands[command].all_keys]
            event.setAccepted(typed_text(event) not in ("", *ours))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._host.modes.paused and self.topics.field.hasFocus():
            self.resume.setFocus()
        elif event.key() == Qt.Key.Key_Escape:
            self._leave()
        elif card := self._rewinds.get(stage_key(event)):
            if not event.isAutoRepeat():
                card.click()
        elif typed_text(event).strip() and not self._host.modes.paused:
            # A pause may come from a phone, in the middle of a private sentence.
            self.topics.field.setFocus()
            self.topics.field.keyPressEvent(event)

    @property
    def _rewinds(self) -> dict[str, Card]:
        cards = (self.step_back, self.conflict_back) if self._host.modes.paused else ()
        return {card.spec.key: card for card in cards}

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._host.modes.paused and not self._list.geometry().contains(event.position().toPoint()):
            self._shut()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Keep Tab among the controls that can be seen. Qt also asks as the cover is hidden."""
        return step_focus(self, forward) or super().focusNextPrevChild(forward)

    def _open(self) -> None:
        if not self.isVisible():
            self._had_keyboard = QApplication.focusWidget()
        self._pause.setVisible(self._host.modes.paused)
        self._close.setVisible(not self._host.modes.paused)
        self.note.clear()
        self.setGeometry(self._host.widget.rect())
        self.show()
        self.raise_()
        self._offer()

    def _leave(self) -> None:
        if self._host.modes.paused:
            self._host.modes.set_paused(False)
        else:
            self._shut()

    def _shut(self) -> None:
        self.topics.keep_typed()
        self.hide()
        # Looked for among the living, as a rewind may have deleted it.
        if self._had_keyboard and self._had_keyboard in self._host.widget.findChildren(QWidget):
            self._had_keyboard.setFocus()

    def _offer(self) -> None:
        if not self.isVisible():
            return
        table, commands = self._host.live.table, self._host.commands
        conflict = table.campaign.game.terms.conflict
        self.resume.show_spec(ButtonSpec("Play on", commands["pause"].keys, "When everyone is ready."))
        self.add_topic.show_spec(ButtonSpec("Add a no-go topic", commands["no_go"].keys, "It names nobody."))
        self.step_back.show_spec(
            ButtonSpec("Rewind one step", "Ctrl+Left", "Takes back the last thing done. Topics stay.")
        )
        self.conflict_back.show_spec(
            ButtonSpec(f"Rewind the whole {conflict}", "Ctrl+Up", "As if it had never begun.")
        )
        for card, possible in (
            (self.step_back, table.undo_name),
            (self.conflict_back, table.can_undo_conflict),
        ):
            if card.hasFocus() and not possible:
                self.resume.setFocus()
            card.setEnabled(bool(possible))

    def _rewind(self) -> None:
        def attempt() -> None:
            undone = self._host.live.table.undo()
            self.note.setText(f"Took back: {undone}." if undone else "There is nothing more to rewind.")

        self._host.live.attempt(attempt)

    def _rewind_conflict(self) -> None:
        if self._host.live.attempt(self._host.live.table.undo_conflict):
            self.note.setText(f"Took back the whole {self._host.campaign.game.terms.conflict}.")
