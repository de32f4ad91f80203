"""The field for a long private text, which is Markdown."""

import re

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor

from ...campaign.people.linking import ids_by_name
from ...campaign.prep.markdown import WIKI_LINK
from ...views.linked_text import characters, units
from ..widgets.fields import ENTER
from ..widgets.markdown_source import LINE_MARK, MarkdownStyle, pasted_markdown
from .bound_fields import BoundTextEdit, Write
from .live import LiveTable

_STARS = {QKeySequence.StandardKey.Bold: 2, QKeySequence.StandardKey.Italic: 1}


class MarkdownField(BoundTextEdit):
    """Ctrl+B and Ctrl+I set emphasis, Enter continues a list, and a `[[link]]` becomes a mention."""

    def __init__(
        self, live: LiveTable, write: Write, name: str, placeholder: str = "", lines: int = 1
    ) -> None:
        super().__init__(live, write, name, placeholder, lines)
        self._live = live
        self.setProperty("role", "private")
        MarkdownStyle(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain_enter = event.key() in ENTER and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if stars := next((count for key, count in _STARS.items() if event.matches(key)), 0):
            self._emphasise(stars)
        elif not (plain_enter and self._continue_list()):
            super().keyPressEvent(event)
            if event.text() == "]":
                self._link_names()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if markdown := pasted_markdown(source):
            self.insertPlainText(markdown)
        else:
            super().insertFromMimeData(source)
        self._link_names()

    def _emphasise(self, count: int) -> None:
        """Put stars round the selection or the word at the caret, or take them away."""
        cursor, shown = self.textCursor(), self.shown()
        start, end = (characters(shown, place) for place in self.selection())
        if start == end and shown[end:].startswith("*" * count) and shown[end - 1 : end].strip(" \n*"):
            # At the end of what was typed between stars, the key steps out of them.
            cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, n=count)
            self.setTextCursor(cursor)
            return
        if start == end:
            words = (word.span() for word in re.finditer(r"\w+", shown))
            start, end = next((span for span in words if span[0] <= start <= span[1]), (start, end))
        chosen = shown[start:end]
        start += len(chosen) - len(chosen.lstrip(" \n*"))
        end = start + len(chosen.strip(" \n*"))
        around = min(start - len(shown[:start].rstrip("*")), len(shown[end:]) - len(shown[end:].lstrip("*")))
        remove = around in (count, 3)
        first, last = units(shown[:start]), units(shown[:end])
        # Each end is an edit of its own, at the caret, so that the mentions between them are kept.
        for place, begin in (
            (last, cursor.beginEditBlock),
            (first - count * remove, cursor.joinPreviousEditBlock),
        ):
            cursor.setPosition(place)
            self.setTextCursor(cursor)
            begin()
            self.type_over(place, place + count * remove, "" if remove else "*" * count)
            cursor.endEditBlock()
        shift = -count if remove else count
        cursor.setPosition(first + shift)
        cursor.setPosition(last + shift, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def _continue_list(self) -> bool:
        """Start the next item, or end the list if this one is empty."""
        cursor = self.textCursor()
        line = cursor.block().text()
        mark = LINE_MARK.match(line)
        if not mark or cursor.positionInBlock() < mark.end():
            return False
        if not line[mark.end() :].strip():
            self.type_over(cursor.block().position(), cursor.position(), "\n")
        elif mark["number"]:
            self.insertPlainText(f"\n{mark['indent']}{int(mark['number']) + 1}{mark['dot']} ")
        else:
            self.insertPlainText("\n" + re.sub("[xX]", " ", mark[0]))
        self.ensureCursorVisible()
        return True

    def _link_names(self) -> None:
        ids = ids_by_name(self._live.campaign)
        for link in reversed(list(WIKI_LINK.finditer(self.shown()))):
            if who := ids.get(link["target"].strip().casefold()):
                self.mentions.insert(link.start(), link.end(), who, link["name"] or link["target"])
