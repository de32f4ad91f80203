"""Dice, tokens, marks and text, drawn the same wherever they appear."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen, QStaticText
from PySide6.QtWidgets import QWidget

from ...documents.marks import mark_path
from ...rules.dice import is_hit
from ...views.pieces import Mark, Token
from .keys import native_keys
from .theme import BODY, SMALL, character_colour, colours, font, look, metrics, px

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)

_SMOOTH = QPainter.RenderHint.Antialiasing
_MAX_PICTURES = 96
_pictures: dict[Hashable, QImage] = {}
"""The least lately used first."""
_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


class Painted(QWidget):
    """A widget that draws itself in `draw`."""

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(_SMOOTH)
            self.draw(painter)


def draw_cached(painter: QPainter, box: QRect, key: Hashable, draw: Callable[[QPainter], None]) -> None:
    """Draw a picture that depends on `key` alone, from its top left corner, and keep it for next time."""
    ratio = painter.device().devicePixelRatio()
    full_key = (key, box.width(), box.height(), ratio, look.name, look.scale)
    picture = _pictures.pop(full_key, None)
    if picture is None:
        picture = QImage(box.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        picture.setDevicePixelRatio(ratio)
        picture.fill(0)
        with QPainter(picture) as fresh:
            fresh.setRenderHint(_SMOOTH)
            draw(fresh)
        if len(_pictures) >= _MAX_PICTURES:
            del _pictures[next(iter(_pictures))]
    _pictures[full_key] = picture
    painter.drawImage(box.topLeft(), picture)


def hue(mark: Mark) -> str:
    return colours().dice[mark.hue]


def text_width(text: str, size: float = BODY, bold: bool = False) -> int:
    return _width(text[:400], size, bold, look.scale)


def text_height(text: str, width: float, size: float = BODY, bold: bool = False) -> int:
    return _height(text, max(1, int(width)), size, bold, look.scale) if text else 0


def fitted_name(name: str, width: float, size: float = BODY) -> str:
    """Shorten a bold name to fit. A surname keeps its first letter, as it may be all that tells two apart."""
    first, _, last = name.rpartition(" ")
    if not first or text_width(name, size, True) <= width:
        return name
    tail = f" {last[:1]}."
    room = int(width) - text_width(tail, size, True)
    head = metrics(size, True).elidedText(first, Qt.TextElideMode.ElideRight, room)
    return head + tail if len(head) > 1 else f"{first[:1]}.{tail}"


# Measuring text is most of the cost of a key press, and the same few lines come up again and again.
@lru_cache(maxsize=512)
def _width(text: str, size: float, bold: bool, scale: int) -> int:
    return metrics(size, bold).horizontalAdvance(text) + 1


@lru_cache(maxsize=256)
def _height(text: str, width: int, size: float, bold: bool, scale: int) -> int:
    return metrics(size, bold).boundingRect(0, 0, width, 0, WRAPPED, text).height()


@lru_cache(maxsize=256)
def _line(text: str, width: int, size: float, bold: bool, scale: int) -> tuple[QStaticText, float, float]:
    """Lay out a line once, and return it with its width and height."""
    shown = metrics(size, bold).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)
    line = QStaticText()
    line.setTextFormat(Qt.TextFormat.PlainText)
    line.setText(shown)
    line.prepare(font=font(size, bold))
    return line, line.size().width(), line.size().height()


def _pen(colour: str, width: float = 1) -> QPen:
    return QPen(QColor(colour), width) if colour else QPen(Qt.PenStyle.NoPen)


def _brush(colour: str) -> QBrush:
    brush = QBrush()
    # Given any argument, the constructor loads `QGradient` and its 180 presets.
    if colour:
        brush.setColor(QColor(colour))
        brush.setStyle(Qt.BrushStyle.SolidPattern)
    return brush


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    size: float = BODY,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Draw one line, ending in "…" if it does not fit."""
    if not text:
        return
    left, top, room, height = box.x(), box.y(), box.width(), box.height()
    wanted = text_width(text, size, bold)
    line, width, line_height = _line(text[:400], int(min(room, wanted)), size, bold, look.scale)
    share = 0 if align is LEFT else 0.5 if align is CENTRE else 1
    painter.setFont(font(size, bold))
    painter.setPen(_pen(colour))
    painter.drawStaticText(
        round(left + (room - width) * share), round(top + (height - line_height) / 2), line
    )


def draw_wrapped(
    painter: QPainter, box: QRectF, text: str, colour: str, size: float = BODY, bold: bool = False
) -> None:
    painter.setFont(font(size, bold))
    painter.setPen(_pen(colour))
    painter.drawText(box, WRAPPED, text)


def draw_box(
    painter: QPainter, box: QRectF, radius: float, fill: str = "", edge: str = "", width: float = 1
) -> None:
    painter.setPen(_pen(edge, width))
    painter.setBrush(_brush(fill))
    inset = width / 2 if edge else 0
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def square(left: float, middle: float, side: float) -> QRectF:
    return QRectF(left, middle - side / 2, side, side)


def draw_mark(painter: QPainter, box: QRectF, mark: Mark) -> None:
    painter.fillPath(mark_path(mark.shape, box), _brush(hue(mark)))


def draw_die(painter: QPainter, box: QRectF, face: int, mark: Mark, ringed: bool = False) -> None:
    """Draw a hit filled and a miss hollow, so that they read without colour. Face 0 is not yet known."""
    side, colour = box.width(), hue(mark)
    if ringed:
        ring = max(3.0, side * 0.1)
        draw_box(
            painter, box.adjusted(-ring, -ring, ring, ring), side * 0.26, edge=colours().text, width=ring / 2
        )
    if not face:
        draw_box(painter, box, side * 0.18, edge=colours().faint)
        return
    hit = is_hit(face)
    draw_box(painter, box, side * 0.18, colour if hit else "", colour, max(1.3, side / 26))
    painter.setPen(_pen(""))
    painter.setBrush(_brush(colours().ink if hit else colour))
    painter.drawPath(_pips(face, side).translated(box.topLeft()))


def _pips(face: int, side: float) -> QPainterPath:
    path, radius = QPainterPath(), max(1.4, side * 0.08)
    for pip in _PIPS[face]:
        path.addEllipse(QPointF(0.27 + 0.23 * (pip % 3), 0.27 + 0.23 * (pip // 3)) * side, radius, radius)
    return path


def draw_token(painter: QPainter, box: QRectF, token: Token) -> None:
    fill = colours().dice[token.hue] if token.hue else character_colour(token.colour)
    if token.locked:
        draw_box(painter, box, box.width() / 2, edge=colours().faint)
    else:
        draw_box(painter, box, box.width() / 2, fill)
    ink = colours().muted if token.locked else colours().ink
    size = box.width() * (0.5 if len(token.letter) < 2 else 0.42) * 100 / look.scale
    draw_text(painter, box.adjusted(-4, 0, 4, 0), token.letter, ink, size, True, CENTRE)


def keycap_width(key: str) -> int:
    return max(px(19), text_width(native_keys(key), SMALL) + px(9)) if key else 0


def draw_keycap(painter: QPainter, left: float, middle: float, key: str, colour: str = "") -> None:
    box = QRectF(round(left), round(middle - px(9.5)), keycap_width(key), px(19))
    draw_box(painter, box, px(4), edge=colour or colours().faint)
    draw_text(painter, box, native_keys(key), colour or colours().muted, SMALL, align=CENTRE)
