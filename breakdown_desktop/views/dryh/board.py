"""A conflict's dice: empty while they are chosen, then as rolled, then as the coins have left them."""

from ...campaign.model.campaign import Campaign, plain_game
from ...rules import words
from ...rules.dice import SIDES, Roll
from ...rules.dryh import rolling
from ...rules.dryh.characters import Pool
from ...rules.dryh.conflict import Attempt, Conflict, roller
from ...rules.dryh.game import DryhGame
from ...rules.dryh.phrases import LOSS
from ...rules.dryh.reading import Reading, read, verdict
from ...rules.moves import FACILITATOR
from ..pieces import Board, Hand
from .pieces import mark


def board(campaign: Campaign) -> Board | None:
    campaign = plain_game(campaign)
    game = campaign.game_as(DryhGame)
    conflict = game.conflict
    if conflict is None:
        return None
    if not conflict.reached("pain"):
        return Board(conflict.stakes, ())
    # Against Pain, the dice are read for one character at a time.
    together = conflict.duel or not conflict.reached("result")
    turns = range(len(conflict.attempts)) if together else (conflict.turn,)
    readings = {turn: read(game, turn) if conflict.reached("result") else None for turn in turns}
    hands = [
        hand for turn in turns for hand in _hands(campaign, conflict, conflict.attempts[turn], readings[turn])
    ]
    reading = readings[conflict.turn]
    if conflict.pain:
        note = words.shortened(conflict.opposition, 40)
        pain = _hand(campaign, conflict, "", "Pain", conflict.pain, note, reading)
        hands.append(pain._replace(called="Pain"))
    if reading is None:
        return Board(conflict.stakes, tuple(hands))
    headline, why = verdict(game)
    loss = LOSS.format(name=game.name(reading.who)) if reading.dominant == "Pain" else ""
    return Board(
        conflict.stakes, tuple(hands), *map(words.isolated_runs, (headline, words.sentences(loss, why)))
    )


def _hands(campaign: Campaign, conflict: Conflict, attempt: Attempt, reading: Reading | None) -> list[Hand]:
    game = campaign.game_as(DryhGame)
    sizes = rolling.declared_sizes(game.character(attempt.who), attempt)
    hands = [
        _hand(campaign, conflict, attempt.who, pool, dice, _note(attempt, pool), reading)
        for pool, dice in sizes.items()
    ]
    for helper in attempt.helpers:
        dice, note = game.character(helper).discipline_dice, f"helps {game.name(attempt.who)}"
        hand = _hand(campaign, conflict, helper, "Discipline", dice, note, None)
        hands.append(hand._replace(called=hand.name))
    hands = [hand for hand in hands if hand.roll and hand.roll.count]
    if hands and reading and conflict.duel:
        hands[0] = hands[0]._replace(overall=f"{words.count(reading.score.hits, 'hit')} in all")
    return hands


def _hand(
    campaign: Campaign,
    conflict: Conflict,
    who: str,
    pool: Pool,
    dice: int,
    note: str,
    reading: Reading | None,
) -> Hand:
    """Build one pool's hand. `dice` is how many there will be, and is used only before the roll."""
    name = campaign.game_as(DryhGame).name(who) if who else "GM"
    key = roller(who, pool)
    roll = conflict.roll(key) if conflict.reached("roll") else Roll(roller=key, count=dice)
    total = words.count(roll.hits, "hit") if roll.begun else ""
    called = f"{name}’s {pool}" if len(conflict.attempts) > 1 else pool
    hand = Hand(who or FACILITATOR, name, note, pool, mark(campaign, pool), roll, total, called=called)
    if reading is None:
        return hand
    shown, dominant = reading.pools[pool], pool == reading.dominant
    faces = {"add": SIDES, "hope": 1}
    return hand._replace(
        total=f"{'Dominates · ' if dominant else ''}{words.count(shown.hits, 'hit')}",
        strong=dominant,
        ringed=max(shown.dice, default=0) if dominant else 0,
        uncovered=tuple(coin.uncovers for coin in shown.coins if coin.uncovers),
        added=tuple(faces[coin.use] for coin in shown.coins if coin.use in faces),
        struck=sum(coin.use == "remove" for coin in shown.coins),
    )


def _note(attempt: Attempt, pool: Pool) -> str:
    if pool == "Exhaustion":
        return f"{attempt.talent} talent" if attempt.talent else "raised" if attempt.raised else ""
    return "talent" if pool == "Madness" and attempt.madness_talent else ""
