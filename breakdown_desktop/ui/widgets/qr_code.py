"""Draws a QR code, dark on light under every theme, as cameras expect."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from .paint import Painted
from .theme import px

QrCode = tuple[bytes, ...]
"""Rows of modules, where 1 is dark, with the light border included."""


def draw_qr_code(painter: QPainter, box: QRectF, code: QrCode) -> None:
    """Draw the code in the middle of `box`, with each module a whole number of pixels."""
    area = painter.transform().mapRect(box)
    module = max(1, int(min(area.width(), area.height()) // len(code)))
    square = QRect(0, 0, module * len(code), module * len(code))
    square.moveCenter(area.center().toPoint())
    painter.save()
    painter.resetTransform()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(square, Qt.GlobalColor.white)
    for y, modules in enumerate(code):
        for x in (x for x, dark in enumerate(modules) if dark):
            painter.fillRect(
                square.x() + x * module, square.y() + y * module, module, module, Qt.GlobalColor.black
            )
    painter.restore()


class QrCodeView(Painted):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.code: QrCode = ()
        self.setAccessibleName(name)
        self.setFixedSize(px(290), px(290))

    def show_code(self, code: QrCode) -> None:
        self.code = code
        self.setVisible(bool(code))
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self.code:
            draw_qr_code(painter, QRectF(self.rect()), self.code)
