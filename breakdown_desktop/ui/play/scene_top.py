"""The head of the stage in free play: the Scene, and what has just happened."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from ...rules import words
from ...rules.campaign import Campaign
from ...views.scene import SceneView, scene_view
from ..widgets import paint
from ..widgets.theme import BODY, SMALL, colours, px
from .turning_point_view import draw_turning_point


class SceneTop(paint.Painted):
    def __init__(self) -> None:
        super().__init__()
        self._view = SceneView()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_campaign(self, campaign: Campaign) -> None:
        self._view = view = scene_view(campaign)
        self.setAccessibleName(words.sentences(view.caption, view.title, view.why))
        self.setAccessibleDescription(view.point.in_words if view.point else "")
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(140 if self._view.point else 90))

    def draw(self, painter: QPainter) -> None:
        c, (caption, title, why, who, news, point) = colours(), self._view
        left, width, top = 8, self.width() - 16, float(px(12))
        paint.draw_text(painter, QRectF(left, top, width, px(16)), caption.upper(), c.muted, SMALL, True)
        paint.draw_text(painter, QRectF(left, top + px(17), width, px(34)), title, c.text, 24, True)
        top += px(54)
        why = words.shortened(why, 260)
        height = paint.text_height(why, width)
        paint.draw_wrapped(painter, QRectF(left, top, width, height), why, c.muted)
        top += height + px(10)
        if point:
            top -= 0 if why else px(10)
            top = draw_turning_point(painter, QRectF(left, top, width, self.height() - top), point) + px(8)
            # The title already names a character who is alone in it.
            who = who if len(who) > 1 and top + px(22) <= self.height() else ()
        x = float(left)
        for token in who:
            paint.draw_token(painter, paint.square(x, top + px(11), px(22)), token)
            name = QRectF(x + px(28), top, paint.text_width(token.name), px(22))
            paint.draw_text(painter, name, token.name, c.text)
            x = name.right() + px(16)
        top += px(30) if who else 0
        bottom = float(self.height() - px(8))
        for text, detail in reversed(news):
            detail = words.shortened(detail, 300)
            below = paint.text_height(detail, width, SMALL)
            bottom -= below + px(24)
            if bottom < top:
                break
            paint.draw_text(painter, QRectF(left, bottom + px(4), width, px(20)), text, c.text, BODY)
            paint.draw_wrapped(painter, QRectF(left, bottom + px(24), width, below), detail, c.muted, SMALL)
