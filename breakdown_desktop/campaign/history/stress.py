"""The stress story: each character's pools through the journal, and their share of the play."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from ...rules.breakdown.pros import BREAK_AT, SNAP_AT
from ...rules.caching import once_each
from ...rules.cast import FormerMember, Member
from ...rules.dryh.characters import CRASH_ABOVE
from ...rules.figures import Figures, in_play, number, pools_in
from ...rules.journal import Entry
from ..ledger import figures_at_close, in_order_of_joining
from ..model.campaign import Campaign
from ..model.game_session import GameSession

Point = tuple[int, int]
"""A step of the story, and a pool's size after it."""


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
        for entry in played.entries:
            builder.follow(played.number, entry)
    everybody: list[Member | FormerMember] = [*game.cast(), *game.removed]
    members = {member.id: member for member in everybody}
    lanes = [
        builder.lane(members[who])
        for who in in_order_of_joining(campaign)
        if who in builder.lines and who in members
    ]
    sizes = [size for lane in lanes for line in lane.lines for _, size in line.points]
    starts: dict[int, int] = {}
    for step, moment in enumerate(builder.moments):
        starts.setdefault(moment.session, step)
    return StressStory(
        moments=tuple(builder.moments),
        lanes=tuple(lanes),
        sessions=tuple((step, played) for played, step in starts.items()),
        scale=builder.scale,
        pool_names=game.pool_names(),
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
        if entry.traits.boundary:
            cast = set()
        if kind == "scene":
            casts.append(cast)
        if kind in ("scene", "conflict", "result") and not entry.struck:
            cast.update(entry.who)
            if kind == "conflict":
                conflicts.append(set(entry.who))
    return casts, conflicts


class _StoryBuilder:
    """Follows the ledger from given figures. A line lasts while its pool and its character are in play."""

    def __init__(self, campaign: Campaign, figures: Figures) -> None:
        self.scale, self.moments = SCALES[campaign.game.kind], list[StressMoment]()
        self._game, self._figures = campaign.game, dict(figures)
        self.lines: dict[str, dict[str, dict[int, int]]] = {}
        """Each character's pools, with their sizes by step."""
        self._ends: dict[tuple[str, str], int] = {}
        self._steps: defaultdict[str, list[int]] = defaultdict(list)
        self._marks: defaultdict[str, list[Marker]] = defaultdict(list)
        for who in dict.fromkeys(figure.who for figure in figures):
            self._begin_and_end_lines(who)

    def follow(self, session: int, entry: Entry) -> None:
        marked = entry.kind in self.scale.marks and not entry.struck
        told = marked or (entry.kind == "result" and not entry.struck)
        if not (told or entry.changes):
            return
        moved = [change for change in entry.played if change.moves_dice]
        if (told or moved) and (cast := self.lines.keys() & {*entry.who, *(change.who for change in moved)}):
            self.moments.append(StressMoment(session, entry))
            for who in cast:
                self._steps[who].append(len(self.moments))
        for change in entry.played:
            self._figures[change.key] = change.after
        for change in moved:
            if (line := self.lines.get(change.who, {}).get(change.of)) and (
                change.who,
                change.of,
            ) not in self._ends:
                line[len(self.moments)] = number(change.after)
        for who in dict.fromkeys(c.who for c in entry.played if not (c.moves_dice and c.before and c.after)):
            self._begin_and_end_lines(who)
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

    def _begin_and_end_lines(self, who: str) -> None:
        playing = pools_in(self._figures, who) if in_play(self._figures, who) else {}
        for of, dice in playing.items():
            sizes = self.lines.setdefault(who, {}).setdefault(of, {})
            if not sizes or self._ends.pop((who, of), None) is not None:
                sizes[len(self.moments)] = dice
        for of in self.lines.get(who, {}).keys() - playing.keys():
            self._ends.setdefault((who, of), len(self.moments))

    def _mark(self, entry: Entry) -> None:
        """Mark an entry on its pool, or else on the fullest."""
        sizes = pools_in(self._figures, entry.subject)
        about = [entry.pool] if entry.pool else [change.of for change in entry.dice_changes]
        dice = max([sizes[of] for of in about if of in sizes] or sizes.values(), default=0)
        self._marks[entry.subject].append(Marker(len(self.moments), entry.kind, dice))
