"""Takes a conflict back, or enters it again (B28, D15).

A conflict is entered again in a rehearsal: a scratch campaign with the sheets as they were then. The real
campaign does not change until the rehearsal is over, and then it changes in one move.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from ...rules import words
from ...rules.breakdown import rolling
from ...rules.breakdown.game import BreakdownGame
from ...rules.dice import rolls_for
from ...rules.journal import TURNING_POINTS, Change, ConflictResult, Scene, TakenBack, size_changes
from ...rules.model import Refused, require
from ...rules.moves import Move, Result
from ..model.campaign import Campaign, in_game
from ..model.game_session import GameSession
from ..model.pool_names import trace
from ..play import play
from . import breakdown, breakdown_again, dryh, dryh_again
from .played import Played, find, standing_conflicts
from .repair import Repair
from .rewriting import with_conflict_struck


class TakeBackPlan(NamedTuple):
    """What putting a conflict right would do, and what it cannot."""

    result: Result[Campaign]
    record: TakenBack
    limits: tuple[str, ...]


def take_back(campaign: Campaign, entry_id: str, rehearsed: Campaign | None = None) -> Result[Campaign]:
    """Strike the conflict that an entry belongs to. A finished rehearsal's conflict takes its place."""
    return plan(campaign, entry_id, rehearsed).result


def rehearsal(campaign: Campaign, entry_id: str, at: datetime) -> Campaign:
    """Return a scratch campaign in which the old conflict is under way again, and waits for its dice."""
    played = find(campaign, entry_id)
    require(
        campaign.game.ids.intersection(played.start.who),
        "Everybody who was in it has been removed from the campaign, so it can only be taken back.",
    )
    rules = breakdown_again if isinstance(campaign.game, BreakdownGame) else dryh_again
    session = GameSession(number=1, opened=at).with_entries([Scene()])
    scratch = Campaign(id=campaign.id, title=campaign.title, game=rules.as_it_was(played), session=session)
    moves: Iterator[Move[Any]] = rules.to_the_dice(played)
    scratch = play(scratch, in_game(next(moves)), at).state
    # Whatever can no longer be repeated, such as the part of a removed character, is asked for instead.
    with suppress(Refused):
        for move in moves:
            scratch = play(scratch, in_game(move), at).state
    return scratch


def with_old_dice(scratch: Campaign, campaign: Campaign, entry_id: str) -> Campaign:
    """Lay the old dice out in a rehearsal, wherever a roll still has as many."""
    game = scratch.game
    if not game.conflict or game.conflict.step != "roll":
        return scratch
    results = (part for part in find(campaign, entry_id).parts if isinstance(part, ConflictResult))
    old = (rolled.roll for part in results for rolled in part.rolls)
    blank = rolling.rolls(game) if isinstance(game, BreakdownGame) else game.conflict_at().rolls
    rolls = rolls_for(((roll.roller, roll.count) for roll in blank), old)
    return scratch.replace(game=game.with_conflict(rolls=rolls))


def plan(campaign: Campaign, entry_id: str, rehearsed: Campaign | None = None) -> TakeBackPlan:
    played, word = find(campaign, entry_id), campaign.game.terms.conflict
    number = campaign.game.conflicts + 1 if rehearsed else 0
    again = rehearsed.session.of_conflict(number) if rehearsed else ()
    if rehearsed:
        require(
            again
            and not rehearsed.game.conflict
            and rehearsed.game.pool_names() == campaign.game.pool_names(),
            f"The campaign has moved on since that {word} was entered again. Enter it once more.",
        )
    made: Repair[Any] = (breakdown if isinstance(campaign.game, BreakdownGame) else dryh).repair(
        played, again
    )
    sheets = zip(campaign.game.cast(), made.game.cast(), strict=True)
    changes = tuple(change for old, new in sheets for change in size_changes(old.id, old.pools, new.pools))
    limits = tuple(dict.fromkeys((*made.limits, *_dropped_pools(played))))
    record = TakenBack(
        session=played.session,
        number=played.start.conflict,
        position=standing_conflicts(campaign, campaign.session_with(entry_id)).index(played.start) + 1,
        again=number,
        changes=changes,
        resets=tuple(made.resets),
        tokens=tuple(made.tokens),
        partly=bool(limits),
    )
    state = campaign.with_session(with_conflict_struck(played, again))
    state = state.replace(game=made.game.replace(conflicts=number or campaign.game.conflicts))
    name = f"entering the {word} again" if rehearsed else f"taking back the {word}"
    return TakeBackPlan(
        Result(state, name, (record, *made.entries)), record, (*limits, *_what_stands(played, changes))
    )


def _dropped_pools(played: Played) -> Iterator[str]:
    for part in played.parts:
        for change in part.all_changes:
            pool, dropped_by = trace(played.campaign.renames, part.id, change.pool)
            if dropped_by:
                yield f"{pool} is no longer one of the Emotions."


def _what_stands(played: Played, changes: Sequence[Change]) -> Iterator[str]:
    """Describe the later play that relied on the sheets as they were."""
    moved, names = {change.who for change in changes}, played.campaign.names()
    later = [entry for entry in played.later if moved.intersection(entry.who)]
    if conflicts := sum(entry.kind == "conflict" for entry in later):
        count = words.count(conflicts, f"later {played.campaign.game.terms.conflict}")
        yield f"{count} used the old figures, and {'is' if conflicts == 1 else 'are'} not rolled again."
    case = str.capitalize if isinstance(played.campaign.game, BreakdownGame) else str.lower
    turns = (entry for entry in later if entry.kind in TURNING_POINTS)
    if listed := words.listed(dict.fromkeys(f"{names[e.who[0]]}’s later {case(e.kind)}" for e in turns)):
        yield f"{listed} will stand."
