"""The people and places of a campaign, and the ties between them."""

from collections.abc import Container, Iterable
from typing import Annotated, Literal

from pydantic import Field

from ...rules.cast import Terms
from ...rules.dice import MAX_DICE
from ...rules.model import Id, Model, Name, Text

PersonKind = Literal["person", "place", "handout", "opposition"]
KIND_HEADINGS = {"person": "People", "place": "Places", "handout": "Handouts"}
Dice = Annotated[int, Field(ge=1, le=MAX_DICE)]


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
