import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader, QPainter

from breakdown_desktop.campaign.model.people import Picture
from breakdown_desktop.documents import pictures
from breakdown_desktop.documents.pictures import picture_from_bytes, picture_from_file
from breakdown_desktop.rules.model import Refused
from tests import photos

pytestmark = pytest.mark.usefixtures("qapp")


def kept(data, *side):
    return QImage.fromData(picture_from_bytes(data, *side).jpeg)


def red_corner(image):
    corners = {"top left": (1, 1), "top right": (3, 1), "bottom left": (1, 3), "bottom right": (3, 3)}
    [name] = [
        name
        for name, (x, y) in corners.items()
        if image.pixelColor(image.width() * x // 4, image.height() * y // 4).red() > 200
    ]
    return name


def test_a_phone_photo_is_turned_upright_and_scaled_down_and_loses_its_metadata():
    photo = photos.image(4032, 3024)
    photo.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    photo.setText("Author", "somebody")
    data = photos.with_exif(photos.saved(photo, "jpeg"), 6, b"51.5N 0.1W")
    secrets = (b"Exif", b"51.5N", b"somebody", b"ICC_PROFILE")
    assert all(secret in data for secret in secrets)
    assert not any(secret in picture_from_bytes(data).jpeg for secret in secrets)
    assert (kept(data).size().toTuple(), red_corner(kept(data))) == ((384, 512), "top right")
    assert kept(data, pictures.LARGE_SIDE).size().toTuple() == (1200, 1600)


@pytest.mark.parametrize(
    ("orientation", "corner"), [(1, "top left"), (2, "top right"), (3, "bottom right"), (8, "bottom left")]
)
def test_each_orientation_is_honoured(orientation, corner):
    assert red_corner(kept(photos.with_exif(photos.saved(photos.image(), "jpeg"), orientation))) == corner


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "bmp"])
def test_a_file_is_read_whatever_its_name_and_is_never_enlarged(tmp_path, kind):
    path = tmp_path / "Zoë 待.txt"
    path.write_bytes(photos.saved(photos.image(), kind))
    image = QImage.fromData(picture_from_file(path).jpeg)
    assert (image.size().toTuple(), red_corner(image)) == ((60, 40), "top left")


def test_what_is_transparent_becomes_white_and_a_sliver_keeps_a_pixel():
    clear = QImage(5000, 2, QImage.Format.Format_ARGB32)
    clear.fill(0)
    image = kept(photos.saved(clear))
    assert (image.size().toTuple(), image.pixelColor(9, 0)) == ((512, 1), QColor("white"))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Dear Theo,", "not a JPEG, PNG"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "not a JPEG, PNG"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(40), "HEIC photo.*Export it as JPEG"),
        (lambda: photos.png_claiming(30000, 20000), "30,000 by 20,000 pixels.*65 megapixels"),
        (lambda: photos.saved(photos.image()) + bytes(pictures.MAX_FILE_BYTES), "30 MB"),
    ],
)
def test_a_wrong_or_oversized_file_is_refused_before_it_is_decoded(tmp_path, monkeypatch, make, reason):
    monkeypatch.setattr(QImageReader, "read", lambda _: pytest.fail("It was decoded."))
    (tmp_path / "photo.jpg").write_bytes(make())
    with pytest.raises(Refused, match=reason):
        picture_from_file(tmp_path / "photo.jpg")


@pytest.mark.qt_log_ignore("libpng.*", extend=True)
def test_a_cut_off_file_a_folder_and_a_missing_file_are_refused(tmp_path):
    with pytest.raises(Refused, match="damaged"):
        picture_from_bytes(photos.saved(photos.grainy(1))[:500])
    for path in (tmp_path, tmp_path / "gone.png"):
        with pytest.raises(Refused, match="is not a file"):
            picture_from_file(path)


def test_a_jpeg_cut_in_half_is_refused_whatever_its_thumbnail_and_what_follows_a_whole_one():
    photo = photos.with_exif(photos.saved(photos.grainy(1), "jpeg"), 1, photos.picture().jpeg)
    with pytest.raises(Refused, match="damaged"):
        picture_from_bytes(photo[: len(photo) // 2])
    assert kept(photo + b"a short film").width() == 512


def test_a_64_megapixel_phones_photo_is_accepted():
    photo = QImage(9248, 6936, QImage.Format.Format_Grayscale8)
    photo.fill(0)
    assert kept(photos.saved(photo, "jpeg")).size().toTuple() == (512, 384)


def drawn(picture):
    canvas = photos.image(40, 40, "blue")
    with QPainter(canvas) as painter:
        pictures.draw_cropped(painter, QRectF(0, 0, 40, 40), picture, 20)
    return canvas


def test_a_picture_is_decoded_once_however_often_it_is_drawn(monkeypatch):
    picture = photos.picture("#00ff00")
    first = drawn(picture)
    assert (first.pixelColor(12, 12).green() > 200, first.pixelColor(1, 1)) == (True, QColor("blue"))
    monkeypatch.setattr(QImageReader, "read", lambda _: pytest.fail("It was decoded again."))
    assert drawn(picture) == first


def test_an_oversized_picture_put_in_the_file_by_hand_is_drawn_grey():
    assert drawn(Picture.of_jpeg(photos.png_claiming(30000, 20000))).pixelColor(20, 20).name() == "#a0a0a4"
