"""The forecast against every roll and every choice, played through the rules' own moves."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from breakdown_desktop.rules.breakdown import adjustments, rolling
from breakdown_desktop.rules.breakdown.conflict import Approach, Conflict, Seize
from breakdown_desktop.rules.breakdown.odds import Lineup, Risk, Win, duel
from breakdown_desktop.rules.breakdown.pros import DARKNESS, Pool
from breakdown_desktop.rules.breakdown.reading import read
from breakdown_desktop.rules.model import Refused
from tests.journals import game_of, pro
from tests.rules.faces import enter_faces

EMOTIONS = ("Fury", "Focus", "Awe")


def in_conflict(game, darkness, *approaches, **more):
    taken = tuple(Approach(pro=who, emotion=emotion, helps=helps) for who, emotion, helps in approaches)
    return game.replace(
        conflict=Conflict(number=1, step="roll", approaches=taken, darkness_dice=darkness, **more)
    )


def distinct_rolls(dice):
    """The rules read only the hits and the highest die, so one roll stands for all that agree in both."""
    kinds = {}
    for faces in product(range(1, 7), repeat=dice):
        kinds.setdefault((sum(face <= 3 for face in faces), max(faces)), []).append(faces)
    return [(alike[0], len(alike)) for alike in kinds.values()]


def settled(game):
    """Every way that the table could settle the winner and the Tone."""
    for winner in read(game).winners:
        won = rolling.pick_winner(game, winner).state
        for yields in {False, read(won).may_yield}:
            asked = rolling.yield_tone(won, yields).state
            for tone in read(asked).tones:
                yield (winner, tone), asked


def fates(game, winner, tone, name):
    """What the check brings a Pro after each adjustment that the moves accept."""
    start = adjustments.accept(rolling.pick_tone(game, tone).state).state
    assert start.conflict.winner == winner

    def finished(state):
        if state.conflict.step == "narrate":
            return {state.pro(name).due}
        who, ends = adjustments.undecided(state)[0], set()
        tries = [(adjustments.choose, choice) for choice in ("raise", "lower", "stay")]
        tries += [(adjustments.darkness_adds, emotion) for emotion in (None, *state.house.emotions)]
        for move, answer in tries:
            try:
                after = move(state, who, answer).state
            except Refused:
                continue
            ends |= finished(after)
            if who != name:
                break
        return ends

    return finished(start)


def brute_force(game, name):
    rollers = [roll for roll in rolling.rolls(game) if roll.count]
    total = 6 ** sum(roll.count for roll in rollers)
    conflict, found, known = game.conflict, Counter(), {}
    for shown in product(*(distinct_rolls(roll.count) for roll in rollers)):
        state = game
        for roll, (faces, _) in zip(rollers, shown, strict=True):
            state = enter_faces(state, roll.roller, faces).state
        results = dict(settled(state))
        for result in results.keys() - known.keys():
            known[result] = fates(results[result], *result, name)
        ends = set().union(*(known[result] for result in results))
        wins = {conflict.side(winner) == conflict.side(name) for winner, _ in results}
        tones = {tone for _, tone in results}
        facts = {
            "sure": wins == {True},
            "picked": wins == {True, False},
            "kindest": None not in ends,
            "harshest": ends != {None},
            "kindest break": ends == {"break"},
            "harshest break": "break" in ends,
            **{(tone, len(tones) > 1): True for tone in tones},
        }
        chance = Fraction(prod(ways for _, ways in shown), total)
        found.update({fact: chance for fact, holds in facts.items() if holds})
    return found


def check(game, name):
    found = brute_force(game, name)
    outlook = Lineup.of(game, game.conflict.darkness_dice).outlook(name)
    assert outlook.win == Win(found["sure"], found["picked"])
    assert outlook.snap_or_break == Risk(found["kindest"], found["harshest"])
    assert outlook.breaks == Risk(found["kindest break"], found["harshest break"])
    tones = {(c.tone, tied): c.tied if tied else c.alone for c in outlook.tones for tied in (False, True)}
    assert +Counter(tones) == {fact: chance for fact, chance in found.items() if isinstance(fact, tuple)}
    return outlook


@st.composite
def small_conflicts(draw):
    """Few dice are rolled, but the Pools left unrolled are near the edge."""
    pros, approaches = [], []
    for name in "ABC"[: draw(st.integers(1, 3))]:
        used = draw(st.sampled_from(EMOTIONS))
        sizes = {e: draw(st.sampled_from((1, 0) if e == used else (5, 7, 2, 6))) for e in EMOTIONS}
        pools = (
            Pool(emotion=e, dice=n, maximum=n + draw(st.sampled_from((1, 0))) or 1) for e, n in sizes.items()
        )
        pros.append(pro(name, Fury=0, Focus=0).replace(pools=tuple(pools)))
        approaches.append((name, used, draw(st.sampled_from((None, "A"))) if approaches else None))
    darkness = draw(st.sampled_from((1, 0)))
    assume(darkness or sum(not helps for *_, helps in approaches) > 1)
    assume(
        0
        < darkness
        + sum(member.pool(used).dice for member, (_, used, _) in zip(pros, approaches, strict=True))
        < 4
    )
    parties = st.sampled_from([member.id for member in pros] + [DARKNESS] * darkness)
    seizes = tuple(Seize(by=draw(parties), origin="A", to="A") for _ in range(draw(st.integers(0, 3)) // 3))
    game = game_of(*pros, ties=draw(st.sampled_from(("initiative", "darkness", "pros"))))
    game = in_conflict(game, darkness, *approaches, initiator=draw(parties), seizes=seizes)
    return game, draw(st.sampled_from(pros)).id


@settings(max_examples=40)
@given(small_conflicts())
def test_every_roll_and_choice_of_small_conflicts(drawn):
    check(*drawn)


@pytest.mark.parametrize("ties", ["initiative", "darkness", "pros"])
def test_a_pool_one_short_of_snapping(ties):
    game = game_of(pro("A", Fury=5, Focus=2), ties=ties)
    risk = check(in_conflict(game, 2, ("A", "Fury", None), initiator="A"), "A").snap_or_break
    assert 0 < risk.kindest < risk.harshest < 1


def test_a_helper_on_edge_may_lower_their_way_out():
    game = game_of(pro("A", Fury=1, Focus=1), pro("B", Fury=1, Focus=6))
    game = in_conflict(game, 1, ("A", "Fury", None), ("B", "Focus", "A"), initiator="B")
    outlook = check(game, "B")
    assert outlook.dice == 3
    assert 0 < outlook.snap_or_break.kindest < outlook.snap_or_break.harshest == 1


def test_a_broken_helper_rolls_nothing_and_snaps_only_by_recovering():
    game = game_of(pro("A", Fury=2, Focus=1), pro("B", Fury=1, Focus=8).replace(broken=True))
    outlook = check(in_conflict(game, 2, ("A", "Fury", None), ("B", "Focus", "A"), initiator="A"), "B")
    assert (outlook.dice, outlook.snap_or_break.kindest, outlook.breaks.harshest) == (0, 0, 0)
    assert outlook.snap_or_break.harshest > 0


@pytest.mark.parametrize(("seizer", "wins"), [("A", 1), ("B", 1), (DARKNESS, 0)])
def test_a_seize_settles_the_win_and_so_what_darkness_may_add(seizer, wins):
    game = game_of(pro("A", Fury=2, Focus=7), pro("B", Fury=1, Focus=1))
    seizes = (Seize(by=seizer, origin="A", to="A"),)
    outlook = check(in_conflict(game, 1, ("A", "Fury", None), ("B", "Fury", "A"), seizes=seizes), "A")
    assert (outlook.win.sure, outlook.breaks.harshest == 0) == (wins, bool(wins))


def test_icepool_agrees_on_six_pros_against_twelve_dice():
    game = game_of(*(pro(name, Fury=8, Focus=8) for name in "ABCDEF"))
    approaches = [(name, "Fury" if name < "C" else "Focus", None) for name in "ABCDEF"]
    lineup = Lineup.of(in_conflict(game, 12, *approaches, initiator="B"), 12)
    outlook, hit = lineup.outlook("A"), icepool.d6 <= 3
    unranked = icepool.highest(12 @ hit, *[8 @ hit] * 4)
    ends = icepool.map(
        lambda a, b, rest: -1 if a <= b or a < rest else int(a > rest), 8 @ hit, 8 @ hit, unranked
    )
    assert outlook.win == Win(ends.probability(1), ends.probability(0))
    lead = icepool.d6.highest(16) - icepool.d6.highest(44)
    assert (outlook.tones[0].alone, outlook.tones[0].tied) == (lead.probability(">", 0), lead.probability(0))


def test_each_emotion_and_each_number_of_darkness_dice_can_be_tried():
    lineup = Lineup(game_of(pro("A", Fury=4, Focus=0)), (), darkness=3, initiator="A")
    fury, focus = lineup.outlooks("A")
    assert (fury.win.sure, fury.tone_tied) == (duel(4, 3).win, duel(4, 3).tone_tied)
    assert [chance.tone for chance in focus.tones] == ["Darkness"]
    wins = lineup.trying(fury.approach).wins_against("A", range(1, 31))
    assert {dice: win.sure for dice, win in wins.items()} == {n: duel(4, n).win for n in range(1, 31)}


def test_somebody_must_roll():
    with pytest.raises(Refused, match="must roll a die"):
        Lineup(game_of(pro("A", Fury=0, Focus=0)), (), darkness=0).outlooks("A")
