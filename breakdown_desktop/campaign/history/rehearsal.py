"""Enters an old conflict again in a scratch campaign, which has the sheets as they were then.

The real campaign does not change until the rehearsal is over, and then it changes in one move.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial

from ...rules.breakdown import aftermath, approaches, rolling, seizing
from ...rules.breakdown.entries import Initiated, Seized, Won
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import DARKNESS
from ...rules.dice import Roll, rolls_for
from ...rules.dryh import consequences, declaring
from ...rules.dryh.entries import Attempted, Faced
from ...rules.dryh.game import DryhGame
from ...rules.dryh.reading import read
from ...rules.figures import Figure, stepped_back
from ...rules.journal import Scene
from ...rules.model import Refused, require
from ...rules.moves import Decision, Move, Result, bind
from ..ledger import figures_before
from ..model.campaign import Campaign, Game, in_game
from ..model.game_session import GameSession
from ..play import play
from ..public import secrets_of
from .putting_right import Played, find


def rehearsal(campaign: Campaign, entry_id: str, at: datetime) -> Campaign:
    """Return a scratch campaign in which the old conflict is under way again, and waits for its dice."""
    played = find(campaign, entry_id)
    require(
        campaign.game.ids.intersection(played.start.who),
        "Everybody who was in it has been removed from the campaign, so it can only be taken back.",
    )
    session = GameSession(number=1, opened=at).with_entries([secrets_of(campaign), Scene()])
    scratch = Campaign(id=campaign.id, title=campaign.title, game=_game_then(played), session=session)
    moves = (_breakdown_moves if isinstance(campaign.game, BreakdownGame) else _dryh_moves)(played)
    scratch = play(scratch, next(moves), at).state
    # Whatever can no longer be repeated, such as the part of a removed character, is asked for instead.
    with suppress(Refused):
        for move in moves:
            scratch = play(scratch, move, at).state
    return scratch


def with_old_dice(scratch: Campaign, campaign: Campaign, entry_id: str) -> Campaign:
    """Lay the old dice out in a rehearsal, wherever a roll still has as many."""
    game = scratch.game
    if not game.conflict or game.conflict.step != "roll":
        return scratch
    blank = rolling.rolls(game) if isinstance(game, BreakdownGame) else game.conflict_at().rolls
    rolls = rolls_for(((roll.roller, roll.count) for roll in blank), find(campaign, entry_id).rolls)
    return scratch.replace(game=game.with_conflict(rolls=rolls))


def _game_then(played: Played) -> Game:
    """Return the game as the conflict's result found it, less what the conflict had already done."""
    campaign, parts = played.campaign, played.as_first_played
    result = next((part for part in parts if part.kind == "result"), parts[-1])
    done = (change for part in parts[: parts.index(result)] for change in part.changes)
    figures = dict(stepped_back(figures_before(campaign, result), done))
    at_start = figures_before(campaign, next(part for part in parts if part.kind == "conflict"))
    for who in played.start.who:
        # Whoever a correction put out of action during the conflict was still in it as it began.
        figures |= {Figure(who, "absent"): None, Figure(who, "asleep"): None}
        if not at_start.get(broken := Figure(who, "broken")):
            figures[broken] = None
        if figures.get(discipline := Figure(who, "dice", "Discipline")) == 0 and isinstance(
            campaign.game, DryhGame
        ):
            figures[discipline] = at_start.get(discipline) or 1
    return campaign.game.with_figures(figures).opened()


def _breakdown_moves(played: Played) -> Iterator[Move[Campaign]]:
    """Yield the moves that repeat what was said before the roll, as far as the journal knows it."""
    start = played.start
    result = next((part for part in played.parts if part.kind == "result"), start)
    yield in_game(approaches.begin)
    yield in_game(bind(approaches.set_stakes, start.text_of("stakes")))
    yield in_game(bind(aftermath.narrate, result.text_of("narration")))
    yield partial(_with_conflict, opposition=start.text_of("opposition"))
    if not isinstance(start, Initiated):
        return
    yield in_game(bind(approaches.initiate, start.by))
    for seized in played.parts:
        if isinstance(seized, Seized):
            yield in_game(bind(seizing.seize, seized.by, seized.origin, seized.to))
    if not isinstance(result, Won):
        return
    for approach in result.approaches:
        emotion = played.campaign.game.pool_name(approach.emotion)
        yield in_game(bind(approaches.join, approach.pro, emotion, approach.helps))
    counts = {roll.roller: roll.count for roll in played.rolls}
    yield in_game(bind(_with_dice_as_rolled, counts))
    if result.rolls or DARKNESS not in (result.winner, *result.beaten):
        yield in_game(bind(approaches.fix, counts.get(DARKNESS, 0)))
    if not result.rolls:
        yield in_game(rolling.read_at_table)


def _with_dice_as_rolled(game: BreakdownGame, counts: Mapping[str, int]) -> Result[BreakdownGame]:
    """Keep each roll's size, though its Pool was corrected once the dice were in."""
    rolled = (a.replace(dice=counts.get(a.pro)) for a in game.conflict_at().approaches)
    return Result(game.with_conflict(approaches=tuple(rolled)), "")


def _dryh_moves(played: Played) -> Iterator[Move[Campaign]]:
    start = played.start
    yield in_game(declaring.begin)
    yield in_game(bind(declaring.set_stakes, start.text_of("stakes")))
    yield in_game(bind(declaring.set_opposition, start.text_of("opposition")))
    if isinstance(start, Faced):
        yield in_game(bind(_declare, played, start))


def _declare(game: DryhGame, played: Played, start: Faced) -> Result[DryhGame]:
    for who in start.who:
        game.awake(who)
    told = {part.subject: part.text_of("narration") for part in played.parts if part.kind == "result"}
    attempts = tuple(attempt.replace(narration=told.get(attempt.who, "")) for attempt in start.attempts)
    declared = game.with_conflict(
        step="dice", turn=len(attempts) - 1, pain=start.pain or None, duel=start.duel, attempts=attempts
    )
    result = declaring.confirm_dice(declaring.fit_to_sheets(declared))
    # A sheet may have been corrected once the dice were in. The journal leaves out a pool with no dice.
    counts = {roll.roller: roll.count for roll in played.rolls}
    rolls = (Roll(roller=r.roller, count=counts.get(r.roller, 0)) for r in result.state.conflict_at().rolls)
    return result._replace(state=result.state.with_conflict(rolls=tuple(rolls))) if counts else result


def _with_conflict(campaign: Campaign, **changes: object) -> Result[Campaign]:
    return Result(campaign.replace(game=campaign.game.with_conflict(**changes)), "")


def chosen_before(played: Played, scratch: Campaign, decision: Decision[Campaign]) -> str:
    """Return the id of the option that was taken, or "" if this was not asked. It may not be on offer now."""
    game = scratch.game
    if isinstance(game, DryhGame) and game.conflict and game.conflict.step == "result":
        return _towards_next_coin(played, game, decision.id)
    for old in played.parts:
        if isinstance(old, Won) and decision.topic == "adjust" and decision.about in old.who:
            for change in old.dice_changes:
                if change.who == decision.about:
                    return f"{'raise' if change.step > 0 else 'lower'}/{game.pool_name(change.of)}"
            return "stay" if game.pool_name(old.pool) == _tone(scratch) else ""
        if isinstance(old, Attempted) and old.who[0] == decision.about:
            return _consequence(old, scratch.game_as(DryhGame), decision.topic)
    return ""


def _towards_next_coin(played: Played, game: DryhGame, decision_id: str) -> str:
    """Return the answer that leads to the first coin that has yet to be spent again."""
    conflict = game.conflict_at()
    spent = {
        attempt.who: attempt.coins
        for attempt in (conflict.attempts if conflict.duel else (conflict.attempt,))
    }
    waiting = [
        (who, coin)
        for old in played.parts
        if isinstance(old, Attempted) and (who := old.who[0]) in spent
        for coin in old.coins[len(spent[who]) :][:1]
    ]
    if not waiting:
        return ""
    # The Hope may be what the Despair became.
    who, coin = min(waiting, key=lambda pair: pair[1].use == "hope")
    if coin.use == "hope":
        return who if decision_id == "hope-for-whom" else "hope"
    answers = {
        "despair-on-whom": who,
        f"despair/{who}": coin.pool if coin.use == "add" else "remove",
        f"remove-six/{who}": coin.pool,
    }
    return answers.get(decision_id, "despair")


def _tone(scratch: Campaign) -> str | None:
    return scratch.game_as(BreakdownGame).conflict_at().tone


def _consequence(old: Attempted, game: DryhGame, topic: str) -> str:
    if topic == "failure" and not old.success:
        offered, taken = consequences.failure_costs(game), [o for o in old.outcomes if o.startswith("fail_")]
    elif topic == "dominance" and old.pool == read(game).dominant:
        offered = consequences.dominance_choices(game)
        taken = [o for o in old.outcomes if not o.startswith("fail_")]
    else:
        return ""
    outcome = taken[0] if taken else None
    return next((choice or "nothing" for choice, cost in offered.items() if cost.outcome == outcome), "")
