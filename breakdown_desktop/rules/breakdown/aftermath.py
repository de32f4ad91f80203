"""Narration, then the check for Snaps and Breaks that ends a Conflict (B21, B22)."""

from ..journal import SnapWaived
from ..model import require
from ..moves import Result, bind
from . import relief
from .adjustments import result_entry
from .conflict import Check
from .entries import Broke, Snapped
from .game import BreakdownGame
from .pros import BREAK_AT, Pro
from .roster import retire

_NOT_CHECKING = "It is not time for the check."


def narrate(game: BreakdownGame, narration: str) -> Result[BreakdownGame]:
    new = game.with_conflict(narration=narration)
    entries = (result_entry(new),) if new.conflict_at().reached("narrate") else ()
    return Result(new, "the narration", entries, merge="narration", typing=True)


def describe_scene(game: BreakdownGame, scene: str) -> Result[BreakdownGame]:
    """Set the text of the next Snap or Break."""
    return Result(game.with_conflict(scene=scene), "the Scene", merge="scene", typing=True)


def at_risk(game: BreakdownGame) -> tuple[Pro, ...]:
    """Return the Pros who still have a Snap or a Break to play."""
    conflict = game.conflict_at()
    done = {check.pro for check in conflict.checks}
    checked = (pro for pro in game.present if game.house.check == "everyone" or pro.id in conflict.pros)
    return tuple(pro for pro in checked if pro.due and pro.id not in done)


def pools_a_break_can_ease(pro: Pro) -> tuple[str, ...]:
    """Return the Pools that a Break may take a die from."""
    return tuple(pool.emotion for pool in pro.pools if 0 < pool.dice < BREAK_AT)


def check(game: BreakdownGame) -> Result[BreakdownGame]:
    """End the time for relief. If nobody is at risk, end the Conflict too."""
    game.conflict_at("narrate", "check", otherwise=_NOT_CHECKING)
    new = game.with_conflict(step="check")
    return Result(new, "the check") if at_risk(new) else _finish(new)


def snap(game: BreakdownGame, pro_id: str) -> Result[BreakdownGame]:
    return _record_check(game, Check(pro=pro_id, outcome="snap"), f"{game.name(pro_id)}’s Snap")


def waive_snap(game: BreakdownGame, pro_id: str) -> Result[BreakdownGame]:
    return _record_check(game, Check(pro=pro_id, outcome="waive"), f"waiving {game.name(pro_id)}’s Snap")


def break_down(game: BreakdownGame, pro_id: str, emotion: str = "") -> Result[BreakdownGame]:
    name, pools = game.name(pro_id), pools_a_break_can_ease(game.pro(pro_id))
    require(
        emotion in pools if pools else not emotion,
        f"A Break takes a die from one of {name}’s Pools that holds 1 to {BREAK_AT - 1}, if there is one.",
    )
    return _record_check(game, Check(pro=pro_id, outcome="break", emotion=emotion), f"{name}’s Break")


def retire_instead(game: BreakdownGame, pro_id: str) -> Result[BreakdownGame]:
    return _record_check(game, Check(pro=pro_id, outcome="retire"), f"Retiring {game.name(pro_id)}")


def _record_check(game: BreakdownGame, made: Check, name: str) -> Result[BreakdownGame]:
    conflict, pro = game.conflict_at("check", otherwise=_NOT_CHECKING), game.pro(made.pro)
    due = "snap" if made.outcome in ("snap", "waive") else "break"
    require(pro in at_risk(game) and pro.due == due, f"{game.name(pro.id)} does not {due.capitalize()}.")
    new = game.with_conflict(checks=(*conflict.checks, made.replace(scene=conflict.scene.strip())), scene="")
    return Result(new, name).then(check)


def _finish(game: BreakdownGame) -> Result[BreakdownGame]:
    """End the Conflict. Snaps and Breaks only take effect here, so going back has none to reverse."""
    conflict = game.conflict_at()
    pros = tuple(pro.replace(reliefs=relief.taken(game, pro.id)) for pro in game.pros)
    new = game.replace(pros=pros, conflict=None, conflicts=game.conflicts + 1)
    result = Result(new, "finishing the Conflict")
    for made in conflict.checks:
        result = result.then(bind(_play_check, made, conflict.tag(f"check/{made.pro}")))
    return result


def _play_check(game: BreakdownGame, made: Check, tag: str) -> Result[BreakdownGame]:
    pro = game.pro(made.pro)
    if made.outcome == "retire":
        result = retire(game, pro.id, "break")
        return result._replace(entries=(result.entries[0].replace(narration=made.scene, tag=tag),))
    if made.outcome == "waive":
        waived = SnapWaived(
            who=(pro.id,), pool=game.pool_id(pro.fullest.emotion), narration=made.scene, tag=tag
        )
        return Result(game, "", (waived,))
    new = game
    if made.outcome == "break":
        new = game.with_pro((pro.plus(made.emotion, -1) if made.emotion else pro).replace(broken=True))
    entry = (Snapped if made.outcome == "snap" else Broke)(
        who=(pro.id,),
        pool=game.pool_id(pro.fullest.emotion),
        dice=pro.fullest.dice,
        narration=made.scene,
        tag=tag,
    )
    return Result(new, "", (entry,))
