"""Where a campaign takes place, and what stands against its characters."""

from typing import Annotated

from pydantic import Field

from .dice import MAX_DICE
from .model import Model, Text


class Opposition(Model):
    """The facilitator's own rating: our sources give none."""

    name: Text = ""
    dice: Annotated[int, Field(ge=1, le=MAX_DICE)] | None = None
    notes: Text = ""


class Setting(Model):
    """`pressure`, `focus` and `bond` answer the designer's three principles. Opposition is private."""

    name: Text = ""
    about: Text = ""
    pressure: Text = ""
    focus: Text = ""
    bond: Text = ""
    opposition: tuple[Opposition, ...] = ()
