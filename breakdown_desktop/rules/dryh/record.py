"""What the journal says about a conflict. It follows from the state, so going back rewrites it."""

from collections.abc import Iterator
from itertools import takewhile

from .. import words
from ..dice import NamedRoll
from ..journal import Entry, GameSession, net_changes
from ..moves import Result
from .characters import POOLS
from .conflict import Attempt, Conflict, roller
from .effects import journal_changes
from .game import DryhGame
from .reading import read


def journalled_result(old: DryhGame, new: DryhGame, name: str) -> Result[DryhGame]:
    """Build the result of a move within a conflict, with whatever it changes in the journal."""
    before = {entry.tag: entry for entry in _entries(old)}
    after = {entry.tag: entry for entry in _entries(new)}
    withdrawn = [tag for tag in before if tag not in after]
    written: list[Entry] = []
    moving = False
    for tag, entry in after.items():
        # New numbers go to the end of the journal, after any correction made in the meantime.
        moving = moving or (tag in before and entry.changes != before[tag].changes)
        if moving and tag in before:
            withdrawn.append(tag)
        # What follows a rewritten entry is written again too, so that the times stay in order.
        if written or entry != before.get(tag):
            written.append(entry)
    return Result(new, name, (*written, *_taken_back(old, new)), tuple(withdrawn))


def out_of_control(session: GameSession) -> set[str]:
    """Return who has snapped in the scene under way (D11)."""
    scene = takewhile(lambda entry: entry.kind not in ("scene", "scene_end"), reversed(session.entries))
    return {entry.subject for entry in scene if entry.kind == "snap"}


def _entries(game: DryhGame) -> Iterator[Entry]:
    conflict = game.conflict
    if not conflict or not conflict.reached("roll"):
        return
    facing = [game.name(attempt.who) for attempt in conflict.attempts]
    pain = f"{conflict.pain} Pain"
    named = words.shortened(conflict.opposition, 200)
    against = f"{named} ({pain})" if named else pain
    yield Entry(
        kind="conflict",
        text=f"{words.listed(facing)} {'faces' if len(facing) == 1 else 'face'} {against}",
        detail=words.sentences(*(declared(game, attempt) for attempt in conflict.attempts)),
        who=conflict.party,
        stakes=conflict.stakes,
        changes=journal_changes(effect for effect in conflict.effects if effect.cause == "raise"),
        tag=conflict.tag("conflict"),
    )
    if conflict.reached("result"):
        for turn in range(conflict.turn + conflict.reached("failure")):
            yield from _outcome(game, conflict, turn)


def declared(game: DryhGame, attempt: Attempt) -> str:
    """Describe what a character puts into a roll beyond their usual dice, if anything."""
    helpers = words.listed(map(game.name, attempt.helpers))
    parts = (
        ("raises Exhaustion", attempt.raised),
        (f"takes {words.count(attempt.madness, 'Madness die', 'Madness dice')}", attempt.madness),
        (f"makes a {attempt.talent} use of the Exhaustion talent", attempt.talent),
        ("uses the Madness talent", attempt.madness_talent),
        (f"has help from {helpers}", helpers),
    )
    done = words.listed(text for text, holds in parts if holds)
    return f"{game.name(attempt.who)} {done}." if done else ""


def _outcome(game: DryhGame, conflict: Conflict, turn: int) -> Iterator[Entry]:
    attempt, reading = conflict.attempts[turn], read(game, turn)
    who, effects = attempt.who, conflict.effects_on(attempt.who)
    coins = [effect.text for effect in effects if effect.cause == "coin"]
    costs = [effect for effect in effects if effect.cause in ("failure", "dominance")]
    yield Entry(
        kind="result",
        text=reading.headline,
        detail=words.sentences(*coins, reading.why, *(effect.text for effect in costs)),
        who=(who, *attempt.helpers),
        subject=who if reading.success else "",
        stakes=conflict.stakes,
        pool=reading.dominant,
        changes=journal_changes(costs),
        rolls=_rolls(game, conflict, turn),
        tag=conflict.tag(f"result/{turn}"),
    )
    if attempt.narration.strip():
        tag = conflict.tag(f"narration/{turn}")
        yield Entry(kind="narration", text=attempt.narration.strip(), who=(who,), tag=tag)
    for effect in effects:
        if effect.cause == "snap" or effect.cause == "crash":
            lost = any(shift.counter == "discipline" and shift.after == 0 for shift in effect.shifts)
            verb = "crashed" if effect.cause == "crash" else "snapped"
            yield Entry(
                kind=effect.cause,
                text=f"{game.name(who)} {verb}{' and became a Nightmare' if lost else ''}",
                detail=effect.text,
                who=(who,),
                subject=who,
                pool="Exhaustion" if effect.cause == "crash" else "Madness",
                changes=journal_changes([effect]),
                tag=conflict.tag(f"{effect.cause}/{turn}"),
            )


def _rolls(game: DryhGame, conflict: Conflict, turn: int) -> tuple[NamedRoll, ...]:
    """List an attempt's rolls. Everybody faces the same Pain, so only the first result records it."""
    attempt = conflict.attempts[turn]
    pools = (pool for pool in POOLS if pool != "Pain" or turn == 0)
    named = [NamedRoll(name=pool, pool=pool, roll=conflict.roll(roller(attempt.who, pool))) for pool in pools]
    for helper in attempt.helpers:
        roll = conflict.roll(roller(helper, "Discipline"))
        named.append(NamedRoll(name=f"{game.name(helper)}, helping", pool="Discipline", roll=roll))
    return tuple(named_roll for named_roll in named if named_roll.roll.count)


def _taken_back(old: DryhGame, new: DryhGame) -> Iterator[Entry]:
    """Yield a correction for each undone change that a later correction had built on."""
    if not old.conflict:
        return
    kept = len(new.conflict.effects) if new.conflict else 0
    undone = Entry(kind="correction", text="", changes=journal_changes(old.conflict.effects[kept:]))
    for change in net_changes([undone]):
        before, after = (dict(game.character(change.who).pools)[change.pool] for game in (old, new))
        if before not in (change.after, after):
            yield undone.replace(
                text=f"{new.name(change.who)}’s {change.pool} went from {before} to {after}",
                detail="Part of a conflict was taken back after a correction.",
                who=(change.who,),
                changes=(change.replace(before=before, after=after),),
            )
