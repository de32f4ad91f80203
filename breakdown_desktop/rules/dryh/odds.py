"""Exact odds of success and of each pool dominating, before any coin is spent. Nothing is sampled."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, prod

from ..dice import MAX_DICE, SIDES
from ..model import require
from .characters import FULL_DISCIPLINE, MAX_CHARACTERS, MAX_EXHAUSTION, POOLS, Pool
from .conflict import MAX_TEMPORARY_MADNESS, Attempt, Talent
from .game import DryhGame, Edition
from .reading import with_talent
from .rolling import declared_sizes

MAX_MADNESS = MAX_TEMPORARY_MADNESS + FULL_DISCIPLINE
MAX_HELP = (MAX_CHARACTERS - 1) * FULL_DISCIPLINE

Rivals = tuple[tuple[int, bool], ...]
"""Each rival pool's dice, and whether it loses a tie."""


@dataclass(frozen=True)
class RollPlan:
    """The dice in a roll. `madness` counts both kinds, and `help` is all the helpers' dice together."""

    edition: Edition
    discipline: int
    madness: int
    exhaustion: int
    pain: int | None
    talent: Talent | None = None
    help: int = 0
    rival: "RollPlan | None" = None
    """The other side of a duel. Neither side has Pain."""

    def __post_init__(self) -> None:
        for label, dice, least, most in (
            ("Discipline", self.discipline, 1, FULL_DISCIPLINE),
            ("Madness", self.madness, 0, MAX_MADNESS),
            ("Exhaustion", self.exhaustion, 0, MAX_EXHAUSTION),
            ("Pain", self.pain, 1, MAX_DICE),
            ("Help", self.help, 0, MAX_HELP),
        ):
            require(dice is None or least <= dice <= most, f"{label} is {least} to {most} dice, not {dice}.")


@dataclass(frozen=True)
class Odds:
    success: Fraction
    dominance: Mapping[Pool, Fraction]
    tie: Fraction | None = None
    """The chance that a duel is left for the table to decide. It is not part of `success`."""


def odds(plan: RollPlan) -> Odds:
    sizes = (plan.discipline, plan.madness, plan.exhaustion, plan.pain or 0)
    wins = _wins_by_highest if plan.edition == "summary" else _wins_die_by_die
    dominance: dict[Pool, Fraction] = {}
    for place, pool in enumerate(POOLS[:-1]):
        rivals = tuple((dice, other > place) for other, dice in enumerate(sizes) if other != place and dice)
        dominance[pool] = Fraction(wins(sizes[place], rivals, SIDES), SIDES ** sum(sizes))
    own = _hits(plan)
    against = _hits(plan.rival) if plan.rival else _plain_hits(sizes[-1])
    ways = own.total() * against.total()
    ahead = Fraction(sum(own[hits] * against[fewer] for hits in own for fewer in range(hits)), ways)
    level = Fraction(sum(own[hits] * against[hits] for hits in own), ways)
    if plan.rival:
        return Odds(ahead, dominance, level)
    return Odds(ahead + level, {**dominance, "Pain": 1 - sum(dominance.values(), Fraction())})


def roll_plans(game: DryhGame) -> dict[str, RollPlan]:
    """Return the roll being chosen, and the same roll with each extra die that can still be bought."""
    conflict = game.conflict
    if not conflict or conflict.step != "dice":
        return {}
    attempt, rival = conflict.attempt, conflict.rival_of(conflict.turn)
    plan = replace(_plan(game, attempt), rival=_plan(game, rival) if rival else None)
    found = {"As it stands": plan}
    if attempt.madness < MAX_TEMPORARY_MADNESS:
        found["+1 Madness"] = replace(plan, madness=plan.madness + 1)
    if not attempt.raised and game.may_raise(attempt.who) and plan.exhaustion < MAX_EXHAUSTION:
        found["+1 Exhaustion"] = replace(plan, exhaustion=plan.exhaustion + 1)
    return found


def success_by_pain(game: DryhGame, attempt: Attempt) -> dict[int, Fraction]:
    """Return the chance that the dice chosen so far succeed, at each number of Pain dice."""
    own, chances = _hits(_plan(game, attempt)), {}
    for pain in range(1, MAX_DICE + 1):
        against = _plain_hits(pain)
        ways = sum(own[hits] * against[matched] for hits in own for matched in range(hits + 1))
        chances[pain] = Fraction(ways, own.total() * against.total())
    return chances


def _plan(game: DryhGame, attempt: Attempt) -> RollPlan:
    sizes = declared_sizes(game.character(attempt.who), attempt)
    return RollPlan(
        game.edition,
        sizes["Discipline"],
        sizes["Madness"],
        sizes["Exhaustion"],
        game.conflict_at().pain,
        attempt.talent,
        sum(game.character(helper).discipline_dice for helper in attempt.helpers),
    )


def _hits(plan: RollPlan) -> Counter[int]:
    """Count the ways to make each number of hits, with the talent and any help."""
    own, helping = _plain_hits(plan.discipline + plan.madness + plan.exhaustion), _plain_hits(plan.help)
    ways: Counter[int] = Counter()
    for hits, helped in product(own, helping):
        ways[with_talent(hits, plan.talent, plan.exhaustion) + helped] += own[hits] * helping[helped]
    return ways


def _plain_hits(dice: int) -> Counter[int]:
    # Every die hits half the time, so each can be counted as a coin.
    return Counter({hits: comb(dice, hits) for hits in range(dice + 1)})


def _wins_by_highest(own: int, rivals: Rivals, sides: int) -> int:
    return sum(
        (top**own - (top - 1) ** own) * prod((top if loses_tie else top - 1) ** n for n, loses_tie in rivals)
        for top in range(1, sides + 1)
    )


@lru_cache(maxsize=8192)
def _wins_die_by_die(own: int, rivals: Rivals, top: int) -> int:
    """Count the winning rolls with no die above `top`.

    Comparing sorted dice is the same as comparing how many 6s each pool has, then how many 5s, and so on.
    At each face a rival either shows fewer and is beaten, or shows as many and stays in the race.
    """
    if not rivals:
        return int(top**own)
    if top == 0:
        return int(own == 0 and all(dice == 0 and loses_tie for dice, loses_tie in rivals))
    total = 0
    for shown in range(own + 1) if top > 1 else (own,):
        races: list[tuple[Rivals, int]] = [((), comb(own, shown))]
        for dice, loses_tie in rivals:
            fewer, level = _fewer(dice, shown, top), comb(dice, shown)
            beaten = [(left, ways * fewer) for left, ways in races if fewer]
            races = beaten + [
                ((*left, (dice - shown, loses_tie)), ways * level) for left, ways in races if level
            ]
        total += sum(ways * _wins_die_by_die(own - shown, left, top - 1) for left, ways in races)
    return total


@lru_cache(maxsize=2048)
def _fewer(dice: int, shown: int, top: int) -> int:
    """Count the rolls with no die above `top`, and fewer than `shown` dice at it."""
    return sum(comb(dice, n) * (top - 1) ** (dice - n) for n in range(min(shown, dice + 1)))
