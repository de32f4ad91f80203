"""Converts a whole campaign, an entry at a time."""

import re
from contextlib import suppress

from .breakdown import BreakdownReader
from .dryh import DryhReader, convert_effects
from .reading import DARKNESS, NAME, Cast, Json, SentenceReader, Unreadable, expect

_TEXTS = ("text", "detail", "subject", "stakes", "pool", "tag")
_EMPTY: Json = dict.fromkeys(_TEXTS, "") | {
    "at": None,
    "private": False,
    "who": [],
    "changes": [],
    "rolls": [],
}
_KEPT = ("at", "tag", "who", "pool", "changes", "private")
_ABOUT_NOBODY = ("session", "scene", "scene_end", "note", "conflict", "between", "correction", "house")
_OWN_NAME = re.compile(
    f"({NAME}) (joined the campaign|is absent|is back at the table|Snapped|Broke|Retired|recovered|woke"
    f"|faced their feelings in a Scene|gave an Opening to {NAME}|was marked (not )?Broken"
    r"|came back from Retirement|(succeeds|fails), and \w+ dominates)"
    f"|Time passed for ({NAME})"
)


def to_format_2(document: Json) -> Json:
    game = document["game"]
    sessions = [*document.get("past", []), *([document["session"]] if "session" in document else [])]
    journals = [[_filled(entry) for entry in session.get("entries", [])] for session in sessions]
    cast = Cast(game.get("pros") or game.get("characters") or [])
    for cast.place, old in enumerate(entry for journal in journals for entry in journal):
        _learn_names(cast, old)
    cast.place = 0
    reader = BreakdownReader(game, cast) if game["kind"] == "breakdown" else DryhReader(game, cast)
    for session, journal in zip(sessions, journals, strict=True):
        session["entries"] = _entries(reader, journal, session["number"])
    if sessions:
        _resume(game, sessions[-1]["entries"])
        _link_prepared_scene(document.get("guides", []), sessions[-1])
    convert_effects(game)
    game["removed"] = _removed(document, cast)
    document["renames"] = [
        {"entry": entry["id"], **change}
        for session in sessions
        for entry in session["entries"]
        for change in entry.get("emotion_changes", ())
        if "old" in change
    ]
    return document


def _removed(document: Json, cast: Cast) -> list[Json]:
    """Name everybody whom the campaign refers to but no longer holds, even if no sentence named them."""
    guides = document.get("guides", [])
    referred = [
        *cast.seen,
        *(hook["who"] for guide in guides for hook in guide.get("hooks", ())),
        *(who for guide in guides for scene in guide.get("scenes", ()) for who in scene.get("who", ())),
    ]
    unnamed = "A removed Pro" if document["game"]["kind"] == "breakdown" else "A removed character"
    names = {who: name for name, meant in cast.names.items() for who in meant} | cast.removed
    gone = (who for who in dict.fromkeys(referred) if who not in cast.present)
    return [{"id": who, "name": names.get(who, unnamed), "short": names.get(who, unnamed)} for who in gone]


def _filled(entry: Json) -> Json:
    """Fill in the fields that were left out. What format 1 would have refused is refused."""
    old = _EMPTY | entry
    known = {*_EMPTY, "kind"}
    if old.keys() != known or "text" not in entry or not all(isinstance(old[f], str) for f in _TEXTS):
        raise ValueError("This is not an entry of format 1.")
    return old


def _learn_names(cast: Cast, old: Json) -> None:
    for who in (*old["who"], *(change["who"] for change in old["changes"])):
        cast.saw(who)
    found = _OWN_NAME.fullmatch(old["text"][:200])
    if found and old["who"] and old["kind"] not in ("scene", "note", "narration"):
        cast.learn(found[1] or found[5], old["who"][0])
    for named in old["rolls"]:
        if named["roll"]["roller"] != DARKNESS:
            cast.learn(named["name"], named["roll"]["roller"])


def _entries(reader: SentenceReader, journal: list[Json], number: int) -> list[Json]:
    reader.session = journal
    entries: list[Json] = []
    tagged: dict[str, Json] = {}
    finished = ""  # The tag of Breakdown's latest result. What ended its Conflict had no tag.
    for old in journal:
        finished = old["tag"] if old["tag"].endswith("/result") else finished
        result = tagged.get(old["tag"].replace("narration", "result") or finished)
        if old["kind"] == "narration" and _can_take_narration(result, old):
            assert result
            result["narration"] = old["text"] if old["tag"] else old["detail"]
        else:
            new = _entry(reader, old) | {"id": f"{number}.{len(entries) + 1}"}
            if finished and new["type"] != "sentence" and _ends_conflict(old, new):
                new["tag"] = finished.replace("result", f"check/{old['who'][0]}")
            _share_with_start(old, new, tagged)
            entries.append(new)
            tagged[old["tag"]] = new
        reader.follow(old)
        reader.cast.place += 1
    return entries


def _can_take_narration(result: Json | None, old: Json) -> bool:
    ours = not old["detail"] if old["tag"] else re.fullmatch(f"{NAME} narrated", old["text"])
    alike = result and result.get("private", False) == old["private"] and not result.get("narration")
    return bool(ours and alike and result and "/result" in result.get("tag", ""))


def _ends_conflict(old: Json, new: Json) -> bool:
    return not old["tag"] and (old["kind"] in ("snap", "break") or new.get("cause") == "break")


def _entry(reader: SentenceReader, old: Json) -> Json:
    kept = {field: old[field] for field in _KEPT if old[field] != _EMPTY[field]}
    if old["rolls"]:
        kept["rolls"] = [{"pool": named["pool"], "roll": named["roll"]} for named in old["rolls"]]
    with suppress(Unreadable):
        if old["kind"] in ("conflict", "result") or not (old["rolls"] or old["stakes"]):
            new = kept | reader.read(old)
            expect(new.get("who") or old["kind"] in _ABOUT_NOBODY)
            return new
    sentence = {"type": "sentence", "was": old["kind"], "headline": old["text"], "detail": old["detail"]}
    sentence |= reader.words_within(old)
    if old["kind"] in ("narration", "scene", "note"):
        words = "\n".join(filter(None, (old["text"], old["detail"], old["stakes"])))
        return kept | sentence | {"was": "note", "headline": "", "detail": "", "narration": words}
    if old["kind"] == "conflict" and old["tag"].endswith("/start"):
        return kept | sentence | {"detail": "", "stakes": old["detail"]}
    if old["kind"] == "conflict":
        return kept | sentence | {"stakes": old["stakes"]}
    return kept | sentence


def _share_with_start(old: Json, new: Json, tagged: dict[str, Json]) -> None:
    """Move a result's Stakes and opposition to the start of its conflict, which now holds them alone."""
    if old["kind"] == "conflict":
        return
    number = old["tag"].partition("/")[0]
    start = tagged.get(f"{number}/start") or tagged.get(f"{number}/conflict")
    for field, text in (("stakes", old["stakes"]), ("opposition", new.pop("opposition", ""))):
        if not text.strip() or (start and start.get(field, "").strip() == text.strip()):
            continue
        if start and not start.get(field) and not old["private"]:
            start[field] = text
        else:
            # Only a file that was edited by hand disagrees with itself.
            new["narration"] = "\n".join(filter(None, (new.get("narration"), text)))


def _resume(game: Json, entries: list[Json]) -> None:
    """Copy the words of a conflict in progress to its entries, where some of them had yet to arrive."""
    if not (conflict := game.get("conflict")):
        return
    words = {field: conflict.get(field, "") for field in ("stakes", "opposition")}
    for entry in entries:
        if entry.get("tag") in (f"{conflict['number']}/start", f"{conflict['number']}/conflict"):
            entry |= words
        elif entry.get("tag") == f"{conflict['number']}/result":
            entry["narration"] = conflict.get("narration", "")


def _link_prepared_scene(guides: list[Json], session: Json) -> None:
    """Find the prepared Scene that the latest Scene plays. Format 1 knew it only by its words."""
    scenes = [entry for entry in session["entries"] if entry["type"] == "scene"]
    in_use = [guide for guide in guides if guide["session"] <= session["number"]]
    if not scenes or not in_use:
        return

    def likeness(prepared: Json) -> int:
        texts = ((prepared.get(field, "").strip(), scenes[-1][field]) for field in ("where", "why"))
        return sum(bool(framed) and text == framed for text, framed in texts)

    guide = max(in_use, key=lambda candidate: candidate["session"])
    if alike := [scene for scene in guide.get("scenes", []) if scene.get("played") and likeness(scene)]:
        scenes[-1]["prepared"] = max(alike, key=likeness)["id"]
