"""Changes a sheet or the coins in a way that can be taken back, whatever is corrected in between."""

from collections.abc import Mapping

from .characters import NUMBERS, Response
from .conflict import Cause, CounterName, Effect, Outcome, Shift
from .game import MAX_COINS, DryhGame

CHECKED: Mapping[Response, CounterName] = {"fight": "checked_fight", "flight": "checked_flight"}
COINS: tuple[CounterName, ...] = ("despair", "hope")


def value(game: DryhGame, who: str, counter: CounterName) -> int:
    return int(getattr(game if counter in COINS else game.character(who), counter))


def move_counters(game: DryhGame, who: str, by: Mapping[CounterName, int]) -> DryhGame:
    """Move each counter as far as its bounds allow. Coins are nobody's, so `who` may be empty for them."""
    for counter, step in by.items():
        new: dict[str, int] = {
            counter: max(0, min(_maximum(game, who, counter), value(game, who, counter) + step))
        }
        game = (
            game.replace(**new)
            if counter in COINS
            else game.with_character(game.character(who).replace(**new))
        )
    return game


def add_effect(
    game: DryhGame, cause: Cause, who: str, outcome: Outcome | None, by: Mapping[CounterName, int]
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


def _maximum(game: DryhGame, who: str, counter: CounterName) -> int:
    if counter in COINS:
        return MAX_COINS
    character = game.character(who)
    own = {"checked_fight": character.fight, "checked_flight": character.flight, "asleep": 1}
    return own[counter] if counter in own else NUMBERS[counter][1]
