"""Converts a whole campaign."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from ....rules.words import short_name
from ..format1.reading import Json
from .breakdown import Breakdown
from .dryh import Dryh
from .ledger import Key, Ledger, Value

_MENTION = re.compile(r"@\[([^\[\]\n]{0,80})\]\(id:([^()\n]{1,64})\)")
_MAX_NOTES = 99_000
_BRACKETS = str.maketrans("[]\n", "() ")
_MAX_TEXT = 100_000


def upgrade(data: Json) -> Json:
    """A card takes the dice of the latest guide that rates it. Any other rating goes into its notes."""
    setting = dict(data.get("setting", {}))
    guides = [dict(guide) for guide in data.get("guides", ())]
    cards = _Cards(data)
    for entry in setting.pop("opposition", ()):
        cards.add(entry, "in the setting")
    for guide in sorted(guides, key=lambda guide: guide["session"]):
        listed = (
            cards.add(entry, f"for session {guide['session']}") for entry in guide.get("opposition", ())
        )
        guide["opposition"] = list(dict.fromkeys(filter(None, listed)))
    return data | {"setting": setting, "guides": guides, "people": cards.people}


class _Cards:
    def __init__(self, data: Json) -> None:
        self.people = [dict(card) for card in data.get("people", ())]
        self._by_id = {card["id"]: card for card in self.people}
        self._by_name = {card["name"].casefold(): card for card in self.people}
        self._rated: dict[str, str] = {}
        """Where each card's present dice came from."""
        taken = {card["id"] for card in (*self.people, *data.get("removed_people", ()))}
        self._ids = (who for number in count(1) if (who := f"opposition-{number}") not in taken)
        self._unnamed: dict[tuple[int | None, str], str] = {}

    def add(self, entry: Json, source: str) -> str:
        """Return the id of the entry's card, or "" if the entry is empty."""
        written, dice, notes = entry.get("name", "").strip(), entry.get("dice"), entry.get("notes", "")
        if not (written or dice or notes.strip()):
            return ""
        name = " ".join(_MENTION.sub(r"\1", written).split())
        name = name or self._unnamed.setdefault((dice, notes), f"Unnamed {len(self._unnamed) + 1}")
        only = _MENTION.fullmatch(written)
        card = (only and self._by_id.get(only[2])) or self._named(name)
        for number in count(2):
            held = card.get("notes", "")
            if notes in held or not held or len(held) + len(notes) <= _MAX_NOTES:
                break
            card = self._named(f"{name} ({number})")
        _note(card, notes)
        if dice:
            if card.get("dice") not in (None, dice):
                _note(card, f"Rated {card['dice']} {self._rated.get(card['id'], 'on this card')}.")
            card["dice"], self._rated[card["id"]] = dice, source
        return str(card["id"])

    def _named(self, name: str) -> Json:
        if name.casefold() not in self._by_name:
            self.people.append({"id": next(self._ids), "name": name, "kind": "opposition"})
            self._by_name[name.casefold()] = self.people[-1]
        return self._by_name[name.casefold()]


def _note(card: Json, text: str) -> None:
    held = card.get("notes", "")
    if text.strip() not in held and len(held) + len(text) + 2 * bool(held) <= 100_000:
        card["notes"] = f"{held}\n\n{text}" if held else text


def to_format_3(document: Json) -> Json:
    document.pop("renames", None)
    _reword_mentions(document)
    sessions = [*document.get("past", []), *([document["session"]] if "session" in document else [])]
    for session in sessions:
        _mend_entries(session.get("entries", []))
    _add_ledger(document["game"], sessions)
    _colour_the_removed(document["game"])
    return upgrade(document)


def _mend_entries(entries: list[Json]) -> None:
    """Settle what format 2 worked out afresh each time that it read an entry."""
    starts = {_conflict(entry): entry for entry in entries if "stakes" in entry and _conflict(entry)}
    previous: Json = {}
    for entry in entries:
        kind = entry.get("was", entry["type"])
        # The words may since have been deleted from the Profile.
        if kind == "profile":
            entry["private"] = True
        # Only its place linked a Snap or a Break of format 1 to its Conflict.
        if kind in ("snap", "break") and not entry.get("tag") and _conflict(previous):
            entry["tag"] = f"{_conflict(previous)}/{entry['id']}"
        # Format 1 copied the Stakes into the Scene that a conflict opened.
        if (
            kind == "scene"
            and entry.get("why")
            and entry["why"] == starts.get(_conflict(entry), {}).get("stakes")
        ):
            entry["why"] = ""
        previous = entry


def _conflict(entry: Json) -> int:
    number = entry.get("tag", "").partition("/")[0]
    return int(number) if number.isdecimal() and len(number) < 10 else 0


def _add_ledger(game: Json, sessions: list[Json]) -> None:
    entries = [entry for session in sessions for entry in session.get("entries", [])]
    rules = Breakdown(game, entries) if game["kind"] == "breakdown" else Dryh(game, entries)
    replaced = {e["again"]: e["number"] for e in entries if e["type"] == "taken_back" and e.get("again")}
    ledger = Ledger()
    joins = (e for e in entries if e.get("was", e["type"]) in ("pro_joined", "character_joined", "cast"))
    rules.start(ledger, {who for entry in joins if entry.get("changes") for who in entry.get("who", ())})
    # A conflict that was entered again is followed on a copy of the figures that the first began with.
    began: dict[int, dict[Key, Value]] = {}
    replays: dict[int, Ledger] = {}
    for entry in entries:
        number, book = _conflict(entry), ledger
        dice = [*entry.get("changes", ()), *entry.pop("late_changes", ())]
        if number in replaced and entry["type"] != "scene":
            began[number] = began.get(replaced[number], ledger.now)
            book, entry["late"] = replays.setdefault(number, Ledger(dict(began[number]))), True
        elif number and entry.get("struck") and number not in began:
            began[number] = dict(ledger.now)
        book.begin(entry)
        rules.follow(book, entry, dice)
        entry["changes"] = book.changes
    ledger.begin({})
    rules.align(ledger)
    ledger.begin({})
    true = rules.figures()
    for key in {**ledger.now, **true}:
        ledger.learn(key, true.get(key), entries[-1] if entries else None)
    rules.resume(sessions[-1].get("entries", []) if sessions else [])
    for session in sessions:
        session["entries"] = list(_with_gaps_filled(session.get("entries", []), ledger.gaps))


def _with_gaps_filled(entries: list[Json], gaps: dict[str, list[Json]]) -> Iterator[Json]:
    """Add an entry wherever a figure moved unrecorded."""
    serials = count(max((int(entry["id"].partition(".")[2]) for entry in entries), default=0) + 1)
    for entry in entries:
        entry["changes"] = [made for made in entry["changes"] if made["before"] != made["after"]]
        yield entry
        if missing := gaps.get(entry["id"]):
            number = entry["id"].partition(".")[0]
            yield {
                "type": "adjusted",
                "id": f"{number}.{next(serials)}",
                "at": entry.get("at"),
                "changes": missing,
            }


def _colour_the_removed(game: Json) -> None:
    """Their colours were not kept, so give them ones that nobody has, while any are left."""
    taken = {member.get("colour", 0) for member in _cast(game)}
    for member, colour in zip(game.get("removed", ()), sorted(set(range(8)) - taken), strict=False):
        member["colour"] = colour


def _cast(game: Json) -> list[Json]:
    return [*game.get("pros", ()), *game.get("characters", ())]


def _reword_mentions(document: Json) -> None:
    """Store the name that format 2 showed for each mention. Public words keep an unmet card's old one."""
    game = document["game"]
    names = {member["id"]: member["short"] for member in game.get("removed", ())}
    playing = [m for m in _cast(game) if m.get("standing") != "retired" and m.get("discipline", 1)]
    for member in _cast(game):
        others = tuple(m.get("short_name", "").strip() or m["name"] for m in playing if m is not member)
        names[member["id"]] = short_name(member["name"], others, member.get("short_name", ""))
    cards = [*document.get("removed_people", ()), *document.get("people", ())]
    public = {card["id"]: card["name"] for card in cards if card.get("met")} | names
    private = {card["id"]: card["name"] for card in cards} | names

    def reword(part: Json | list[Any], known: dict[str, str]) -> None:
        secret = isinstance(part, dict) and part.get("type") == "note" and part.get("private")
        for field, value in part.items() if isinstance(part, dict) else enumerate(part):
            names = private if secret or field in ("guides", "notes") else known
            if isinstance(value, dict | list):
                reword(value, names)
            elif isinstance(value, str) and "@[" in value:
                part[field] = _renamed(value, names)  # type: ignore[index]  # A list's fields are numbers.

    reword(document, public)


def _renamed(text: str, names: dict[str, str]) -> str:
    new = _MENTION.sub(lambda m: f"@[{names.get(m[2], m[1])[:80].translate(_BRACKETS)}](id:{m[2]})", text)
    return new if len(new) <= _MAX_TEXT else text
