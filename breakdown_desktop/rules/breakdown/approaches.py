"""Opening a Conflict: the Stakes, initiative, Approaches and Darkness's dice (B8, B9, B23)."""

from ..dice import MAX_DICE
from ..journal import Entry
from ..model import Refused, cache_by_identity, require
from ..moves import Result
from .conflict import Approach, Conflict
from .entries import Initiated
from .game import BreakdownGame
from .pros import DARKNESS, Pro

_FIXED = "The Approaches are already fixed."


def begin(game: BreakdownGame) -> Result[BreakdownGame]:
    require(not game.conflict, "A Conflict is already under way.")
    require(able(game), "No Pro at the table can Compete: all are absent or Broken.")
    return Result(game.replace(conflict=Conflict(number=game.conflicts + 1)), "starting the Conflict")


def set_stakes(game: BreakdownGame, stakes: str) -> Result[BreakdownGame]:
    new = game.with_conflict(stakes=stakes)
    return Result(new, "the Stakes", opening_entry(new), merge="stakes", typing=True)


def set_opposition(game: BreakdownGame, opposition: str, dice: int | None = None) -> Result[BreakdownGame]:
    """Name what Darkness's dice stand for, and preselect `dice` if it is given."""
    conflict = game.conflict_at("approach", otherwise=_FIXED)
    new = game.with_conflict(opposition=opposition, darkness_dice=dice or conflict.darkness_dice)
    return Result(new, "the opposition", opening_entry(new), merge="opposition", typing=not dice)


def initiate(game: BreakdownGame, party: str) -> Result[BreakdownGame]:
    game.conflict_at("stakes", otherwise="Somebody has already initiated this Conflict.")
    if party != DARKNESS:
        check_unbroken(game, party, "initiate a Conflict")
    new = game.with_conflict(initiator=party, step="approach")
    return Result(new, f"{game.name(party)}’s initiative", opening_entry(new))


def join(game: BreakdownGame, pro_id: str, emotion: str, helps: str | None = None) -> Result[BreakdownGame]:
    """Add a Pro's Approach. They may Help a Pro who has yet to join, who must then Compete."""
    conflict, name = game.conflict_at("approach", otherwise=_FIXED), game.name(pro_id)
    game.at_table(pro_id).pool(emotion)
    require(pro_id not in conflict.pros, f"{name} is already in this Conflict.")
    if helps is None:
        check_unbroken(game, pro_id, "Compete")
    else:
        require(pro_id not in must_compete(conflict), f"{name} is Helped or Seized against, so must Compete.")
        require(
            helps in helpable(game, pro_id),
            f"{name} can only Help a Competing Pro who is not their opponent.",
        )
    approaches = (*conflict.approaches, Approach(pro=pro_id, emotion=emotion, helps=helps))
    return Result(game.with_conflict(approaches=approaches), f"{name}’s Approach")


def change_emotion(game: BreakdownGame, pro_id: str, emotion: str) -> Result[BreakdownGame]:
    conflict = _conflict_with(game, pro_id)
    game.pro(pro_id).pool(emotion)
    approaches = tuple(
        a.replace(emotion=emotion, dice=None) if a.pro == pro_id else a for a in conflict.approaches
    )
    return Result(game.with_conflict(approaches=approaches), f"change to {game.name(pro_id)}’s Approach")


def step_out(game: BreakdownGame, pro_id: str) -> Result[BreakdownGame]:
    """Remove a Pro's Approach. If the Conflict needs them, they are asked again."""
    approaches = tuple(a for a in _conflict_with(game, pro_id).approaches if a.pro != pro_id)
    return Result(game.with_conflict(approaches=approaches), f"change to {game.name(pro_id)}’s Approach")


def _conflict_with(game: BreakdownGame, pro_id: str) -> Conflict:
    conflict = game.conflict_at("approach", otherwise=_FIXED)
    require(pro_id in conflict.pros, f"{game.name(pro_id)} is not in this Conflict.")
    return conflict


def fix(game: BreakdownGame, darkness_dice: int | None) -> Result[BreakdownGame]:
    """Fix the Approaches. 0 dice keeps Darkness out, and None means that the table read the roll."""
    conflict = game.conflict_at("approach", otherwise=_FIXED)
    if missing := pros_yet_to_join(game):
        raise Refused(f"{game.name(missing[0])} has a part in this Conflict, and needs an Approach.")
    require(conflict.approaches, "A Conflict needs at least one Pro.")
    require(darkness_dice is None or 0 <= darkness_dice <= MAX_DICE, f"Darkness rolls 1 to {MAX_DICE} dice.")
    if darkness_dice == 0 and (reason := why_darkness_is_needed(game)):
        raise Refused(reason)
    read_at_table = darkness_dice is None
    new = game.with_conflict(
        darkness_dice=darkness_dice, read_at_table=read_at_table, step="result" if read_at_table else "roll"
    )
    return Result(new, "Darkness’s dice", opening_entry(new))


def why_darkness_is_needed(game: BreakdownGame) -> str:
    conflict = game.conflict_at()
    if conflict.initiator == DARKNESS:
        return "Darkness initiated, so it takes part."
    if DARKNESS in conflict.involved:
        return "Darkness is part of a Seize, so it Competes."
    if sum(not approach.helps for approach in conflict.approaches) < 2:
        return "At least two parties Compete, so Darkness cannot stay out."
    if not any(dice_in(game, approach) for approach in conflict.approaches):
        return "Somebody must roll a die, so Darkness cannot stay out."
    return ""


def dice_in(game: BreakdownGame, approach: Approach) -> int:
    if approach.dice is not None:
        return approach.dice
    return dice_for(game.pro(approach.pro), approach.emotion, bool(approach.helps))


def dice_for(pro: Pro, emotion: str, helping: bool) -> int:
    return 0 if pro.broken else dice_rolled(pro.pool(emotion).dice, helping)


def dice_rolled(pool: int, helping: bool) -> int:
    return (pool + 1) // 2 if helping else pool


@cache_by_identity
def able(game: BreakdownGame) -> tuple[str, ...]:
    """Return the Pros who may initiate, Compete or Seize."""
    return tuple(pro.id for pro in game.present if not pro.broken)


def able_parties(game: BreakdownGame) -> tuple[str, ...]:
    return (*able(game), DARKNESS)


def check_unbroken(game: BreakdownGame, pro_id: str, action: str) -> None:
    require(not game.at_table(pro_id).broken, f"{game.name(pro_id)} is Broken, and cannot {action}.")


def must_compete(conflict: Conflict) -> tuple[str, ...]:
    helped = (approach.helps for approach in conflict.approaches if approach.helps)
    return (*helped, *(seize.to for seize in conflict.seizes))


def pros_yet_to_join(game: BreakdownGame) -> tuple[str, ...]:
    """Return the Pros who have a part in the Conflict but no Approach yet."""
    conflict = game.conflict_at()
    parties = (conflict.initiator, *(seize.by for seize in conflict.seizes), *must_compete(conflict))
    return tuple(dict.fromkeys(p for p in parties if p and p != DARKNESS and p not in conflict.pros))


def helpable(game: BreakdownGame, helper: str) -> tuple[str, ...]:
    conflict = game.conflict_at()
    if helper in must_compete(conflict):
        return ()
    opponents = {seize.to for seize in conflict.seizes if seize.by == helper}
    return tuple(
        pro for pro in able(game) if pro != helper and conflict.side(pro) == pro and pro not in opponents
    )


def opening_entry(game: BreakdownGame) -> tuple[Entry, ...]:
    conflict = game.conflict_at()
    if not conflict.initiator:
        return ()
    entry = Initiated(
        by=conflict.initiator,
        stakes=conflict.stakes,
        opposition=conflict.opposition,
        who=conflict.pros,
        tag=conflict.tag("start"),
    )
    return (entry,)
