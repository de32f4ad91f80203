"""Makes picture files as cameras and editors save them."""

import random
import struct
import zlib

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from breakdown_desktop.documents.pictures import picture_from_image


def image(width=60, height=40, colour="red"):
    """The top left quarter has `colour`, and the rest is blue."""
    made = QImage(width, height, QImage.Format.Format_RGB32)
    made.fill(QColor("blue"))
    with QPainter(made) as painter:
        painter.fillRect(0, 0, width // 2, height // 2, QColor(colour))
    return made


def grainy(seed, side=512):
    """Compresses about as well as a photo does."""
    small = side // 6
    noise = random.Random(seed).randbytes(4 * small * small)
    return QImage(noise, small, small, QImage.Format.Format_RGBX8888).smoothScaled(side, side)


def picture(colour="red"):
    return picture_from_image(image(colour=colour))


def saved(made, kind="png"):
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind.encode())
    assert writer.write(made)
    return bytes(buffer.data().data())


def with_exif(jpeg, orientation, note=b""):
    tiff = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, orientation, 0, 0) + note
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(tiff) + 8) + b"Exif\0\0" + tiff + jpeg[2:]


def png_claiming(width, height):
    """A small file whose header promises a picture of this size."""
    data = saved(image())
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
