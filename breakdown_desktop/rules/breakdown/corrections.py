"""The facilitator's last word. Corrections skip procedure, keep the invariants and are journalled."""

from collections.abc import Sequence
from functools import partial

from ..journal import Entry
from ..model import require
from ..moves import FACILITATOR, Decision, Option, Result, bind
from . import pool_changes, relief, seizing
from .entries import PoolCorrected, RolesCorrected, StandingCorrected, TokenMoved
from .game import BreakdownGame
from .options import party_option
from .pros import DARKNESS, WHY_GIVEN, pros_among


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


def who_takes(game: BreakdownGame, origin: str, holder: str, playing: bool) -> Decision[BreakdownGame]:
    options = tuple(
        party_option(game, to, then=partial(why_given, game, origin, holder, to, playing))
        for to in (*(pro.id for pro in game.in_play), DARKNESS)
        if to != holder
    )
    return Decision(
        f"token-taker/{holder}/{origin}",
        f"{game.name(holder)} gives {game.name(origin)}’s Opening to whom?",
        options=options,
        whose=holder,
    )


def why_given(
    game: BreakdownGame, origin: str, holder: str, to: str, playing: bool
) -> Decision[BreakdownGame]:
    """Ask why a token is given. `playing` says whether a game session is open, as a Seize and relief need."""
    options: list[Option[BreakdownGame]] = []
    name = game.name(holder)
    if playing and holder in seizing.seizers(game) and to in seizing.opponents(game, holder):
        effect = f"{name} wins the Conflict. {seizing.cost(game, holder, origin)}"
        options.append(
            Option("seize", "To Seize Narration", effect, bind(seizing.seize, holder, origin, to), key="1")
        )
    if playing and holder in relief.relievable(game) and to in relief.takers(game, holder):
        then = partial(relief.which_pool, game, holder, origin, to)
        options.append(Option("relief", "For relief", f"{name} takes a die off a Pool.", then=then, key="2"))
    options.append(
        Option(
            "correction",
            "As a correction",
            "Only the token moves.",
            bind(move_token, origin, holder, to),
            key="3",
            whose=FACILITATOR,
        )
    )
    return Decision(
        f"token-reason/{holder}/{origin}/{to}",
        f"{name} gives {game.name(origin)}’s Opening to {game.name(to)}. Why?",
        options=tuple(options),
        whose=holder,
        remark=WHY_GIVEN,
    )
