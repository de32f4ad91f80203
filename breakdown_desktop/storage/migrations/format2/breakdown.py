"""Works out what each entry of Breakdown did besides moving dice, and gives the Emotions their ids."""

from collections.abc import Iterable
from itertools import chain, count

from ..format1.reading import Json
from .ledger import Key, Ledger, Value, change

_TOKENS = ("1", "2")
_NO_MAXIMUM = 12


class Emotions:
    """Knows which Emotion a name meant when any entry was written."""

    def __init__(self, game: Json, entries: list[Json]) -> None:
        self.known: dict[str, Json] = {}
        self._eras: list[tuple[tuple[int, ...], dict[str, str]]] = []
        ids: dict[str, str] = {}
        for entry in sorted((e for e in entries if e.get("emotion_changes")), key=_order):
            earlier, ids = ids, dict(ids)
            for made in sorted(entry["emotion_changes"], key=lambda made: not made.get("old")):
                old, new = made.get("old", ""), made.get("new", "")
                of = earlier.get(old, old) if old else self._free_id(new)
                self.known[of] = {"id": of, "name": new or old, "dropped": not new}
                if new:
                    ids[new] = of
            self._eras.append((_order(entry), ids))
        self.present = ids
        # Format 1 did not record a change that was made before there was a Pro.
        for emotion in self.known.values():
            emotion["dropped"] = ids.get(emotion["name"]) != emotion["id"] or emotion["dropped"]
        game["emotions"] = list(self.known.values())

    def id_at(self, entry: Json, name: str) -> str:
        ids = next((ids for order, ids in reversed(self._eras) if order <= _order(entry)), {})
        return ids.get(name, name)

    def _free_id(self, name: str) -> str:
        ids = chain([name], (f"{name[:40]} {n}" for n in count(2)))
        return next(free for free in ids if free not in self.known)


def _order(entry: Json) -> tuple[int, ...]:
    return tuple(map(int, entry["id"].split(".")))


class Breakdown:
    def __init__(self, game: Json, entries: list[Json]) -> None:
        self._game, self._emotions = game, Emotions(game, entries)
        house = game.get("house", {})
        # The first Maximums are known only if the house never changed them.
        changed = any(entry.get("roles") for entry in entries)
        self._maximums = [] if changed else [role["maximum"] for role in house.get("roles", ())]
        switched = next((e for e in entries if "no_maximums" in _switched(e)), None)
        self._unlimited = (
            "no_maximums" in switched.get("turned_off", ()) if switched else house.get("no_maximums")
        )

    def pool_id(self, entry: Json, name: str) -> str:
        return self._emotions.id_at(entry, name)

    def start(self, ledger: Ledger, joined: set[str]) -> None:
        for key, value in self.figures().items():
            if key[0] not in joined and key[1] != "reason":
                ledger.now[key] = value

    def figures(self) -> dict[Key, Value]:
        found: dict[Key, Value] = {}
        for pro in self._game.get("pros", ()):
            who = pro["id"]
            for place, pool in enumerate(pro["pools"], start=1):
                of = self._emotions.present.get(pool["emotion"], pool["emotion"])
                found |= {
                    (who, "dice", of): pool["dice"],
                    (who, "maximum", of): pool["maximum"],
                    (who, "place", of): place,
                }
            found[who, "broken", ""] = 1 if pro.get("broken") else None
            found |= {
                (who, state, ""): 1 if pro.get("standing") == state else None
                for state in ("absent", "retired")
            }
            own = (token for token in self._game.get("openings", ()) if token["origin"] == who)
            for of, token in zip(_TOKENS, own, strict=False):
                found |= {
                    (who, "holder", of): token["holder"],
                    (who, "reason", of): token.get("reason") or None,
                }
        return found

    def follow(self, ledger: Ledger, entry: Json, dice: list[Json]) -> None:
        who = next(iter(entry.get("who", ())), "")
        kind = entry["was"] if entry["type"] == "sentence" else entry["type"]
        for made in dice:
            key = (made["who"], "dice", self.pool_id(entry, made["pool"]))
            new = kind in ("pro_joined", "cast", "house_changed", "house") and ledger.now.get(key) is None
            if new:
                ledger.set(key, made["after"])
                self._seat_pool(ledger, made["who"], key[2], kind in ("pro_joined", "cast"))
            else:
                ledger.moved(key, made["before"], made["after"])
        if maximum := entry.pop("maximum", None):
            ledger.moved((who, "maximum", self.pool_id(entry, entry["pool"])), *maximum)
        match kind:
            case "pro_joined" | "cast" if dice:
                self._bring_tokens(ledger, who, entry.get("gift_to") or who)
                self._limit(ledger, who, [])
            case "seized":
                earlier = entry.pop("earlier_reason", "")
                self._give(
                    ledger, entry["origin"], entry["by"], entry["to"], entry.get("reason", ""), earlier
                )
            case "relieved" if entry.get("origin") and entry.get("to"):
                self._give(ledger, entry["origin"], who, entry["to"], entry.get("narration", ""))
            case "token_moved":
                self._give(ledger, entry["origin"], entry["holder"], entry["to"], entry.get("reason", ""))
            case "broke" | "break" | "recovered" | "recovery":
                ledger.set((who, "broken", ""), 1 if kind in ("broke", "break") else None)
            case "standing_corrected" if entry["now"] != "back":
                ledger.set((who, "broken", ""), 1 if entry["now"] == "broken" else None)
            case "standing_corrected":
                self._bring_back(ledger, who)
            case "attendance":
                ledger.set((who, "absent", ""), 1 if entry["absent"] else None)
            case "retired" | "retire":
                for token in entry.pop("tokens", ()):
                    if token.get("reason"):
                        of = self._slot(ledger, token["origin"], token["holder"], token["reason"])
                        ledger.learn((token["origin"], "reason", of), token["reason"])
                self._retire(ledger, who)
            case "removed":
                self._leave(ledger, who)
                ledger.clear(who)
            case "roles_corrected":
                limits = [ledger.now.get((who, "maximum", of)) for of in ledger.pools(who)]
                for place, (name, limit) in enumerate(zip(entry["order"], limits, strict=False), start=1):
                    ledger.set((who, "place", self.pool_id(entry, name)), place)
                    ledger.set((who, "maximum", self.pool_id(entry, name)), limit)
            case "house_changed":
                self._house(ledger, entry)
            case "taken_back":
                self._taken_back(ledger, entry)
        self._name_pools_by_id(entry)

    def resume(self, entries: list[Json]) -> None:
        """Give the Conflict in progress the changes that going back will reverse."""
        if not (conflict := self._game.get("conflict")):
            return
        recorded = {entry.get("tag"): entry["changes"] for entry in entries}

        def recovery(pros: Iterable[str]) -> list[Json]:
            return [change((pro, "broken", ""), 1, None) for pro in pros]

        def token(step: str, part: Json) -> list[Json]:
            tag = f"{conflict['number']}/{step}"
            given = [made for made in recorded.get(tag, ()) if made["figure"] == "holder"]
            if not given and part.get("origin"):
                held = self.figures()
                of = next(
                    (of for of in _TOKENS if held.get((part["origin"], "holder", of)) == part["to"]), "1"
                )
                given = [change((part["origin"], "holder", of), part.get("by") or part["pro"], part["to"])]
            earlier = part.pop("earlier_reason", "")
            reasons = [
                change((made["who"], "reason", made["of"]), earlier, None) for made in given if earlier
            ]
            return given + reasons

        def dice(who: str, name: str, before: int, after: int) -> Json:
            return change((who, "dice", self._emotions.present.get(name, name)), before, after)

        for place, seize in enumerate(conflict.get("seizes", ())):
            seize["changes"] = token(f"seize/{place}", seize)
        for place, relief in enumerate(conflict.get("reliefs", ())):
            recovered = recovery([relief["pro"]] if relief.pop("recovered", False) else [])
            relief["changes"] = [
                dice(relief["pro"], relief["emotion"], 1, 0),
                *recovered,
                *token(f"relief/{place}", relief),
            ]
        moved = (dice(c["who"], c["pool"], c["before"], c["after"]) for c in conflict.get("changes", ()))
        conflict["changes"] = [*moved, *recovery(conflict.pop("recovered", ()))]

    def align(self, ledger: Ledger) -> None:
        """Swap a Pro's two tokens in the file, where the ledger has them the other way round."""
        true = self.figures()
        for who in {key[0] for key in true}:

            def fit(order: Iterable[str], who: str = who) -> list[int]:
                pairs = list(zip(order, _TOKENS, strict=True))
                return [
                    sum(ledger.now.get((who, name, a)) == true.get((who, name, b)) for a, b in pairs)
                    for name in ("holder", "reason")
                ]

            if fit(reversed(_TOKENS)) > fit(_TOKENS):
                tokens = self._game["openings"]
                first, second = (place for place, token in enumerate(tokens) if token["origin"] == who)
                tokens[first], tokens[second] = tokens[second], tokens[first]

    def _name_pools_by_id(self, entry: Json) -> None:
        for part in (entry, *entry.get("rolls", ())):
            if part.get("pool"):
                part["pool"] = self.pool_id(entry, part["pool"])
        for approach in entry.get("approaches", ()):
            approach["emotion"] = self.pool_id(entry, approach["emotion"])
        if "order" in entry:
            entry["order"] = [self.pool_id(entry, name) for name in entry["order"]]

    def _seat_pool(self, ledger: Ledger, who: str, of: str, last: bool) -> None:
        """Give a new Pool its place. One that the house adds takes a middle role."""
        others = [pool for pool in ledger.pools(who) if pool != of]
        for place, pool in enumerate([*others, of] if last else [*others[:-1], of, *others[-1:]], start=1):
            ledger.set((who, "place", pool), place)

    def _limit(self, ledger: Ledger, who: str, earlier: list[int]) -> None:
        """Give a Pro the house's Maximums, except where they are as they were `earlier`."""
        pools = ledger.pools(who)
        for place, (of, limit) in enumerate(zip(pools, self._granted(len(pools)), strict=True)):
            if earlier[place : place + 1] != [limit] or ledger.now.get((who, "maximum", of)) is None:
                ledger.set((who, "maximum", of), limit)

    def _granted(self, pools: int) -> list[int]:
        if self._unlimited:
            return [_NO_MAXIMUM] * pools
        return self._maximums if len(self._maximums) == pools else [8, *[5] * (pools - 2), 3][:pools]

    def _house(self, ledger: Ledger, entry: Json) -> None:
        pros = list(dict.fromkeys(key[0] for key in ledger.now))
        entry.pop("dropped", None)
        before = {"id": f"{entry['id'].partition('.')[0]}.{_order(entry)[1] - 1}"}
        dropped = [
            self.pool_id(before, c["old"]) for c in entry.get("emotion_changes", ()) if not c.get("new")
        ]
        for who in pros:
            for key in [(who, name, of) for of in dropped for name in ("dice", "maximum", "place")]:
                ledger.set(key, None)
            for place, of in enumerate(ledger.pools(who), start=1):
                ledger.set((who, "place", of), place)
        earlier = {who: self._granted(len(ledger.pools(who))) for who in pros}
        self._maximums = [role["maximum"] for role in entry.get("roles", ())] or self._maximums
        if "no_maximums" in _switched(entry):
            self._unlimited = "no_maximums" in entry.get("turned_on", ())
        for who in pros:
            self._limit(ledger, who, [] if entry.get("roles") and entry.get("emotions") else earlier[who])
            self._ease(ledger, who)

    def _ease(self, ledger: Ledger, who: str) -> None:
        """A change of house rules could end a Break without a word."""
        lost = any(
            c["who"] == who and c["figure"] == "dice" and (c["before"] or 0) > (c["after"] or 0)
            for c in ledger.changes
        )
        if lost and all(ledger.count((who, "dice", of)) < 8 for of in ledger.pools(who)):
            ledger.set((who, "broken", ""), None)

    def _taken_back(self, ledger: Ledger, entry: Json) -> None:
        resets = entry.pop("resets", ())
        for reset in resets:
            if reset["field"] == "retired" and not reset["after"]:
                self._bring_back(ledger, reset["who"])
        for token in entry.pop("tokens", ()):
            self._give(ledger, token["origin"], token["holder"], token["to"], "")
        for reset in resets:
            if reset["field"] == "broken":
                ledger.set((reset["who"], "broken", ""), reset["after"] or None)
            elif reset["after"]:
                self._retire(ledger, reset["who"])

    def _bring_tokens(self, ledger: Ledger, who: str, gift_to: str) -> None:
        for of, holder in zip(_TOKENS, (who, gift_to), strict=True):
            ledger.set((who, "holder", of), holder)
            ledger.set((who, "reason", of), None)

    def _bring_back(self, ledger: Ledger, who: str) -> None:
        ledger.set((who, "retired", ""), None)
        self._bring_tokens(ledger, who, who)

    def _retire(self, ledger: Ledger, who: str) -> None:
        self._leave(ledger, who)
        for state in ("broken", "absent", "retired"):
            ledger.set((who, state, ""), 1 if state == "retired" else None)

    def _leave(self, ledger: Ledger, who: str) -> None:
        for (origin, name, of), holder in list(ledger.now.items()):
            if name == "holder" and holder and who in (origin, holder):
                ledger.set((origin, "holder", of), None if origin == who else origin)
                ledger.set((origin, "reason", of), None)

    def _slot(self, ledger: Ledger, origin: str, holder: str, reason: str) -> str:
        """Find the token that was given. Of two in one hand, one with a reason went first."""

        def likeness(of: str) -> tuple[bool, bool, bool]:
            known = ledger.now.get((origin, "reason", of))
            return (
                ledger.now.get((origin, "holder", of)) == holder,
                bool(reason) and known == reason,
                bool(known),
            )

        return max(_TOKENS, key=likeness)

    def _give(
        self, ledger: Ledger, origin: str, holder: str, to: str, reason: str, earlier: str | None = None
    ) -> None:
        of = self._slot(ledger, origin, holder, earlier or "")
        if earlier is not None:
            ledger.learn((origin, "reason", of), earlier or None)
        ledger.moved((origin, "holder", of), holder, to)
        ledger.set((origin, "reason", of), reason or None)


def _switched(entry: Json) -> list[str]:
    return [*entry.get("turned_on", ()), *entry.get("turned_off", ())]
