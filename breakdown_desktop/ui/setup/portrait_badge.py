"""A character's badge during set-up, which gives way to their portrait once they have one."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...campaign.model.pictures import Picture
from ...documents.pictures import draw_cropped
from ...views.pieces import Token
from ..widgets.buttons import Badge


class PortraitBadge(Badge):
    def __init__(self, token: Token) -> None:
        super().__init__(token)
        self.who = token.id
        self.picture: Picture | None = None

    def show_token(self, token: Token) -> None:
        self._token, self.who = token, token.id
        self.update()

    def show_picture(self, picture: Picture | None) -> None:
        self.picture = picture
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self.picture:
            draw_cropped(painter, QRectF(self.rect()), self.picture, self.width() / 2)
        else:
            super().draw(painter)
