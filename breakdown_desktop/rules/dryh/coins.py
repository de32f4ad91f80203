"""Despair and Hope spent with the dice in view (D7)."""

from collections.abc import Mapping

from .. import words
from ..model import require
from ..moves import Result
from .characters import POOLS, Pool
from .conflict import Coin, Counter
from .effects import add_effect
from .game import DryhGame
from .reading import PoolReading, read

_NOT_NOW = "Coins change the dice only once all of them are in, and before the result is accepted."
_DESPAIR_TO_HOPE: Mapping[Counter, int] = {"despair": -1, "hope": 1}


def add_six(game: DryhGame, pool: Pool) -> Result[DryhGame]:
    _despair_target(game, pool)
    return Result(_spend(game, Coin(use="add", pool=pool), _DESPAIR_TO_HOPE), "spending Despair")


def remove_six(game: DryhGame, pool: Pool, uncovers: int | None = None) -> Result[DryhGame]:
    """Spend Despair to remove a 6. `uncovers` is the next die down, if no faces were entered."""
    target = _despair_target(game, pool)
    require(target.has_six, f"{pool} shows no 6 to take.")
    if possible := target.could_uncover:
        faces = words.listed(map(str, possible), "or")
        require(uncovers in possible, f"Say which die is now highest in {pool}: {faces}.")
    coin = Coin(use="remove", pool=pool, uncovers=uncovers if possible else None)
    return Result(_spend(game, coin, _DESPAIR_TO_HOPE), "spending Despair")


def add_one(game: DryhGame) -> Result[DryhGame]:
    game.conflict_at("result", otherwise=_NOT_NOW)
    require(game.hope, "The players have no Hope to spend.")
    return Result(_spend(game, Coin(use="hope"), {"hope": -1}), "spending Hope")


def _despair_target(game: DryhGame, pool: Pool) -> PoolReading:
    game.conflict_at("result", otherwise=_NOT_NOW)
    require(game.despair, "The GM has no Despair to spend.")
    require(pool in POOLS, f"Despair changes {words.listed(POOLS, 'or')}, and nothing else.")
    target = read(game).pools[pool]
    require(target.roll.count, f"No {pool} was rolled, so Despair cannot change it.")
    return target


def _spend(game: DryhGame, coin: Coin, by: Mapping[Counter, int]) -> DryhGame:
    attempt = game.conflict_at().attempt
    return add_effect(game, "coin", attempt.who, None, by).with_attempt(coins=(*attempt.coins, coin))
