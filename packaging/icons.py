"""Makes the icon files of Windows and macOS, each a list of PNG pictures, and the installer's panel."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def ico(svg: Path) -> bytes:
    head, body = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    start = len(head) + 16 * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        png = _png(svg, size)
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), start + len(body))
        body += png
    return head + body


def icns(svg: Path) -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, _png(svg, size)) for kind, size in _ICNS_SIZES.items()))


def panel(svg: Path) -> bytes:
    """Draw the picture down the installer's left side, at twice its size for sharp screens."""
    image = QImage(328, 628, QImage.Format.Format_RGB32)
    image.fill(QColor("#15171b"))
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter, QRectF(54, 90, 220, 220))
    return _encoded(image, b"bmp")


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body


def _png(svg: Path, size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    return _encoded(image, b"png")


def _encoded(image: QImage, kind: bytes) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, kind).write(image)
    return bytes(buffer.data().data())
