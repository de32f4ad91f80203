"""Where people were put on the relationship map."""

from collections.abc import Container, Iterable
from typing import Annotated

from pydantic import Field

from .model import Id, Model

SPAN = 1000
_Share = Annotated[int, Field(ge=0, le=SPAN, description="Thousandths of the map, from its top left corner.")]


class MapSpot(Model):
    who: Id
    x: _Share
    y: _Share
    centre: Id | None = Field(default=None, description="Whom the map was centred on, if anybody.")


def without(spots: Iterable[MapSpot], gone: Container[str | None]) -> tuple[MapSpot, ...]:
    return tuple(spot for spot in spots if spot.who not in gone and spot.centre not in gone)
