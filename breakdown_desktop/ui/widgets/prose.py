"""Running text that Qt lays out and wraps, so that none of it is ever cut off."""

import math
from html import escape

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPalette,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QSizePolicy

from ...rules.mentions import MENTION
from ...views.pieces import Mark
from . import paint
from .explaining import Explains, terms
from .mentions import Directory
from .theme import BODY, SMALL, colours, font, look, px

_MARK_PIXELS = 48


def span(text: str, colour: str = "", size: float = 0, bold: bool = False) -> str:
    """Turn a stored text into rich text. Markup stays text, and a mention becomes a link to its card."""
    if not text.strip():
        return ""
    ink, parts, start = colour or colours().text, [], 0
    for found in MENTION.finditer(text):
        parts += [escape(text[start : found.start()]), link(found["id"], found["name"], ink)]
        start = found.end()
    parts.append(escape(text[start:]))
    style = f"white-space: pre-wrap; color: {ink}"
    style += f"; font-size: {px(size)}px" * bool(size) + "; font-weight: 600" * bold
    return f'<span style="{style}">{"".join(parts)}</span>'.replace("\n", "<br>")


def link(who: str, name: str, colour: str) -> str:
    return f'<a href="{escape(who)}" style="color: {colour}">{escape(name)}</a>'


def caption(text: str, colour: str = "") -> str:
    return span(text.upper(), colour or colours().muted, SMALL - 1, True)


def marked(name: str, mark: Mark, size: float = BODY) -> str:
    """Name a pool in its colour, after its shape."""
    side = px(size * 0.75)
    shape = f'<img src="mark:{mark.shape}/{mark.hue}/{look.name}" width="{side}" height="{side}">'
    return f"{shape}&nbsp;{span(name, paint.hue(mark), size)}"


def lines(*parts: str, gap: int = 1) -> str:
    """Put each part that is not empty on a line of its own."""
    return "".join(f'<p style="margin: {px(gap)}px 0">{part}</p>' for part in parts if part)


class Document(QTextDocument):
    """Breaks even a word that is wider than the page. Its only pictures are the pools' shapes."""

    def __init__(self, parent: paint.Painted) -> None:
        super().__init__(parent)
        self.setDocumentMargin(0)
        self.setUndoRedoEnabled(False)
        option = self.defaultTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setDefaultTextOption(option)
        self._source: tuple[str, int] | None = None
        self._heights: dict[int, int] = {}

    def show_html(self, html: str) -> bool:
        """Return whether anything has changed."""
        if (html, px(BODY)) == self._source:
            return False
        self._source, self._heights = (html, px(BODY)), {}
        # Setting a font or a width lays the text out again, even if it is the same one.
        if self.defaultFont() != font():
            self.setDefaultFont(font())
        self.setIndentWidth(px(20))
        self.setHtml(html)
        return True

    def height_at(self, width: int) -> int:
        if width not in self._heights:
            # Layouts try several widths, and most of them would break the lines where they are now.
            if not self.idealWidth() <= width <= self.textWidth():
                self._wrap_at(width)
            self._heights[width] = math.ceil(self.size().height())
        return self._heights[width]

    def draw(self, painter: QPainter, box: QRectF, colour: str) -> None:
        """Draw the text half way down `box`, in `colour` unless it has its own."""
        self._wrap_at(box.width())
        context = QAbstractTextDocumentLayout.PaintContext()
        palette = context.palette
        palette.setColor(QPalette.ColorRole.Text, QColor(colour))
        context.palette = palette
        painter.save()
        painter.translate(box.x(), round(box.center().y() - self.size().height() / 2))
        self.documentLayout().draw(painter, context)
        painter.restore()

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        shape, hue, _ = QUrl(name).path().split("/")
        image = QImage(_MARK_PIXELS, _MARK_PIXELS, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.draw_mark(painter, QRectF(image.rect()), Mark(int(shape), hue))
        self.addResource(kind, name, image)
        return image

    def _wrap_at(self, width: float) -> None:
        if self.textWidth() != width:
            self.setTextWidth(width)


class Prose(Explains, paint.Painted):
    """As tall as its text needs, and hidden while it has none. A click on a mention opens the card."""

    def __init__(self, private: bool = False) -> None:
        """If it is `private`, text that has no colour of its own is violet."""
        super().__init__()
        self._private = private
        self._document = Document(self)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMouseTracking(True)

    def show_html(self, html: str) -> None:
        if self._document.show_html(html):
            self.setAccessibleName(self.text())
            self.setHidden(not html)
            self.updateGeometry()
            self.update()

    def text(self) -> str:
        return self._document.toPlainText().replace("\ufffc ", "")

    def heightForWidth(self, width: int) -> int:
        # A layout asks about a width of nothing for its size hint, which it does not then use.
        return self._document.height_at(width if width > px(40) else max(px(40), self.width()))

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        box = QRectF(0, 0, self.width(), self.heightForWidth(self.width()))
        self._document.draw(painter, box, colours().accent if self._private else colours().text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._link_at(event):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        elif self.words_at(event.position(), True):
            self.setCursor(Qt.CursorShape.WhatsThisCursor)
        else:
            self.unsetCursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (who := self._link_at(event)) and (directory := self.window().findChild(Directory)):
            directory.open_card(who)
        else:
            event.ignore()

    def words_at(self, point: QPointF, clicked: bool) -> str:
        layout = self._document.documentLayout()
        place = -1 if layout.anchorAt(point) else layout.hitTest(point, Qt.HitTestAccuracy.ExactHit)
        return "".join(term.word for term in terms(self, self._document.toPlainText(), place))

    def _link_at(self, event: QMouseEvent) -> str:
        return self._document.documentLayout().anchorAt(event.position())
