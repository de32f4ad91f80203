"""Puts the sheets and the coins right after an old conflict (D15)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...rules.dryh import entries
from ...rules.dryh.characters import MAX_CHARACTERS, label_of
from ...rules.dryh.conflict import CounterName
from ...rules.dryh.effects import CHECKED, COINS, POOL_NAMES, move_counters, value
from ...rules.dryh.game import DryhGame
from ...rules.journal import Entry, Reset, Sentence
from .played import Played
from .repair import Repair, pool_steps

COUNTERS = {pool: counter for counter, pool in POOL_NAMES.items()}

_Key = tuple[str, CounterName]
"""Whose counter it is, or "" for a coin, and which."""


def repair(played: Played, again: Sequence[Entry]) -> Repair[DryhGame]:
    """Reverse the old conflict and apply `again`. What both did alike is left alone."""
    made = Repair(played.campaign.game_as(DryhGame))
    steps = counter_steps(again)
    steps.subtract(counter_steps(played.parts))
    steps.update({(who, COUNTERS[pool]): step for (who, pool), step in pool_steps(played, again).items()})
    settled = _settled_since(played.later)
    for (who, counter), step in steps.items():
        if step:
            _move(made, played, (who, counter), step, settled.get((who, counter), ""))
    if any(isinstance(part, Sentence) and part.kind != "conflict" for part in played.parts):
        made.limits.append(
            "The old journal does not say what became of Responses, sleep and coins, so check them yourself."
        )
    return made


def counter_steps(played: Iterable[Entry]) -> Counter[_Key]:
    """Add up what these entries did beyond the pools."""
    steps: Counter[_Key] = Counter()
    for entry in played:
        if isinstance(entry, entries.Attempted | entries.LostControl | entries.Crashed | entries.Woke):
            for moved in entry.moved:
                steps["" if moved.counter in COINS else entry.who[0], moved.counter] += moved.by
    return steps


def _settled_since(later: Iterable[Entry]) -> dict[_Key, str]:
    """Find the counters that have since been set outright, whatever they held, and say how."""
    settled: dict[_Key, str] = {}
    for entry in later:
        who = entry.who[0] if entry.who else ""
        if isinstance(entry, entries.Corrected):
            for made in entry.corrections:
                settled[who, made.field] = "corrected by hand"  # type: ignore[index]  # Others are never asked.
        elif isinstance(entry, entries.Woke):
            for counter in ("asleep", "exhaustion", *CHECKED.values()):
                settled[who, counter] = "cleared by waking"
        elif entry.kind == "snap":
            settled |= {(who, counter): "cleared by a snap" for counter in CHECKED.values()}
        elif entry.kind == "crash":
            settled[who, "asleep"] = "crashed"
    return settled


def _move(made: Repair[DryhGame], played: Played, key: _Key, step: int, settled: str) -> None:
    (who, counter), game = key, made.game
    name = played.campaign.names().get(who, "Somebody")
    label = "sleep" if counter == "asleep" else label_of(counter)
    what = f"{name}’s {label}" if who else label
    if who and who not in game.ids:
        made.limits.append(f"{name} has been removed from the campaign.")
    elif settled and counter == "asleep":
        made.limits.append(f"{name}’s sleeping and waking since then will stand.")
    elif settled:
        made.limits.append(f"{what} has been {settled} since, and stays as it is.")
    elif who and game.character(who).nightmare and len(game.in_play) == MAX_CHARACTERS:
        made.limits.append(
            f"{name} stays a Nightmare: a game has at most {MAX_CHARACTERS} characters in play."
        )
    else:
        before = value(game, who, counter)
        made.game = move_counters(game, who, {counter: step})
        after = value(made.game, who, counter)
        if after != before + step:
            spent = "has been spent since, and " if not who else ""
            made.limits.append(f"{what} {spent}cannot go {'above' if step > 0 else 'below'} {after}.")
        if after != before and counter not in POOL_NAMES:
            made.resets.append(
                Reset.model_validate({"who": who, "field": counter, "before": before, "after": after})
            )
