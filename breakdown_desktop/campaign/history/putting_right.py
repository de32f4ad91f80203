"""Takes a conflict back, or puts another in its place (B28, D15), by reading the ledger."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from ...rules import words
from ...rules.breakdown import roster
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import BREAK_AT
from ...rules.dice import Roll
from ...rules.figures import Change, Figure, Value, diff, net_changes, number
from ...rules.journal import ConflictResult, Entry, Scene, Sentence, TakenBack, order_of, session_of
from ...rules.model import Refused, require
from ...rules.moves import Result
from ...rules.names import Names
from ..model.campaign import Campaign, Game
from ..model.game_session import GameSession
from ..story.scene_changes import with_casts_updated


class Played(NamedTuple):
    campaign: Campaign
    start: Entry
    parts: tuple[Entry, ...]
    """Its entries in order, without any Scene. A Seize can come before the start."""
    later: tuple[Entry, ...]
    """All that followed its result and still stands, apart from its own entries."""

    @property
    def session(self) -> int:
        return session_of(self.start.id)

    @property
    def rolls(self) -> list[Roll]:
        return [
            rolled.roll for part in self.parts if isinstance(part, ConflictResult) for rolled in part.rolls
        ]

    @property
    def as_first_played(self) -> tuple[Entry, ...]:
        """Return the parts that moved the sheets at the time, however often it has been entered again."""
        entries = _from(self.campaign, self.start)
        replaced = {entry.again: entry.number for entry in entries if isinstance(entry, TakenBack)}
        first = self.start.conflict
        while first in replaced:
            first = replaced.pop(first)
        return self.campaign.session_with(self.start.id).of_conflict(first) or self.parts


def standing_conflicts(campaign: Campaign, session: GameSession) -> tuple[Entry, ...]:
    """Return the start of each conflict of a game session that can be taken back."""
    starts = (entry for entry in session.entries if entry.kind == "conflict" and not entry.struck)
    return tuple(start for start in starts if start.conflict and not campaign.under_way(start))


def start_of(campaign: Campaign, entry_id: str) -> Entry:
    """Return the start of the conflict that an entry belongs to, if that still stands."""
    entry, word = campaign.entry(entry_id), campaign.game.terms.conflict
    start = campaign.session_with(entry_id).start_of(entry)
    if start is None:
        raise Refused(f"That entry is not part of a {word}.")
    require(not start.struck, f"That {word} has already been taken back.")
    return start


def find(campaign: Campaign, entry_id: str) -> Played:
    start = start_of(campaign, entry_id)
    require(
        not campaign.game.conflict, f"Finish or abandon the {campaign.game.terms.conflict} under way first."
    )
    session = campaign.session_with(entry_id)
    parts = [entry for entry in session.of_conflict(start.conflict) if not isinstance(entry, Scene)]
    # A correction made before the result is one that the conflict built on.
    first = next((part for part in parts if part.kind == "result"), parts[-1])
    later = tuple(
        entry
        for entry in _from(campaign, first)
        if not (entry.struck or entry.conflict == start.conflict or isinstance(entry, TakenBack))
    )
    return Played(campaign, start, tuple(parts), later)


def _from(campaign: Campaign, first: Entry) -> list[Entry]:
    own, *following = campaign.sessions[session_of(first.id) - 1 :]
    place = [entry.id for entry in own.entries].index(first.id)
    return [*own.entries[place:], *(entry for session in following for entry in session.entries)]


def with_conflict_struck(played: Played, again: Sequence[Entry]) -> GameSession:
    session = played.campaign.session_with(played.start.id)
    struck, number = {part.id for part in played.parts}, played.start.conflict
    end = session.entries.index(played.parts[-1]) + 1
    entries: list[Entry] = []
    described: list[Entry] = []
    for place, entry in enumerate(session.entries[:end]):
        if isinstance(entry, Scene) and entry.conflict == number:
            left = _scene_left(entry, session.entries[place + 1 :], again)
            # A Snap's Scene that outlives the Snap must not take in the new result.
            (described if entry.occasion else entries).extend(left)
        elif entry.id in struck:
            entries.append(entry.replace(struck=True))
        else:
            entries.append(entry)
    rest = _play_in_scene(session.entries[end:])
    late = _written_late(played, again, session, opening_scenes=not rest)
    session = session.replace(entries=(*entries, *late, *described, *session.entries[end:]))
    return with_casts_updated(session, {entry.conflict for entry in (*again, *rest)})


def _play_in_scene(entries: Sequence[Entry]) -> list[Entry]:
    """Return the conflicts that stand among `entries`, as far as the end of the Scene."""
    inside = takewhile(lambda entry: not entry.traits.boundary, entries)
    return [entry for entry in inside if entry.kind == "conflict" and not entry.struck]


def _scene_left(scene: Scene, after: Sequence[Entry], again: Sequence[Entry]) -> list[Entry]:
    """Drop a Scene that the conflict opened, unless a person has described it or other play needs it."""
    if scene.occasion and any(_same_moment(scene, entry) for entry in again):
        return []
    if again and not scene.occasion:
        return [scene.replace(tag=f"{again[0].conflict}/scene")]
    used = not scene.occasion and any(start.conflict != scene.conflict for start in _play_in_scene(after))
    described = scene.where or scene.why or scene.place or scene.people
    return [scene.replace(tag="", occasion=None)] if described or used else []


def _same_moment(old: Entry, new: Entry) -> bool:
    occasions = (entry.occasion for entry in (old, new) if isinstance(entry, Scene))
    # A Conflict of Breakdown has one start and one result, whoever is first in them.
    alike = old.subject == new.subject or new.kind == "conflict" or new.type == "won"
    return old.kind == new.kind and alike and len(set(occasions)) < 2


def _written_late(
    played: Played, again: Sequence[Entry], session: GameSession, opening_scenes: bool
) -> Iterator[Entry]:
    """Give the new entries the old ones' time, marks and words.

    Without `opening_scenes` a new Snap gets no Scene, which would take in the play that followed.
    """
    olds = [*played.parts, *(s for s in session.scenes if s.conflict == played.start.conflict and s.occasion)]
    for serial, entry in enumerate(again, order_of(session.next_id)[1]):
        old = next((old for old in olds if _same_moment(old, entry)), None)
        if isinstance(entry, Scene) and not (old or opening_scenes):
            continue
        marked = old or played.start
        carried: dict[str, object] = {"private": marked.private, "left_out": marked.left_out}
        if old:
            olds.remove(old)
            carried["private_alone"] = old.private_alone
            carried |= {w.field: w.text or old.text_of(w.field) for w in entry.writable() if not w.by}
            carried["said"] = old.said
        if isinstance(old, Scene):
            carried |= {"who": old.who, "joined": old.joined, "place": old.place, "people": old.people}
        yield entry.replace(id=f"{session.number}.{serial}", at=played.parts[-1].at, late=True, **carried)


class TakeBackPlan(NamedTuple):
    """What putting a conflict right would do, and what it cannot."""

    result: Result[Campaign]
    changes: tuple[Change, ...]
    limits: tuple[str, ...]


def take_back(campaign: Campaign, entry_id: str, rehearsed: Campaign | None = None) -> Result[Campaign]:
    """Strike the conflict that an entry belongs to. A finished rehearsal's conflict takes its place."""
    return plan(campaign, entry_id, rehearsed).result


def plan(campaign: Campaign, entry_id: str, rehearsed: Campaign | None = None) -> TakeBackPlan:
    played, word = find(campaign, entry_id), campaign.game.terms.conflict
    number = campaign.game.conflicts + 1 if rehearsed else 0
    again = [_with_old_reason(played, e) for e in rehearsed.session.of_conflict(number)] if rehearsed else []
    if rehearsed:
        require(
            again
            and not rehearsed.game.conflict
            and rehearsed.game.pool_names() == campaign.game.pool_names(),
            f"The campaign has moved on since that {word} was entered again. Enter it once more.",
        )
    game, limits = _repaired(played, again)
    changes = diff(campaign.game.figures(), game.figures())
    record = TakenBack(
        session=played.session,
        number=played.start.conflict,
        position=standing_conflicts(campaign, campaign.session_with(entry_id)).index(played.start) + 1,
        again=number,
        partly=bool(limits),
    )
    state = campaign.with_session(with_conflict_struck(played, again))
    state = state.replace(game=game.replace(conflicts=number or campaign.game.conflicts))
    name = f"entering the {word} again" if rehearsed else f"taking back the {word}"
    return TakeBackPlan(Result(state, name, (record,)), changes, (*limits, *_what_stands(played, changes)))


def _with_old_reason(played: Played, entry: Entry) -> Entry:
    """A token that goes where it went the first time keeps the reason that it was given then."""
    if any(change.figure == "reason" and change.after for change in entry.changes):
        return entry
    given = {change for change in entry.changes if change.figure == "holder"}
    old = (c for part in played.parts if given.intersection(part.changes) for c in part.changes)
    reasons = {change.key: change for change in old if change.figure == "reason"}
    return entry.replace(changes=(*(c for c in entry.changes if c.key not in reasons), *reasons.values()))


def _repaired(played: Played, again: Sequence[Entry]) -> tuple[Game, list[str]]:
    """Apply the difference between the two conflicts to the sheets, and say what could not be applied."""
    before, names = played.campaign.game, played.campaign.entry_names()
    now, differences = before.figures(), _differences(played.parts, again)
    limits = [_obstacle(played, key, *values) for key, values in differences.items()]
    asked = {
        key: number(now.get(key)) + number(wanted) - number(was) if key.counts else wanted
        for (key, (was, wanted)), limit in zip(differences.items(), limits, strict=True)
        if not limit and not _moved_on(played, differences, key)
    }
    game: Game = before.with_figures({**now, **asked})
    if isinstance(game, BreakdownGame):
        moved_on = {change.who for entry in played.later for change in entry.changes}
        game = roster.without_stale_breaks(game, moved_on & {key.who for key in asked if not key.of_token})
    got = game.figures()
    limits += (
        _shortfall(names, key, asked[key], got.get(key)) for key in asked if got.get(key) != asked[key]
    )
    if any(isinstance(part, Sentence) and part.kind != "conflict" for part in played.parts):
        limits.append(
            "The old journal does not say all that this did, so check the sheets and the tray yourself."
        )
    return game, list(dict.fromkeys(filter(None, limits)))


def _differences(old: Sequence[Entry], new: Sequence[Entry]) -> dict[Figure, tuple[Value, Value]]:
    """Map each figure that two conflicts leave differently to how the old one and the new one leave it."""
    first, second = (
        {c.key: c for c in net_changes(c for e in parts for c in e.changes)} for parts in (old, new)
    )
    found: dict[Figure, tuple[Value, Value]] = {}
    for key in {**first, **second}:
        if key.counts:
            found[key] = (first[key].step if key in first else 0, second[key].step if key in second else 0)
        else:
            was = first[key].after if key in first else second[key].before
            found[key] = (was, second[key].after if key in second else first[key].before)
    return {key: (was, wanted) for key, (was, wanted) in found.items() if was != wanted}


def _obstacle(played: Played, key: Figure, was: Value, wanted: Value) -> str:
    """Say why later play keeps a figure as it is, or return ""."""
    game, names = played.campaign.game, played.campaign.entry_names()
    now, name, label = game.figures(), names.name(key.who), names.figure(key)
    if key.who and key.who not in game.ids:
        return f"{name} has been removed from the campaign."
    if key.name == "dice" and key not in now:
        return f"{names.pool(key.of)} is no longer one of the Emotions."
    if key.counts:
        how = next(filter(None, (entry.sets_outright(key) for entry in reversed(played.later))), "")
        return how and f"{label} has been {how} since, so it stays at {now.get(key)}."
    if key.name == "holder" and was and wanted and now.get(key) != was:
        return (
            f"{names.name(str(was))} no longer holds {label}, so it cannot go to {names.name(str(wanted))}."
        )
    touched = any(change.key == key for entry in played.later for change in entry.changes)
    if not key.of_token and (touched or now.get(key) != was):
        return f"{label} has changed since, and stays as it is."
    return ""


def _moved_on(played: Played, differences: Mapping[Figure, tuple[Value, Value]], key: Figure) -> bool:
    """Say whether a figure is of a token that has changed hands since. Its reason is then another's."""
    holder = key._replace(name="holder")
    if not key.of_token:
        return False
    if holder in differences:
        return played.campaign.game.figures().get(holder) != differences[holder][0]
    return any(change.key == holder for entry in played.later for change in entry.changes)


def _shortfall(names: Names, key: Figure, asked: Value, got: Value) -> str:
    """Say why the game's bounds kept a figure from what was asked."""
    name, label = names.name(key.who), names.figure(key)
    if key.counts:
        return f"{label} cannot go {'above' if number(asked) > number(got) else 'below'} {got}."
    if key.name == "holder" and asked and got:
        return f"{names.name(str(asked))} is out of play, and cannot take {label}."
    if key.name == "retired":
        return f"{name} cannot come back: the table is full, or another Pro has their name."
    return f"{name} would have been Broken, but no Pool holds {BREAK_AT} now." if key.name == "broken" else ""


def _what_stands(played: Played, changes: Sequence[Change]) -> Iterator[str]:
    """Describe the later play that relied on the sheets as they were."""
    moved, names = {change.who for change in changes if change.moves_dice}, played.campaign.entry_names()
    later = [entry for entry in played.later if moved.intersection(entry.who)]
    if conflicts := sum(entry.kind == "conflict" for entry in later):
        count = words.count(conflicts, f"later {played.campaign.game.terms.conflict}")
        yield f"{count} used the old figures, and {'is' if conflicts == 1 else 'are'} not rolled again."
    turns = (entry for entry in later if entry.traits.turning_point)
    if listed := words.listed(
        dict.fromkeys(f"{names.name(e.subject)}’s later {names.term(e.kind)}" for e in turns)
    ):
        yield f"{listed} will stand."
