"""The facilitator's last word. Corrections skip procedure, keep the invariants and are journalled."""

from collections.abc import Sequence

from ..journal import Entry
from ..model import require
from ..moves import Result
from . import pool_changes
from .entries import PoolCorrected, RolesCorrected, StandingCorrected, TokenMoved
from .game import BreakdownGame
from .pros import DARKNESS, pros_among


def set_dice(game: BreakdownGame, pro_id: str, emotion: str, dice: int) -> Result[BreakdownGame]:
    pro = game.pro(pro_id)
    new = game.with_pro(pro.with_pool(pro.pool(emotion).holding(dice)))
    return _correction_result(game, new, pro_id, emotion, PoolCorrected(pool=game.pool_id(emotion)))


def set_maximum(game: BreakdownGame, pro_id: str, emotion: str, maximum: int) -> Result[BreakdownGame]:
    require(not game.house.no_maximums, "This campaign plays without Maximums.")
    pro = game.pro(pro_id)
    new = game.with_pro(pro.with_pool(pro.pool(emotion).capped(maximum)))
    entry = PoolCorrected(pool=game.pool_id(emotion))
    return _correction_result(game, new, pro_id, f"{emotion} Maximum", entry)


def set_roles(game: BreakdownGame, pro_id: str, order: Sequence[str]) -> Result[BreakdownGame]:
    """Reassign a Pro's Emotions. Each place on the Game Sheet keeps its role, dice and Maximum."""
    pro = game.pro(pro_id)
    require(sorted(order) == sorted(game.house.emotions), "Each Emotion takes exactly one role.")
    pools = tuple(pool.replace(emotion=emotion) for pool, emotion in zip(pro.pools, order, strict=True))
    return _correction_result(
        game,
        game.with_pro(pro.replace(pools=pools)),
        pro_id,
        "roles",
        RolesCorrected(order=tuple(map(game.pool_id, order))),
    )


def set_broken(game: BreakdownGame, pro_id: str, broken: bool) -> Result[BreakdownGame]:
    if game.pro(pro_id).broken == broken:
        return Result(game, "")
    name = game.name(pro_id)
    entry = StandingCorrected(who=(pro_id,), now="broken" if broken else "unbroken")
    return Result(game.with_pro(game.pro(pro_id).replace(broken=broken)), f"correction to {name}", (entry,))


def move_token(game: BreakdownGame, origin: str, holder: str, to: str) -> Result[BreakdownGame]:
    require(to != holder, f"{game.name(holder)} already holds that token.")
    require(to == DARKNESS or not game.pro(to).retired, f"{game.name(to)} is Retired.")
    entry = TokenMoved(origin=origin, holder=holder, to=to, who=pros_among(holder, to))
    return Result(game.with_token_moved(origin, holder, to), "moving the token", (entry,))


def _correction_result(
    old: BreakdownGame, new: BreakdownGame, pro_id: str, what: str, entry: Entry
) -> Result[BreakdownGame]:
    if new == old:
        return Result(old, "")
    whose = f"{old.name(pro_id)}’s {what}"
    entry = entry.replace(who=(pro_id,))
    return Result(new, f"correction to {whose}", (entry, *pool_changes.recovery_entries(old, new)))
