"""The roll: who rolls how many dice, and entering them (D3, D6)."""

from dataclasses import dataclass

from .. import words
from ..dice import Roll, rolls_for
from ..model import Refused, require
from ..moves import Result
from .characters import MAX_EXHAUSTION, Character, Pool
from .conflict import PAIN_ROLLER, Attempt, roller
from .game import DryhGame


@dataclass(frozen=True)
class Slot:
    """One handful of dice to be entered."""

    name: str
    roll: Roll
    needs_faces: bool
    """The hits and the highest die will not do, as the rulebook edition compares every die."""


def pool_sizes(character: Character, attempt: Attempt) -> dict[Pool, int]:
    """Count the dice in each pool, with Exhaustion as the sheet has it now."""
    return {
        "Discipline": character.discipline_dice,
        "Madness": character.permanent_madness + attempt.madness,
        "Exhaustion": character.exhaustion,
    }


def declared_sizes(character: Character, attempt: Attempt) -> dict[Pool, int]:
    """Count the dice in each pool before the roll, including a raise that is not yet on the sheet."""
    exhaustion = min(character.exhaustion + attempt.raised, MAX_EXHAUSTION)
    return {**pool_sizes(character, attempt), "Exhaustion": exhaustion}


def with_pools_counted(game: DryhGame) -> DryhGame:
    """Give every pool a roll. Entered dice are kept where a pool's size has not changed."""
    conflict = game.conflict_at()
    counts = {PAIN_ROLLER: conflict.pain or 0}
    for attempt in conflict.attempts:
        for pool, dice in pool_sizes(game.character(attempt.who), attempt).items():
            counts[roller(attempt.who, pool)] = dice
        for helper in attempt.helpers:
            counts[roller(helper, "Discipline")] = game.character(helper).discipline_dice
    return game.with_conflict(rolls=rolls_for(counts.items(), conflict.rolls))


def slots(game: DryhGame) -> tuple[Slot, ...]:
    """List the pools that have dice, in the order of entry: each character, their helpers, then Pain."""
    conflict = game.conflict
    if not conflict or not conflict.reached("roll"):
        return ()
    faces = game.edition == "rulebook"
    found = []
    for attempt in conflict.attempts:
        who = attempt.who
        for pool in pool_sizes(game.character(who), attempt):
            name = f"{game.name(who)}’s {pool}" if len(conflict.party) > 1 else pool
            found.append(Slot(name, conflict.roll(roller(who, pool)), faces))
        for helper in attempt.helpers:
            roll = conflict.roll(roller(helper, "Discipline"))
            found.append(Slot(f"{game.name(helper)}, helping", roll, False))
    found.append(Slot("Pain", conflict.roll(PAIN_ROLLER), faces))
    return tuple(slot for slot in found if slot.roll.count)


def rolls(game: DryhGame) -> tuple[Roll, ...]:
    return tuple(slot.roll for slot in slots(game))


def set_roll(game: DryhGame, roll: Roll) -> Result[DryhGame]:
    """Record one roller's dice so far. The last die moves on to the result."""
    conflict, slot = game.conflict_at(), _slot(game, roll.roller, roll.count)
    require(
        roll.told_hits is None or not slot.needs_faces,
        f"The rulebook edition compares pools die by die, so enter every face of {slot.name}.",
    )
    state = game.with_conflict(
        rolls=tuple(roll if old.roller == roll.roller else old for old in conflict.rolls)
    )
    if state.conflict_at().rolled:
        state = read_dice(state).state
    return Result(state, "entering dice", merge=conflict.tag("dice"))


def read_dice(game: DryhGame) -> Result[DryhGame]:
    """Go on to the result with the dice already entered."""
    conflict = game.conflict_at("roll", otherwise="There are no dice waiting to be read.")
    require(conflict.rolled, "Some dice have not been entered yet.")
    return Result(game.with_conflict(step="result"), "reading the dice")


def _slot(game: DryhGame, roller_id: str, dice: int) -> Slot:
    game.conflict_at("roll", otherwise="It is not time to roll.")
    for slot in slots(game):
        if slot.roll.roller == roller_id:
            require(dice == slot.roll.count, f"{slot.name}: {words.dice(slot.roll.count)}, not {dice}.")
            return slot
    raise Refused("Nobody rolls those dice in this conflict.")
