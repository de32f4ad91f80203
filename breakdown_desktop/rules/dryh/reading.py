"""Reads the dice as they stand: success and dominance, each with its reason (D4 to D8)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from .. import words
from ..dice import SIDES, Roll
from .characters import POOLS, Pool
from .conflict import Attempt, Coin, Conflict, Dominance, Score, Talent, roller
from .game import DryhGame, Edition
from .phrases import dominance_text, result_headline, score_text


@dataclass(frozen=True)
class PoolReading:
    """One pool after the coins."""

    pool: Pool
    roll: Roll
    """As it was rolled."""
    dice: tuple[int, ...]
    """From high to low. Of a roll told by its hits, only the dice that are known."""
    count: int
    hits: int
    coins: tuple[Coin, ...] = ()

    @classmethod
    def of(cls, pool: Pool, roll: Roll) -> "PoolReading":
        known = (roll.told_highest,) if roll.told_highest else tuple(sorted(roll.faces, reverse=True))
        return cls(pool, roll, known, roll.count, roll.hits)

    def after(self, coin: Coin) -> "PoolReading":
        if coin.use == "add":
            return replace(self, dice=(SIDES, *self.dice), count=self.count + 1)
        if coin.use == "remove":
            rest = (coin.uncovers,) if coin.uncovers else self.dice[1:]
            return replace(self, dice=rest, count=self.count - 1)
        # A 1 under dice that nobody entered must not pass for the next die down.
        dice = (*self.dice, 1) if len(self.dice) == self.count else self.dice
        return replace(self, dice=dice, count=self.count + 1, hits=self.hits + 1)

    @property
    def has_six(self) -> bool:
        return SIDES in self.dice

    @property
    def could_uncover(self) -> tuple[int, ...]:
        """List what the highest die could be once a 6 is removed, if that is not known."""
        if len(self.dice) > 1 or self.count == 1:
            return ()
        return (4, 5, 6) if self.count - 1 > self.hits else (1, 2, 3)


@dataclass(frozen=True)
class Reading:
    who: str
    pools: Mapping[Pool, PoolReading]
    """All four, though some may hold no dice."""
    success: bool
    """In a tied duel it is false for both, until the table picks."""
    score: Score
    dominant: Pool
    dominance: Dominance
    pays_despair: bool
    headline: str

    @property
    def tied(self) -> bool:
        return self.score.hits == self.score.rival

    @property
    def success_why(self) -> str:
        return score_text(self.score)

    @property
    def dominant_why(self) -> str:
        return dominance_text(self.dominant, self.dominance)

    @property
    def why(self) -> str:
        return words.sentences(self.success_why, self.dominant_why)


def with_talent(hits: int, talent: Talent | None, exhaustion: int) -> int:
    """Return the hits after any use of the Exhaustion talent (D5)."""
    if talent == "major":
        return hits + exhaustion
    return max(hits, exhaustion) if talent == "minor" else hits


def read(game: DryhGame, turn: int | None = None) -> Reading:
    """Read the attempt whose turn it is, or the one that `turn` names."""
    conflict = game.conflict_at(
        "result", "failure", "dominance", "toll", otherwise="Some dice have not been entered yet."
    )
    turn = conflict.turn if turn is None else turn
    attempt = conflict.attempts[turn]
    # There is one Pain roll, so what Despair did to it holds for everyone read afterwards.
    earlier = (
        coin for previous in conflict.attempts[:turn] for coin in previous.coins if coin.pool == "Pain"
    )
    coins = (*earlier, *attempt.coins)
    pools = _read_pools(conflict, attempt.who, coins)
    score, rival = _score(conflict, attempt, pools), conflict.rival_of(turn)
    success = score.hits >= score.pain
    if rival:
        against = _score(conflict, rival, _read_pools(conflict, rival.who, rival.coins)).hits
        success = score.hits > against or conflict.tie_winner == attempt.who
        score = score.replace(rival=against)
    dominant, dominance = _dominance(game.edition, pools)
    without_despair, _ = _dominance(
        game.edition, _read_pools(conflict, attempt.who, (c for c in coins if c.use == "hope"))
    )
    return Reading(
        who=attempt.who,
        pools=pools,
        success=success,
        score=score,
        dominant=dominant,
        dominance=dominance,
        pays_despair=dominant == "Pain" and (game.edition == "summary" or without_despair == "Pain"),
        headline=result_headline(
            game.name(attempt.who), success, dominant, game.name(rival.who) if rival else ""
        ),
    )


def verdict(game: DryhGame) -> tuple[str, str]:
    """Return the result as a sentence, and its reasons. A duel's covers both characters."""
    if not game.conflict_at().duel:
        reading = read(game)
        return f"{reading.headline}.", reading.why
    ahead, _ = _duel_order(game)
    return f"{_duel_headline(game)}.", f"{ahead.success_why} {_duel_dominance(game)}."


def standing(game: DryhGame) -> str:
    """Say in a clause all that a coin could change: who succeeds, and what dominates."""
    if game.conflict_at().duel:
        return f"{_duel_headline(game)}; {_duel_dominance(game)}"
    return read(game).headline


def _duel_order(game: DryhGame) -> list[Reading]:
    """Read both sides of a duel, with any winner first."""
    return sorted((read(game, 0), read(game, 1)), key=lambda reading: not reading.success)


def _duel_headline(game: DryhGame) -> str:
    ahead, behind = _duel_order(game)
    first, second = game.name(ahead.who), game.name(behind.who)
    return f"{first} beats {second}" if ahead.success else f"{first} and {second} tie"


def _duel_dominance(game: DryhGame) -> str:
    first, second = read(game, 0), read(game, 1)
    if first.dominant == second.dominant:
        return f"{first.dominant} dominates for both"
    return (
        f"{first.dominant} dominates for {game.name(first.who)}, "
        f"and {second.dominant} for {game.name(second.who)}"
    )


def _score(conflict: Conflict, attempt: Attempt, pools: Mapping[Pool, PoolReading]) -> Score:
    own = sum(reading.hits for reading in pools.values() if reading.pool != "Pain")
    talented = with_talent(own, attempt.talent, pools["Exhaustion"].roll.count)
    helped = sum(conflict.roll(roller(helper, "Discipline")).hits for helper in attempt.helpers)
    return Score(
        hits=talented + helped, from_talent=talented - own, from_help=helped, pain=pools["Pain"].hits
    )


def _read_pools(conflict: Conflict, who: str, coins: Iterable[Coin]) -> dict[Pool, PoolReading]:
    pools = {pool: PoolReading.of(pool, conflict.roll(roller(who, pool))) for pool in POOLS}
    for coin in coins:
        old = pools[coin.pool]
        pools[coin.pool] = replace(old.after(coin), coins=(*old.coins, coin))
    return pools


def _dominance(edition: Edition, pools: Mapping[Pool, PoolReading]) -> tuple[Pool, Dominance]:
    # Tuples compare as D8 does: die by die, and one that runs out loses. Ties keep their order.
    strength = {
        pool: reading.dice[:1] if edition == "summary" else reading.dice for pool, reading in pools.items()
    }
    winner, rival, *_ = sorted(POOLS, key=strength.__getitem__, reverse=True)
    best, next_best = strength[winner], strength[rival]
    if not best:
        return winner, Dominance()
    if best == next_best:
        tied = tuple(pool for pool in POOLS if strength[pool] == best and pool != winner)
        return winner, Dominance(rivals=tied, shared=best)
    if best[:1] != next_best[:1]:
        return winner, Dominance(deciding=best[:1])
    level = next(i for i in range(len(best)) if best[i : i + 1] != next_best[i : i + 1])
    if level == len(next_best):
        return winner, Dominance(rivals=(rival,), shared=best[:level], ran_out=True)
    return winner, Dominance(rivals=(rival,), shared=best[:level], deciding=(best[level], next_best[level]))
