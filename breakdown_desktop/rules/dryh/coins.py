"""Despair and Hope spent with the dice in view (D7). In a duel, `who` says whose dice a coin changes."""

from collections.abc import Mapping

from .. import words
from ..model import require
from ..moves import Result
from .characters import POOLS, Pool
from .conflict import Coin, CounterName
from .effects import add_effect
from .game import DryhGame
from .reading import PoolReading, read

HOPE_COMES_LATER = "Hope from this scene’s Despair can be spent only once the scene ends."
_NOT_NOW = "Coins change the dice only once all of them are in, and before the result is accepted."
_DESPAIR_TO_HOPE: Mapping[CounterName, int] = {"despair": -1, "hope": 1}


def add_six(game: DryhGame, pool: Pool, who: str = "") -> Result[DryhGame]:
    _despair_target(game, pool, who)
    return Result(_spend(game, who, Coin(use="add", pool=pool), _DESPAIR_TO_HOPE), "spending Despair")


def remove_six(game: DryhGame, pool: Pool, uncovers: int | None = None, who: str = "") -> Result[DryhGame]:
    """Spend Despair to remove a 6. `uncovers` is the next die down, if no faces were entered."""
    target = _despair_target(game, pool, who)
    require(target.has_six, f"{pool} shows no 6 to take.")
    if possible := target.could_uncover:
        faces = words.listed(map(str, possible), "or")
        require(uncovers in possible, f"Say which die is now highest in {pool}: {faces}.")
    coin = Coin(use="remove", pool=pool, uncovers=uncovers if possible else None)
    return Result(_spend(game, who, coin, _DESPAIR_TO_HOPE), "spending Despair")


def add_one(game: DryhGame, who: str = "") -> Result[DryhGame]:
    game.conflict_at("result", otherwise=_NOT_NOW)
    require(game.hope, "The players have no Hope to spend.")
    require(game.spendable_hope, HOPE_COMES_LATER)
    return Result(_spend(game, who, Coin(use="hope"), {"hope": -1}), "spending Hope")


def _turn_of(game: DryhGame, who: str) -> int:
    conflict = game.conflict_at("result", otherwise=_NOT_NOW)
    turn = conflict.turn_of(who) if who else conflict.turn
    require(conflict.duel or turn == conflict.turn, "Those dice are not the ones being read.")
    return turn


def _despair_target(game: DryhGame, pool: Pool, who: str) -> PoolReading:
    turn = _turn_of(game, who)
    require(game.despair, "The GM has no Despair to spend.")
    require(pool in POOLS, f"Despair changes {words.listed(POOLS, 'or')}, and nothing else.")
    target = read(game, turn).pools[pool]
    require(target.roll.count, f"No {pool} was rolled, so Despair cannot change it.")
    return target


def _spend(game: DryhGame, who: str, coin: Coin, by: Mapping[CounterName, int]) -> DryhGame:
    turn = _turn_of(game, who)
    attempt = game.conflict_at().attempts[turn]
    return add_effect(game, "coin", attempt.who, None, by).with_attempt(turn, coins=(*attempt.coins, coin))
