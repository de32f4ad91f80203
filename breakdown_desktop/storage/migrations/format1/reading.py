"""What both games' readers need in order to recover facts from an old entry."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

Json = dict[str, Any]

DARKNESS = "darkness"
NAME = r"[^\n]{1,24}?"
"""A short name, as format 1's sentences held it."""


class Unreadable(Exception):
    """An entry is not as format 1 wrote it, or is ambiguous. It keeps its sentences."""


def parsed(pattern: str, text: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text, re.DOTALL):
        return found
    raise Unreadable


def expect(condition: object) -> None:
    if not condition:
        raise Unreadable


def only(ids: Sequence[str]) -> str:
    expect(len(ids) == 1)
    return ids[0]


def splits(text: str, known: Iterable[str]) -> Iterator[tuple[list[str], str]]:
    """Yield each way that `text` starts with a list of `known` items, and the text after that list."""
    known = list(known)
    for item in known:
        if text.startswith(item):
            rest = text[len(item) :]
            yield [item], rest
            for joiner in (", ", " and "):
                if rest.startswith(joiner):
                    others = [other for other in known if other != item]
                    yield from (([item, *more], end) for more, end in splits(rest[len(joiner) :], others))


class Cast:
    """Works out whom a name in a sentence meant. Format 1 did not record renames."""

    def __init__(self, characters: Iterable[Json]) -> None:
        self.present = {character["id"]: character["name"] for character in characters}
        self.place = 0
        """The place, in the whole journal, of the entry being read."""
        self.names: defaultdict[str, set[str]] = defaultdict(set)
        """For each name, whom it is known to have meant."""
        self.seen: dict[str, tuple[int, int]] = {}
        """The first and last places at which each id appears."""
        self.removed: dict[str, str] = {}

    def saw(self, who: str) -> None:
        self.seen[who] = (self.seen.get(who, (self.place,))[0], self.place)

    def learn(self, name: str, who: str) -> None:
        self.names[name].add(who)

    def around(self) -> list[str]:
        """List the characters who had joined by now and were not yet removed."""
        every = dict.fromkeys((*self.present, *self.seen))
        return [who for who in every if self.seen.get(who, (0,))[0] <= self.place and who not in self.removed]

    def meant(self, name: str, among: Iterable[str]) -> str:
        """Return which of `among` had this name."""
        among = list(among)
        if len(among) == 1:
            return among[0]
        known = self.names[name]
        found = [who for who in among if who in known] or [
            who for who in among if name in self.present.get(who, "")
        ]
        if name == "Darkness" and DARKNESS in among:
            found.append(DARKNESS)
        # A name that passed from one character to another could mean either.
        return only(found)

    def remove(self, name: str) -> str:
        """Return whom an entry removed. It gave only their name."""
        gone = [who for who in self.around() if who not in self.present and self.seen[who][1] < self.place]
        expect(gone)
        named = [who for who in gone if who in self.names[name]]
        who = max(named or gone, key=lambda candidate: self.seen[candidate][1])
        self.removed[who] = name
        return who


class SentenceReader:
    """Reads the entries that both games wrote alike. Each method returns the new entry's own fields."""

    def __init__(self, game: Json, cast: Cast) -> None:
        self.game, self.cast = game, cast
        self.session: Sequence[Json] = ()
        """The old entries of the game session being read."""

    def read(self, old: Json) -> Json:
        text, detail = old["text"], old["detail"]
        match old["kind"]:
            case "session":
                # The detail only listed who was there, or summed up the other entries.
                return {"type": parsed(r"Session \d+ (opened|closed)", text)[1]}
            case "scene":
                return {"type": "scene", "where": text, "why": detail}
            case "scene_end" if text in ("Free Narration", "Between scenes") and not detail:
                return {"type": "scene_end"}
            case "note" if not detail:
                return {"type": "note", "text": text}
            case "cast" if not detail:
                return self._attendance(old)
        raise Unreadable

    def words_within(self, old: Json) -> Json:
        """Take a person's words out of the sentences of an entry that could not be read."""
        return {}

    def follow(self, old: Json) -> None:
        """Keep track of the game, after an entry has been read or left as it was."""

    def _attendance(self, old: Json) -> Json:
        if not old["who"]:
            name = parsed(f"({NAME}) was removed from the campaign", old["text"])[1]
            return {"type": "removed", "who": [self.cast.remove(name)]}
        standing = parsed(f"{NAME} is (absent|back at the table)", old["text"])[1]
        return {"type": "attendance", "absent": standing == "absent"}
