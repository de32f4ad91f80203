"""The stress chart on screen, with a point to choose by mouse or keys."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent

from ...campaign.history.stress import StressMoment, StressStory
from ...documents.stress_chart import Inks, StressChart, natural_height
from ...views.pieces import DOT
from ..widgets import paint
from ..widgets.fields import ENTER
from ..widgets.theme import colours, look, px

_ALONG = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_PageUp: -10, Qt.Key.Key_PageDown: 10}
_ACROSS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class ChartView(paint.Painted):
    picked = Signal()
    opened = Signal()
    """Enter or a double click on the chosen point."""

    def __init__(self, text_size: int) -> None:
        super().__init__()
        self.story: StressStory | None = None
        self.lane = 0
        self.step: int | None = None
        self._text_size = text_size
        self._hues: dict[int, str] = {}
        self._picture: QPixmap | None = None
        self.setAccessibleName("Stress chart")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        look.changed.connect(self._redraw)

    @property
    def moment(self) -> StressMoment | None:
        return self.story.moments[self.step - 1] if self.story and self.step else None

    def show_story(self, story: StressStory, hues: dict[int, str]) -> None:
        """Show a story, with a colour for each shape. The chosen point stays while its entry does."""
        chosen = self.moment
        self.story, self._hues = story, hues
        self.lane = max(0, min(self.lane, len(story.lanes) - 1))
        steps = story.lanes[self.lane].steps if chosen and story.lanes else ()
        self.step = next((s for s in steps if chosen and story.moments[s - 1].entry is chosen.entry), None)
        self._redraw()
        self.picked.emit()

    def point(self, lane: int, step: int) -> QPoint:
        return self._chart().column(lane, step).center().toPoint()

    def minimumSizeHint(self) -> QSize:
        height = natural_height(self.story, self.width(), px(self._text_size)) if self.story else 0
        return QSize(px(180), round(height * 0.85))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def draw(self, painter: QPainter) -> None:
        if not self.story or not self.story.lanes:
            return
        if self.step:
            column = self._chart().column(self.lane, self.step)
            edge = colours().accent if self.hasFocus() else colours().faint
            paint.draw_box(painter, column, px(5), colours().hover, edge, 1.4)
        elif self.hasFocus():
            paint.draw_box(painter, QRectF(self.rect()), px(5), edge=colours().faint)
        painter.drawPixmap(0, 0, self._painted())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.story and self.story.lanes:
            self.pick_near(*self._chart().locate(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.step:
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if not self.story or not self.story.lanes:
            event.ignore()
            return
        steps, last = self.story.lanes[self.lane].steps, len(self.story.moments)
        if key in _ALONG and self.step:
            place = max(0, min(len(steps) - 1, steps.index(self.step) + _ALONG[key]))
            self.pick_near(self.lane, steps[place])
        elif key in _ACROSS:
            lane = max(0, min(len(self.story.lanes) - 1, self.lane + _ACROSS[key]))
            self.pick_near(lane, self.step or last)
        elif key in (*_ALONG, Qt.Key.Key_Home, Qt.Key.Key_End):
            self.pick_near(self.lane, 0 if key == Qt.Key.Key_Home else last)
        elif key in ENTER:
            self.opened.emit()
        else:
            event.ignore()

    def pick_near(self, lane: int, step: float) -> None:
        assert self.story
        self.lane = lane
        self.step = min(self.story.lanes[lane].steps, key=lambda own: abs(own - step), default=None)
        self.update()
        self.picked.emit()

    def _redraw(self) -> None:
        self._picture = None
        self.updateGeometry()
        self.update()

    def _chart(self) -> StressChart:
        assert self.story
        c, size, width = colours(), px(self._text_size), self.width() - px(6)
        inks = Inks(
            text=QColor(c.text),
            muted=QColor(c.muted),
            rule=QColor(c.line),
            ground=QColor(c.panel),
            warning=QColor(c.warning),
            pools=[QColor(c.dice[self._hues[i]] if i in self._hues else c.muted) for i in range(DOT + 1)],
            characters=[QColor(colour) for colour in c.characters],
        )
        height = min(self.height(), 2.5 * natural_height(self.story, width, size))
        return StressChart(self.story, QRectF(px(3), 0, width, height), size, inks)

    def _painted(self) -> QPixmap:
        """Return the chart as a cached image, so that choosing a point never redraws a long campaign."""
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setFont(self.font())
                self._chart().paint(painter)
        return self._picture
