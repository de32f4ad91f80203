"""Draws running text on the players' screen, where nobody can scroll."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument

from ..widgets.theme import BODY, font

_LEAST_SCALE = 0.5


class Passage(NamedTuple):
    text: str
    colour: str
    size: int = BODY
    bold: bool = False


def draw_passages(painter: QPainter, box: QRectF, *passages: Passage, centred: bool = False) -> None:
    """Wrap paragraphs in a box, in smaller type if they would not fit. `centred` is from top to bottom."""
    document = QTextDocument()
    document.setDocumentMargin(0)
    cursor = QTextCursor(document)
    for passage in (passage for passage in passages if passage.text):
        block, style = QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(passage.size / 3)
        style.setFont(font(passage.size, passage.bold))
        style.setForeground(QColor(passage.colour))
        if cursor.position():
            cursor.insertBlock(block)
        cursor.insertText(passage.text.replace("\n", "\u2028"), style)
    scale = 1.0
    document.setTextWidth(box.width())
    while document.size().height() * scale > box.height() and scale > _LEAST_SCALE:
        scale *= 0.92
        document.setTextWidth(box.width() / scale)
    spare = max(0, box.height() - document.size().height() * scale) / 2 if centred else 0
    painter.save()
    painter.translate(box.x(), box.y() + spare)
    painter.scale(scale, scale)
    document.drawContents(painter, QRectF(0, 0, box.width() / scale, box.height() / scale))
    painter.restore()
