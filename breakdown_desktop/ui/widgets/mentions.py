"""Mentions in text fields. A field shows their words, and its `text()` gives the stored form with the ids."""

import re
import sys
from collections.abc import Callable
from functools import cache
from typing import Literal, Protocol

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QTextEdit, QWidget

from ...campaign.people.linking import AT, Names
from ...rules.mentions import mention
from ...views.linked_text import LinkedText, characters, units

Expected = Literal["person", "place", "anybody"] | None
_REMEMBERED = 200


class Directory(QObject):
    """Knows who can be mentioned in the fields inside its parent."""

    def names(self) -> Names:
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


class _Carried:
    """The clipboard and a drag get words alone. This gives them their ids back when they reach a field."""

    def __init__(self) -> None:
        self.selected = self.copied = LinkedText()
        QGuiApplication.clipboard().dataChanged.connect(self._copy)

    def _copy(self) -> None:
        self.copied = self.selected


_carried = cache(_Carried)


class Mentions:
    """Keeps track of one field's mentions as its text is edited."""

    def __init__(self, field: QLineEdit | QTextEdit, editor: Editor) -> None:
        self._field, self.editor = field, editor
        self.offered = True
        """False in a field that holds a name, or that is no part of the campaign."""
        self.expects: Expected = None
        """The kind of card that this field is for, which it offers without an "@"."""
        self.in_profile = False
        """The players know whoever is given a card from a Profile."""
        self._text = LinkedText()
        self._selected = (0, 0)
        self._earlier: dict[int, LinkedText] = {}
        field.selectionChanged.connect(self._note_selection)

    @property
    def text(self) -> LinkedText:
        shown = self.editor.shown()
        if shown != self._text.shown:
            # The field's own undo brings back a text that it has held before.
            carried = _carried().copied, _carried().selected
            if earlier := self._earlier.get(hash(shown)):
                self._keep(LinkedText(shown, earlier.links))
            elif any(text.links for text in (self._text, *carried)):
                self._keep(self._with_typed(self._text.edited(shown, self.caret, self._selected, carried)))
            else:
                self._keep(self._with_typed(LinkedText(shown)))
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
        self._earlier.clear()
        self._keep(LinkedText.of(stored))
        self.editor.show_linked(self._text)

    def insert(self, start: int, end: int, who: str, name: str, after: str = "") -> None:
        old, new = self.text, LinkedText.of(mention(who, name) + after)
        self._keep(old.spliced(start, end, new))
        self.editor.type_over(units(old.shown[:start]), units(old.shown[:end]), new.shown)

    def handle_key(self, event: QKeyEvent, handle: Callable[[QKeyEvent], None]) -> None:
        """Let the field `handle` a key, and then offer names if the key calls for it."""
        handle(event)
        self.typed(event.text())

    def typed(self, text: str) -> None:
        wanted = re.search(AT, text) or (self.expects and text and text.isprintable())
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

    def _with_typed(self, text: LinkedText) -> LinkedText:
        # In a list of names, each is whole: "@Bea Jones" there is not Bea.
        in_prose = self.offered and self.expects in (None, "place")
        directory = self.directory() if in_prose and re.search(AT, text.shown) else None
        return text.with_typed(directory.names() if directory else ()) if directory or text.links else text

    def _note_selection(self) -> None:
        start, end = self.editor.selection()
        if start < end:
            text = self.text
            self._selected = characters(text.shown, start), characters(text.shown, end)
            if (part := text.part(*self._selected)).links:
                _carried().selected = part

    def _keep(self, text: LinkedText) -> None:
        if bool(text.links) != bool(self._text.links):
            hint = f"{'⌘' if sys.platform == 'darwin' else 'Ctrl'}-click a marked name to open its card."
            self._field.setToolTip(hint if text.links else "")
        self._text, self._selected = text, (0, 0)
        if text.links:
            self._earlier[hash(text.shown)] = LinkedText("", text.links)
            if len(self._earlier) > _REMEMBERED:
                del self._earlier[next(iter(self._earlier))]
