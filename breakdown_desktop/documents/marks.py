"""Draws the shape of each kind of dice, on screen and on paper."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from ..views.pieces import DOT


def mark_path(index: int, box: QRectF) -> QPainterPath:
    """Return a heart, triangle, diamond, star, square, cross or dot that fills `box`."""
    path = QPainterPath()
    if index == 0:
        path.moveTo(0.5, 0.97)
        path.cubicTo(-0.35, 0.35, 0.15, -0.22, 0.5, 0.26)
        path.cubicTo(0.85, -0.22, 1.35, 0.35, 0.5, 0.97)
    elif index == DOT:
        path.addEllipse(QRectF(0.05, 0.05, 0.9, 0.9))
    else:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in _CORNERS[index]]))
        path.closeSubpath()
    return QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(path)


def _star() -> list[tuple[float, float]]:
    reaches = [0.55, 0.24] * 5
    turns = [math.pi * point / 5 for point in range(10)]
    return [(0.5 + r * math.sin(a), 0.55 - r * math.cos(a)) for r, a in zip(reaches, turns, strict=True)]


def _cross() -> list[tuple[float, float]]:
    edges = (0.0, 0.33, 0.67, 1.0)
    return [(edges[int(x)], edges[int(y)]) for x, y in zip("122332211001", "001122332211", strict=True)]


_CORNERS: dict[int, Sequence[tuple[float, float]]] = {
    1: ((0.5, 0.03), (1, 0.95), (0, 0.95)),
    2: ((0.5, 0), (0.97, 0.5), (0.5, 1), (0.03, 0.5)),
    3: _star(),
    4: ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)),
    5: _cross(),
}
