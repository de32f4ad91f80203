"""Sets a game of Don't Rest Your Head back to an old conflict, and enters that as far as its dice."""

from collections.abc import Iterator
from typing import Any

from ...rules.dryh import declaring, entries
from ...rules.dryh.characters import MAX_CHARACTERS, RESPONSE_BOXES, Character
from ...rules.dryh.effects import COINS
from ...rules.dryh.game import DryhGame
from ...rules.journal import Attendance, Entry
from ...rules.moves import Move, Result, bind
from .dryh import COUNTERS, counter_steps
from .played import Played

_CLEARED = {"clear_fight": "checked_fight", "clear_flight": "checked_flight"}
_Values = dict[str, Any]


def as_it_was(played: Played) -> DryhGame:
    game = played.campaign.game_as(DryhGame)
    sheets: dict[str, _Values] = {character.id: dict(character) for character in game.characters}
    table: _Values = {
        "edition": game.edition,
        "options": game.options,
        "despair": game.despair,
        "hope": game.hope,
    }
    for entry in reversed(played.since_start):
        _reverse(entry, sheets, table)
    for (who, pool), dice in played.sizes_before().items():
        # Whoever was corrected into a Nightmare during the conflict still had Discipline as it began.
        if who in sheets and (dice or COUNTERS[pool] != "discipline" or who not in played.start.who):
            sheets[who][COUNTERS[pool]] = dice
    for who in sheets.keys() & set(played.start.who):
        sheets[who] |= {"asleep": False, "absent": False}
    characters = [_character(sheet, table["edition"]) for sheet in sheets.values() if sheet["discipline"]]
    coins = {coin: max(0, table[coin]) for coin in COINS}
    return game.replace(characters=tuple(characters[:MAX_CHARACTERS]), **(table | coins))


def to_the_dice(played: Played) -> Iterator[Move[DryhGame]]:
    """Yield the moves that repeat what was declared before the roll, as far as the journal knows it."""
    start = played.start
    yield declaring.begin
    yield bind(declaring.set_stakes, start.text_of("stakes"))
    yield bind(declaring.set_opposition, start.text_of("opposition"))
    if isinstance(start, entries.Faced):
        yield bind(_declare, played, start)
        yield declaring.confirm_dice


def _declare(game: DryhGame, played: Played, start: entries.Faced) -> Result[DryhGame]:
    for who in start.who:
        game.awake(who)
    told = {part.who[0]: part.text_of("narration") for part in played.parts if part.kind == "result"}
    attempts = tuple(attempt.replace(narration=told.get(attempt.who, "")) for attempt in start.attempts)
    declared = game.with_conflict(
        step="dice", turn=len(attempts) - 1, pain=start.pain or None, duel=start.duel, attempts=attempts
    )
    return Result(declaring.fit_to_sheets(declared), "")


def _reverse(entry: Entry, sheets: dict[str, _Values], table: _Values) -> None:
    """Undo one entry's effect on all but the pools."""
    for (who, counter), step in counter_steps([entry]).items():
        if values := sheets.get(who) if who else table:
            values[counter] -= step
    sheet = sheets.get(entry.who[0], {}) if entry.who else table
    match entry:
        case entries.CharacterJoined():
            sheets.pop(entry.who[0], None)
        case Attendance():
            sheet["absent"] = not entry.absent
        case entries.HopeSpent():
            table["hope"] += entry.price
            if sheet and entry.outcome in _CLEARED:
                sheet[_CLEARED[entry.outcome]] += 1
        case entries.Woke() | entries.Rested():
            sheet["recovering"] = isinstance(entry, entries.Rested)
        case entries.Corrected():
            sheet |= {made.field: made.before for made in entry.corrections if made.field in sheet}
        case entries.OptionChanged():
            others = tuple(option for option in table["options"] if option != entry.option)
            table["options"] = others if entry.on else (*others, entry.option)
        case entries.EditionChanged():
            table["edition"] = "summary" if entry.edition == "rulebook" else "rulebook"


def _character(sheet: _Values, edition: str) -> Character:
    """Make a sheet that holds together, even where the journal has gaps."""
    boxes = {"checked_fight": sheet["fight"], "checked_flight": RESPONSE_BOXES - sheet["fight"]}
    fitted = {counter: max(0, min(sheet[counter], most)) for counter, most in boxes.items()}
    states = {
        "asleep": sheet["asleep"] > 0,
        "recovering": bool(sheet["recovering"]) and edition == "rulebook",
    }
    return Character.model_validate(sheet | fitted | states)
