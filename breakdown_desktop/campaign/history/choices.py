"""Finds what was chosen the first time, when a rehearsal asks the same question again."""

from ...rules.breakdown.entries import Won
from ...rules.breakdown.game import BreakdownGame
from ...rules.dryh import consequences
from ...rules.dryh.entries import Attempted
from ...rules.dryh.game import DryhGame
from ...rules.dryh.reading import read
from ...rules.moves import Decision
from ..model.campaign import Campaign
from .played import Played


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
