"""The cards of a campaign, with their ties, their pictures and their places on the map."""

import base64
import hashlib
from collections.abc import Container, Iterable
from typing import Annotated, Literal

from pydantic import Field

from ...rules.cast import Terms
from ...rules.dice import MAX_DICE
from ...rules.model import Id, Model, Name, Text

PersonKind = Literal["person", "place", "handout", "opposition"]
KIND_HEADINGS = {"person": "People", "place": "Places", "handout": "Handouts"}
Dice = Annotated[int, Field(ge=1, le=MAX_DICE)]
MAX_PICTURES_BYTES = 32 * 2**20
"""All of a campaign's pictures as they stand in its file. The journal gets the other half of the file."""


def kind_headings(terms: Terms) -> dict[str, str]:
    """Head every kind of card. `KIND_HEADINGS` has only those that the players' lists show."""
    return KIND_HEADINGS | {"opposition": terms.opposition}


class Person(Model):
    """The card of a person, a place, a handout or other opposition. `Campaign.picture_of` finds its picture.

    Its notes and its rating are private.
    """

    id: Id
    name: Name
    kind: PersonKind = "person"
    line: Text = Field(default="", description="What the players may know.")
    notes: Text = ""
    met: bool = Field(default=False, description="The players have met them, or been there.")
    dice: Dice | None = Field(default=None, description="The facilitator's rating of them as opposition.")
    merged_into: str = Field(
        default="", max_length=64, description="For a removed card, the one that it was merged into."
    )


class Tie(Model):
    """Joins two people, places or characters."""

    id: Id
    source: Id
    target: Id
    words: Text = ""
    private: bool = False
    caring: bool = Field(default=False, description="The source is a Pro, whose Caring is the target.")

    def other(self, end: str) -> str:
        return self.target if end == self.source else self.source


SPAN = 1000
_Share = Annotated[int, Field(ge=0, le=SPAN, description="Thousandths of the map, from its top left corner.")]


class MapSpot(Model):
    who: Id
    x: _Share
    y: _Share
    centre: Id | None = Field(default=None, description="Whom the map was centred on, if anybody.")


def without(spots: Iterable[MapSpot], gone: Container[str | None]) -> tuple[MapSpot, ...]:
    return tuple(spot for spot in spots if spot.who not in gone and spot.centre not in gone)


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
