"""Giving the roll, and the table's choices in reading it (B9 to B13)."""

from .. import words
from ..dice import Roll, rolls_for
from ..model import Refused, require
from ..moves import Result
from .approaches import dice_in, fix
from .game import BreakdownGame
from .pros import DARKNESS
from .reading import read

_NOT_ROLLING = "It is not time to roll."
_NOT_READING = "There is no roll to read at this step."
NO_PICKS = {"winner_pick": None, "darkness_yields": None, "tone_pick": None}


def rolls(game: BreakdownGame) -> tuple[Roll, ...]:
    """Return a roll for every party, in order. Entered dice are kept while their number still fits."""
    conflict = game.conflict_at()
    if conflict.reached("result") and not conflict.read_at_table:
        return conflict.rolls
    counts = {approach.pro: dice_in(game, approach) for approach in conflict.approaches}
    if conflict.darkness_dice:
        counts[DARKNESS] = conflict.darkness_dice
    return rolls_for(counts.items(), conflict.rolls)


def set_roll(game: BreakdownGame, roll: Roll) -> Result[BreakdownGame]:
    """Record one roller's dice so far. The last die moves on to the result."""
    game.conflict_at("roll", otherwise=_NOT_ROLLING)
    count = _roll_of(game, roll.roller).count
    require(roll.count == count, f"{game.name(roll.roller)} rolls {words.dice(count)}.")
    given = tuple(roll if old.roller == roll.roller else old for old in rolls(game))
    result = Result(game.with_conflict(rolls=given, **NO_PICKS), "roll", merge="roll")
    return result.then(read_dice) if all(entered.complete for entered in given) else result


def read_dice(game: BreakdownGame) -> Result[BreakdownGame]:
    game.conflict_at("roll", otherwise=_NOT_ROLLING)
    given = rolls(game)
    for roll in given:
        require(roll.complete, f"{game.name(roll.roller)}’s dice are not all in.")
    require(any(roll.count for roll in given), "Somebody must roll a die.")
    return Result(game.with_conflict(rolls=given, step="result"), "reading the dice")


def read_at_table(game: BreakdownGame) -> Result[BreakdownGame]:
    """Skip the dice, to record only the winner and the Tone."""
    conflict = game.conflict_at("approach", "roll", otherwise=_NOT_ROLLING)
    if conflict.step == "approach":
        return fix(game.with_conflict(**NO_PICKS), None)._replace(name="skipping the dice")
    return Result(game.with_conflict(read_at_table=True, step="result", **NO_PICKS), "skipping the dice")


def pick_winner(game: BreakdownGame, winner: str) -> Result[BreakdownGame]:
    game.conflict_at("result", otherwise=_NOT_READING)
    require(winner in read(game).winners, f"{game.name(winner)} is not among those who can win this roll.")
    return Result(game.with_conflict(winner_pick=winner), "choice of winner")


def yield_tone(game: BreakdownGame, yields: bool) -> Result[BreakdownGame]:
    game.conflict_at("result", otherwise=_NOT_READING)
    require(not yields or read(game).may_yield, "Darkness can only yield when it ties for the highest die.")
    return Result(game.with_conflict(darkness_yields=yields), "choice of Tone")


def pick_tone(game: BreakdownGame, tone: str) -> Result[BreakdownGame]:
    game.conflict_at("result", otherwise=_NOT_READING)
    require(tone in read(game).tones, f"{tone} does not have the highest die.")
    return Result(game.with_conflict(tone_pick=tone), "choice of Tone")


def _roll_of(game: BreakdownGame, roller: str) -> Roll:
    for roll in rolls(game):
        if roll.roller == roller:
            return roll
    raise Refused(f"{game.name(roller)} is not in this Conflict.")
