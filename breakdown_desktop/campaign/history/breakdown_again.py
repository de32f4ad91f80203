"""Sets a game of Breakdown back to an old Conflict, and enters that as far as its dice."""

from collections.abc import Iterator

from ...rules.breakdown import aftermath, approaches, entries, rolling, seizing
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import DARKNESS, MAX_PROS, Opening, Pro
from ...rules.journal import Attendance, Entry
from ...rules.moves import Move, Result, bind
from .breakdown import passes
from .played import Played


def as_it_was(played: Played) -> BreakdownGame:
    game, since, sizes = played.campaign.game_as(BreakdownGame), played.since_start, played.sizes_before()
    newcomers = {entry.who[0] for entry in since if isinstance(entry, entries.ProJoined)}
    pros = [_pro_then(played, pro, since, sizes) for pro in game.pros if pro.id not in newcomers]
    in_play = [pro.id for pro in pros if not pro.retired][:MAX_PROS]
    kept = tuple(pro for pro in pros if pro.id in in_play)
    return game.replace(pros=kept, openings=_tokens_then(game, in_play, since), interlude=None)


def to_the_dice(played: Played) -> Iterator[Move[BreakdownGame]]:
    """Yield the moves that repeat what was said before the roll, as far as the journal knows it."""
    start = played.start
    result = next((part for part in played.parts if part.kind == "result"), start)
    yield approaches.begin
    yield bind(approaches.set_stakes, start.text_of("stakes"))
    yield bind(aftermath.narrate, result.text_of("narration"))
    yield lambda game: Result(game.with_conflict(opposition=start.text_of("opposition")), "")
    if not isinstance(start, entries.Initiated):
        return
    yield bind(approaches.initiate, start.by)
    for seized in played.parts:
        if isinstance(seized, entries.Seized):
            yield bind(seizing.seize, seized.by, seized.origin, seized.to)
    if not isinstance(result, entries.Won):
        return
    for approach in result.approaches:
        emotion = played.campaign.pool_name(result, approach.emotion)
        yield bind(approaches.join, approach.pro, emotion, approach.helps)
    darkness = next((rolled.roll.count for rolled in result.rolls if rolled.roll.roller == DARKNESS), 0)
    if result.rolls or DARKNESS not in (result.winner, *result.beaten):
        yield bind(approaches.fix, darkness)
    if not result.rolls:
        yield rolling.read_at_table


def _pro_then(played: Played, pro: Pro, since: tuple[Entry, ...], sizes: dict[tuple[str, str], int]) -> Pro:
    maximums = {pool.emotion: pool.maximum for pool in pro.pools}
    broken, standing = pro.broken, pro.standing
    for entry in reversed([entry for entry in since if entry.who[:1] == (pro.id,)]):
        match entry:
            case entries.TimePassed(maximum=(before, _)) | entries.PoolCorrected(maximum=(before, _)):
                maximums[played.campaign.pool_name(entry, entry.pool)] = before
            case entries.StandingCorrected(now="back"):
                standing = "retired"
            case entries.StandingCorrected():
                broken = entry.now == "unbroken"
            case Attendance():
                standing = "present" if entry.absent else "absent"
            case _ if entry.kind == "retire":
                standing = "present"
            case _ if entry.kind in ("break", "recovery"):
                broken = entry.kind == "recovery"
    if pro.id in played.start.who:
        standing = "present"
    dice = {pool.emotion: sizes[pro.id, pool.emotion] for pool in pro.pools}
    pools = tuple(
        pool.replace(dice=dice[pool.emotion], maximum=max(dice[pool.emotion], maximums[pool.emotion]))
        for pool in pro.pools
    )
    return pro.replace(pools=pools, broken=broken, standing=standing)


def _tokens_then(game: BreakdownGame, in_play: list[str], since: tuple[Entry, ...]) -> tuple[Opening, ...]:
    """Hand back each token that has been given since. One that cannot be traced stays with its origin."""
    tokens = [(token.origin, token.holder) for token in game.openings]

    def hand(origin: str, holder: str, to: str) -> None:
        if (origin, holder) in tokens:
            tokens[tokens.index((origin, holder))] = (origin, to)

    for entry in reversed(since):
        if isinstance(entry, entries.Retired):
            who = entry.who[0]
            tokens = [token for token in tokens if token[0] != who] + [(who, who)] * 2
            for token in entry.tokens:
                hand(token.origin, token.origin, token.holder)
        for passed in passes([entry]):
            hand(passed.origin, passed.to, passed.holder)
    found: list[Opening] = []
    for pro in in_play:
        holders = [holder for origin, holder in tokens if origin == pro] or [pro, pro]
        found += (Opening(origin=pro, holder=h if h in (*in_play, DARKNESS) else pro) for h in holders)
    return tuple(found)
