"""Turns a photo into a picture fit to keep in a campaign, and draws those that are kept."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QByteArray, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter, QTransform

from ..campaign.model.campaign import Campaign
from ..campaign.model.people import MAX_PICTURES_BYTES, Picture
from ..rules.model import Refused, require
from ..storage.errors import named

if TYPE_CHECKING:
    from ..campaign.prep.notes import Part

PORTRAIT_SIDE = 512
LARGE_SIDE = 1600
"""The longest side of a place's or a handout's picture, which may fill the players' screen."""
MAX_FILE_BYTES = 30 * 2**20
MAX_MEGAPIXELS = 65
"""A phone's "64 MP" is a little over 64 million pixels."""
FORMATS = ("jpeg", "png", "webp", "gif", "bmp")

_QUALITY = 82
_KINDS = "JPEG, PNG, WebP, GIF or BMP"
_TOO_LARGE = f"That file is over the limit of {MAX_FILE_BYTES // 2**20} MB for a picture."
_DAMAGED = "That picture is damaged, and cannot be read."
_HEIF_BRANDS = (b"ftyphei", b"ftypmif1")
_FIT = Qt.AspectRatioMode.KeepAspectRatio
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def picture_from_file(path: Path, side: int = PORTRAIT_SIDE) -> Picture:
    try:
        # A pipe or a device could keep a read waiting for ever.
        require(path.is_file(), f"“{path.name}” is not a file.")
        require(path.stat().st_size <= MAX_FILE_BYTES, _TOO_LARGE)
        return picture_from_bytes(path.read_bytes(), side)
    except OSError as error:
        raise Refused(f"Cannot read “{path.name}”: {error.strerror}.") from error


def picture_from_bytes(data: bytes, side: int = PORTRAIT_SIDE) -> Picture:
    """Read a picture file's bytes, or raise `Refused`. Any thread may call this."""
    require(data, "That file is empty.")
    require(len(data) <= MAX_FILE_BYTES, _TOO_LARGE)
    require(
        not data.startswith(_HEIF_BRANDS, 4), "That is a HEIC photo, which cannot be read. Export it as JPEG."
    )
    return picture_from_image(_decode(data, side), side)


def picture_from_image(image: QImage, side: int = PORTRAIT_SIDE) -> Picture:
    """Scale an image down to `side` pixels, and keep nothing but the pixels."""
    _check_size(image.size())
    image = image.scaled(_within(image.size(), side), mode=_SMOOTH)
    image.setDevicePixelRatio(1)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), QImage.Format.Format_ARGB32)
    # A new image has none of the old one's metadata, and gives what is transparent a background.
    plain = QImage(image.size(), QImage.Format.Format_RGB32)
    plain.fill(Qt.GlobalColor.white)
    with QPainter(plain) as painter:
        painter.drawImage(0, 0, image)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(_QUALITY)
    writer.setOptimizedWrite(True)
    require(writer.write(plain), f"That picture cannot be stored: {writer.errorString()}.")
    return Picture.of_jpeg(bytes(buffer.data().data()))


def turned(picture: Picture, degrees: int) -> Picture:
    return picture_from_image(_whole(picture).transformed(QTransform().rotate(degrees)), LARGE_SIDE)


def size_of(picture: Picture) -> QSize:
    return _whole(picture).size()


def crop_of(picture: Picture, size: QSize) -> int:
    """Return where the crop lies. Until it is moved, a tall picture keeps its top, where a head would be."""
    return picture.crop if picture.crop is not None else 500 * (size.width() > size.height())


def draw_cropped(painter: QPainter, box: QRectF, picture: Picture, radius: float) -> None:
    """Fill `box` with the crop of a picture, with its corners rounded by `radius`."""
    size = _device_size(painter, box)
    _draw(painter, box, _cropped(picture, size.width(), size.height(), round(radius / box.width(), 3)))


def draw_whole(painter: QPainter, box: QRectF, picture: Picture) -> None:
    """Draw all of a picture, as large as fits in the middle of `box`."""
    image = _whole(picture)
    target = QRectF(box.topLeft(), image.size().toSizeF().scaled(box.size(), _FIT))
    target.moveCenter(box.center())
    _draw(painter, target, image)


def _decode(data: bytes, side: int) -> QImage:
    """Check the kind and the size in a file's header, and only then decode it, upright and within `side`."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    require(reader.format().toStdString() in FORMATS, f"That is not a {_KINDS} picture.")
    _check_size(reader.size())
    require(reader.format() != b"jpeg" or _is_whole_jpeg(data), _DAMAGED)
    reader.setAutoTransform(True)
    reader.setScaledSize(_within(reader.size(), side))
    image = reader.read()
    require(not image.isNull(), _DAMAGED)
    return image


def _is_whole_jpeg(data: bytes) -> bool:
    """Qt fills the missing end of a JPEG with grey. A thumbnail in its header has an end mark of its own."""
    place = 2
    while (place := data.find(b"\xff", place)) >= 0 and (marker := data[place + 1 : place + 2]) != b"\xda":
        place += 1 if marker in b"\xff\0" else 2 + int.from_bytes(data[place + 2 : place + 4])
    return place >= 0 and data.find(b"\xff\xd9", place) >= 0


def _check_size(size: QSize) -> None:
    require(not size.isEmpty(), _DAMAGED)
    require(
        size.width() * size.height() <= MAX_MEGAPIXELS * 10**6,
        f"That picture is {size.width():,} by {size.height():,} pixels, "
        f"over the limit of {MAX_MEGAPIXELS} megapixels.",
    )


def _within(size: QSize, side: int) -> QSize:
    return size.scaled(size.boundedTo(QSize(side, side)), _FIT).expandedTo(QSize(1, 1))


def _device_size(painter: QPainter, box: QRectF) -> QSize:
    scale = math.sqrt(abs(painter.deviceTransform().determinant()))
    return _within((box.size() * scale).toSize().expandedTo(QSize(1, 1)), PORTRAIT_SIDE)


def _draw(painter: QPainter, box: QRectF, image: QImage) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, image)
    painter.restore()


def _stored(picture: Picture, side: int) -> QImage:
    """Decode a kept picture. One that was spoilt in the campaign's file comes out plain grey."""
    try:
        return _decode(picture.jpeg, side)
    except Refused:
        grey = QImage(1, 1, QImage.Format.Format_RGB32)
        grey.fill(Qt.GlobalColor.gray)
        return grey


@lru_cache(maxsize=2)
def _whole(picture: Picture) -> QImage:
    return _stored(picture, LARGE_SIDE)


@lru_cache(maxsize=160)
def _cropped(picture: Picture, width: int, height: int, rounding: float) -> QImage:
    cover = _stored(picture, 3 * max(width, height)).scaled(
        width, height, Qt.AspectRatioMode.KeepAspectRatioByExpanding, _SMOOTH
    )
    share = crop_of(picture, cover.size()) / 1000
    kept = QRect(
        round((cover.width() - width) * share), round((cover.height() - height) * share), width, height
    )
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawRoundedRect(image.rect(), rounding * width, rounding * width)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawImage(image.rect(), cover, kept)
    return image


def portraits(
    campaign: Campaign, parts: Sequence["Part"], progress: Callable[[int, int], object] = lambda *_: None
) -> tuple[dict[str, Picture], list[str]]:
    """Read the pictures of the notes that become cards. Also return a line on each that was left out."""
    from concurrent.futures import ThreadPoolExecutor

    from ..campaign.prep.bring_in import has_portrait

    sides = {
        part.note.picture: PORTRAIT_SIDE if part.kind == "person" else LARGE_SIDE
        for part in filter(has_portrait, parts)
    }
    unused = dict.fromkeys(part.note.picture for part in parts if part.note.picture not in ("", *sides))
    read, skipped = {}, [f"{named(Path(path))}: only a card can have a picture." for path in unused]
    room = MAX_PICTURES_BYTES - sum(len(picture.data) for picture in campaign.pictures)
    with ThreadPoolExecutor(2) as pool:
        jobs = {path: pool.submit(picture_from_file, Path(path), side) for path, side in sides.items()}
        for done, (path, job) in enumerate(jobs.items()):
            progress(done, len(jobs))
            try:
                require(len(job.result().data) <= room, "The campaign has no room for more pictures.")
            except Refused as refusal:
                skipped.append(f"{named(Path(path))}: {refusal}")
            else:
                read[path], room = job.result(), room - len(job.result().data)
    return read, skipped
