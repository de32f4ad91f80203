"""Making Pros, and their comings and goings (B1, B2, B7)."""

from collections.abc import Container, Sequence
from functools import reduce
from typing import Literal

from .. import words
from ..cast import FormerMember, check_name_is_free, free_colour
from ..journal import Attendance, Removed, profile_changes
from ..model import require
from ..moves import Result
from . import exchange
from .entries import ProJoined, Retired, StandingCorrected
from .game import BreakdownGame
from .house import MAX_POOL, HouseRules
from .pros import BREAK_AT, MAX_PROS, Opening, Pool, Pro


def starting_pools(house: HouseRules, order: Sequence[str], split: Sequence[int] = ()) -> tuple[Pool, ...]:
    """Make a new Pro's Pools. `order` is each role's Emotion, and `split` a free split's dice."""
    require(sorted(order) == sorted(house.emotions), "Each Emotion takes exactly one role.")
    dice = [role.dice for role in house.roles]
    if split:
        require(house.free_split, "Spreading the dice freely is a house rule that is turned off.")
        require(len(split) == len(dice) and min(split) >= 1, "Each Pool starts with at least 1 die.")
        require(sum(split) == sum(dice), f"A Pro starts with {words.dice(sum(dice))}, not {sum(split)}.")
        dice = list(split)
    pools = []
    for emotion, role, number in zip(order, house.roles, dice, strict=True):
        maximum = MAX_POOL if house.no_maximums else role.maximum
        require(number <= maximum, f"{emotion} cannot start with {number} dice: its Maximum is {maximum}.")
        name = None if house.no_maximums else role.name
        pools.append(Pool(emotion=emotion, role=name, dice=number, maximum=maximum))
    return tuple(pools)


def assigned(order: Sequence[str], place: int, emotion: str) -> tuple[str, ...]:
    """Give a role an Emotion by swapping, so that choosing all roles but one fills the last."""
    return tuple(emotion if i == place else order[place] if e == emotion else e for i, e in enumerate(order))


def respread(house: HouseRules, split: Sequence[int], place: int, dice: int) -> list[int]:
    """Give one Pool `dice`, or as near as can be. The others make up the total, the last of them first."""
    new = [*split[:place], dice, *split[place + 1 :]]
    for other in sorted(range(len(new)), key=lambda other: (other == place, -other)):
        most = MAX_POOL if house.no_maximums else house.roles[other].maximum
        new[other] = max(1, min(most, new[other] + house.starting_dice - sum(new)))
    return new


def add_pro(game: BreakdownGame, pro: Pro, gift_to: str | None, reason: str = "") -> Result[BreakdownGame]:
    check_no_conflict(game)
    others = [other.id for other in game.in_play]
    require(gift_to in others if others else not gift_to, "A new Pro gives one token to another Pro.")
    _check_room_for(game, pro)
    new = game.replace(
        pros=(*game.pros, pro.replace(colour=_free_colour(game))),
        openings=(*game.openings, *exchange.own_tokens(pro.id, gift_to, reason)),
    )
    return Result(new, f"adding {new.name(pro.id)}", (ProJoined(who=(pro.id,), gift_to=gift_to),))


def edit_profile(game: BreakdownGame, /, pro_id: str, **fields: str) -> Result[BreakdownGame]:
    """Change a Pro's `name`, `short_name` or `player`, or any of the Profile's fields."""
    new = game.with_pro(game.pro(pro_id).replace(**fields))
    if game.pro(pro_id).name != new.pro(pro_id).name:
        _check_names(new.in_play)
    merge = f"{pro_id}/{'/'.join(fields)}"
    entries = profile_changes(pro_id, game.pro(pro_id).profile, new.pro(pro_id).profile)
    return Result(new, f"change to {game.name(pro_id)}’s Profile", entries, merge=merge, typing=True)


def set_absent(game: BreakdownGame, pro_id: str, absent: bool) -> Result[BreakdownGame]:
    pro, name = game.pro(pro_id), game.name(pro_id)
    require(not pro.retired, f"{name} is Retired.")
    require(not game.conflict or pro_id not in game.conflict.involved, f"{name} is part of this Conflict.")
    if pro.present != absent:
        return Result(game, "")
    entry = Attendance(who=(pro_id,), absent=absent)
    new = game.with_pro(pro.replace(standing="absent" if absent else "present"))
    return Result(new, f"marking {name} {'absent' if absent else 'present'}", (entry,))


def retire(
    game: BreakdownGame, pro_id: str, cause: Literal["break", "maximums"] | None = None
) -> Result[BreakdownGame]:
    check_no_conflict(game)
    pro, name = game.pro(pro_id), game.name(pro_id)
    require(not pro.retired, f"{name} is already Retired.")
    pros = tuple(
        pro.replace(standing="retired", broken=False) if other is pro else other for other in game.pros
    )
    entry = Retired(who=(pro_id,), cause=cause)
    return Result(
        game.replace(pros=pros, openings=_tokens_without(game, pro_id)), f"Retiring {name}", (entry,)
    )


def bring_back(game: BreakdownGame, pro_id: str) -> Result[BreakdownGame]:
    """Return a Retired Pro to play, holding their own two tokens. This is a correction."""
    check_no_conflict(game)
    pro, name = game.pro(pro_id), game.name(pro_id)
    require(pro.retired, f"{name} is not Retired.")
    _check_room_for(game, pro)
    back = pro.replace(standing="present", colour=_free_colour(game, pro.colour))
    new = game.replace(
        pros=tuple(back if other is pro else other for other in game.pros),
        openings=(*game.openings, *exchange.own_tokens(pro_id, None)),
    )
    entry = StandingCorrected(who=(pro_id,), now="back")
    return Result(new, f"bringing {name} back", (entry,))


def remove_pro(game: BreakdownGame, pro_id: str) -> Result[BreakdownGame]:
    check_no_conflict(game)
    name = game.name(pro_id)
    pros = tuple(pro for pro in game.pros if pro.id != pro_id)
    gone = game.pro(pro_id)
    removed = (*game.removed, FormerMember(id=pro_id, name=gone.name, short=name, colour=gone.colour))
    new = game.replace(pros=pros, removed=removed, openings=_tokens_without(game, pro_id))
    return Result(new, f"removing {name}", (Removed(who=(pro_id,)),))


def check_no_conflict(game: BreakdownGame) -> None:
    require(not game.conflict, "Finish or abandon the Conflict first.")


def _tokens_without(game: BreakdownGame, pro_id: str) -> tuple[Opening, ...]:
    """Remove a Pro's own two tokens, and return the others that they hold to their origins (B7)."""
    return tuple(
        token.replace(holder=token.origin, reason="") if token.holder == pro_id else token
        for token in game.openings
        if token.origin != pro_id
    )


def _check_room_for(game: BreakdownGame, pro: Pro) -> None:
    require(len(game.in_play) < MAX_PROS, f"A game has at most {MAX_PROS} Pros in play.")
    _check_names((*game.in_play, pro))


def _check_names(pros: Sequence[Pro]) -> None:
    for place, pro in enumerate(pros):
        name = pro.name.strip().casefold()
        require(name != "darkness", "Darkness is the facilitator: a Pro needs another name.")
        check_name_is_free(pro.name, (other.name for other in pros[place + 1 :]), "Pros")


def _free_colour(game: BreakdownGame, wanted: int = 0) -> int:
    return free_colour((pro.colour for pro in game.in_play), wanted)


def without_stale_breaks(game: BreakdownGame, pros: Container[str]) -> BreakdownGame:
    """End the Break of each of these Pros who has no Pool of 8 (B24)."""
    stale = (pro for pro in game.pros if pro.id in pros and pro.broken and pro.fullest.dice < BREAK_AT)
    return reduce(BreakdownGame.with_pro, (pro.replace(broken=False) for pro in stale), game)
