"""The head of the stage in free play: the Scene, the facilitator's briefing, and what has just happened."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from ...campaign.public import public_view
from ...rules import words
from ...views.briefing import Briefing, briefing
from ...views.scene import SceneView, scene_view
from ..shell.card_menu import offer_cards
from ..shell.host import PageHost
from ..shell.prepared_scenes import frame_prepared
from ..widgets import paint
from ..widgets.basics import popup_menu, tooltip
from ..widgets.theme import SMALL, colours, px
from .briefing_art import Regions, draw_briefing
from .turning_point_view import draw_turning_point

_TITLE, _HEAD, _LINE = 21, 36, 19


class SceneTop(paint.Painted):
    def __init__(self, host: PageHost) -> None:
        super().__init__()
        self._host = host
        self._view, self.briefing = SceneView(), Briefing()
        self.regions = Regions()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)

    def refresh(self) -> None:
        campaign = self._host.campaign
        if self._host.modes.hiding:
            campaign = public_view(campaign, words_of=len(campaign.past))
        self._view = view = scene_view(campaign)
        self.briefing = briefing(campaign)
        self.setAccessibleName(words.sentences(view.caption, view.title, view.why))
        self.setAccessibleDescription(view.point.in_words if view.point else self.briefing.in_words)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(_HEAD))

    def draw(self, painter: QPainter) -> None:
        c, view = colours(), self._view
        area = QRectF(self.rect()).adjusted(8, px(4), -8, -px(3))
        area.setTop(self._draw_heading(painter, area))
        if view.point:
            area.setTop(draw_turning_point(painter, area, view.point) + px(8))
        for headline, detail in view.news[-1:] if area.height() >= px(_LINE) else ():
            line = QRectF(area.x(), area.bottom() - px(_LINE), area.width(), px(_LINE))
            paint.draw_text(painter, line, headline, c.text, SMALL + 1, True)
            line.setLeft(line.left() + paint.text_width(headline, SMALL + 1, True) + px(8))
            paint.draw_text(painter, line, detail, c.muted, SMALL)
            area.setBottom(line.top() - px(4))
        # A turning point has a card of its own for its character.
        shown = self.briefing._replace(reminders=()) if view.point else self.briefing
        self.regions = draw_briefing(painter, area, shown, {"prepared": self._host.commands["prepared"].keys})

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        text, scene_id = self._under(event.position())
        self.setToolTip(tooltip(f"Frame: {text}" if scene_id else text))
        self.setCursor(Qt.CursorShape.PointingHandCursor if scene_id else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        scene_id = self._under(event.position())[1]
        if scene_id and event.button() == Qt.MouseButton.LeftButton:
            frame_prepared(self._host, self.briefing.guide, scene_id)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = popup_menu(self)
        offer_cards(menu, self._host, self.briefing.mentioned)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(event.globalPos())

    def _under(self, point: QPointF) -> tuple[str, str]:
        return next(
            ((text, scene_id) for box, text, scene_id in self.regions if box.contains(point)), ("", "")
        )

    def _draw_heading(self, painter: QPainter, area: QRectF) -> float:
        """Draw the Scene's where, who and why on one line, or on two if need be. Return where they end."""
        c, view = colours(), self._view
        line = QRectF(area.x(), area.y(), area.width(), px(_HEAD))
        paint.draw_text(painter, line.translated(0, px(2)), view.caption.upper(), c.muted, SMALL, True)
        line.setLeft(line.left() + paint.text_width(view.caption.upper(), SMALL, True) + px(10))
        # Characters have cards below, so only the people are named here.
        carded = {reminder.token.name for reminder in self.briefing.reminders}
        with_whom = words.listed(
            token.name for token in view.who if token.name not in carded and token.name not in view.why
        )
        why = words.sentences(
            with_whom and f"With {words.isolated_runs(with_whom)}.", words.isolated(view.why)
        )
        paint.draw_text(painter, line, view.title, c.text, _TITLE, True)
        line.setLeft(line.left() + paint.text_width(view.title, _TITLE, True) + px(12))
        if why and paint.text_width(why, SMALL + 1) > line.width():
            line = QRectF(area.x(), line.bottom() - px(6), area.width(), px(_LINE + 5))
        paint.draw_text(
            painter, line.translated(0, px(2) * (line.top() == area.top())), why, c.muted, SMALL + 1
        )
        return line.bottom() + px(2)
