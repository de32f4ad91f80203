"""Mentions in text fields. A field shows names, and its `text()` gives the stored form with the ids."""

import sys
from collections.abc import Callable
from typing import Literal, Protocol

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget

from ...rules.mentions import MENTION, mention
from ...views.linked_text import LinkedText, characters, units

Expected = Literal["person", "place", "anybody"] | None
_REMEMBERED = 200


class Directory(QObject):
    """Knows who can be mentioned in the fields inside its parent."""

    def names(self) -> dict[str, str]:
        raise NotImplementedError

    def suggest(self, field: QWidget, mentions: "Mentions") -> None:
        """Offer names for what is being typed, or stop offering them."""
        raise NotImplementedError

    def open_card(self, who: str) -> None:
        raise NotImplementedError


class Editor(Protocol):
    """What a field does for its mentions. Places are in UTF-16 units."""

    def shown(self) -> str: ...

    def selection(self) -> tuple[int, int]: ...

    def type_over(self, start: int, end: int, text: str) -> None:
        """Replace a stretch as if it were typed, in one step of the field's undo."""

    def show_linked(self, text: LinkedText) -> None: ...

    def caret_box(self) -> QRect: ...


class Mentions:
    """Keeps track of one field's mentions as its text is edited."""

    _copied = LinkedText()
    """The clipboard gets names alone. This gives them their ids back when they are pasted in a field."""

    def __init__(self, field: QWidget, editor: Editor) -> None:
        self._field, self.editor = field, editor
        self.offered = True
        """False in a field that holds a name, or that is no part of the campaign."""
        self.expects: Expected = None
        """The kind of card that this field is for, which it offers without an "@"."""
        self._text = LinkedText()
        self._earlier: dict[int, LinkedText] = {}

    @property
    def text(self) -> LinkedText:
        shown = self.editor.shown()
        if shown != self._text.shown:
            # The field's own undo brings back a text that it has held before.
            earlier = self._earlier.get(hash(shown))
            if earlier:
                self._keep(LinkedText(shown, earlier.links))
            elif self._text.links or self._copied.links:
                self._keep(self._text.edited(shown, self.caret, self._copied))
            else:
                self._text = LinkedText(shown)
        return self._text

    @property
    def caret(self) -> int:
        return characters(self.editor.shown(), self.editor.selection()[1])

    @property
    def at_caret(self) -> str:
        """Return the id of whoever is mentioned at the caret, or ""."""
        link = self.text.link_at(self.caret)
        return link.who if link else ""

    def stretches(self) -> list[tuple[int, int]]:
        """Return where each mention starts and ends, in UTF-16 units."""
        shown, links = self.text
        return [(units(shown[: link.start]), units(shown[: link.end])) for link in links]

    def show(self, stored: str) -> None:
        directory = self.directory() if MENTION.search(stored) else None
        self._earlier.clear()
        self._keep(LinkedText.of(stored, directory.names() if directory else {}))
        self.editor.show_linked(self._text)

    def follow_names(self) -> None:
        """Show the present names. The stored form stays as it is, so nobody is told of a change."""
        if self._text.links and (directory := self.directory()):
            stored = self.text.stored
            if LinkedText.of(stored, directory.names()) != self._text:
                blocked = self._field.blockSignals(True)
                self.show(stored)
                self._field.blockSignals(blocked)

    def insert(self, start: int, end: int, who: str, name: str, after: str = "") -> None:
        old, new = self.text, LinkedText.of(mention(who, name) + after, {who: name})
        self._keep(old.spliced(start, end, new))
        self.editor.type_over(units(old.shown[:start]), units(old.shown[:end]), new.shown)

    def handle_key(self, event: QKeyEvent, handle: Callable[[QKeyEvent], None]) -> None:
        """Let the field `handle` a key, and then offer names if the key calls for it."""
        if event.matches(QKeySequence.StandardKey.Copy) or event.matches(QKeySequence.StandardKey.Cut):
            shown = self.editor.shown()
            Mentions._copied = self.text.part(*(characters(shown, end) for end in self.editor.selection()))
        handle(event)
        self.typed(event.text())

    def typed(self, text: str) -> None:
        wanted = text == "@" or (self.expects and text and text.isprintable())
        if wanted and self.offered and (directory := self.directory()):
            directory.suggest(self._field, self)

    def click(self, event: QMouseEvent) -> None:
        """Open the card of a mention that was clicked with Ctrl held."""
        held = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if held and self.at_caret and (directory := self.directory()):
            directory.open_card(self.at_caret)

    def directory(self) -> Directory | None:
        widget: QWidget | None = self._field
        while widget is not None:
            if found := list(
                widget.findChildren(Directory, options=Qt.FindChildOption.FindDirectChildrenOnly)
            ):
                return found[0]
            widget = widget.parentWidget()
        return None

    def _keep(self, text: LinkedText) -> None:
        if bool(text.links) != bool(self._text.links):
            hint = f"{'⌘' if sys.platform == 'darwin' else 'Ctrl'}-click a marked name to open its card."
            self._field.setToolTip(hint if text.links else "")
        self._text = text
        if text.links:
            self._earlier[hash(text.shown)] = LinkedText("", text.links)
            if len(self._earlier) > _REMEMBERED:
                del self._earlier[next(iter(self._earlier))]
