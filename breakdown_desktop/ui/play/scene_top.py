"""The head of the stage in free play: the Scene, and what has just happened."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from ...rules import words
from ...rules.campaign import Campaign
from ...rules.journal import NEWS
from ...views.pieces import Token
from ..widgets import paint
from ..widgets.theme import BODY, SMALL, colours, px


class SceneTop(paint.Painted):
    def __init__(self) -> None:
        super().__init__()
        self._lines = ("", "", "")
        self._who: tuple[Token, ...] = ()
        self._news: tuple[tuple[str, str], ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_campaign(self, campaign: Campaign) -> None:
        session, terms = campaign.session, campaign.game.terms
        scene = session.scene
        if scene:
            self._lines = (
                f"{terms.scene} {len(session.scenes)}",
                scene.text or "Somewhere unnamed",
                scene.detail,
            )
        else:
            why = (
                f"Talk the story forward until somebody frames a {terms.scene} or starts a {terms.conflict}."
            )
            self._lines = (
                f"Session {session.number}",
                terms.free_play[:1].upper() + terms.free_play[1:],
                why,
            )
        cast = campaign.game.cast()
        self._who = tuple(Token(m.initial, m.colour, m.short) for m in cast if scene and m.id in scene.who)
        latest = [entry for entry in session.entries[-8:] if entry.kind in NEWS][-2:]
        self._news = tuple((entry.text, entry.detail) for entry in latest)
        self.setAccessibleName(words.sentences(*self._lines))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(90))

    def draw(self, painter: QPainter) -> None:
        c, (caption, title, why) = colours(), self._lines
        left, width, top = 8, self.width() - 16, float(px(12))
        paint.draw_text(painter, QRectF(left, top, width, px(16)), caption.upper(), c.muted, SMALL, True)
        paint.draw_text(painter, QRectF(left, top + px(17), width, px(34)), title, c.text, 24, True)
        top += px(54)
        why = words.shortened(why, 260)
        height = paint.text_height(why, width)
        paint.draw_wrapped(painter, QRectF(left, top, width, height), why, c.muted)
        top += height + px(10)
        x = float(left)
        for token in self._who:
            paint.draw_token(painter, paint.square(x, top + px(11), px(22)), token)
            name = QRectF(x + px(28), top, paint.text_width(token.name), px(22))
            paint.draw_text(painter, name, token.name, c.text)
            x = name.right() + px(16)
        top += px(30) if self._who else 0
        bottom = float(self.height() - px(8))
        for text, detail in reversed(self._news):
            detail = words.shortened(detail, 300)
            below = paint.text_height(detail, width, SMALL)
            bottom -= below + px(24)
            if bottom < top:
                break
            paint.draw_text(painter, QRectF(left, bottom + px(4), width, px(20)), text, c.text, BODY)
            paint.draw_wrapped(painter, QRectF(left, bottom + px(24), width, below), detail, c.muted, SMALL)
