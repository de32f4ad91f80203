"""Turns the opposition of the setting and of each guide into cards, keeping every rating and note."""

import re
from itertools import count

from ..format1.reading import Json

_MENTION = re.compile(r"@\[([^\[\]\n]{0,80})\]\(id:([^()\n]{1,64})\)")
_MAX_NOTES = 99_000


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
