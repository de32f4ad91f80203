"""The relationship map as a widget: choose somebody, or move them, by mouse or by keyboard."""

import cmath
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from ...documents.map_art import FittedMap, MapStyle, draw_map, fit_map, rectangle
from ...views.map.layout import Disc, gather
from ...views.map.placing import HEIGHT, WIDTH
from ...views.map.plan import MapPlan, map_plan
from ...views.pieces import MAP
from ..widgets import paint
from ..widgets.basics import button, column, row, tooltip
from ..widgets.keys import KeyFilter, take_key
from ..widgets.theme import colours, font, look, px
from .host import Host
from .live import LiveView

_ARROWS: dict[int, complex] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1j,
    Qt.Key.Key_Down: 1j,
}
_CHOOSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_NUDGE = 20
_MAX_GROWTH = 1.25
_MARGIN = 8


def screen_style() -> MapStyle:
    c = colours()
    return MapStyle(font().family(), c.panel, c.text, c.muted, c.faint, c.line, c.ink, c.accent, c.characters)


class MapView(LiveView):
    """Shows the facilitator's map, so it belongs on a private page. It follows the campaign by itself."""

    chosen = Signal(str)
    """The id of the character or card that the user chose."""
    stepped = Signal(QPoint)
    """Where an arrow key has taken the keyboard."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.live)
        self._host = host
        self._chosen = ""
        self.cursor_on = ""
        """Whom the keyboard is on."""
        self._press: tuple[Disc, QPointF] | None = None
        self._dragging = False
        self.plan: MapPlan = map_plan(host.campaign)
        self.rearrange = button("Rearrange", self._rearrange, "quiet")
        self.rearrange.setToolTip("Forget where people were dragged")
        show = button("Show", partial(host.modes.set_shown, MAP), "quiet")
        show.setAccessibleName("Show the players the map")
        show.setToolTip("Put the players’ version on their screen and their phones")
        self.setLayout(column(None, row(None, self.rearrange, show, gap=0), margin=2))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Relationship map")
        self.setMouseTracking(True)
        KeyFilter(self, lambda event: take_key(event, self._action_for(event), repeats=True)).switch(True)

    def choose(self, who: str) -> None:
        self._chosen = self.cursor_on = who
        self.refresh_if_shown()

    def grow_with_text(self, width: int) -> None:
        """Be tall enough for labels of the text's size, as far as `width` allows."""
        self.setMinimumHeight(min(px(HEIGHT), width * HEIGHT // WIDTH))

    def refresh(self) -> None:
        self._show(map_plan(self._host.campaign, self._chosen))
        self.rearrange.setVisible(self.plan.arranged)
        ids = [node.id for node in self.plan.graph.nodes]
        self._put_cursor(self.cursor_on if self.cursor_on in ids else next(iter(ids), ""))

    @property
    def fitted(self) -> FittedMap:
        return fit_map(self.plan, self._box, screen_style(), self._max_scale)

    def sizeHint(self) -> QSize:
        return QSize(px(716), px(600))

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 240)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.draw_box(painter, QRectF(self.rect()), px(8), c.panel)
            draw_map(painter, self._box, self.plan, screen_style(), self._max_scale)
            if self.hasFocus() and (disc := self._disc(self.cursor_on)):
                painter.translate(self._box.topLeft())
                painter.scale(self.fitted.scale, self.fitted.scale)
                around = rectangle(disc.box.grown(5)).united(rectangle(disc.name.box.grown(4)))
                paint.draw_box(painter, around, 8, edge=c.accent, width=1.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (disc := self._disc_at(event.position())):
            self._press, self._dragging = (disc, event.position()), False
            self._put_cursor(disc.node.id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press and self._disc(self._press[0].node.id):
            disc, start = self._press
            moved = event.position() - start
            self._dragging |= moved.manhattanLength() >= QApplication.startDragDistance()
            if self._dragging:
                self._move(disc, complex(moved.x(), moved.y()) / self.fitted.scale)
        else:
            under = self._disc_at(event.position())
            self.setToolTip(tooltip(self.plan.in_words(under.node.id)) if under else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press and self._dragging:
            self._keep()
        elif press:
            self._choose_cursor()

    @property
    def _box(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)

    @property
    def _max_scale(self) -> float:
        return _MAX_GROWTH * look.scale / 100

    def _disc(self, who: str) -> Disc | None:
        return next((disc for disc in self.fitted.layout.discs if disc.node.id == who), None)

    def _disc_at(self, position: QPointF) -> Disc | None:
        layout, scale = self.fitted
        point = (position - self._box.topLeft()) / scale
        return next(
            (disc for disc in reversed(layout.discs) if disc.covers(complex(point.x(), point.y()))), None
        )

    def _action_for(self, event: QKeyEvent) -> Callable[[], None] | None:
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        disc, towards = self._disc(self.cursor_on), _ARROWS.get(event.key())
        if disc is None or not self.hasFocus():
            return None
        if towards and modifiers == Qt.KeyboardModifier.ShiftModifier:
            return partial(self._nudge, disc, towards)
        if towards and not modifiers:
            return partial(self._step, disc, towards)
        return self._choose_cursor if event.key() in _CHOOSING and not modifiers else None

    def _step(self, start: Disc, towards: complex) -> None:
        """Go to the nearest disc in a direction, counting distance to the side as farther."""
        ways = [((disc.at - start.at) / towards, disc.node.id) for disc in self.fitted.layout.discs]
        ahead = [
            (way.real + 2 * abs(way.imag), who) for way, who in ways if way and abs(cmath.phase(way)) < 1.3
        ]
        if ahead:
            self._put_cursor(min(ahead)[1])
        if disc := self._disc(self.cursor_on):
            self.stepped.emit((QPointF(disc.at.real, disc.at.imag) * self.fitted.scale).toPoint())

    def _nudge(self, disc: Disc, towards: complex) -> None:
        self._move(disc, towards * _NUDGE)
        self._keep(merge=f"map/{disc.node.id}")

    def _move(self, disc: Disc, by: complex) -> None:
        self._show(self.plan.with_point(disc.node.id, gather(disc.at + by, self.fitted.layout.size)))

    def _keep(self, merge: str = "") -> None:
        move = self.plan.keep()
        self._host.live.play(lambda campaign: move(campaign)._replace(merge=merge))
        self.refresh()

    def _rearrange(self) -> None:
        self.setFocus()
        self._host.live.play(self.plan.forget())

    def _choose_cursor(self) -> None:
        if self.cursor_on in self._host.campaign.present_ids():
            self.choose(self.cursor_on)
            self.chosen.emit(self.cursor_on)

    def _put_cursor(self, who: str) -> None:
        described = self.plan.in_words(who) if who else ""
        if (who, described) != (self.cursor_on, self.accessibleDescription()):
            self.cursor_on = who
            self.setAccessibleDescription(described)
            self.update()

    def _show(self, plan: MapPlan) -> None:
        if plan != self.plan:
            self.plan = plan
            self.setToolTip("")
            self.update()
