"""Paints the stress story, the same way on screen and on paper.

Every length is in the painter's own units, and `text_size` is the height of the labels in those units. The
typeface is the painter's. Lanes stretch or shrink to fill the box; `natural_height` is what suits them best.
"""

from bisect import bisect, insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from ..campaign.history.stress import Lane, Series, StressStory
from ..rules.cast import COLOURS
from ..views.pieces import DOT, mark_index
from .marks import mark_path

# The chart is laid out with labels this high, then scaled as a whole.
_TEXT = 12
_ROW = 20
_LANE = 104
_LEFT = 18
_RIGHT = 44
_BADGE = 7.0
_SHAPE = 8.0
_STROKE = 1.6
_LEGEND_ENTRY = 150
_DASHES: tuple[Sequence[float], ...] = ((), (4, 2), (1.3, 1.1), (6, 1.6, 1, 1.6), (2, 3), (9, 3), (1, 3.5))
_ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ALIGN_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Inks:
    text: QColor
    muted: QColor
    rule: QColor
    ground: QColor
    warning: QColor
    pools: Sequence[QColor]
    """These are indexed by `mark_index`."""
    characters: Sequence[QColor]
    """These are indexed by `Member.colour`."""


_BLACK, _GREY = QColor(0, 0, 0), QColor(85, 85, 85)
PAPER = Inks(
    text=_BLACK,
    muted=_GREY,
    rule=QColor(200, 200, 200),
    ground=QColor(255, 255, 255),
    warning=_GREY,
    pools=[_BLACK] * (DOT + 1),
    characters=[_BLACK] * COLOURS,
)


def natural_height(story: StressStory, width: float, text_size: float) -> float:
    zoom = text_size / _TEXT
    return zoom * (_legend_height(story, width / zoom) + _ROW + _LANE * len(story.lanes))


def _pools(story: StressStory) -> list[str]:
    drawn = dict.fromkeys(line.pool for lane in story.lanes for line in lane.lines)
    return sorted(drawn, key=lambda pool: mark_index(story.pool_names, pool))


def _legend_boxes(story: StressStory, width: float) -> Iterator[QRectF]:
    """Yield a box for each pool, then a narrower box for each kind of mark."""
    left = top = 0.0
    marks = [30 + 6.5 * len(label) for label in story.scale.marks.values()]
    for box_width in [min(_LEGEND_ENTRY, 52 + 6.5 * len(pool)) for pool in _pools(story)] + marks:
        if left and left + box_width > width:
            left, top = 0, top + _ROW
        yield QRectF(left, top, box_width, _ROW)
        left += box_width


def _legend_height(story: StressStory, width: float) -> float:
    return max(box.bottom() for box in _legend_boxes(story, width)) + 4


class StressChart:
    """The chart has a legend, a lane for each character, and the game sessions along the bottom."""

    def __init__(self, story: StressStory, box: QRectF, text_size: float, inks: Inks = PAPER) -> None:
        self.story = story
        self.inks = inks
        self._origin = box.topLeft()
        self._zoom = text_size / _TEXT
        self._width = box.width() / self._zoom
        self._top = _legend_height(story, self._width)
        self._bottom = box.height() / self._zoom - _ROW
        self._lane_height = (self._bottom - self._top) / max(1, len(story.lanes))
        self._step_width = max(1.0, self._width - _LEFT - _RIGHT - _BADGE) / max(1, len(story.moments))

    def locate(self, point: QPointF) -> tuple[int, float]:
        """Return the lane and the step nearest to `point`."""
        inside = (point - self._origin) / self._zoom
        lane = int((inside.y() - self._top) / self._lane_height)
        return max(0, min(len(self.story.lanes) - 1, lane)), (inside.x() - _LEFT) / self._step_width

    def column(self, lane: int, step: int) -> QRectF:
        """Return the box around a step of a lane, in the painter's units."""
        plot, zoom = self._plot(lane), self._zoom
        box = QRectF(self._x(step) - _BADGE - 2, plot.top() - _BADGE - 1, 2 * _BADGE + 4, plot.height() + 14)
        return QRectF(self._origin + box.topLeft() * zoom, box.size() * zoom)

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(self._origin)
        painter.scale(self._zoom, self._zoom)
        self._paint_legend(painter)
        self._paint_sessions(painter)
        for index, lane in enumerate(self.story.lanes):
            plot = self._plot(index)
            self._paint_heading(painter, lane, QRectF(0, plot.top() - _ROW - _BADGE, self._width, _ROW))
            self._paint_scale(painter, plot)
            for order, line in enumerate(lane.lines):
                # Pools of the same size would hide each other.
                offset = (order - (len(lane.lines) - 1) / 2) * min(2.0, plot.height() / self.story.top / 4)
                self._paint_line(painter, line, plot.translated(0, offset))
            self._paint_marks(painter, lane, plot)
        painter.restore()

    def _plot(self, lane: int) -> QRectF:
        top = self._top + lane * self._lane_height + _ROW + _BADGE
        return QRectF(_LEFT, top, self._width - _LEFT - _RIGHT, max(1, self._lane_height - _ROW - _BADGE - 8))

    def _x(self, step: float) -> float:
        return _LEFT + step * self._step_width

    def _y(self, plot: QRectF, dice: int) -> float:
        return plot.bottom() - plot.height() * dice / self.story.top

    def _paint_legend(self, painter: QPainter) -> None:
        boxes = _legend_boxes(self.story, self._width)
        for pool, box in zip(_pools(self.story), boxes, strict=False):
            painter.setPen(self._pen(pool))
            start = QPointF(box.left(), box.center().y())
            painter.drawLine(start, start + QPointF(34, 0))
            self._paint_shape(painter, pool, start + QPointF(17, 0))
            _draw_text(painter, box.adjusted(39, 0, -2, 0), pool, self.inks.text, size=11)
        for (kind, label), box in zip(self.story.scale.marks.items(), boxes, strict=True):
            self._paint_badge(painter, kind, QPointF(box.left() + _BADGE + 1, box.center().y()))
            _draw_text(painter, box.adjusted(2 * _BADGE + 6, 0, 0, 0), label, self.inks.text, size=11)

    def _paint_sessions(self, painter: QPainter) -> None:
        sessions = self.story.sessions
        has_room = self._step_width * len(self.story.moments) > 70 * len(sessions)
        next_free = 0.0
        for step, number in sessions:
            x = self._x(step)
            if x < next_free:
                continue
            painter.setPen(QPen(self.inks.rule, 1))
            for plot in map(self._plot, range(len(self.story.lanes))):
                painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
            label = f"Session {number}" if has_room or not next_free else str(number)
            box = QRectF(x, self._bottom - 3, self._width - x, _ROW)
            next_free = x + _draw_text(painter, box, label, self.inks.muted, size=11) + 10

    def _paint_heading(self, painter: QPainter, lane: Lane, box: QRectF) -> None:
        """Paint the character's name and the final size of each pool."""
        right = box.right()
        last = max((line.last for line in lane.lines), default=0)
        for line in reversed([line for line in lane.lines if line.last == last]):
            right -= 32
            self._paint_shape(painter, line.pool, QPointF(right + 8, box.center().y()))
            _draw_text(
                painter, QRectF(right + 16, box.top(), 18, _ROW), str(line.points[-1][1]), self.inks.text
            )
        ink = self.inks.characters[lane.member.colour]
        _draw_text(painter, QRectF(0, box.top(), right, _ROW), lane.member.short, ink, size=13, bold=True)

    def _paint_scale(self, painter: QPainter, plot: QRectF) -> None:
        levels = [(0, ""), *((level.dice, level.label) for level in self.story.scale.thresholds)]
        next_free = plot.bottom() + _ROW
        band, edge = QColor(self.inks.warning), QColor(self.inks.warning)
        band.setAlpha(18)
        edge.setAlpha(150)
        for dice, label in levels:
            y = self._y(plot, dice)
            if label:
                painter.fillRect(QRectF(plot.topLeft(), QPointF(plot.right(), y)), band)
            painter.setPen(QPen(edge, 0.7) if label else QPen(self.inks.rule, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            y = min(y, next_free)
            next_free = y - 10
            _draw_text(
                painter, QRectF(0, y - 8, _LEFT - 6, 16), str(dice), self.inks.muted, 10, align=_ALIGN_RIGHT
            )
            _draw_text(
                painter, QRectF(plot.right() + 6, y - 8, _RIGHT - 6, 16), label, self.inks.warning, size=10
            )

    def _paint_line(self, painter: QPainter, line: Series, plot: QRectF) -> None:
        points = [QPointF(self._x(step), self._y(plot, dice)) for step, dice in self._vertices(line)]
        if line.last == len(self.story.moments):
            points.append(QPointF(plot.right(), points[-1].y()))
        # Crowded lines read better thin, and Qt draws a line of under a pixel many times faster.
        crowded = self._step_width < 0.5
        painter.setPen(self._pen(line.pool, 0.8 if crowded else _STROKE))
        painter.drawPolyline(QPolygonF(points))
        next_free = 0.0
        for step, dice in line.points:
            if (x := self._x(step)) >= next_free:
                self._paint_shape(painter, line.pool, QPointF(x, self._y(plot, dice)))
                next_free = x + (10 if crowded else 2.5) * _SHAPE

    def _vertices(self, line: Series) -> Iterator[tuple[float, int]]:
        """Yield the corners of a stepped line. Where changes crowd together, keep only the extremes."""
        step, size = line.points[0]
        yield step, size
        ramp = min(1.0, 14 / self._step_width)
        for _, group in groupby(line.points[1:], key=lambda point: int(point[0] * self._step_width / 4)):
            points = list(group)
            yield points[0][0] - ramp, size
            yield from sorted({min(points, key=itemgetter(1)), max(points, key=itemgetter(1)), points[-1]})
            size = points[-1][1]
        yield line.last, size

    def _paint_marks(self, painter: QPainter, lane: Lane, plot: QRectF) -> None:
        """Paint the badges, above the lines if they are crowded. Where two overlap, keep the more severe."""
        crowded = len(lane.marks) * 3 * _BADGE > plot.width()
        shown: list[tuple[float, float]] = []
        for kind in self.story.scale.marks:
            marks = (mark for mark in lane.marks if mark.kind == kind)
            for mark in {int(self._x(mark.step) / 2): mark for mark in marks}.values():
                x, y = self._x(mark.step), plot.top() - 3 if crowded else self._y(plot, mark.dice)
                near = shown[bisect(shown, (x - 2 * _BADGE,)) : bisect(shown, (x + 2 * _BADGE,))]
                if all(abs(x - left) + abs(y - top) > 1.8 * _BADGE for left, top in near):
                    insort(shown, (x, y))
                    self._paint_badge(painter, kind, QPointF(x, y))

    def _paint_badge(self, painter: QPainter, kind: str, centre: QPointF) -> None:
        """Paint a letter: in a square for the most severe kind, a disc for a Snap, or else a ring."""
        box = QRectF(centre.x() - _BADGE, centre.y() - _BADGE, 2 * _BADGE, 2 * _BADGE)
        inks, marks = self.inks, self.story.scale.marks
        most_severe = kind == next(iter(marks))
        fill = inks.text if most_severe else inks.warning if kind == "snap" else inks.ground
        hollow = fill is inks.ground
        painter.setPen(QPen(inks.text if hollow else inks.ground, 1))
        painter.setBrush(fill)
        corner = 2.0 if most_severe else _BADGE
        painter.drawRoundedRect(box, corner, corner)
        letter = inks.text if hollow else inks.ground
        _draw_text(
            painter, box, marks[kind][0], letter, size=9, bold=True, align=Qt.AlignmentFlag.AlignCenter
        )

    def _paint_shape(self, painter: QPainter, pool: str, centre: QPointF) -> None:
        index = mark_index(self.story.pool_names, pool)
        path = mark_path(index, QRectF(centre.x() - _SHAPE / 2, centre.y() - _SHAPE / 2, _SHAPE, _SHAPE))
        painter.strokePath(path, QPen(self.inks.ground, 2))
        painter.fillPath(path, self.inks.pools[index])

    def _pen(self, pool: str, width: float = _STROKE) -> QPen:
        index = mark_index(self.story.pool_names, pool)
        pen = QPen(self.inks.pools[index], width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
        if _DASHES[index]:
            pen.setDashPattern(list(_DASHES[index]))
        return pen


def _draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    ink: QColor,
    size: int = _TEXT,
    bold: bool = False,
    align: Qt.AlignmentFlag = _ALIGN_LEFT,
) -> float:
    """Draw `text`, cut short to fit `box`, and return its width."""
    font, metrics = _font(tuple(painter.font().families()), size, bold)
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(box, int(align), shown)
    return metrics.horizontalAdvance(shown)


@lru_cache(maxsize=32)
def _font(families: tuple[str, ...], size: int, bold: bool) -> tuple[QFont, QFontMetricsF]:
    font = QFont(list(families))
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for ligatures in ("liga", "calt"):
        font.setFeature(QFont.Tag(ligatures), 0)
    return font, QFontMetricsF(font)
