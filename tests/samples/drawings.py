"""Draws the samples' pictures from simple shapes."""

import random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from breakdown_desktop.documents.pictures import LARGE_SIDE, picture_from_image


class Look(NamedTuple):
    backdrop: str
    skin: str
    hair: str
    clothes: str
    cut: str = "short"
    """short, bob, bun, curls or bald."""
    extras: tuple[str, ...] = ()
    """Any of beard, glasses, collar and tired."""


class _Canvas:
    """Measures in hundredths of its height."""

    def __init__(self, width, height, top, bottom):
        self.image = QImage(width, height, QImage.Format.Format_RGB32)
        self.painter = QPainter(self.image)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.scale(height / 100, height / 100)
        sky = QLinearGradient(0, 0, 0, 100)
        sky.setColorAt(0, QColor(top))
        sky.setColorAt(1, QColor(bottom))
        self.painter.fillRect(QRectF(0, 0, 100 * width / height, 100), sky)

    def oval(self, colour, x, y, across, down=None):
        path = QPainterPath()
        path.addEllipse(QPointF(x, y), across, down or across)
        self.painter.fillPath(path, QColor(colour))

    def box(self, colour, left, top, width, height, radius=0):
        path = QPainterPath()
        path.addRoundedRect(left, top, width, height, radius, radius)
        self.painter.fillPath(path, QColor(colour))

    def polygon(self, colour, *corners):
        path = QPainterPath()
        path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        self.painter.fillPath(path, QColor(colour))

    def curve(self, colour, start, *steps, width=0):
        """Each step is a control point and an end. With no width, the shape is filled."""
        path = QPainterPath(QPointF(*start))
        for step in steps:
            path.quadTo(*step)
        if width:
            self.painter.strokePath(path, QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
        else:
            self.painter.fillPath(path, QColor(colour))

    def finish(self):
        self.painter.end()
        return picture_from_image(self.image, LARGE_SIDE)


def portrait(look):
    art = _Canvas(256, 256, QColor(look.backdrop).lighter(112), QColor(look.backdrop).darker(118))
    shade, ink = QColor(look.skin).darker(120), "#2a1e1c"
    if look.cut == "bob":
        art.box(look.hair, 26, 17, 48, 58, 22)
    elif look.cut == "bun":
        art.oval(look.hair, 50, 15, 10, 9)
    elif look.cut == "curls":
        for x, y in ((29, 45), (28, 33), (35, 22), (45, 18), (56, 18), (66, 23), (72, 33), (71, 45)):
            art.oval(look.hair, x, y, 9.5)
    art.curve(look.clothes, (10, 101), (12, 77, 41, 75), (50, 75, 59, 75), (88, 77, 90, 101))
    art.curve(shade, (42, 60), (42, 70, 41, 76), (50, 92, 59, 76), (58, 70, 58, 60))
    if "collar" in look.extras:
        for side in (-1, 1):
            art.polygon("#f4f1ea", (50, 85), (50 + side * 9, 72), (50 + side * 15, 77), (50 + side * 9, 91))
    for side in (-1, 1):
        art.oval(shade, 50 + side * 18.5, 48, 3.2, 4.6)
    art.oval(look.skin, 50, 45, 18.5, 23)
    if "beard" in look.extras:
        art.curve(
            look.hair,
            (31.6, 47),
            (32, 71, 50, 72),
            (68, 71, 68.4, 47),
            (64, 58, 57, 56),
            (50, 53, 43, 56),
            (36, 58, 31.6, 47),
        )
        art.oval(look.skin, 50, 60, 6, 2.6)
    if look.cut == "bald":
        for side in (-1, 1):
            art.oval(look.hair, 50 + side * 17.6, 39, 2.2, 6.5)
    elif look.cut == "short":
        art.curve(
            look.hair,
            (31.5, 46),
            (25, 20, 46, 18),
            (75, 14, 68.5, 46),
            (67, 35, 62, 31),
            (48, 35, 37, 31),
            (33, 36, 31.5, 46),
        )
    else:
        art.curve(
            look.hair,
            (31, 49),
            (26, 19, 50, 19),
            (74, 19, 69, 49),
            (66, 35, 56, 29),
            (46, 39, 34, 40),
            (32, 43, 31, 49),
        )
    for side in (-1, 1):
        x = 50 + side * 7.5
        art.oval(ink, x, 46.5, 1.5, 1.8)
        art.curve(
            QColor(look.hair).darker(115), (x - side * 3, 41.6), (x, 40.6, x + side * 3.4, 42.2), width=1.2
        )
        if "tired" in look.extras:
            art.curve(shade, (x - 3, 49.5), (x, 52, x + 3, 49.5), width=1)
        if "glasses" in look.extras:
            art.painter.setPen(QPen(QColor(ink), 0.9))
            art.painter.drawRoundedRect(QRectF(x - 5.5, 43, 11, 8), 3, 3)
            art.curve(ink, (48, 46), (50, 45, 52, 46), width=0.9)
    art.curve(shade, (48, 54), (50, 55.6, 52, 54), width=1.2)
    smile = 60 if "tired" in look.extras else 62
    art.curve(QColor(look.skin).darker(175), (46, 59.8), (50, smile, 54, 59.8), width=1.3)
    return art.finish()


def night_street(top, bottom, seed, cross=False):
    """A skyline under the moon, with a hospital's cross or a clock on its tallest building."""
    art, chance = _Canvas(720, 450, top, bottom), random.Random(seed)
    art.oval("#f6efd6", 128, 20, 8)
    for left in range(-4, 160, 13):
        art.box(QColor(top).lighter(125), left, chance.randrange(48, 68), 12, 60)
    for left, roof, width in ((6, 62, 26), (34, 52, 24), (60, 22, 36), (98, 50, 26), (126, 64, 30)):
        art.box(QColor(top).darker(170), left, roof, width, 100)
        for y in range(max(roof + 5, 47), 92, 7):
            for x in range(left + 3, left + width - 4, 6):
                art.box("#f3c869" if chance.random() < 0.3 else QColor(top).darker(115), x, y, 3, 4)
    art.oval("#f6efd6", 78, 34, 8)
    if cross:
        art.box("#2f8f6b", 76.3, 29, 3.4, 10)
        art.box("#2f8f6b", 73, 32.3, 10, 3.4)
    else:
        art.curve("#2a1e1c", (78, 28), (78, 31, 78, 34), (79, 32, 80.4, 30.4), width=1)
    art.box(QColor(top).darker(260), 0, 95, 160, 5)
    return art.finish()
