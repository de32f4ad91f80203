"""The GM's last word. Corrections skip procedure, keep the invariants and are journalled."""

from ..model import require
from ..moves import Result
from .characters import NUMBERS, RESPONSE_BOXES
from .declaring import fit_to_sheets
from .entries import Corrected
from .game import MAX_COINS, DryhGame

STATES = ("asleep", "recovering")


def correct(game: DryhGame, /, who: str, **values: int) -> Result[DryhGame]:
    """Set any of `NUMBERS` and `STATES`. Nobody snaps or crashes because of a correction."""
    old, name = game.character(who), game.name(who)
    for field, number in values.items():
        require(field in NUMBERS or field in STATES, f"A character sheet has no “{field}” to correct.")
        _check_range(*NUMBERS.get(field, (field.capitalize(), 1)), number)
    # Splitting the Responses anew drops the checks that no longer have a box.
    fight = values.get("fight", old.fight)
    fitted = {
        "checked_fight": min(old.checked_fight, fight),
        "checked_flight": min(old.checked_flight, RESPONSE_BOXES - fight),
    }
    new = old.replace(**(fitted | values))
    if new == old:
        return Result(game, "")
    return Result(fit_to_sheets(game.with_character(new)), f"correcting {name}", (Corrected(who=(who,)),))


def set_boxes(game: DryhGame, who: str, row: str, boxes: int) -> Result[DryhGame]:
    """Split the Responses again, given the number of "Fight" or of "Flight" boxes."""
    require(
        row in ("Fight", "Flight"), f"The rules fix the limit of {row}. Only Fight and Flight can change."
    )
    _check_range(row, RESPONSE_BOXES, boxes)
    return correct(game, who, fight=boxes if row == "Fight" else RESPONSE_BOXES - boxes)


def correct_coins(game: DryhGame, /, despair: int | None = None, hope: int | None = None) -> Result[DryhGame]:
    wanted = (("despair", game.despair, despair), ("hope", game.hope, hope))
    changed = [(coin, old, new) for coin, old, new in wanted if new is not None and new != old]
    for coin, _, new in changed:
        _check_range(coin.capitalize(), MAX_COINS, new)
    if not changed:
        return Result(game, "")
    state = game.replace(**{coin: new for coin, _, new in changed})
    return Result(state, "correcting the coins", (Corrected(),))


def _check_range(label: str, most: int, number: int) -> None:
    require(0 <= number <= most, f"{label} goes from 0 to {most}, so it cannot be {number}.")
