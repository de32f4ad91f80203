"""The stress story: each character's pools through the journal, and their share of the play."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from ...rules.breakdown.pros import BREAK_AT, SNAP_AT
from ...rules.cast import FormerMember, Member
from ...rules.dryh.characters import CRASH_ABOVE
from ...rules.figures import Figure, Figures, Value, in_play, pools_in, responses_used
from ...rules.journal import Entry
from ...rules.model import cache_by_identity
from ..ledger import figures_at_close, in_order_of_joining
from ..model.campaign import Campaign
from ..model.game_session import GameSession

Point = tuple[int, int]
"""A step of the story, and a pool's size after it."""


RESPONSES_USED = "Responses used"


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
_TOLD = {"result", *(kind for scale in SCALES.values() for kind in scale.marks)}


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
    member: Member | FormerMember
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
    game = campaign.game
    builder = _StoryBuilder(campaign, figures_at_close(campaign, (session or 1) - 1))
    for played in campaign.sessions if session is None else campaign.sessions[session - 1 : session]:
        for event in _events(played):
            builder.follow(played.number, *event)
    everybody: list[Member | FormerMember] = [*game.cast(), *game.removed]
    members = {member.id: member for member in everybody}
    lanes = [
        builder.lane(members[who])
        for who in in_order_of_joining(campaign)
        if who in builder.lines and who in members
    ]
    sizes = [size for lane in lanes for line in lane.lines for _, size in line.points]
    *pools, facilitators = game.pool_names()
    starts: dict[int, int] = {}
    for step, moment in enumerate(builder.moments):
        starts.setdefault(moment.session, step)
    return StressStory(
        moments=tuple(builder.moments),
        lanes=tuple(lanes),
        sessions=tuple((step, played) for played, step in starts.items()),
        scale=builder.scale,
        pool_names=(*pools, *([RESPONSES_USED] if game.kind == "dryh" else []), facilitators),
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


@cache_by_identity
def _casts(session: GameSession) -> tuple[list[set[str]], list[set[str]]]:
    """List who was in each Scene, and in each conflict. Whoever rolled in a Scene was in it."""
    casts: list[set[str]] = []
    conflicts: list[set[str]] = []
    cast: set[str] = set()
    for entry in session.entries:
        kind = entry.kind
        if entry.traits.boundary:
            cast = set()
        if kind == "scene":
            casts.append(cast)
        if kind in ("scene", "conflict", "result") and not entry.struck:
            cast.update(entry.who)
            if kind == "conflict":
                conflicts.append(set(entry.who))
    return casts, conflicts


@cache_by_identity
def _events(session: GameSession) -> list[tuple[Entry, str, Figures]]:
    """List the entries that can show on a chart, each with its kind and what it did to the sheets."""
    events: list[tuple[Entry, str, Figures]] = []
    for entry in session.entries:
        kind = "" if entry.struck else entry.kind
        changed = {change.key: change.after for change in entry.played if not change.key.of_token}
        if changed or kind in _TOLD:
            events.append((entry, kind, changed))
    return events


class _StoryBuilder:
    """Follows the ledger from given figures. A line lasts while its pool and its character are in play."""

    def __init__(self, campaign: Campaign, figures: Figures) -> None:
        self.scale, self.moments = SCALES[campaign.game.kind], list[StressMoment]()
        self._game = campaign.game
        self._figures: defaultdict[str, dict[Figure, Value]] = defaultdict(dict)
        for figure, value in figures.items():
            self._figures[figure.who][figure] = value
        self.lines: dict[str, dict[str, dict[int, int]]] = {}
        """Each character's pools, with their sizes by step."""
        self._pools: dict[str, dict[str, int]] = {}
        self._ends: dict[tuple[str, str], int] = {}
        self._steps: defaultdict[str, list[int]] = defaultdict(list)
        self._marks: defaultdict[str, list[Marker]] = defaultdict(list)
        for who in list(self._figures):
            self._draw(who, self._sizes(who))

    def follow(self, session: int, entry: Entry, kind: str, changed: Figures) -> None:
        marked = kind in self.scale.marks
        told = marked or kind == "result"
        for figure, value in changed.items():
            self._figures[figure.who][figure] = value
        sizes = {who: self._sizes(who) for who in {figure.who for figure in changed}}
        moved = [who for who, now in sizes.items() if self._has_moved(who, now)]
        if (told or moved) and (cast := self.lines.keys() & {*entry.who, *moved}):
            self.moments.append(StressMoment(session, entry))
            for who in cast:
                self._steps[who].append(len(self.moments))
        for who, now in sizes.items():
            self._draw(who, now)
        if marked and entry.subject in self.lines:
            self._mark(entry)

    def lane(self, member: Member | FormerMember) -> Lane:
        lines = (
            Series(
                self._game.pool_name(of),
                tuple(sizes.items()),
                self._ends.get((member.id, of), len(self.moments)),
            )
            for of, sizes in self.lines[member.id].items()
        )
        return Lane(member, tuple(lines), tuple(self._marks[member.id]), tuple(self._steps[member.id]))

    def _sizes(self, who: str) -> dict[str, int]:
        figures = self._figures[who]
        used = (
            {RESPONSES_USED: responses_used(figures, who)}
            if figures.get(Figure(who, "fight")) is not None
            else {}
        )
        self._pools[who] = pools_in(figures, who)
        return self._pools[who] | used

    def _has_moved(self, who: str, sizes: Mapping[str, int]) -> bool:
        drawn = self.lines.get(who, {}).items()
        last = {of: next(reversed(line.values())) for of, line in drawn if (who, of) not in self._ends}
        return any(last.get(of, size) != size for of, size in sizes.items())

    def _draw(self, who: str, sizes: Mapping[str, int]) -> None:
        """Bring a character's lines up to this step, and end those that have left play."""
        step, playing = len(self.moments), in_play(self._figures[who], who)
        for of, size in sizes.items():
            line = self.lines.get(who, {}).get(of)
            if playing and (line is None or self._ends.pop((who, of), None) is not None):
                self.lines.setdefault(who, {}).setdefault(of, {})[step] = size
            elif line and (who, of) not in self._ends and next(reversed(line.values())) != size:
                line[step] = size
        for of in self.lines.get(who, {}):
            if not (playing and of in sizes):
                self._ends.setdefault((who, of), step)

    def _mark(self, entry: Entry) -> None:
        """Mark an entry on its pool, or else on the fullest."""
        sizes = self._pools[entry.subject]
        about = [entry.pool] if entry.pool else [change.of for change in entry.dice_changes]
        dice = max([sizes[of] for of in about if of in sizes] or sizes.values(), default=0)
        self._marks[entry.subject].append(Marker(len(self.moments), entry.kind, dice))
