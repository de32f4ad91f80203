"""Every house rule's words: in the editor, in the journal and on paper."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .. import words
from .house import BOOK_DICE, MAX_POOL, HouseRules, Ties
from .pros import BREAK_AT, SNAP_AT


class Switch(NamedTuple):
    """A house rule that is on or off."""

    label: str
    effect: str
    journal_on: str
    journal_off: str
    printed: tuple[str, str] | None = None
    """A heading and a line, printed while the rule is on."""
    on: object = True
    off: object = False


class TieRule(NamedTuple):
    label: str
    printed: str


SWITCHES: Mapping[str, Switch] = {
    "free_split": Switch(
        label="Free split",
        effect="New Pros spread their starting dice as they like, at least 1 to a Pool.",
        journal_on="Starting dice are spread freely",
        journal_off="Starting dice go by role",
    ),
    "no_maximums": Switch(
        label="No Maximums",
        effect=f"No roles, and any Pool can reach a Snap or a Break. Pools stop at {MAX_POOL}.",
        journal_on="Pools have no Maximums",
        journal_off="Pools have Maximums",
    ),
    "counter_seize": Switch(
        label="A Seize can be countered",
        effect="Our own variant: each pays a token, and the last one wins.",
        journal_on="A Seize can be countered",
        journal_off="One Seize for each Conflict",
        printed=("Seizing", "A Seize can be Seized back. Each pays a token, and the last wins."),
    ),
    "check": Switch(
        label="Check only the Pros in the Conflict",
        effect="Our own variant: a bystander on edge does not Snap.",
        journal_on="Only Pros in the Conflict are checked",
        journal_off="Every Pro is checked",
        printed=("The check", "Only Pros who were in the Conflict can Snap or Break."),
        on="participants",
        off="everyone",
    ),
}
"""By field of `HouseRules`, in the editor's order. The first two are printed within the starting dice."""

TIES: Mapping[Ties, TieRule] = {
    "initiative": TieRule("Initiative breaks ties", "Initiative breaks a tie."),
    "darkness": TieRule("Darkness wins ties", "Darkness wins any tie that it is in."),
    "pros": TieRule("Pros win ties against Darkness", "Darkness loses any tie that it is in."),
}


def is_on(house: HouseRules, field: str) -> bool:
    return bool(getattr(house, field) == SWITCHES[field].on)


def printed_lines(house: HouseRules) -> list[tuple[str, str]]:
    """List a heading and a line for the Pools, and for each rule that is not at its default."""
    return [
        ("Emotions", f"{words.listed(house.emotions)}."),
        ("Starting dice", _starting_dice(house)),
        *([] if house.ties == "initiative" else [("Ties", TIES[house.ties].printed)]),
        *(switch.printed for field, switch in SWITCHES.items() if switch.printed and is_on(house, field)),
    ]


def roles_effect(dice: Sequence[int], maximums: Sequence[int] | None) -> list[str]:
    """Describe what these starting dice allow. `maximums` is None in a game without them."""
    total = f"{words.dice(sum(dice))} in all"
    lines = [f"{total}." if sum(dice) == BOOK_DICE else f"{total}, where the book has {BOOK_DICE}."]
    limits = maximums or [MAX_POOL] * len(dice)
    snapping, breaking = (sum(limit >= line for limit in limits) for line in (SNAP_AT, BREAK_AT))
    lines.append(f"{words.count(snapping, 'Pool')} can reach a Snap, and {breaking} a Break.")
    if not snapping:
        lines.append(f"With every Maximum below {SNAP_AT}, any change between sessions Retires a Pro.")
    elif max(dice) >= SNAP_AT:
        lines.append("Pros start on edge.")
    return lines


def _starting_dice(house: HouseRules) -> str:
    if house.free_split:
        start = f"{house.starting_dice}, split freely with at least 1 in each Pool."
    else:
        shares = (str(role.dice) if house.no_maximums else f"{role.name} {role.dice}" for role in house.roles)
        start = f"{words.listed(shares)}."
    limits = words.listed(str(role.maximum) for role in house.roles)
    maximums = "There are no Maximums." if house.no_maximums else f"Maximums of {limits}."
    return f"{start} {maximums} These are this table’s figures: check them against the book."
