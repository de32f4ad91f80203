"""Recovers a change of Breakdown's house rules, and which Emotions it renamed."""

import re
from itertools import permutations

from .reading import Json, Unreadable, expect, parsed, splits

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
