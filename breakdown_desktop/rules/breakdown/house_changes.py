"""Changing the house rules of a campaign that already has Pros."""

from collections.abc import Mapping, Sequence
from itertools import chain, count

from .. import words
from ..moves import Result
from .entries import EmotionChange, HouseChanged
from .game import BreakdownGame, Emotion
from .house import HouseRules
from .house_wording import SWITCHES, is_on
from .pros import Pro
from .roster import check_no_conflict, starting_pools


def set_house(game: BreakdownGame, house: HouseRules) -> Result[BreakdownGame]:
    """Change the house rules.

    Pros keep their dice. A new Pool starts as its role does, and a changed Maximum reaches every Pro.
    """
    if house == game.house:
        return Result(game, "")
    if any(
        getattr(house, rule) != getattr(game.house, rule) for rule in ("emotions", "roles", "no_maximums")
    ):
        check_no_conflict(game)
    renamed = _renamed(game.house, house)
    new = game.replace(
        house=house,
        emotions=_emotions(game, house, renamed),
        pros=tuple(_with_new_pools(pro, game.house, house, renamed) for pro in game.pros),
    )
    return Result(new, "change of house rules", (_entry(game, new, renamed),))


def _emotions(game: BreakdownGame, house: HouseRules, renamed: Mapping[str, str]) -> tuple[Emotion, ...]:
    """Keep each Emotion's id through a rename. A new one never takes an id that the journal has used."""
    known = {emotion.id: emotion for emotion in game.emotions}
    for name in game.house.emotions:
        of = game.pool_id(name)
        known[of] = Emotion(id=of, name=renamed.get(name, name), dropped=name not in renamed)
    for name in house.emotions:
        if name not in renamed.values():
            ids = chain([name], (f"{name[:40]} {n}" for n in count(2)))
            of = next(free for free in ids if free not in known)
            known[of] = Emotion(id=of, name=name)
    return tuple(known.values())


def _entry(old: BreakdownGame, new: BreakdownGame, renamed: Mapping[str, str]) -> HouseChanged:
    was, house = old.house, new.house
    gone = (EmotionChange(old=e, new=renamed.get(e, "")) for e in was.emotions if renamed.get(e) != e)
    added = (EmotionChange(new=emotion) for emotion in house.emotions if emotion not in renamed.values())
    switched = [rule for rule, value in house if rule in SWITCHES and value != getattr(was, rule)]
    return HouseChanged.model_validate(
        {
            "emotions": () if house.emotions == was.emotions else house.emotions,
            "emotion_changes": (*gone, *added),
            "roles": () if house.roles == was.roles else house.roles,
            "ties": None if house.ties == was.ties else house.ties,
            "turned_on": [rule for rule in switched if is_on(house, rule)],
            "turned_off": [rule for rule in switched if not is_on(house, rule)],
        }
    )


def losses(old: BreakdownGame, new: BreakdownGame) -> list[str]:
    """Describe the dice that a change of house rules takes from Pros in play."""
    renamed, lines = _renamed(old.house, new.house), []
    for pro in old.in_play:
        left = {pool.emotion: pool.dice for pool in new.pro(pro.id).pools}
        gone = ((pool, pool.dice - left.get(renamed.get(pool.emotion, ""), 0)) for pool in pro.pools)
        if lost := [f"{dice} {pool.emotion}" for pool, dice in gone if dice > 0]:
            lines.append(f"{old.name(pro.id)} loses {words.listed(lost)}.")
    return lines


def carried_order(order: Sequence[str], old: HouseRules, new: HouseRules) -> tuple[str, ...]:
    """Return each role's Emotion under new house rules."""
    renamed = _renamed(old, new)
    kept = [renamed[emotion] for emotion in order if emotion in renamed]
    # New Pools take the middle roles, so that nobody's Overwhelming or Vulnerable Pool changes.
    return (*kept[:-1], *(emotion for emotion in new.emotions if emotion not in kept), *kept[-1:])


def _renamed(old: HouseRules, new: HouseRules) -> dict[str, str]:
    """Map each old Emotion that survives to its own name, or to the next new name."""
    gone = [emotion for emotion in old.emotions if emotion not in new.emotions]
    come = [emotion for emotion in new.emotions if emotion not in old.emotions]
    return {e: e for e in old.emotions if e in new.emotions} | dict(zip(gone, come, strict=False))


def _with_new_pools(pro: Pro, old: HouseRules, new: HouseRules, renamed: Mapping[str, str]) -> Pro:
    kept = {renamed[pool.emotion]: pool for pool in pro.pools if pool.emotion in renamed}
    order = carried_order([pool.emotion for pool in pro.pools], old, new)
    granted = {pool.emotion: role.maximum for pool, role in zip(pro.pools, old.roles, strict=True)}
    pools = []
    for fresh in starting_pools(new, order):
        was = kept.get(fresh.emotion, fresh)
        # A Maximum that was earned between sessions stays, unless the house has changed that role's.
        own = old.no_maximums == new.no_maximums and granted.get(was.emotion) == fresh.maximum
        maximum = was.maximum if own else fresh.maximum
        pools.append(fresh.replace(dice=min(was.dice, maximum), maximum=maximum))
    return pro.replace(pools=tuple(pools)).eased_from(pro)
