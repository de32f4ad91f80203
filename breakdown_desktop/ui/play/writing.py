"""Where the stage takes words: its one private line, and the fields that the players see."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QAbstractItemView, QApplication, QBoxLayout

from ...views.stage.prompt import ButtonSpec, TextField
from ..widgets import paint
from ..widgets.basics import ElidedLabel, announce, column, container, fixed_size, label, row
from ..widgets.buttons import KeyButton
from ..widgets.drafts import set_scope
from ..widgets.fields import ENTER
from ..widgets.flow import ButtonFlow
from ..widgets.keys import KeyFilter, text_as_key, typed_text
from ..widgets.text_area import GrowingText
from ..widgets.theme import colours, look, px

WINDOW_SIGNS = ("/", "\\", "]")
"""Search, pause and hide. They begin no sentence, so an empty line leaves them to the window."""

_PROMPT = "Type anything to make a private note"
_STILL_ERASING_SECONDS = 1.5
_LEAST_WORDS = 220


class _Text(GrowingText):
    """Shift+Enter starts a new line."""

    entered = Signal()
    escaped = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setProperty("role", "bare")
        self.composing = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if not enter and event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
            return
        if isinstance(offered := QApplication.activePopupWidget(), QAbstractItemView):
            if not enter or offered.selectionModel().hasSelection():
                # The list acts on a key only if its field has not.
                event.ignore()
                return
            offered.hide()
        (self.entered if enter else self.escaped).emit()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composing = bool(event.preeditString())
        super().inputMethodEvent(event)
        self.draft.changed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.draft.changed.emit()

    def commit(self) -> None:
        """Take in whatever an input method is still composing."""
        if self.composing:
            QApplication.inputMethod().commit()


class PublicField(paint.Painted):
    """A bordered field that says who sees it. Its words are stored when it is left."""

    finished = Signal()

    def __init__(self, name: str, write: Callable[[str, str], bool], may_store: Callable[[], bool]) -> None:
        """`write` takes the field's id and its text, and says whether the text was stored."""
        super().__init__()
        self._write, self._may_store = write, may_store
        self._storing = False
        self.field: TextField | None = None
        self.edit = _Text(name)
        self._caption = ElidedLabel(role="caption")
        self._seen = fixed_size(label(role="small"))
        self._row = row(self._caption, self.edit, self._seen, gap=6)
        self._column = column(self._row, gap=0)
        self._column.setContentsMargins(12, 4, 12, 4)
        self.setLayout(self._column)
        self.edit.left.connect(self._leave)
        self.edit.entered.connect(self._finish)
        self.edit.escaped.connect(self._finish)
        self.edit.draft.changed.connect(self.update)
        self.hide()

    def set_compact(self) -> "PublicField":
        """Leave it to a caption above to say who sees it."""
        self._caption.hide()
        self._seen.hide()
        return self

    def show_field(self, field: TextField | None) -> None:
        if not (field or self.field):
            return
        self.field = field
        if self.edit.hasFocus() and not field:
            self.finished.emit()
        set_scope(self, field.scope if field else "nothing")
        if field:
            self.edit.show_text(field.text)
            seen = "is private" if field.private else "the players see"
            self.edit.setAccessibleName(f"{field.label}, which {seen}")
            self._seen.setText("Private" if field.private else "The players see this")
            self.edit.setPlaceholderText(field.label if self._seen.isHidden() else field.hint)
            self.setToolTip(field.hint if self._seen.isHidden() else "")
            self._caption.show_text(field.label.upper())
        self.setVisible(field is not None)
        self._arrange()

    def store(self) -> bool:
        """Store what has been typed. Return False if it was refused, and so is still a draft."""
        self.edit.commit()
        if self._storing or not (self.field and self.edit.draft.pending):
            return True
        if not (self.edit.text().strip() or self.field.text):
            self.edit.draft.discard()
            return True
        self._storing = True
        try:
            stored = self.edit.draft.send(partial(self._write, self.field.id))
        finally:
            self._storing = False
        if stored and self.field:
            self.edit.show_text(self.field.text)
        return stored

    def draw(self, painter: QPainter) -> None:
        edge = colours().text if self.edit.hasFocus() else colours().faint
        paint.draw_box(painter, QRectF(self.rect()), px(8), edge=edge)

    def begin(self) -> None:
        self.edit.setFocus()
        self.edit.moveCursor(QTextCursor.MoveOperation.End)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.begin()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Put the words under their caption, where they would have too little room beside it."""
        if self.field and not self._seen.isHidden():
            room = self.width() - self._caption.sizeHint().width() - self._seen.sizeHint().width()
            layout = self._row if room >= px(_LEAST_WORDS) else self._column
            if layout.indexOf(self.edit) < 0:
                layout.insertWidget(1, self.edit)

    def _leave(self) -> None:
        self.update()
        if self._may_store():
            self.store()

    def _finish(self) -> None:
        if self.store():
            self.finished.emit()


class _LineText(_Text):
    def __init__(self, step: Callable[[int], bool], take_text: Callable[[str], bool]) -> None:
        super().__init__("Note")
        self._step, self._take_text = step, take_text

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self._step(1 if forward else -1) or super().focusNextPrevChild(forward)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # Some input methods commit a digit or a space at once, in place of sending its key.
        if event.preeditString() or not self._take_text(event.commitString()):
            super().inputMethodEvent(event)


class WritingLine(paint.Painted):
    """Has the keyboard whenever no field does. While it is empty, it offers each key to the stage first."""

    writing_changed = Signal()

    def __init__(
        self,
        offer_key: Callable[[QKeyEvent], bool],
        press: Callable[[str], bool],
        send: Callable[[TextField | None, str], bool],
        may_store: Callable[[], bool],
    ) -> None:
        """`send` puts words in a public place or, given None, in a private note."""
        super().__init__()
        self._offer_key, self._press, self._send, self._may_store = offer_key, press, send, may_store
        self._places: tuple[TextField, ...] = ()
        self._chosen: TextField | None = None
        self._insisting = self._sending = False
        self._erased_at = 0.0
        self.edit = _LineText(self._step, self._take_text)
        self.edit.setAccessibleName("Private note")
        self.edit.setPlaceholderText(_PROMPT)
        self.private = KeyButton(clicked=self.keep)
        self.places = fixed_size(ButtonFlow(KeyButton))
        self._seen = fixed_size(label("Tab · Players see:", "small"))
        self._row = choices = row(row(fixed_size(self.private), None, self._seen), self.places, gap=6)
        choices.setAlignment(self.places, Qt.AlignmentFlag.AlignRight)
        choices.setContentsMargins(px(4), 0, 0, px(4))
        self._choices = container(choices)
        layout = column(self.edit, self._choices, gap=2)
        layout.setContentsMargins(8, 4, 8, 4)
        self.setLayout(layout)
        KeyFilter(self.edit, self._filter).switch(True)
        self.edit.entered.connect(self._finish)
        self.edit.escaped.connect(self.keep)
        self.edit.left.connect(self._leave)
        self.edit.edited.connect(self._choose_private)
        self.edit.draft.changed.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    @property
    def writing(self) -> bool:
        """Say whether every key is text."""
        return self._insisting or self.edit.composing or not self.edit.document().isEmpty()

    def show_places(self, places: tuple[TextField, ...]) -> None:
        self._places = tuple(place for place in places if not place.private)
        self._chosen = self._chosen if self._chosen in self._places else None
        if self.edit.placeholderText() != _PROMPT:
            self.edit.setPlaceholderText(_PROMPT)
        if self.writing:
            self._refresh()

    def insist(self) -> None:
        """Take the next key as text, even if it is a number that the question wants."""
        self.edit.setFocus()
        self._insisting = True
        self._refresh()

    def type(self, event: QKeyEvent) -> None:
        self.edit.setFocus()
        if event.type() == QEvent.Type.KeyPress:
            self.edit.keyPressEvent(event)

    def keep(self, place: TextField | None = None) -> bool:
        """Empty the line into a place, or a private note. Return False if its words were refused."""
        self.edit.commit()
        if self._sending or not self.writing:
            return True
        text, self._sending = self.edit.text().strip(), True
        try:
            if text and not self._send(place, text):
                return False
        finally:
            self._sending = False
        self._insisting, self._chosen = False, None
        self.edit.draft.discard()
        if text:
            told = f"Sent to the players: {place.label}." if place else "Kept as a private note."
            self.edit.setPlaceholderText(told)
            announce(self, told)
        return True

    def draw(self, painter: QPainter) -> None:
        c = colours()
        edge = c.text if self._chosen else c.accent if self.writing else c.faint
        paint.draw_box(
            painter, QRectF(self.rect()), px(8), c.private if self.writing and not self._chosen else "", edge
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _filter(self, event: QKeyEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if event.key() != Qt.Key.Key_Backspace:
            self._erased_at = 0 if pressed else self._erased_at
        elif self.writing or monotonic() - self._erased_at < _STILL_ERASING_SECONDS:
            # One Backspace too many must not go on to erase a die, or take the stage back a step.
            self._erased_at = monotonic()
            return False
        if self.writing:
            return False
        if self._offer_key(event):
            return True
        if not pressed and typed_text(event) in ("", *WINDOW_SIGNS):
            event.ignore()
            return True
        return False

    def _take_text(self, text: str) -> bool:
        return not self.writing and self._press(text_as_key(text))

    def _step(self, by: int) -> bool:
        if not (self.writing and self._places):
            return False
        ring = (None, *self._places)
        self._chosen = ring[(ring.index(self._chosen) + by) % len(ring)]
        announce(self, f"{self._chosen.label}, which the players see" if self._chosen else "Private note")
        self._refresh()
        return True

    def _choose_private(self) -> None:
        """Forget a Tab once typing goes on, as it may have been a slip."""
        self._chosen = None
        self._insisting = self._insisting and self.edit.document().isEmpty()

    def _finish(self) -> None:
        self.keep(self._chosen)

    def _leave(self) -> None:
        if self._may_store():
            self.keep()

    def _refresh(self) -> None:
        writing = self.writing
        changed = writing == self.edit.property("resting")
        self.edit.setProperty("resting", not writing)
        self._choices.setVisible(writing)
        if writing:
            self.private.show_spec(ButtonSpec("Private note", preselected=not self._chosen))
            self.places.show_choices([(self._spec(p), partial(self.keep, p)) for p in self._places])
            self._seen.setVisible(bool(self._places))
        self._fit()
        self.update()
        if changed:
            self.writing_changed.emit()

    def _spec(self, place: TextField) -> ButtonSpec:
        return ButtonSpec(place.label, effect="The players see this.", preselected=place == self._chosen)

    def _fit(self) -> None:
        self.edit.setMaximumHeight(px(120))
        room, wanted = self.width() - px(4) - 16, self.places.natural_width
        beside = self.private.sizeHint().width() + self._seen.sizeHint().width() + 14 + wanted <= room
        self._row.setDirection(
            QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom
        )
        self.places.setFixedWidth(max(0, min(wanted, room)))
