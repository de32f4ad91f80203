"""What a result does to the Pools (B17 to B19)."""

from typing import Literal

from .. import words
from ..dice import PoolRoll
from ..figures import diff
from ..journal import Entry
from ..model import require
from ..moves import Result
from . import pool_changes
from .conflict import Adjustment, Conflict
from .entries import Won
from .game import BreakdownGame
from .house import DARKNESS_TONE
from .pros import DARKNESS, Pro
from .reading import read, scores


def choices(pro: Pro, used: str, tone: str, darkness_won: bool) -> tuple[Adjustment, ...]:
    """List what may happen to one Pro's Pools. A single item means that there is nothing to choose."""
    stay = Adjustment(pro=pro.id, choice="stay")
    if tone == DARKNESS_TONE:
        added = (Adjustment(pro=pro.id, choice="raise", emotion=pool.emotion) for pool in pro.pools)
        return (stay, *added) if darkness_won else (stay,)
    raised = Adjustment(pro=pro.id, choice="raise", emotion=tone)
    if used == tone:
        return (raised,)
    first = stay if pro.pool(tone).full else raised
    return (first, Adjustment(pro=pro.id, choice="lower", emotion=used)) if pro.pool(used).dice else (first,)


def adjusted(pro: Pro, adjustment: Adjustment) -> Pro:
    if adjustment.choice == "stay":
        return pro
    return pro.plus(adjustment.emotion, 1 if adjustment.choice == "raise" else -1)


def choices_for(game: BreakdownGame, pro_id: str) -> tuple[Adjustment, ...]:
    conflict = game.conflict_at()
    approach = conflict.approach(pro_id)
    assert approach and conflict.tone
    return choices(game.pro(pro_id), approach.emotion, conflict.tone, conflict.winner == DARKNESS)


def undecided(game: BreakdownGame) -> tuple[str, ...]:
    conflict = game.conflict_at()
    done = {adjustment.pro for adjustment in conflict.adjustments}
    return tuple(pro for pro in conflict.pros if pro not in done and len(choices_for(game, pro)) > 1)


def accept(game: BreakdownGame) -> Result[BreakdownGame]:
    """Settle the winner and the Tone as they stand, and begin the adjustments."""
    game.conflict_at("result", otherwise="There is no result to accept at this step.")
    reading = read(game)
    new = game.with_conflict(winner=reading.winner, tone=reading.tone, step="adjust")
    return Result(new, "the result").then(settle)


def choose(
    game: BreakdownGame, pro_id: str, choice: Literal["raise", "lower", "stay"]
) -> Result[BreakdownGame]:
    """Record a Pro's adjustment (B18). Repeating a choice that was forced on them changes nothing."""
    conflict, name = _conflict_to_adjust(game, pro_id), game.name(pro_id)
    approach = conflict.approach(pro_id)
    require(conflict.tone != DARKNESS_TONE, "In a Tone of Darkness the Pros choose nothing.")
    require(
        approach and approach.emotion != conflict.tone,
        f"{name} used the Tone’s Emotion, and adds a die to it.",
    )
    if any(made.pro == pro_id and made.choice == choice for made in conflict.adjustments):
        return Result(game, "")
    game.conflict_at("adjust", otherwise="The adjustments have been made.")
    legal = {option.choice: option for option in choices_for(game, pro_id)}
    why_not = {
        "raise": f"{name}’s {conflict.tone} is already at its Maximum.",
        "lower": f"The Pool that {name} used is already empty.",
        "stay": f"{name} may stay only with {conflict.tone} at its Maximum.",
    }
    require(choice in legal, why_not.get(choice, "A Pro may raise, lower or stay."))
    return _record_choice(game, conflict, legal[choice])


def darkness_adds(game: BreakdownGame, pro_id: str, emotion: str | None) -> Result[BreakdownGame]:
    """Add Darkness's die to a Pro's Pool, or spare the Pro if `emotion` is None (B19)."""
    conflict = _conflict_to_adjust(game, pro_id)
    require(
        conflict.tone == DARKNESS_TONE and conflict.winner == DARKNESS,
        "Darkness adds dice only when it wins in its own Tone.",
    )
    game.conflict_at("adjust", otherwise="The adjustments have been made.")
    if emotion is None:
        return _record_choice(game, conflict, Adjustment(pro=pro_id, choice="stay"))
    game.pro(pro_id).pool(emotion)
    return _record_choice(game, conflict, Adjustment(pro=pro_id, choice="raise", emotion=emotion))


def settle(game: BreakdownGame) -> Result[BreakdownGame]:
    """Apply all the adjustments together, once every choice has been made."""
    conflict = game.conflict_at("adjust", otherwise="It is not time for the adjustments.")
    if undecided(game):
        return Result(game, "")
    done = {adjustment.pro for adjustment in conflict.adjustments}
    made = (*conflict.adjustments, *(choices_for(game, pro)[0] for pro in conflict.pros if pro not in done))
    new = game
    for adjustment in made:
        new = new.with_pro(adjusted(new.pro(adjustment.pro), adjustment))
    new = new.with_conflict(
        step="narrate",
        adjustments=made,
        changes=diff(game.figures(), new.figures()),
    )
    entries = (result_entry(new), *pool_changes.recovery_entries(game, new, conflict.tag("recovered")))
    return Result(new, "the adjustments", entries)


def describe_result(game: BreakdownGame, winner: str, tone: str) -> str:
    """Describe what a result would do to the Pools."""
    conflict = game.conflict_at()
    if tone == DARKNESS_TONE:
        if winner == DARKNESS:
            return "Darkness may add a die to each Pro."
        return f"No Pool changes, as {game.name(winner)} won."
    lines, choosers = [], []
    for approach in conflict.approaches:
        pro, name = game.pro(approach.pro), game.name(approach.pro)
        if approach.emotion != tone:
            choosers.append(name)
        elif pro.pool(tone).full:
            lines.append(f"{name}’s {tone} stays at its Maximum.")
        else:
            after = pro.plus(tone, 1)
            risk = f" and will {pool_changes.risk(after, tone)}" if after.due else ""
            lines.append(f"{name} goes to {after.pool(tone).dice} in {tone}{risk}.")
    chooses = f"{words.listed(choosers)} {'choose' if len(choosers) > 1 else 'chooses'}." if choosers else ""
    return words.sentences(*lines, chooses)


def result_entry(game: BreakdownGame) -> Entry:
    conflict = game.conflict_at()
    assert conflict.winner and conflict.tone
    winner = conflict.winner
    losers = [party for party in conflict.competing if party != conflict.side(winner)]
    score = {} if conflict.seizes or conflict.read_at_table else scores(conflict)
    approaches = tuple(a.replace(emotion=game.pool_id(a.emotion), dice=None) for a in conflict.approaches)
    emotions = {approach.pro: approach.emotion for approach in approaches}
    return Won(
        who=conflict.pros,
        winner=winner,
        beaten=tuple(losers),
        approaches=approaches,
        hits=score.get(winner),
        rival_hits=max(score[party] for party in losers) if score else None,
        seized=bool(conflict.seizes),
        yielded=bool(conflict.darkness_yields),
        narration=conflict.narration,
        pool=game.pool_id(conflict.tone),
        rolls=tuple(
            PoolRoll(pool=emotions.get(roll.roller, DARKNESS_TONE), roll=roll)
            for roll in (() if conflict.read_at_table else conflict.rolls)
        ),
        tag=conflict.tag("result"),
    )


def _conflict_to_adjust(game: BreakdownGame, pro_id: str) -> Conflict:
    conflict = game.conflict_at("adjust", "narrate", otherwise="It is not time for the adjustments.")
    require(pro_id in conflict.pros, f"{game.name(pro_id)} was not in this Conflict.")
    return conflict


def _record_choice(game: BreakdownGame, conflict: Conflict, adjustment: Adjustment) -> Result[BreakdownGame]:
    others = tuple(made for made in conflict.adjustments if made.pro != adjustment.pro)
    new = game.with_conflict(adjustments=(*others, adjustment))
    return Result(new, f"{game.name(adjustment.pro)}’s adjustment").then(settle)
