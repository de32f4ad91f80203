"""A character's token, as a picture and as a switch."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ...rules.cast import Member
from ...views.pieces import Token
from ..widgets import paint
from ..widgets.basics import tooltip
from ..widgets.buttons import Badge
from ..widgets.theme import SMALL, colours, px


def badge(member: Member) -> Badge:
    return Badge(Token(member.initial, member.colour), 22)


class BadgeSwitch(QAbstractButton):
    """Filled when on and hollow when off, so that it reads without colour."""

    def __init__(self, member: Member, name: str) -> None:
        super().__init__()
        self._token = Token(member.initial, member.colour)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)
        self.setToolTip(tooltip(member.name))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(28), px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, box = colours(), QRectF(self.rect())
        face = box.adjusted(px(3), px(3), -px(3), -px(3))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                paint.draw_box(painter, box, box.width() / 2, edge=c.text, width=1.5)
            if self.isChecked():
                paint.draw_token(painter, face, self._token)
            else:
                paint.draw_box(painter, face, face.width() / 2, edge=c.faint)
                paint.draw_text(painter, box, self._token.letter, c.muted, SMALL - 1, align=paint.CENTRE)


def badge_key(member: Member) -> tuple[str, str, str, int]:
    """Return a key that changes when a character's name or token does."""
    return member.id, member.name, member.initial, member.colour
