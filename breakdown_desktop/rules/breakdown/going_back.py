"""Going back through a Conflict with the dice kept, or abandoning it.

Each effect is reversed, not restored from a snapshot, so that a correction made meanwhile stands.
"""

from collections.abc import Iterable

from ..figures import Change, stepped_back
from ..model import require
from ..moves import Result
from .adjustments import choices_for
from .conflict import STEPS, Conflict
from .game import BreakdownGame
from .rolling import NO_PICKS

_BACK = "going back"


def back(game: BreakdownGame) -> Result[BreakdownGame]:
    """Take back the last thing decided. At the first step, abandon the Conflict."""
    conflict = game.conflict_at()
    match conflict.step:
        case "stakes":
            return abandon(game)
        case "approach" if conflict.approaches:
            new = game.with_conflict(approaches=conflict.approaches[:-1], **NO_PICKS)
        case "approach":
            new = game.with_conflict(initiator=None, step="stakes")
            return Result(new, _BACK, withdrawn=(conflict.tag("start"),))
        case "result" if _last_pick(conflict):
            new = game.with_conflict(**_last_pick(conflict))
        case "result":
            new = game.with_conflict(
                read_at_table=False, step="approach" if conflict.darkness_dice is None else "roll"
            )
        case "adjust" if conflict.adjustments:
            new = game.with_conflict(adjustments=conflict.adjustments[:-1])
        case "adjust":
            new = game.with_conflict(step="result", winner=None, tone=None, **_last_pick(conflict))
        case "narrate":
            return (
                _undo_relief(game, conflict)
                if conflict.reliefs
                else _undo_adjustments(game, conflict).then(back)
            )
        case "check" if conflict.checks:
            new = game.with_conflict(checks=conflict.checks[:-1], scene=conflict.checks[-1].scene)
        case step:
            # A step that has changed nothing needs no case of its own.
            new = game.with_conflict(step=STEPS[STEPS.index(step) - 1])
    return Result(new, _BACK)


def to_dice(game: BreakdownGame) -> Result[BreakdownGame]:
    """Go back from the result to the roll, dropping any choice of winner or Tone."""
    game.conflict_at("result", otherwise="The dice can only be changed before the adjustments.")
    return back(game.with_conflict(**NO_PICKS))


def take_back_seize(game: BreakdownGame) -> Result[BreakdownGame]:
    conflict = game.conflict_at()
    require(
        conflict.seizes and not conflict.reached("adjust"), "There is no Seize to take back at this step."
    )
    *earlier, last = conflict.seizes
    new = _reversed(game, last.changes).with_conflict(seizes=tuple(earlier))
    return Result(new, "taking back the Seize", withdrawn=(conflict.tag(f"seize/{len(earlier)}"),))


def abandon(game: BreakdownGame) -> Result[BreakdownGame]:
    """End the Conflict as if it had never begun."""
    first = game.conflict_at()
    result = Result(game, "abandoning the Conflict", withdrawn=(first.tag("start"), first.tag("scene")))
    while (conflict := result.state.conflict_at()).reached("adjust") or conflict.seizes:
        result = result.then(back if conflict.reached("adjust") else take_back_seize)
    return result.then(lambda state: Result(state.replace(conflict=None), ""))


def _last_pick(conflict: Conflict) -> dict[str, None]:
    made = [pick for pick in NO_PICKS if getattr(conflict, pick) is not None]
    return dict.fromkeys(made[-1:])


def _undo_relief(game: BreakdownGame, conflict: Conflict) -> Result[BreakdownGame]:
    *earlier, last = conflict.reliefs
    new = _reversed(game, last.changes).with_conflict(reliefs=tuple(earlier))
    tag = conflict.tag(f"relief/{len(earlier)}")
    return Result(new, _BACK, withdrawn=(tag, f"{tag}/{last.pro}"))


def _undo_adjustments(game: BreakdownGame, conflict: Conflict) -> Result[BreakdownGame]:
    new = _reversed(game, conflict.changes)
    chosen = tuple(made for made in conflict.adjustments if len(choices_for(new, made.pro)) > 1)
    new = new.with_conflict(step="adjust", adjustments=chosen, changes=())
    recoveries = (conflict.tag(f"recovered/{pro}") for pro in conflict.pros)
    return Result(new, _BACK, withdrawn=(conflict.tag("result"), *recoveries))


def _reversed(game: BreakdownGame, changes: Iterable[Change]) -> BreakdownGame:
    return game.with_figures(stepped_back(game.figures(), changes))
