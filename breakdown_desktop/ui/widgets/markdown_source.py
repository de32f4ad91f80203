"""Markdown as it is edited: the source, lightly styled."""

import re

from PySide6.QtCore import QMimeData, QSignalBlocker
from PySide6.QtGui import QColor, QFont, QSyntaxHighlighter, QTextCharFormat
from PySide6.QtWidgets import QTextEdit

from ...campaign.prep.markdown import WIKI_LINK
from ...storage.rich_text import markdown_from_html
from ...views.linked_text import units
from .theme import colours, look

LINE_MARK = re.compile(r"(?P<indent>[ \t]*)(?:(?P<number>\d{1,9})(?P<dot>[.)]) |[-*+] (?:\[[ xX]\] )?|> )")
_HEADING = re.compile(r"(#{1,6}) ")
_EMPHASIS = (
    re.compile(r"(?<![\\*])(\*{2,3})(?=[^\s*]).{1,2000}?(?<=\S)\1"),
    re.compile(r"(?<![\w\\*])(\*)(?=[^\s*])[^*]+(?<=\S)\1(?!\*)"),
    re.compile(r"(?<![\w\\])(_{1,3})(?=[^\s_])[^_]+(?<=\S)\1(?!\w)"),
)
# Our own fields and code editors offer HTML too, but their text is the source already.
_SOURCE_AS_HTML = re.compile(r'name="qrichtext"|<div style="[^"]*white-space: pre;')
_MAX_HTML = 2_000_000


def pasted_markdown(offered: QMimeData) -> str:
    """Return formatted text from the clipboard as Markdown, or "" if its plain text is to be used."""
    html = offered.html()
    return markdown_from_html(html) if 0 < len(html) < _MAX_HTML and not _SOURCE_AS_HTML.search(html) else ""


class MarkdownStyle(QSyntaxHighlighter):
    """Attach it while the field is empty. Styling text that is there would count as an edit."""

    def __init__(self, field: QTextEdit) -> None:
        super().__init__(field.document())
        self._field = field
        look.changed.connect(self._restyle)

    def highlightBlock(self, text: str) -> None:
        faint, link = QTextCharFormat(), QTextCharFormat()
        faint.setForeground(QColor(colours().muted))
        link.setForeground(QColor(colours().accent))
        if heading := _HEADING.match(text):
            style = _emphasis(2)
            style.setProperty(QTextCharFormat.Property.FontSizeAdjustment, int(len(heading[1]) < 3))
            self._add(text, 0, len(text), style)
        if mark := heading or LINE_MARK.match(text):
            self._add(text, 0, mark.end(), faint)
        for found in (found for pattern in _EMPHASIS for found in pattern.finditer(text)):
            start, end, stars = found.start(), found.end(), len(found[1])
            self._add(text, start + stars, end - stars, _emphasis(stars))
            self._add(text, start, start + stars, faint)
            self._add(text, end - stars, end, faint)
        for found in WIKI_LINK.finditer(text):
            self._add(text, found.start(), found.end(), link)

    def _add(self, text: str, start: int, end: int, style: QTextCharFormat) -> None:
        place = units(text[:start])
        merged = self.format(place)
        merged.merge(style)
        self.setFormat(place, units(text[start:end]), merged)

    def _restyle(self) -> None:
        with QSignalBlocker(self._field):
            self.rehighlight()


def _emphasis(stars: int) -> QTextCharFormat:
    style = QTextCharFormat()
    if stars > 1:
        style.setFontWeight(QFont.Weight.Bold)
    if stars != 2:
        style.setFontItalic(True)
    return style
