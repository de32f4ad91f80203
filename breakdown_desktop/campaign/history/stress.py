"""The stress story: each character's pools through the journal, and their share of the play."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ...rules.breakdown.entries import HouseChanged
from ...rules.breakdown.pros import BREAK_AT, SNAP_AT
from ...rules.caching import once_each
from ...rules.cast import Member
from ...rules.dryh.characters import CRASH_ABOVE
from ...rules.journal import Change, Entry
from ..model.campaign import Campaign
from ..model.game_session import GameSession
from ..model.pool_names import trace

Point = tuple[int, int]
"""A step of the story, and a pool's size after it."""
_History = list[tuple[int, Change]]
"""Changes, each with its entry's place in the whole journal."""
_PoolKey = tuple[str, str]
"""A pool's latest name, and the id of the entry that dropped it, if any."""


class Threshold(NamedTuple):
    label: str
    dice: int


class Scale(NamedTuple):
    """What stress means in one game."""

    thresholds: tuple[Threshold, ...]
    marks: Mapping[str, str]
    """The game's word for each kind of entry that gets a mark, the gravest first."""


SCALES = {
    "breakdown": Scale(
        (Threshold("Snap", SNAP_AT), Threshold("Break", BREAK_AT)),
        {"break": "Break", "snap": "Snap", "relief": "Relief"},
    ),
    "dryh": Scale(
        (Threshold("Crash", CRASH_ABOVE + 1),), {"crash": "Crash", "snap": "Snap", "recovery": "Recovery"}
    ),
}


class StressMoment(NamedTuple):
    session: int
    entry: Entry


class Series(NamedTuple):
    pool: str
    points: tuple[Point, ...]
    """Where it starts, then each change."""
    last: int
    """The step at which it ends."""

    def at(self, step: int) -> int | None:
        if not self.points[0][0] <= step <= self.last:
            return None
        return self.points[bisect_right(self.points, (step + 1,)) - 1][1]


class Marker(NamedTuple):
    step: int
    kind: str
    dice: int


class Lane(NamedTuple):
    member: Member
    lines: tuple[Series, ...]
    marks: tuple[Marker, ...]
    steps: tuple[int, ...]
    """Those that this character had a part in."""


class StressStory(NamedTuple):
    """Step 0 is how things stood at first, and step n is just after `moments[n - 1]`."""

    moments: tuple[StressMoment, ...]
    lanes: tuple[Lane, ...]
    sessions: tuple[tuple[int, int], ...]
    """The step that each game session starts from, and its number."""
    scale: Scale
    pool_names: tuple[str, ...]
    top: int
    """The most dice that a chart has to show."""


class Share(NamedTuple):
    member: Member
    scenes: int
    conflicts: int


class Spotlight(NamedTuple):
    scenes: int
    conflicts: int
    shares: tuple[Share, ...]


def story(campaign: Campaign, session: int | None = None) -> StressStory:
    """Build the stress story of the whole campaign, or of the game session with that number."""
    builder = _StoryBuilder(campaign, session)
    lanes = tuple(lane for member in campaign.game.cast() if (lane := builder.lane(member)))
    sizes = [size for lane in lanes for line in lane.lines for _, size in line.points]
    starts: dict[int, int] = {}
    for step, moment in enumerate(builder.moments):
        starts.setdefault(moment.session, step)
    return StressStory(
        moments=tuple(builder.moments),
        lanes=lanes,
        sessions=tuple((step, number) for number, step in starts.items()),
        scale=builder.scale,
        pool_names=campaign.game.pool_names(),
        top=max(sizes + [threshold.dice for threshold in builder.scale.thresholds]),
    )


def spotlight(campaign: Campaign, session: int | None = None) -> Spotlight:
    """Count the Scenes and conflicts that each character was in."""
    chosen = [played for played in campaign.sessions if session in (None, played.number)]
    scenes = [cast for played in chosen for cast in _casts(played)[0]]
    conflicts = [cast for played in chosen for cast in _casts(played)[1]]
    in_scenes, in_conflicts = Counter(chain(*scenes)), Counter(chain(*conflicts))
    shares = (Share(member, in_scenes[member.id], in_conflicts[member.id]) for member in campaign.game.cast())
    seen = tuple(share for share in shares if share.member.in_play or share.scenes or share.conflicts)
    return Spotlight(len(scenes), len(conflicts), seen)


@once_each
def _casts(session: GameSession) -> tuple[list[set[str]], list[set[str]]]:
    """List who was in each Scene, and in each conflict. Whoever rolled in a Scene was in it."""
    casts: list[set[str]] = []
    conflicts: list[set[str]] = []
    cast: set[str] = set()
    for entry in session.entries:
        kind = entry.kind
        if kind in ("scene", "scene_end"):
            cast = set()
        if kind == "scene":
            casts.append(cast)
        if kind in ("scene", "conflict", "result") and not entry.struck:
            cast.update(entry.who)
            if kind == "conflict":
                conflicts.append(set(entry.who))
    return casts, conflicts


class _StoryBuilder:
    """One pass over the entries, gathering each character's changes."""

    def __init__(self, campaign: Campaign, session: int | None) -> None:
        self.scale = SCALES[campaign.game.kind]
        self.moments: list[StressMoment] = []
        self.places: list[int] = []
        """Where each moment is in the whole journal."""
        self.span = range(0)
        self.renames = campaign.renames
        self.changes: defaultdict[str, dict[_PoolKey, _History]] = defaultdict(dict)
        self.steps: defaultdict[str, list[int]] = defaultdict(list)
        self.marked: set[int] = set()
        """The steps whose entries are of a kind that gets a mark."""
        self.joined: dict[str, int] = {}
        self.last_seen: dict[str, int] = {}
        self.added: dict[_PoolKey, int] = {}
        """Where each Emotion was added, unless the game began with it."""
        self.rule_changes: dict[str, int] = {}
        known = {member.id for member in campaign.game.cast()}
        anybody_left = len(campaign.in_play()) < len(known)
        start, marks = 0, self.scale.marks
        for played in campaign.sessions[(session or 1) - 1 :]:
            wanted = session in (None, played.number)
            for place, entry in enumerate(played.entries, start):
                if anybody_left:
                    self.last_seen.update(dict.fromkeys(entry.who, place))
                kind = entry.kind
                if entry.changes or kind == "house":
                    self._read(place, entry)
                elif kind != "result" and kind not in marks:
                    continue
                if not wanted:
                    continue
                who = known.intersection([*entry.who, *[change.who for change in entry.changes]])
                if who and self._is_moment(place, entry):
                    self.moments.append(StressMoment(played.number, entry))
                    self.places.append(place)
                    if kind in marks:
                        self.marked.add(len(self.moments))
                    for character in who:
                        self.steps[character].append(len(self.moments))
            end = start + len(played.entries)
            if wanted:
                self.span = range(start if session else 0, end)
            start = end

    def _read(self, place: int, entry: Entry) -> None:
        for change in entry.changes:
            if entry.kind == "cast" and change.who not in self.changes:
                self.joined[change.who] = place
            key = trace(self.renames, entry.id, change.pool)
            self.changes[change.who].setdefault(key, []).append((place, change))
            self.last_seen[change.who] = place
        if entry.kind == "house" and isinstance(entry, HouseChanged):
            self.rule_changes[entry.id] = place
            for emotion in entry.emotion_changes:
                if not emotion.old:
                    self.added[trace(self.renames, entry.id, emotion.new)] = place

    def _is_moment(self, place: int, entry: Entry) -> bool:
        """Say whether an entry is a step of the story. Joining only starts a character's lines."""
        if not entry.struck and (entry.kind == "result" or entry.kind in self.scale.marks):
            return True
        return any(self.joined.get(change.who) != place for change in entry.changes)

    def _step(self, place: int) -> int:
        return bisect_right(self.places, place)

    def lane(self, member: Member) -> Lane | None:
        """Build a character's lane, or return None if they had yet to join or had already left."""
        joined = self.joined.get(member.id, -1)
        left = None if member.in_play else self.last_seen.get(member.id, -1)
        if joined >= self.span.stop or (left is not None and left < self.span.start):
            return None
        sizes, lines = dict(member.pools), []
        histories: dict[_PoolKey, _History] = {(pool, ""): [] for pool in sizes}
        for key, history in (histories | self.changes[member.id]).items():
            pool, dropped_by = key
            first = max(joined, self.added.get(key, -1))
            last = min(
                self.span.stop if left is None else left, self.rule_changes.get(dropped_by, self.span.stop)
            )
            if first < self.span.stop and last >= self.span.start:
                lines.append(self._line(pool, history, sizes.get(pool, 0), first, last))
        steps = tuple(self.steps[member.id])
        marked = sorted(self.marked.intersection(steps))
        marks = tuple(mark for step in marked if (mark := self._mark(member, lines, step)))
        return Lane(member, tuple(lines), marks, steps)

    def _line(self, pool: str, history: _History, now: int, first: int, last: int) -> Series:
        size = history[0][1].before if history else now
        sizes = {}
        for place, change in history:
            if place < self.span.start or place == first:
                size = change.after
            elif place in self.span:
                sizes[self._step(place)] = change.after
        return Series(pool, ((self._step(first), size), *sizes.items()), self._step(last))

    def _mark(self, member: Member, lines: Sequence[Series], step: int) -> Marker | None:
        """Mark an entry on its pool, or else on the fullest. Return None for those who only looked on."""
        entry = self.moments[step - 1].entry
        if entry.struck or entry.who[:1] not in ((), (member.id,)):
            return None
        pools = [entry.pool] if entry.pool else [change.pool for change in entry.changes]
        about = {trace(self.renames, entry.id, pool)[0] for pool in pools}
        marked = [line for line in lines if line.pool in about] or lines
        return Marker(step, entry.kind, max((line.at(step) or 0 for line in marked), default=0))
