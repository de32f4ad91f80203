"""Changing the house rules of a campaign that already has Pros."""

from collections.abc import Mapping

from .. import words
from ..journal import Entry
from ..moves import Result
from . import pool_changes
from .game import BreakdownGame
from .house import HouseRules
from .house_wording import journal_lines
from .pros import Pro
from .roster import check_no_conflict, starting_pools


def set_house(game: BreakdownGame, house: HouseRules) -> Result[BreakdownGame]:
    """Change the house rules.

    Pros keep their dice. A new Pool starts as its role does, and a changed Maximum reaches every Pro.
    """
    if house == game.house:
        return Result(game, "")
    if any(
        getattr(house, rule) != getattr(game.house, rule) for rule in ("emotions", "roles", "no_maximums")
    ):
        check_no_conflict(game)
    renamed = _renamed(game.house, house)
    new = game.replace(
        house=house, pros=tuple(_with_new_pools(pro, game.house, house, renamed) for pro in game.pros)
    )
    entry = Entry(
        kind="house",
        text="The house rules changed",
        detail=words.sentences(*journal_lines(game.house, house), *losses(game, new)),
        changes=pool_changes.diff(game, new),
    )
    return Result(new, "change of house rules", (entry,))


def losses(old: BreakdownGame, new: BreakdownGame) -> list[str]:
    """Describe the dice that a change of house rules takes from Pros in play."""
    renamed, lines = _renamed(old.house, new.house), []
    for pro in old.in_play:
        left = {pool.emotion: pool.dice for pool in new.pro(pro.id).pools}
        gone = ((pool, pool.dice - left.get(renamed.get(pool.emotion, ""), 0)) for pool in pro.pools)
        if lost := [f"{dice} {pool.emotion}" for pool, dice in gone if dice > 0]:
            lines.append(f"{old.name(pro.id)} loses {words.listed(lost)}.")
    return lines


def _renamed(old: HouseRules, new: HouseRules) -> dict[str, str]:
    """Map each old Emotion that survives to its own name, or to the next new name."""
    gone = [emotion for emotion in old.emotions if emotion not in new.emotions]
    come = [emotion for emotion in new.emotions if emotion not in old.emotions]
    return {e: e for e in old.emotions if e in new.emotions} | dict(zip(gone, come, strict=False))


def _with_new_pools(pro: Pro, old: HouseRules, new: HouseRules, renamed: Mapping[str, str]) -> Pro:
    kept = {renamed[pool.emotion]: pool for pool in pro.pools if pool.emotion in renamed}
    order = list(kept)
    # New Pools take the middle roles, so that nobody's Overwhelming or Vulnerable Pool changes.
    order[-1:-1] = [emotion for emotion in new.emotions if emotion not in kept]
    granted = {pool.emotion: role.maximum for pool, role in zip(pro.pools, old.roles, strict=True)}
    pools = []
    for fresh in starting_pools(new, order):
        was = kept.get(fresh.emotion, fresh)
        # A Maximum that was earned between sessions stays, unless the house has changed that role's.
        own = old.no_maximums == new.no_maximums and granted.get(was.emotion) == fresh.maximum
        maximum = was.maximum if own else fresh.maximum
        pools.append(fresh.replace(dice=min(was.dice, maximum), maximum=maximum))
    return pro.replace(pools=tuple(pools)).eased_from(pro)
