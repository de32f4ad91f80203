"""Works out what each entry of Don't Rest Your Head did besides moving dice."""

from collections import Counter

from ..format1.reading import Json
from .ledger import Key, Ledger, Value

_POOLS = {"discipline": "Discipline", "permanent_madness": "Madness", "exhaustion": "Exhaustion"}
_STATES = ("asleep", "recovering", "absent")
_COINS = ("despair", "hope")
_CLEARED = {"clear_fight": "checked_fight", "clear_flight": "checked_flight"}


def _key(who: str, field: str) -> Key:
    return (who, "dice", _POOLS[field]) if field in _POOLS else ("" if field in _COINS else who, field, "")


def _value(field: str, number: int) -> Value:
    return (int(number > 0) or None) if field in _STATES else max(0, number)


class Dryh:
    def __init__(self, game: Json, entries: list[Json]) -> None:
        self._game, self._entries = game, entries
        self._early: Counter[str] = Counter()
        """Coins that a correction has already taken in, though they were recorded only with their result."""

    def start(self, ledger: Ledger, joined: set[str]) -> None:
        ledger.now |= {key: value for key, value in self.figures().items() if key[0] and key[0] not in joined}
        ledger.now |= {_key("", coin): 0 for coin in _COINS}

    def figures(self) -> dict[Key, Value]:
        game = self._game
        found: dict[Key, Value] = {_key("", coin): game.get(coin, 0) for coin in _COINS}
        found |= {("", "option", option): 1 for option in game.get("options", ())}
        for character in game.get("characters", ()):
            sheet = {"discipline": 3, "fight": 2} | character
            for field in (*_POOLS, "fight", *_CLEARED.values(), *_STATES):
                found[_key(sheet["id"], field)] = _value(field, sheet.get(field, 0))
        return found | {("", "edition", ""): game["edition"]}

    def follow(self, ledger: Ledger, entry: Json, dice: list[Json]) -> None:
        who = next(iter(entry.get("who", ())), "")
        kind = entry["was"] if entry["type"] == "sentence" else entry["type"]
        joining = kind in ("character_joined", "cast") and dice
        for made in dice:
            ledger.moved(
                (made["who"], "dice", made["pool"]), None if joining else made["before"], made["after"]
            )
        for moved in entry.pop("moved", ()):
            early = 0 if entry.get("late") else self._early.pop(moved["counter"], 0)
            self._step(ledger, who, moved["counter"], moved["by"] - early)
        for made in (*entry.pop("corrections", ()), *entry.pop("resets", ())):
            if (field := made["field"]) not in (*_POOLS, "nightmare"):
                if field in _COINS and kind == "corrected":
                    self._early[field] += made["before"] - ledger.count(_key("", field))
                values = (_value(field, made[side]) for side in ("before", "after"))
                ledger.moved(_key(made.get("who", who), field), *values)
        entry.pop("tokens", None)
        match kind:
            case _ if joining:
                ledger.set(_key(who, "fight"), entry.get("fight", 2))
                for field in _CLEARED.values():
                    ledger.set(_key(who, field), 0)
            case "faced":
                self._early.clear()
            case "attendance":
                ledger.set(_key(who, "absent"), 1 if entry["absent"] else None)
            case "removed":
                ledger.clear(who)
            case "crash":
                ledger.set(_key(who, "asleep"), 1)
            case "hope_spent":
                ledger.moved(_key("", "hope"), entry["left"] + entry["price"], entry["left"])
                if entry["outcome"] in _CLEARED:
                    self._step(ledger, who, _CLEARED[entry["outcome"]], -1)
            case "woke" | "rested":
                ledger.set(_key(who, "recovering"), 1 if entry.get("recovering") else None)
            case "edition_changed":
                other = "summary" if entry["edition"] == "rulebook" else "rulebook"
                ledger.moved(("", "edition", ""), other, entry["edition"])
                for recovered in entry.get("who", ()):
                    ledger.set(_key(recovered, "recovering"), None)
            case "option_changed":
                ledger.moved(("", "option", entry["option"]), *((None, 1) if entry["on"] else (1, None)))
            case "part_taken_back":
                entry["type"] = "adjusted"
                del entry["who"]

    def align(self, ledger: Ledger) -> None:
        """Record the coins that the conflict in progress has spent on a result that is yet to be accepted."""
        conflict = self._game.get("conflict") or {}
        own = [
            e
            for e in self._entries
            if e.get("tag", "").startswith(f"{conflict.get('number')}/") and "changes" in e
        ]
        if holder := next((e for e in reversed(own) if e["type"] in ("faced", "attempted")), None):
            ledger.entry, ledger.changes = holder, holder["changes"]
            for coin in _COINS:
                if ledger.count(_key("", coin)) != self._game.get(coin, 0):
                    ledger.set(_key("", coin), self._game.get(coin, 0))

    def resume(self, entries: list[Json]) -> None:
        """A conflict in progress already holds all that going back needs."""

    def _step(self, ledger: Ledger, who: str, field: str, by: int) -> None:
        key = _key(who, field)
        if ledger.count(key) + by < 0:
            ledger.learn(key, -by)
        ledger.set(key, _value(field, ledger.count(key) + by))
