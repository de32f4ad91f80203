"""Recovers the facts of Breakdown's entries."""

import re
from itertools import permutations

from .reading import DARKNESS, NAME, Cast, Json, SentenceReader, Unreadable, expect, only, parsed, splits

Sheets = dict[str, dict[str, int]]
"""Each Pro's Pools and their dice, in the order of their roles."""
_MAX_EMOTIONS = 6
_TIES = {
    "Initiative breaks ties": "initiative",
    "Darkness wins ties": "darkness",
    "Pros win ties against Darkness": "pros",
}
_SWITCHES = {
    "counter_seize": ("A Seize can be countered", "One Seize for each Conflict"),
    "check": ("Only Pros in the Conflict are checked", "Every Pro is checked"),
    "free_split": ("Starting dice are spread freely", "Starting dice go by role"),
    "no_maximums": ("Pools have no Maximums", "Pools have Maximums"),
}
_ROLE = r"(Overwhelming|Steady|Vulnerable) (\d+) \(Maximum (\d+)\)"
_STANDINGS = {
    "was marked Broken": "broken",
    "was marked not Broken": "unbroken",
    "came back from Retirement": "back",
}


def house_change(old: Json, sheets: Sheets) -> Json:
    expect(old["text"] == "The house rules changed")
    new: Json = {"type": "house_changed", "turned_on": [], "turned_off": []}
    rest = old["detail"]
    if rest.startswith("The Emotions are "):
        new["emotions"], rest = _emotions(rest.removeprefix("The Emotions are "), old, sheets)
        new |= _renaming(old, sheets, new["emotions"])
    rest = rest.lstrip()
    if roles := re.match(rf"Pools start at ((?:{_ROLE}(?:, )?)+)\. ?", rest):
        found = re.findall(_ROLE, roles[1])
        new["roles"] = [{"name": name, "dice": int(dice), "maximum": int(top)} for name, dice, top in found]
        rest = rest[roles.end() :]
    for sentence, ties in _TIES.items():
        if rest.startswith(f"{sentence}."):
            new["ties"], rest = ties, rest.removeprefix(f"{sentence}.").lstrip()
    for rule, sentences in _SWITCHES.items():
        for field, sentence in zip(("turned_on", "turned_off"), sentences, strict=True):
            if rest.startswith(f"{sentence}."):
                new[field].append(rule)
                rest = rest.removeprefix(f"{sentence}.").lstrip()
    # What is left told of lost dice, which the changes hold.
    expect(not rest or " loses " in rest)
    return new


def _emotions(text: str, old: Json, sheets: Sheets) -> tuple[list[str], str]:
    known = {*next(iter(sheets.values()), ()), *(change["pool"] for change in old["changes"])}
    if not known:
        listed, last, rest = parsed(r"(.+?) and (.+?)\.( .*|)", text).groups()
        return [*listed.split(", "), last], rest
    expect(len(known) <= 2 * _MAX_EMOTIONS)
    come = {change["pool"] for change in old["changes"]}
    for emotions, rest in splits(text, sorted(known)):
        if rest.startswith(".") and 2 <= len(emotions) <= _MAX_EMOTIONS and come <= set(emotions):
            return emotions, rest[1:]
    raise Unreadable


def _renaming(old: Json, sheets: Sheets, emotions: list[str]) -> Json:
    """Work out the renames. Format 1 wrote a renamed Pool as a new one, filled with the dice that it had."""
    if not sheets:
        return {}
    before = list(next(iter(sheets.values())))
    gone = [emotion for emotion in before if emotion not in emotions]
    come = [emotion for emotion in emotions if emotion not in before]
    # The first new names went to the old Emotions, in an order that only the sheets still show.
    choices = (
        dict(zip(come, order, strict=False)) for order in permutations(gone, min(len(gone), len(come)))
    )
    was = max(choices, key=lambda choice: _fit(old, sheets, choice))
    names = {earlier: later for later, earlier in was.items()}
    changes = [
        change | {"before": sheets.get(change["who"], {}).get(was[change["pool"]], 0)}
        if change["pool"] in was
        else change
        for change in old["changes"]
    ]
    added = [emotion for emotion in come if emotion not in was]
    return {
        "emotion_changes": [
            *({"old": emotion, "new": names.get(emotion, "")} for emotion in gone),
            *({"new": emotion} for emotion in added),
        ],
        "changes": [c for c in changes if c["before"] != c["after"] or c["pool"] in added],
        "dropped": [
            {"who": who, "pool": emotion, "before": pools[emotion], "after": 0}
            for who, pools in sheets.items()
            for emotion in gone
            if emotion not in names and pools.get(emotion)
        ],
    }


def _fit(old: Json, sheets: Sheets, was: dict[str, str]) -> tuple[int, int, int]:
    """Score a guess. A renamed Pool kept its place among the roles, and its dice up to its Maximum."""
    in_order = possible = equal = 0
    for who, pools in sheets.items():
        filled = [
            (was[c["pool"]], c["after"]) for c in old["changes"] if c["who"] == who and c["pool"] in was
        ]
        in_order += [emotion for emotion, _ in filled] == [e for e in pools if e in was.values()]
        possible += all(dice <= pools.get(emotion, 0) for emotion, dice in filled)
        equal += sum(dice == pools.get(emotion) for emotion, dice in filled)
    return in_order, possible, equal


class BreakdownReader(SentenceReader):
    def __init__(self, game: Json, cast: Cast) -> None:
        super().__init__(game, cast)
        self.sheets: Sheets = {}

    def read(self, old: Json) -> Json:
        text, detail = old["text"], old["detail"]
        match old["kind"]:
            case "cast" if text.endswith(" joined the campaign"):
                gift = parsed(rf".* \d+\.(?: Gave an Opening to ({NAME})\.)?", detail)[1]
                # The first Pros give tokens to others whose entries come after theirs.
                joining = [
                    e["who"][0]
                    for e in self.session
                    if e["at"] == old["at"] and e["kind"] == "cast" and e["changes"]
                ]
                others = {*self.cast.around(), *joining} - set(old["who"])
                return {"type": "pro_joined", "gift_to": gift and self.cast.meant(gift, others)}
            case "scene" if old["tag"] and re.fullmatch(rf"{NAME} Seized Narration\.", detail):
                return {"type": "scene", "where": text, "why": ""}
            case "conflict":
                return {"type": "initiated", "by": self._initiator(old), "stakes": detail}
            case "seize":
                return self._seize(old)
            case "result":
                return self._result(old)
            case "relief":
                return self._relief(old)
            case "snap" | "break":
                return self._snap(old)
            case "recovery":
                expect(detail == "No Pool holds 8 any more.")
                return {"type": "recovered"}
            case "retire":
                parsed(f"{NAME} Retired", text)
                only(old["who"])
                if detail == "Every Maximum is below 6.":
                    return {"type": "retired", "cause": "maximums"}
                narration = "" if detail == "Rather than Break." else detail
                return {"type": "retired", "cause": "break" if detail else None, "narration": narration}
            case "between" if text == "A long break":
                allowance = parsed(r"Each Pro may make (\d+) changes?\.", detail)[1]
                return {"type": "long_break", "allowance": int(allowance)}
            case "between":
                parsed(f"Time passed for {NAME}", text)
                pattern = rf"(?:{re.escape(old['pool'])} Maximum (\d+) → (\d+)\.)?{_changes(old)}"
                before, after = parsed(pattern, detail).groups()
                return {"type": "time_passed", "maximum": before and [int(before), int(after)]}
            case "correction":
                return self._correction(old)
            case "house":
                return house_change(old, self._sheets_in_use())
        return super().read(old)

    def words_within(self, old: Json) -> Json:
        detail, _, opposition = old["detail"].partition(" Opposition: ")
        return (
            {"detail": detail, "opposition": opposition.removesuffix(".")} if old["kind"] == "result" else {}
        )

    def follow(self, old: Json) -> None:
        if old["kind"] == "house":
            try:
                new = house_change(old, self._sheets_in_use())
            except Unreadable:
                new = {}
            names = {
                change["old"]: change.get("new")
                for change in new.get("emotion_changes", ())
                if "old" in change
            }
            for who, pools in self.sheets.items():
                self.sheets[who] = {names.get(e, e): dice for e, dice in pools.items() if names.get(e, e)}
        for change in old["changes"]:
            pools = self.sheets.setdefault(change["who"], {})
            # An added Emotion took the last role but one.
            last = (
                [pools.popitem()] if old["kind"] == "house" and pools and change["pool"] not in pools else []
            )
            pools[change["pool"]] = change["after"]
            pools.update(last)
        if old["kind"] == "correction" and (order := self._order(old)):
            self.sheets[old["who"][0]] = {emotion: self.sheets[old["who"][0]][emotion] for emotion in order}

    def _sheets_in_use(self) -> Sheets:
        return {who: pools for who, pools in self.sheets.items() if who not in self.cast.removed}

    def _party(self, name: str, *but: str) -> str:
        return self.cast.meant(name, (party for party in (*self.cast.around(), DARKNESS) if party not in but))

    def _initiator(self, old: Json) -> str:
        name = parsed(f"({NAME}) began a Conflict", old["text"])[1]
        conflict = self.game.get("conflict")
        if conflict and old["tag"] == f"{conflict['number']}/start":
            return str(conflict["initiator"])
        return self.cast.meant(name, [*old["who"], *([DARKNESS] if name == "Darkness" else [])])

    def _seize(self, old: Json) -> Json:
        parsed(
            rf"Gave {NAME}’s Opening to {NAME}\. {NAME} is (compromised|left open to trouble later)\.",
            old["detail"],
        )
        if len(old["who"]) == 2:
            by, to = old["who"]
        elif old["text"] == "Darkness Seized Narration" and old["subject"]:
            by = self.cast.meant("Darkness", (*old["who"], DARKNESS))
            to = only(old["who"])
        else:
            by, to = only(old["who"]), DARKNESS
        return {"type": "seized", "by": by, "origin": old["subject"] or by, "to": to}

    def _result(self, old: Json) -> Json:
        how = parsed(
            rf"{NAME} beat (.+?)(?:( by a Seize)|, (\d+) hits? to (\d+)(?: on the tie)?)?", old["text"]
        )
        told = parsed(
            rf"((?:{NAME} Helped {NAME}\. ){{0,7}})Tone: {re.escape(old['pool'])}(, as Darkness yielded)?\."
            rf"{_changes(old)}(?: Opposition: (.*?)\.?)?",
            old["detail"],
        )
        helps = self._helps(told[1], old["who"])
        emotions = {named["roll"]["roller"]: named["pool"] for named in old["rolls"]}
        winner = old["subject"]
        expect(winner)
        beaten = [pro for pro in old["who"] if pro not in helps and pro != helps.get(winner, winner)]
        if winner != DARKNESS and (DARKNESS in emotions if emotions else how[1].endswith("Darkness")):
            beaten.append(DARKNESS)
        return {
            "type": "won",
            "winner": winner,
            "beaten": beaten,
            "approaches": [
                {"pro": pro, "emotion": emotions.get(pro, ""), "helps": helps.get(pro)} for pro in old["who"]
            ],
            "seized": bool(how[2]),
            "hits": how[3] and int(how[3]),
            "rival_hits": how[4] and int(how[4]),
            "yielded": bool(told[2]),
            "opposition": told[3] or "",
        }

    def _helps(self, sentences: str, pros: list[str]) -> dict[str, str]:
        helps = {}
        if sentences:
            # A name can hold a full stop, so the sentences are parted at “Helped”.
            first, *middle, last = sentences.removesuffix(". ").split(" Helped ")
            names = [first, *(name for both in middle for name in self._two_names(both)), last]
            for helper, helped in zip(names[::2], names[1::2], strict=True):
                who = self.cast.meant(helper, pros)
                helps[who] = self.cast.meant(helped, (pro for pro in pros if pro != who))
        return helps

    def _two_names(self, text: str) -> tuple[str, str]:
        cuts = [(text[: stop.start()], text[stop.end() :]) for stop in re.finditer(r"\. ", text)]
        expect(cuts)
        return max(cuts, key=lambda names: sum(bool(self.cast.names[name]) for name in names))

    def _relief(self, old: Json) -> Json:
        pro = only(old["who"])
        to = parsed(f"{NAME} (?:faced their feelings in a Scene|gave an Opening to ({NAME}))", old["text"])[1]
        whose = rf"It was (?:their own|({NAME})’s)\." if to else "()"
        pattern = rf"{whose}{_changes(old)}(?: That makes (\d+) reliefs since the last Conflict\.)?"
        origin, count = parsed(pattern, old["detail"]).groups()
        new: Json = {"type": "relieved", "count": int(count or 1)}
        if to:
            new |= {
                "to": self._party(to, pro),
                "origin": self._party(origin, pro, DARKNESS) if origin else pro,
            }
        return new

    def _snap(self, old: Json) -> Json:
        pro, detail = only(old["who"]), old["detail"]
        parsed(f"{NAME} (Snapped|Broke)", old["text"])
        if old["changes"]:
            change = old["changes"][0]
            ending = f"’s {change['pool']} {change['before']} → {change['after']}."
            expect(detail.endswith(ending))
            detail = detail.removesuffix(ending)
            name = old["text"].rpartition(" ")[0]
            expect(detail.endswith(f" {name}"))
            detail = detail.removesuffix(f" {name}")
        new: Json = {"type": "snapped" if old["kind"] == "snap" else "broke"}
        if cause := re.fullmatch(rf"{re.escape(old['pool'])} at (\d\d?)\.", detail):
            return new | {"dice": int(cause[1])}
        expect(old["pool"] in self.sheets.get(pro, {}))
        return new | {"dice": self.sheets[pro][old["pool"]], "narration": detail}

    def _correction(self, old: Json) -> Json:
        text, detail, who = old["text"], old["detail"], old["who"]
        if order := self._order(old):
            return {"type": "roles_corrected", "order": order}
        if figures := re.fullmatch(r"(\d+) → (\d+)\.", detail):
            pools = [*self.sheets.get(only(who), ()), *(change["pool"] for change in old["changes"])]
            for pool in sorted(pools, key=len, reverse=True):
                if old["changes"] and text.endswith(f"’s {pool}"):
                    return {"type": "pool_corrected", "pool": pool}
                if text.endswith(f"’s {pool} Maximum"):
                    return {
                        "type": "pool_corrected",
                        "pool": pool,
                        "maximum": [int(n) for n in figures.groups()],
                    }
            raise Unreadable
        if not detail:
            return {
                "type": "standing_corrected",
                "now": _STANDINGS[parsed(f"{NAME} ({'|'.join(_STANDINGS)})", text)[1]],
            }
        origin = parsed(rf"It was ({NAME})’s\. A correction\.", detail)[1]
        if len(who) != 2:
            pro, gave = only(who), text.startswith("An Opening was moved from Darkness to ")
            who = [self.cast.meant("Darkness", (pro, DARKNESS)), pro] if gave else [pro, DARKNESS]
        return {
            "type": "token_moved",
            "origin": self._party(origin, DARKNESS),
            "holder": who[0],
            "to": who[1],
        }

    def _order(self, old: Json) -> list[str]:
        """Return the Emotions of a correction to a Pro's roles, or nothing for any other entry."""
        if not (old["who"] and old["text"].endswith("’s roles") and old["detail"].startswith("Now ")):
            return []
        pools = self.sheets.get(old["who"][0], {})
        lists = splits(old["detail"].removeprefix("Now "), pools)
        return next((order for order, rest in lists if rest == "." and len(order) == len(pools)), [])


def _changes(old: Json) -> str:
    """Make a pattern for the sentences that described an entry's changes."""
    expect(len(old["changes"]) <= 8)
    return "".join(
        f" ?{NAME}" + re.escape(f"’s {change['pool']} {change['before']} → {change['after']}.")
        for change in old["changes"]
    )
