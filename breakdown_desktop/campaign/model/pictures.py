"""The pictures that a campaign keeps, each once, with whom it shows."""

import base64
import hashlib
from collections.abc import Container, Iterable
from typing import Annotated

from pydantic import Field

from ...rules.model import Id, Model

MAX_PICTURES_BYTES = 32 * 2**20
"""All of a campaign's pictures as they stand in its file. The journal gets the other half of the file."""


class Picture(Model):
    id: Id
    """The first 16 hexadecimal digits of the SHA-256 of the JPEG file."""
    of: tuple[Id, ...] = ()
    """The characters and cards that have this picture."""
    data: Annotated[str, Field(max_length=MAX_PICTURES_BYTES, repr=False)]
    """A JPEG file, in Base64."""
    crop: Annotated[int, Field(ge=0, le=1000)] | None = None
    """Thousandths along the longer side. With none, a crop keeps the top, or the middle of a wide picture."""

    def model_post_init(self, _: object) -> None:
        try:
            intact = self.id == _content_id(self.jpeg)
        except ValueError:
            intact = False
        if not intact:
            raise ValueError(f"The picture “{self.id}” is damaged. Delete it, or restore a backup.")

    @classmethod
    def of_jpeg(cls, jpeg: bytes) -> "Picture":
        return cls(id=_content_id(jpeg), data=base64.b64encode(jpeg).decode())

    @property
    def jpeg(self) -> bytes:
        return base64.b64decode(self.data)


def only_of(pictures: Iterable[Picture], owners: Container[str]) -> tuple[Picture, ...]:
    """Forget every owner but `owners`, and drop the pictures that are then nobody's."""
    kept = ((picture, tuple(who for who in picture.of if who in owners)) for picture in pictures)
    return tuple(picture if of == picture.of else picture.replace(of=of) for picture, of in kept if of)


def _content_id(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:16]
