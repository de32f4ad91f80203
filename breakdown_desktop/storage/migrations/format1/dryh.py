"""Recovers the facts of the entries of Don't Rest Your Head."""

import re

from .reading import NAME, Cast, Json, SentenceReader, Unreadable, expect, only, parsed

_POOL = "(?:Discipline|Madness|Exhaustion|Pain)"
# Each outcome's sentence, and the counter beyond the pools that it moved.
_OUTCOMES: dict[str, tuple[str, dict[str, int]]] = {
    "fail_exhaustion": ("Failing adds 1 Exhaustion", {}),
    "fail_fight": (f"Failing checks off a Fight: {NAME} goes berserk", {"checked_fight": 1}),
    "fail_flight": (f"Failing checks off a Flight: {NAME} runs in blind panic", {"checked_flight": 1}),
    "fail_overdrawn": (f"The GM demands a Response, and {NAME} has none left", {}),
    "effort": ("The effort adds 1 Exhaustion", {}),
    "gain_despair": ("The GM gains a Despair coin", {"despair": 1}),
    "bought": ("Despair bought this, so the GM gains no coin", {}),
    "drop_exhaustion": (f"{NAME} drops 1 Exhaustion", {}),
    "clear_fight": (f"{NAME} clears a Fight", {"checked_fight": -1}),
    "clear_flight": (f"{NAME} clears a Flight", {"checked_flight": -1}),
    "win_discipline": (f"{NAME} turns a permanent Madness die back into Discipline", {}),
    "check_fight": (f"{NAME} checks off a Fight and goes berserk", {"checked_fight": 1}),
    "check_flight": (f"{NAME} checks off a Flight and runs in blind panic", {"checked_flight": 1}),
    "overdrawn": (f"{NAME} has no Response left to check off", {}),
    "snap": (f"{NAME} is out of control for the rest of the scene. All Responses clear, .* Madness", {}),
    "nightmare": (f"{NAME}’s last Discipline die turns to Madness. .* out of play", {}),
    "crash": (rf"At (\d+) Exhaustion {NAME} falls asleep, and is hunted until the GM wakes them", {}),
}
_COIN = re.compile(rf"(Despair adds a 6 to|Despair takes a 6 from|Hope adds a 1 to) ({_POOL})\. ")
_USES = {"Despair adds a 6 to": "add", "Despair takes a 6 from": "remove", "Hope adds a 1 to": "hope"}
_SCORE = re.compile(
    r"(\d+) hits?(?: \((?:(\d+) from the talent)?(?: and )?(?:(\d+) from help)?\))? against Pain’s (\d+)"
    r"(?:, and a tie goes to the player)?\. ([^.]+)\. ?"
)
_DECLARED = (
    r"(raises Exhaustion)?(?:, | and )?(?:takes (\d) Madness (?:die|dice))?(?:, | and )?"
    r"(?:makes a (minor|major) use of the Exhaustion talent)?(?:, | and )?(uses the Madness talent)?"
)
_DECLARES = r"(?=raises Exhaustion|takes \d Madness di|makes a m..or use|uses the Madness|has help from)"
_FIELDS = {
    "Discipline": "discipline",
    "Permanent Madness": "permanent_madness",
    "Exhaustion": "exhaustion",
    "Fight Responses": "fight",
    "Checked Fight": "checked_fight",
    "Checked Flight": "checked_flight",
    "Despair": "despair",
    "Hope": "hope",
    "asleep": "asleep",
    "recovering": "recovering",
    "a Nightmare": "nightmare",
}
_CHECKED = ("checked_fight", "checked_flight")


class DryhReader(SentenceReader):
    def __init__(self, game: Json, cast: Cast) -> None:
        super().__init__(game, cast)
        self.checked: dict[tuple[str, str], int] = {}
        """How many Responses each character has checked off, so as to know what a snap cleared."""

    def read(self, old: Json) -> Json:
        text, detail = old["text"], old["detail"]
        match old["kind"]:
            case "cast" if text.endswith(" joined the campaign"):
                fight = parsed(r"Responses: (?:([0-3]) Fight)?(?:, )?(?:\d Flight)?\.", detail)[1]
                return {"type": "character_joined", "fight": int(fight or 0)}
            case "conflict":
                return self._start(old)
            case "result":
                return self._result(old)
            case "snap":
                nightmare = _outcome(detail) == "nightmare"
                return {"type": "lost_control", "nightmare": nightmare, "moved": self._cleared(old)}
            case "crash":
                exhaustion = int(parsed(rf"{_OUTCOMES['crash'][0]}\.", detail)[1])
                return {"type": "crashed", "exhaustion": exhaustion, "moved": _moved({"asleep": 1})}
            case "recovery":
                return self._recovery(old)
            case "correction":
                return self._correction(old)
            case "house":
                edition = parsed("Now playing the (summary|rulebook) edition", text)[1]
                names = re.findall(rf"({NAME}) is no longer recovering\. ?", detail)
                expect(names or not detail)
                who = [self.cast.meant(name, self.cast.around()) for name in names]
                return {"type": "edition_changed", "edition": edition, "who": who}
        return super().read(old)

    def words_within(self, old: Json) -> Json:
        found = re.fullmatch(r"(.{1,210}? faces?) (.+) \((\d+ Pain)\)", old["text"])
        if not found or old["kind"] != "conflict":
            return {}
        return {"headline": f"{found[1]} {found[3]}", "opposition": found[2]}

    def _start(self, old: Json) -> Json:
        parties = self._parties(old)
        facing = "face" if len(parties) > 1 else "faces"
        found = parsed(rf".{{1,210}}? {facing} (?:(\d+) Pain|(.+) \((\d+) Pain\))", old["text"])
        attempts: dict[str, Json] = {who: {"who": who, "helpers": helpers} for who, *helpers in parties}
        first, *parts = re.split(f" {_DECLARES}", re.sub(f"(?:,| and) {_DECLARES}", ",\0", old["detail"]))
        expect(parts or not first)
        name = first
        for part in parts:
            # What a character declared, and then the name that starts the next sentence.
            declared = re.match(_DECLARED, part.replace("\0", " "))
            assert declared
            attempts[self.cast.meant(name, attempts)] |= {
                "raised": bool(declared[1]),
                "madness": int(declared[2] or 0),
                "talent": declared[3],
                "madness_talent": bool(declared[4]),
            }
            endings = [part[stop.end() :] for stop in re.finditer(r"\. ", part)]
            name = next(
                (ending for ending in endings if self.cast.names[ending]), endings[0] if endings else ""
            )
        return {
            "type": "faced",
            "pain": int(found[1] or found[3]),
            "attempts": list(attempts.values()),
            "stakes": old["stakes"],
            "opposition": found[2] or "",
        }

    def _parties(self, start: Json) -> list[list[str]]:
        """List each character who faced the Pain, followed by their helpers."""
        conflict = self.game.get("conflict")
        if conflict and start["tag"] == f"{conflict['number']}/conflict":
            return [[attempt["who"], *attempt.get("helpers", ())] for attempt in conflict["attempts"]]
        results = start["tag"].replace("conflict", "result/")
        found = {old["tag"]: old["who"] for old in self.session if results and old["tag"].startswith(results)}
        expect(found and all(found.values()))
        return [found[tag] for tag in sorted(found)]

    def _result(self, old: Json) -> Json:
        parsed(f"{NAME} (succeeds|fails), and {_POOL} dominates", old["text"])
        rest, coins, outcomes = old["detail"], [], []
        moved: list[Json] = []
        while coin := _COIN.match(rest):
            coins.append({"use": _USES[coin[1]], "pool": coin[2]})
            moved += _moved({"hope": -1} if coins[-1]["use"] == "hope" else {"despair": -1, "hope": 1})
            rest = rest[coin.end() :]
        if not (score := _SCORE.match(rest)):
            raise Unreadable
        rest = rest[score.end() :]
        for outcome, (sentence, counters) in _OUTCOMES.items():
            if found := re.match(rf"{sentence}\.(?: |$)", rest):
                outcomes.append(outcome)
                moved += _moved(counters)
                rest = rest[found.end() :]
        expect(not rest and old["who"])
        self._count(old["who"][0], moved)
        figures = (int(figure or 0) for figure in score.groups()[:4])
        return {
            "type": "attempted",
            "success": bool(old["subject"]),
            "score": dict(zip(("hits", "from_talent", "from_help", "pain"), figures, strict=True)),
            "dominance": _dominance(score[5], old["pool"]),
            "coins": coins,
            "outcomes": outcomes,
            "moved": moved,
        }

    def _recovery(self, old: Json) -> Json:
        if spent := re.fullmatch(r"It cost (\d+) Hope, leaving (\d+)\.", old["detail"]):
            outcome = _outcome(f"{old['text']}.")
            self._count(only(old["who"]), _moved(_OUTCOMES[outcome][1]))
            return {"type": "hope_spent", "outcome": outcome, "price": int(spent[1]), "left": int(spent[2])}
        if old["detail"] == "All of their Discipline dice and both talents are back.":
            return {"type": "rested"}
        limits = parsed(r"Exhaustion goes to 0 and all Responses clear\.( They roll 1 .*)?", old["detail"])[1]
        return {
            "type": "woke",
            "recovering": bool(limits),
            "moved": [*_moved({"asleep": -1}), *self._cleared(old)],
        }

    def _correction(self, old: Json) -> Json:
        if old["detail"] == "Part of a conflict was taken back after a correction.":
            return {"type": "part_taken_back"}
        expect(old["text"].startswith("Corrected ") and not old["detail"])
        listed = old["text"].rpartition(": ")[2] if old["who"] else old["text"].removeprefix("Corrected ")
        corrections = []
        for part in re.split(", | and ", listed):
            found = parsed(r"(.+) (\d+) → (\d+)|(now|no longer) (.+)", part)
            expect((found[1] or found[5]) in _FIELDS)
            field = _FIELDS[found[1] or found[5]]
            before, after = (
                (int(found[2]), int(found[3]))
                if found[1]
                else (int(found[4] != "now"), int(found[4] == "now"))
            )
            corrections.append({"field": field, "before": before, "after": after})
            if field in _CHECKED:
                self.checked[only(old["who"]), field] = after
        return {"type": "corrected", "corrections": corrections}

    def _count(self, who: str, moved: list[Json]) -> None:
        for step in moved:
            if step["counter"] in _CHECKED:
                self.checked[who, step["counter"]] = self.checked.get((who, step["counter"]), 0) + step["by"]

    def _cleared(self, old: Json) -> list[Json]:
        who = only(old["who"])
        return _moved({counter: -max(0, self.checked.pop((who, counter), 0)) for counter in _CHECKED})


def convert_effects(game: Json) -> None:
    """Replace the sentence of each effect in a conflict in progress with what it said."""
    for effect in (game.get("conflict") or {}).get("effects", ()):
        text = effect.pop("text", "")
        effect.pop("overdrawn", None)  # The outcome says as much.
        if text and effect["cause"] != "coin":
            try:
                effect["outcome"] = _outcome(text)
            except Unreadable as error:
                raise ValueError("This is not an effect of format 1.") from error
            if effect["outcome"] == "crash":
                effect["exhaustion"] = int(text.split()[1])


def _outcome(text: str) -> str:
    for outcome, (sentence, _) in _OUTCOMES.items():
        if re.fullmatch(rf"{sentence}\.", text):
            return outcome
    raise Unreadable


def _moved(counters: dict[str, int]) -> list[Json]:
    return [{"counter": counter, "by": by} for counter, by in counters.items() if by]


def _dominance(sentence: str, dominant: str) -> Json:
    if sentence.startswith("No dice are left"):
        return {}
    if highest := re.fullmatch(rf"{_POOL} shows the highest die, a ([1-6])", sentence):
        return {"deciding": [int(highest[1])]}
    pools, shared, then = parsed(r"(.+) (?:each|both) show ([a1-6 ]+), ([^07-9]+)", sentence).groups()
    return {
        "rivals": [pool for pool in re.findall(_POOL, pools) if pool != dominant],
        "shared": [int(face) for face in re.findall(r"\d", shared)],
        "deciding": [int(face) for face in re.findall(r"\d", then)],
        "ran_out": "runs out" in then,
    }
