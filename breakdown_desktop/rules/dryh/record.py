"""The journal's entries for a conflict. It follows from the state, so going back rewrites it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ..dice import PoolRoll
from ..journal import Entry, Scene, SnapWaived
from ..moves import Result
from .characters import POOLS
from .conflict import Cause, Conflict, roller
from .entries import Attempted, Crashed, Faced, LostControl
from .game import DryhGame
from .reading import read

_TOLLS: tuple[Cause, ...] = ("snap", "crash", "waiver")


def journalled_result(old: DryhGame, new: DryhGame, name: str) -> Result[DryhGame]:
    """Build the result of a move within a conflict, with whatever it changes in the journal."""
    before = {entry.tag: entry for entry in _entries(old)}
    after = {entry.tag: entry for entry in _entries(new)}
    written = tuple(entry for tag, entry in after.items() if entry != before.get(tag))
    return Result(new, name, written, tuple(tag for tag in before if tag not in after))


def out_of_control(entries: Sequence[Entry]) -> set[str]:
    """Return who has snapped in the scene under way (D11)."""
    scene = takewhile(lambda entry: not _ends_loss_of_control(entry), reversed(entries))
    return {who for entry in scene if entry.kind == "snap" and not entry.struck for who in entry.who}


def _ends_loss_of_control(entry: Entry) -> bool:
    """Say whether the scene changes here. That of another's snap or crash carries it on."""
    return entry.kind == "scene_end" or (isinstance(entry, Scene) and not entry.occasion)


def _entries(game: DryhGame) -> Iterator[Entry]:
    conflict = game.conflict
    if not conflict or not conflict.reached("roll"):
        return
    yield Faced(
        who=conflict.party,
        pain=conflict.pain or 0,
        duel=conflict.duel,
        attempts=tuple(attempt.without_words().replace(coins=()) for attempt in conflict.attempts),
        stakes=conflict.stakes,
        opposition=conflict.opposition,
        tag=conflict.tag("conflict"),
    )
    if conflict.reached("result"):
        for turn in range(conflict.turn + conflict.reached("failure")):
            yield from _outcome(game, conflict, turn)


def _outcome(game: DryhGame, conflict: Conflict, turn: int) -> Iterator[Entry]:
    attempt, reading = conflict.attempts[turn], read(game, turn)
    who, effects = attempt.who, conflict.effects_on(attempt.who)
    paid = [effect for effect in effects if effect.cause in ("coin", "failure", "dominance")]
    rival = conflict.rival_of(turn)
    yield Attempted(
        who=(who, *attempt.helpers),
        success=reading.success,
        rival=rival.who if rival else None,
        score=reading.score,
        pool=reading.dominant,
        dominance=reading.dominance,
        coins=attempt.coins,
        outcomes=tuple(effect.outcome for effect in paid if effect.outcome),
        rolls=_rolls(conflict, turn),
        narration=attempt.narration,
        loss=attempt.loss,
        tag=conflict.tag(f"result/{turn}"),
    )
    causes = {effect.cause for effect in effects}
    # The step has one field, so its words go to one entry.
    told = next((cause for cause in _TOLLS if cause in causes), None)
    for effect in effects:
        entry: Entry
        narration = attempt.toll_narration if effect.cause == told else ""
        if effect.cause == "waiver":
            tag = conflict.tag(f"waiver/{turn}")
            yield SnapWaived(who=(who,), pool="Madness", narration=narration, tag=tag)
        if effect.cause == "snap":
            entry = LostControl(pool="Madness", nightmare=effect.outcome == "nightmare")
        elif effect.cause == "crash":
            entry = Crashed(pool="Exhaustion", exhaustion=effect.exhaustion)
        else:
            continue
        yield entry.replace(
            who=(who,),
            narration=narration,
            tag=conflict.tag(f"{effect.cause}/{turn}"),
        )


def _rolls(conflict: Conflict, turn: int) -> tuple[PoolRoll, ...]:
    """List an attempt's rolls. Everybody faces the same Pain, so only the first result records it."""
    attempt = conflict.attempts[turn]
    rollers = [(attempt.who, pool) for pool in POOLS if pool != "Pain" or turn == 0]
    rollers += [(helper, "Discipline") for helper in attempt.helpers]
    rolls = (PoolRoll(pool=pool, roll=conflict.roll(roller(who, pool))) for who, pool in rollers)
    return tuple(rolled for rolled in rolls if rolled.roll.count)
