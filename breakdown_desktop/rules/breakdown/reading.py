"""Reading a roll: who wins, and in what Tone (B10 to B14)."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import words
from .approaches import dice_in
from .conflict import Conflict
from .game import BreakdownGame
from .house import DARKNESS_TONE, Ties
from .pros import DARKNESS


class Reading(NamedTuple):
    """The result as it stands, with the preselected answer to any choice that is still open."""

    winner: str
    winners: tuple[str, ...]
    """More than one when the table picks."""
    winner_why: str
    tone: str
    tones: tuple[str, ...]
    """More than one when the table picks."""
    tone_why: str
    may_yield: bool = False


def tie_winners(leaders: Sequence[str], initiative: str | None, ties: Ties) -> tuple[str, ...]:
    """Return the winner among the tied `leaders`, or all whom the table may pick from (B10)."""
    if len(leaders) > 1 and DARKNESS in leaders:
        if ties == "darkness":
            return (DARKNESS,)
        if ties == "pros":
            leaders = [party for party in leaders if party != DARKNESS]
    return (initiative,) if initiative and initiative in leaders else tuple(leaders)


def scores(conflict: Conflict) -> dict[str, int]:
    """Count each Competing party's hits, including their Helpers'."""
    return {
        party: sum(roll.hits for roll in conflict.rolls if conflict.side(roll.roller) == party)
        for party in conflict.competing
    }


def highest(conflict: Conflict) -> int:
    return max((roll.highest for roll in conflict.rolls), default=0)


def read(game: BreakdownGame) -> Reading:
    conflict = game.conflict_at()
    winners, winner_why = _winners(game, conflict)
    winner = conflict.winner_pick if conflict.winner_pick in winners else winners[0]
    if conflict.read_at_table:
        rolled = [a.emotion for a in conflict.approaches if dice_in(game, a)]
        tones = tuple(dict.fromkeys([*rolled, *([DARKNESS_TONE] if conflict.darkness_dice != 0 else [])]))
        tones, tone_why, may_yield = tones or (DARKNESS_TONE,), "", False
    else:
        tones, tone_why, may_yield = _tones(conflict, winner)
    tone = conflict.tone_pick if conflict.tone_pick in tones else tones[0]
    return Reading(winner, winners, winner_why, tone, tones, tone_why, may_yield)


def verdict(game: BreakdownGame) -> tuple[str, str]:
    """Describe the result so far, and its reason. The first is empty until there is a winner."""
    conflict = game.conflict_at()
    if not conflict.reached("result"):
        return "", ""
    reading = read(game)
    if conflict.winner and conflict.tone:
        return f"{game.name(conflict.winner)} wins.", f"{reading.winner_why} The Tone is {conflict.tone}."
    if len(reading.winners) > 1 and not conflict.winner_pick:
        return "", reading.winner_why
    undecided = reading.may_yield and conflict.darkness_yields is None
    tone_why = "Darkness ties for the highest die." if undecided else reading.tone_why
    return f"{game.name(reading.winner)} wins.", words.sentences(reading.winner_why, tone_why)


def _winners(game: BreakdownGame, conflict: Conflict) -> tuple[tuple[str, ...], str]:
    if conflict.seizes:
        by = conflict.seizes[-1].by
        return (by,), f"{game.name(by)} Seized Narration."
    if conflict.read_at_table:
        return conflict.competing, "As the table read it."
    score = scores(conflict)
    best, second, *_ = (*sorted(score.values(), reverse=True), 0)
    leaders = [party for party, hits in score.items() if hits == best]
    if len(leaders) == 1:
        return (leaders[0],), f"{words.count(best, 'hit')} to {second}."
    initiative = conflict.side(conflict.initiator) if conflict.initiator else None
    winners = tie_winners(leaders, initiative, game.house.ties)
    if len(winners) > 1:
        how = "initiative does not settle it"
    elif DARKNESS in leaders and game.house.ties == "darkness":
        how = "by house rule Darkness wins ties"
    elif winners[0] == initiative:
        how = f"{game.name(winners[0])} has initiative"
    else:
        how = "by house rule the Pros win ties"
    return winners, f"Tied at {words.count(best, 'hit')}, and {how}."


def _tones(conflict: Conflict, winner: str) -> tuple[tuple[str, ...], str, bool]:
    top = highest(conflict)
    showing = {roll.roller for roll in conflict.rolls if roll.count and roll.highest == top}
    emotions = list(dict.fromkeys(a.emotion for a in conflict.approaches if a.pro in showing))
    may_yield = DARKNESS in showing and bool(emotions)
    if not emotions:
        return (DARKNESS_TONE,), f"Darkness has the highest die, a {top}.", False
    if may_yield and not conflict.darkness_yields:
        return (DARKNESS_TONE,), f"Darkness ties for the highest die, a {top}, and keeps the Tone.", True
    own = conflict.approach(winner)
    emotions.sort(key=lambda emotion: not own or emotion != own.emotion)
    why = f"{words.listed(emotions)} {'tie for' if len(emotions) > 1 else 'has'} the highest die, a {top}."
    return tuple(emotions), words.sentences("Darkness yields." if may_yield else "", why), may_yield
