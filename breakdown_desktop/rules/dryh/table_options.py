"""The table options, and their words: in the editor, in the journal and on paper."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .characters import CRASH_ABOVE

TableOption = Literal["no_double_cost", "hope_comes_later", "no_raise_at_6"]


class OptionWording(NamedTuple):
    label: str
    on: str
    off: str


TABLE_OPTIONS: Mapping[TableOption, OptionWording] = {
    "no_double_cost": OptionWording(
        "No double cost",
        on="Failing cannot add Exhaustion when Exhaustion dominates, or take a Response when Madness does.",
        off="Failing may add Exhaustion or take a Response, whatever dominates.",
    ),
    "hope_comes_later": OptionWording(
        "Hope comes later",
        on="Despair that is spent becomes Hope that can be spent only once that scene ends.",
        off="New Hope may be spent at once.",
    ),
    "no_raise_at_6": OptionWording(
        f"No raise at {CRASH_ABOVE}",
        on=f"At {CRASH_ABOVE} Exhaustion, nobody can raise it before a roll.",
        off="Exhaustion can be raised before any roll.",
    ),
}
