"""What must hold over any legal play, walked through the same decisions that the window offers."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.rules.breakdown import (
    approaches,
    between,
    corrections,
    going_back,
    house_changes,
    relief,
    rolling,
    roster,
    seizing,
)
from breakdown_desktop.rules.breakdown.conflict import STEPS
from breakdown_desktop.rules.breakdown.decisions import pending
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.model import Refused
from tests.rules.breakdown.positions import Play, house, pro, table
from tests.rules.decisions import check_ids_and_owners
from tests.rules.putting_right import check_putting_right, put_one_right

RULES = {
    "emotions": st.integers(2, 6),
    "ties": st.sampled_from(["initiative", "darkness", "pros"]),
    "counter_seize": st.booleans(),
    "check": st.sampled_from(["everyone", "participants"]),
    "no_maximums": st.booleans(),
}
SETUPS = st.fixed_dictionaries({"count": st.integers(1, 8), **RULES})
SEEDS = st.integers(0, 2**32)


def answer(play, decision, chance, extras=True):
    """Whatever the rules offer, they must accept."""
    while True:
        check_ids_and_owners(decision, play.game.pros)
        offered = (
            decision.extras if extras and decision.extras and chance.random() < 0.4 else decision.options
        )
        assert offered, f"A dead end at: {decision.question}"
        option = chance.choice(offered[:8] if decision.topic == "darkness" else offered)
        if option.move:
            return play(option.move)
        decision = option.then()


def go_on(play, chance, extras=True):
    waiting = (
        [r for r in rolling.rolls(play.game) if not r.complete] if play.game.conflict.step == "roll" else []
    )
    if not waiting:
        decision = pending(play.game)
        # A correction can leave nobody with a die to roll; the table then says how it went.
        return answer(play, decision, chance, extras) if decision.options else play(decision.extras[0].move)
    roll = waiting[0].with_faces([chance.randint(1, 6) for _ in range(waiting[0].count)])
    return play(rolling.set_roll, roll.with_hits(roll.hits, roll.highest) if chance.random() < 0.3 else roll)


def finish(scratch, chance):
    play = Play(scratch)
    while play.game.conflict:
        go_on(play, chance, extras=False)
    return play.campaign


def legal_step(play, chance):
    game, luck = play.game, chance.random()
    if not play.campaign.playing:
        if game.interlude and between.time_passes(game).options and luck < 0.7:
            return answer(play, between.time_passes(game), chance)
        return play.open() if game.present else recruit(play, chance)
    if luck < 0.07 and seizing.seizers(game):
        return answer(play, seizing.who_seizes(game), chance)
    if luck < 0.12 and relief.relievable(game):
        return answer(play, relief.who_is_relieved(game), chance)
    if game.conflict:
        return play(going_back.back) if luck > 0.92 else go_on(play, chance)
    if luck > 0.85:
        return play.close()
    return play(approaches.begin) if approaches.able(game) else recruit(play, chance)


def recruit(play, chance):
    if len(play.game.in_play) == 8:
        return play(roster.retire, play.game.in_play[0].id)
    others = [member.id for member in play.game.in_play]
    newcomer = pro(f"New{len(play.game.pros)}x{chance.randrange(10**6)}", play.game.house)
    return play(roster.add_pro, newcomer, chance.choice(others) if others else None)


def meddle(play, chance):
    """What a facilitator may try at any moment. The rules may refuse it."""
    game = play.game
    if not game.in_play:
        return
    member, token = chance.choice(game.in_play), chance.choice(game.openings)
    pool = chance.choice(member.pools)
    tries = [
        lambda: play(corrections.set_dice, member.id, pool.emotion, chance.randint(0, pool.maximum)),
        lambda: play(corrections.set_dice, member.id, member.pools[0].emotion, member.pools[0].maximum),
        lambda: play(corrections.set_maximum, member.id, pool.emotion, chance.randint(0, 13)),
        lambda: play(corrections.set_broken, member.id, not member.broken),
        lambda: play(corrections.set_roles, member.id, chance.sample(game.house.emotions, len(member.pools))),
        lambda: play(roster.set_absent, member.id, member.present),
        lambda: play(chance.choice([roster.retire, roster.remove_pro]), member.id),
        lambda: play(roster.bring_back, chance.choice(game.pros).id),
        lambda: play(house_changes.set_house, house(chance.randint(2, 6), no_maximums=chance.random() < 0.3)),
        lambda: put_one_right(play, chance, finish),
        lambda: answer(
            play, corrections.who_takes(game, token.origin, token.holder, play.campaign.playing), chance
        ),
    ]
    before = play.campaign
    try:
        chance.choice(tries)()
    except Refused:
        assert play.campaign is before


def states(setup, seed, steps=60, meddling=0.15):
    chance, play = random.Random(seed), table(**setup)
    for member in play.game.pros:
        play.set(member.id, **{member.pools[0].emotion: chance.randint(3, 7)})
    for _ in range(steps):
        (meddle if chance.random() < meddling else legal_step)(play, chance)
        yield play


def check_tokens_are_conserved_and_pools_in_bounds(game):
    in_play = [member.id for member in game.in_play]
    assert Counter(token.origin for token in game.openings) == dict.fromkeys(in_play, 2)
    assert {token.holder for token in game.openings} <= {*in_play, DARKNESS}
    assert all(0 <= pool.dice <= pool.maximum <= 12 for member in game.pros for pool in member.pools)


def check_undo_then_redo_changes_nothing(play):
    now = play.campaign
    play.undo()
    play.redo()
    assert play.campaign == now
    if play.can_undo_conflict:
        whole = Play(now)
        whole._done = list(play._done)
        whole.undo_conflict()
        assert whole.game.conflict is None
        whole.redo()
        assert whole.campaign == now


def check_no_dead_end(campaign, chance):
    """Taking what is offered ends the Conflict, and so does abandoning it."""
    onward = Play(campaign)
    for _ in range(60):
        if onward.game.conflict:
            go_on(onward, chance, extras=False)
    assert onward.game.conflict is None
    assert Play(campaign)(going_back.abandon).game.conflict is None


@settings(max_examples=30)
@given(SETUPS, SEEDS)
def test_every_state_is_sound_and_can_be_saved_undone_and_played_on(setup, seed):
    for step, play in enumerate(states(setup, seed)):
        check_tokens_are_conserved_and_pools_in_bounds(play.game)
        assert Campaign.model_validate_json(play.campaign.model_dump_json()) == play.campaign
        check_undo_then_redo_changes_nothing(play)
        if play.game.conflict and step % 3 == 0:
            check_no_dead_end(play.campaign, random.Random(seed))


@settings(max_examples=30)
@given(SETUPS, SEEDS)
def test_abandoning_or_taking_back_a_conflict_puts_everything_back(setup, seed):
    before = None
    for play in states(setup, seed, meddling=0):
        if before and play.game.conflicts > before.game.conflicts:
            check_putting_right(before, play.campaign, lambda scratch: finish(scratch, random.Random(seed)))
        if not play.game.conflict:
            before = play.campaign
        elif before:
            after = Play(play.campaign)(going_back.abandon).campaign
            assert after.session == before.session
            assert after.game.pros == before.game.pros
            assert sorted(map(repr, after.game.openings)) == sorted(map(repr, before.game.openings))


@pytest.fixture(scope="module")
def seen():
    found = set()
    for seed in range(12):
        for play in states({"count": 3}, seed, steps=120):
            if play.game.conflict:
                found.add(play.game.conflict.step)
            found.update(entry.kind for entry in play.campaign.session.entries)
    return found


@pytest.mark.parametrize(
    "reached", [*STEPS, "snap", "break", "retire", "seize", "relief", "recovery", "between", "waiver"]
)
def test_the_walk_reaches_every_part_of_the_game(seen, reached):
    assert reached in seen
