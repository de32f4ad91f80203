"""Draws the relationship map, for the window, the players' screen and paper alike."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from ..views.map.graph import Box, Node
from ..views.map.layout import WORDS, Disc, Label, Layout, Lettering, Stroke, lay_out
from ..views.map.placing import HEIGHT, WIDTH
from ..views.map.plan import MapPlan
from .pictures import draw_cropped

LEGEND_HEIGHT = 24
_HEAD = complex(11, 5.5)
_TIE_HEAD = complex(7, 3.5)


class MapStyle(NamedTuple):
    family: str
    background: str
    text: str
    muted: str
    tie: str
    person: str
    """The fill of a person's disc."""
    ink: str
    """The letter on a character's disc."""
    facilitator: str
    characters: tuple[str, ...]


class FittedMap(NamedTuple):
    layout: Layout
    scale: float


def fit_map(plan: MapPlan, box: QRectF, style: MapStyle, max_scale: float = math.inf) -> FittedMap:
    """Lay the map out as large as `box` allows. Past `max_scale`, it spreads out rather than grows."""
    scale = max(0.01, min(box.width() / WIDTH, box.height() / (HEIGHT + LEGEND_HEIGHT), max_scale))
    size = complex(max(WIDTH, box.width() / scale), max(HEIGHT, box.height() / scale - LEGEND_HEIGHT))
    return FittedMap(_layout(plan, size, style.family), scale)


def draw_map(
    painter: QPainter, box: QRectF, plan: MapPlan, style: MapStyle, max_scale: float = math.inf
) -> None:
    layout, scale = fit_map(plan, box, style, max_scale)
    nodes = {node.id: node for node in plan.graph.nodes}
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    for stroke in sorted(layout.strokes, key=lambda stroke: stroke.link.kind == "opening"):
        _draw_stroke(painter, stroke, nodes[stroke.link.start], plan.chosen, style)
    for link, _, label in layout.strokes:
        if label:
            strong = link.kind == "opening" or plan.chosen in (link.start, link.end)
            _draw_label(painter, label, style.text if strong else style.muted, style)
    for disc in layout.discs:
        _draw_disc(painter, disc, disc.node.id == plan.chosen, style)
    painter.setFont(_font(style.family, WORDS))
    painter.setPen(QColor(style.muted))
    painter.drawText(QPointF(4, layout.size.imag + LEGEND_HEIGHT - 7), plan.legend)
    painter.restore()


def rectangle(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


@lru_cache(maxsize=4)
def _layout(plan: MapPlan, size: complex, family: str) -> Layout:
    return lay_out(plan.graph, dict(plan.points), size, partial(_width, family), plan.chosen)


@lru_cache(maxsize=32)
def _font(family: str, lettering: Lettering) -> QFont:
    font = QFont(family)
    font.setPixelSize(lettering.size)
    font.setWeight(QFont.Weight.DemiBold if lettering.bold else QFont.Weight.Normal)
    # Unhinted text takes the same room at any scale.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)
    return font


@lru_cache(maxsize=4096)
def _width(family: str, text: str, lettering: Lettering) -> float:
    return QFontMetricsF(_font(family, lettering)).horizontalAdvance(text)


def _point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def _pen(colour: str | QColor, width: float, dashed: bool = False) -> QPen:
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap)
    if dashed:
        pen.setDashPattern([4 / width, 3 / width])
    return pen


def _fill(node: Node, style: MapStyle) -> str:
    if node.colour is not None:
        return style.characters[node.colour]
    return style.facilitator if node.kind == "facilitator" else style.person


def _draw_stroke(painter: QPainter, stroke: Stroke, origin: Node, chosen: str, style: MapStyle) -> None:
    link, curve = stroke.link, stroke.curve
    theirs = chosen in (link.start, link.end)
    tip, heading = curve.end, curve.heading(1)
    if link.kind == "opening":
        pen = _pen(_fill(origin, style), 3 if theirs else 2.2)
        curve = curve._replace(end=tip - heading * (_HEAD.real - 1))
        head = QPainterPath()
        corners = (tip, tip - heading * _HEAD, tip - heading * _HEAD.conjugate())
        head.addPolygon(QPolygonF([_point(corner) for corner in corners]))
        painter.fillPath(head, pen.color())
    else:
        pen = _pen(style.text if theirs else style.tie, 1.5 if theirs else 1.2, link.private or link.unmet)
        if link.text.strip():
            corners = (tip - heading * _TIE_HEAD, tip, tip - heading * _TIE_HEAD.conjugate())
            painter.setPen(_pen(pen.color(), pen.widthF()))
            painter.drawPolyline([_point(corner) for corner in corners])
    path = QPainterPath(_point(curve.start))
    path.quadTo(_point(curve.control), _point(curve.end))
    painter.strokePath(path, pen)


def _draw_label(painter: QPainter, label: Label, colour: str, style: MapStyle) -> None:
    """Draw each line on a patch of background, so that no line runs through its letters."""
    painter.setFont(_font(style.family, label.lettering))
    painter.setPen(QColor(colour))
    height, middle = label.box.height / max(1, len(label.lines)), label.box.left + label.box.width / 2
    widths = [_width(style.family, line, label.lettering) for line in label.lines]
    for number, width in enumerate(widths):
        patch = QRectF(middle - width / 2 - 2, label.box.top + number * height, width + 4, height + 1)
        painter.fillRect(patch, QColor(style.background))
    for number, (line, width) in enumerate(zip(label.lines, widths, strict=True)):
        painter.drawText(QPointF(middle - width / 2, label.box.top + (number + 0.8) * height), line)


def _draw_disc(painter: QPainter, disc: Disc, chosen: bool, style: MapStyle) -> None:
    node, box = disc.node, rectangle(disc.box)
    radius = 7 if node.kind == "place" else disc.radius
    _draw_label(painter, disc.name, style.text, style)
    painter.setPen(_pen(style.muted, 1.2, dashed=True) if node.unmet else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(style.background if node.unmet else _fill(node, style)))
    painter.drawRoundedRect(box, radius, radius)
    if node.picture:
        rim = 2.5 if node.at_table or node.unmet else 0
        draw_cropped(painter, box.adjusted(rim, rim, -rim, -rim), node.picture, radius - rim)
    else:
        painter.setFont(_font(style.family, Lettering(round(disc.radius * 0.8), True)))
        painter.setPen(QColor(style.ink if node.at_table else style.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, node.letter)
    if chosen:
        painter.setPen(_pen(style.text, 2.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(-1.5, -1.5, 1.5, 1.5), radius + 1.5, radius + 1.5)
