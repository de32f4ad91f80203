"""Changes a sheet or the coins in a way that can be taken back, whatever is corrected in between."""

from collections.abc import Iterable, Mapping

from ..journal import Change
from .characters import FULL_DISCIPLINE, MAX_EXHAUSTION, Character, Response
from .conflict import Cause, Counter, Effect, Outcome, Shift
from .entries import Moved
from .game import MAX_COINS, DryhGame

CHECKED: Mapping[Response, Counter] = {"fight": "checked_fight", "flight": "checked_flight"}
POOL_NAMES: Mapping[Counter, str] = {
    "discipline": "Discipline",
    "permanent_madness": "Madness",
    "exhaustion": "Exhaustion",
}
"""The counters that the journal follows, and their pools' names."""
_COINS = ("despair", "hope")


def value(game: DryhGame, who: str, counter: Counter) -> int:
    return int(getattr(game if counter in _COINS else game.character(who), counter))


def move_counters(game: DryhGame, who: str, by: Mapping[Counter, int]) -> DryhGame:
    """Move each counter as far as its bounds allow."""
    character = game.character(who)
    new = {c: max(0, min(_maximum(character, c), value(game, who, c) + step)) for c, step in by.items()}
    coins: dict[str, int] = {counter: n for counter, n in new.items() if counter in _COINS}
    sheet: dict[str, int] = {counter: n for counter, n in new.items() if counter not in _COINS}
    return game.with_character(character.replace(**sheet)).replace(**coins)


def add_effect(
    game: DryhGame, cause: Cause, who: str, outcome: Outcome | None, by: Mapping[Counter, int]
) -> DryhGame:
    """Move the counters, and record the effect in the conflict so that it can be taken back."""
    new = move_counters(game, who, by)
    every = (Shift(counter=c, before=value(game, who, c), after=value(new, who, c)) for c in by)
    shifts = tuple(shift for shift in every if shift.before != shift.after)
    effect = Effect(
        cause=cause,
        who=who,
        outcome=outcome,
        exhaustion=game.character(who).exhaustion if cause == "crash" else 0,
        shifts=shifts,
    )
    return new.with_conflict(effects=(*game.conflict_at().effects, effect))


def without_last_effect(game: DryhGame) -> DryhGame:
    effects = game.conflict_at().effects
    if not effects:
        return game
    last = effects[-1]
    restored = move_counters(
        game, last.who, {shift.counter: shift.before - shift.after for shift in last.shifts}
    )
    return restored.with_conflict(effects=effects[:-1])


def without_effects(game: DryhGame, *causes: Cause) -> DryhGame:
    """Take back the latest effects while they have one of `causes`, or all if none is given."""
    for effect in reversed(game.conflict_at().effects):
        if causes and effect.cause not in causes:
            break
        game = without_last_effect(game)
    return game


def journal_changes(effects: Iterable[Effect]) -> tuple[Change, ...]:
    return tuple(
        Change(who=effect.who, pool=POOL_NAMES[shift.counter], before=shift.before, after=shift.after)
        for effect in effects
        for shift in effect.shifts
        if shift.counter in POOL_NAMES
    )


def moved_counters(effects: Iterable[Effect]) -> tuple[Moved, ...]:
    """List what the effects did beyond the pools."""
    return tuple(
        Moved(counter=shift.counter, by=shift.after - shift.before)
        for effect in effects
        for shift in effect.shifts
        if shift.counter not in POOL_NAMES
    )


def pool_changes(old: Character, new: Character) -> tuple[Change, ...]:
    return tuple(
        Change(who=old.id, pool=pool, before=before, after=after)
        for (pool, before), (_, after) in zip(old.pools, new.pools, strict=True)
        if before != after
    )


def _maximum(character: Character, counter: Counter) -> int:
    return {
        "discipline": FULL_DISCIPLINE,
        "permanent_madness": FULL_DISCIPLINE,
        "exhaustion": MAX_EXHAUSTION,
        "checked_fight": character.fight,
        "checked_flight": character.flight,
        "asleep": 1,
        "despair": MAX_COINS,
        "hope": MAX_COINS,
    }[counter]
