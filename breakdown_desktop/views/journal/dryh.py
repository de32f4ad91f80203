"""Words the facts of the entries of Don't Rest Your Head."""

from typing import assert_never

from ...rules import words
from ...rules.dryh import entries, phrases
from ...rules.dryh.characters import RESPONSE_BOXES, label_of
from ...rules.dryh.table_options import TABLE_OPTIONS
from .names import Facts, Names

_COINS = {
    "add": "Despair adds a 6 to {}.",
    "remove": "Despair takes a 6 from {}.",
    "hope": "Hope adds a 1 to {}.",
}
_STATES = {"asleep": "asleep", "recovering": "recovering", "nightmare": "a Nightmare"}


def facts(entry: entries.DryhEntry, names: Names) -> Facts:
    name, moved = names.first(entry), names.changes(entry)
    match entry:
        case entries.CharacterJoined():
            boxes = ((entry.fight, "Fight"), (RESPONSE_BOXES - entry.fight, "Flight"))
            responses = ", ".join(f"{number} {response}" for number, response in boxes if number)
            return Facts(f"{name} joined the campaign", figures=f"Responses: {responses}.")
        case entries.Faced():
            facing = [attempt.who for attempt in entry.attempts]
            headline = f"{names.listed(facing)} {'faces' if len(facing) == 1 else 'face'} {entry.pain} Pain"
            if entry.duel:
                headline = " against ".join(map(names.name, facing))
            declared = (phrases.declared(attempt, names.name) for attempt in entry.attempts)
            return Facts(headline, words.sentences(*declared), moved)
        case entries.Attempted():
            detail = words.sentences(
                *(_COINS[coin.use].format(coin.pool) for coin in entry.coins),
                *phrases.outcomes_text(entry.outcomes, name),
            )
            why = (phrases.score_text(entry.score), phrases.dominance_text(entry.pool, entry.dominance))
            rival = names.name(entry.rival) if entry.rival else ""
            headline = phrases.result_headline(name, entry.success, entry.pool, rival)
            return Facts(headline, detail, words.sentences(*why, moved))
        case entries.LostControl(nightmare=True):
            return Facts(f"{name} snapped and became a Nightmare", phrases.outcome_text("nightmare", name))
        case entries.LostControl():
            return Facts(f"{name} snapped", phrases.outcome_text("snap", name), moved)
        case entries.Crashed():
            return Facts(f"{name} crashed", phrases.outcome_text("crash", name, entry.exhaustion))
        case entries.HopeSpent():
            headline = phrases.outcome_text(entry.outcome, name).removesuffix(".")
            return Facts(headline, figures=f"It cost {entry.price} Hope, leaving {entry.left}.")
        case entries.Woke():
            return Facts(f"{name} woke", phrases.on_waking(entry.recovering))
        case entries.Rested():
            return Facts(f"{name} recovered", phrases.ON_RECOVERING)
        case entries.Corrected():
            parts = map(_correction, entry.corrections)
            return Facts(
                f"Corrected {name}: {', '.join(parts)}" if entry.who else f"Corrected {words.listed(parts)}"
            )
        case entries.PartTakenBack():
            went = words.listed(f"{c.pool} went from {c.before} to {c.after}" for c in entry.changes)
            return Facts(f"{name}’s {went}", "Part of a conflict was taken back after a correction.")
        case entries.EditionChanged():
            recovered = (f"{names.name(who)} is no longer recovering." for who in entry.who)
            return Facts(f"Now playing the {entry.edition} edition", words.sentences(*recovered))
        case entries.OptionChanged():
            option = TABLE_OPTIONS[entry.option]
            return Facts(
                f"“{option.label}” is {'on' if entry.on else 'off'}", option.on if entry.on else option.off
            )
    assert_never(entry)


def _correction(correction: entries.Correction) -> str:
    field = correction.field
    if field in _STATES:
        return f"{'now' if correction.after else 'no longer'} {_STATES[field]}"
    return f"{label_of(field)} {correction.before} → {correction.after}"
