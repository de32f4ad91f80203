"""Walks the decisions at random, as a table that tries everything would."""

import re
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from breakdown_desktop.rules.dryh import corrections, declaring, odds, recovery, rolling, roster
from breakdown_desktop.rules.dryh.game import EDITIONS, TABLE_OPTIONS, DryhGame
from breakdown_desktop.rules.dryh.going_back import abandon, back
from breakdown_desktop.rules.model import Refused
from tests.rules.decisions import check_ids_and_owners
from tests.rules.dryh.playing import Play
from tests.rules.putting_right import check_putting_right, put_one_right

WINDOW_KEYS = set("CNWJXTVQI?")
OTHER_GAME = re.compile(r"\b(Pros?|Darkness|Emotions?|Openings?|Tone|Seize|Broken|Retired?)\b")

plays = st.builds(
    Play,
    st.sampled_from(EDITIONS),
    despair=st.integers(0, 3),
    hope=st.integers(0, 4),
    options=st.lists(st.sampled_from(list(TABLE_OPTIONS)), unique=True),
    discipline=st.integers(1, 3),
    exhaustion=st.integers(0, 6),
    checked_fight=st.integers(0, 2),
    checked_flight=st.integers(0, 1),
)
chances = st.randoms(use_true_random=True)


def answer(play, decision, chance, hurry=False):
    check_ids_and_owners(decision, play.game.characters)
    options = (*decision.options, *decision.extras)
    keys = [option.key for option in options if option.key]
    assert len(keys) == len(set(keys))
    assert not WINDOW_KEYS & set(keys)
    assert sum(option.preselected for option in options) <= 1
    assert not OTHER_GAME.search(
        " ".join((decision.question, decision.why, *(o.label + o.effect for o in options)))
    )
    if not options:
        play.move(decision.prose.write(chance.choice(["", "A shoe"])))
        return
    if decision.topic == "pain" and not hurry and chance.random() < 0.4:
        decision = next((extra.then() for extra in decision.extras if extra.id == "duel"), decision)
    usual = decision.preselected if hurry or chance.random() < 0.4 else None
    option = usual or chance.choice(decision.options[:8] + (() if hurry else decision.extras))
    if option.then:
        answer(play, option.then(), chance)
    else:
        play.move(option.move)


def advance(play, chance, hurry=False):
    slot = next((slot for slot in rolling.slots(play.game) if not slot.roll.complete), None)
    if not slot:
        answer(play, play.decision, chance, hurry)
        return
    roll = slot.roll.with_faces([chance.randint(1, 6) for _ in range(slot.roll.count)], "app")
    told = not slot.needs_faces and chance.random() < 0.5
    play.move(rolling.set_roll, roll.with_hits(roll.hits, roll.highest) if told else roll)


def finish(scratch, chance):
    play = Play()
    play.table.load(scratch)
    while play.step:
        advance(play, chance, hurry=True)
    return play.table.campaign


def meddle(play, chance):
    who = chance.choice(play.game.characters).id
    field = chance.choice([*corrections.NUMBERS, *corrections.STATES, "coins", "absent"])
    with suppress(Refused):
        if field == "coins":
            play.move(corrections.correct_coins, chance.randint(0, 2), chance.randint(0, 2))
        elif field == "absent":
            play.move(roster.set_absent, who, chance.random() < 0.5)
        else:
            _, most = corrections.NUMBERS.get(field, (field, 1))
            play.move(corrections.correct, who, **{field: chance.randint(0, most)})


def between_conflicts(play, chance):
    for ask in (recovery.waking_decision, recovery.hope_decision):
        if (decision := ask(play.game)).options and chance.random() < 0.5:
            answer(play, decision, chance)
    if play.game.ready:
        play.move(declaring.begin)


def journalled_pools(play):
    entries = play.table.campaign.session.entries
    return {(c.who, c.of): c.after for entry in entries for c in entry.played if c.figure == "dice"}


def pools(game):
    return {(member.id, pool): dice for member in game.cast() for pool, dice in member.pools}


def check_results(play):
    """Check that a duel has one winner and no Pain, and that the table options held."""
    results = play.entries("result")
    for result in results:
        if result.rival:
            assert result.pool != "Pain"
            others = [other for other in results if other.conflict == result.conflict and other is not result]
            assert all(other.success != result.success for other in others)
        if "no_double_cost" in play.game.options:
            charged = {outcome for outcome in result.outcomes if outcome.startswith("fail_")}
            assert result.pool != "Exhaustion" or "fail_exhaustion" not in charged
            assert result.pool != "Madness" or charged <= {"fail_exhaustion"}
    if "no_raise_at_6" in play.game.options:
        assert all(change.after <= 6 for start in play.entries("conflict") for change in start.dice_changes)


@settings(max_examples=40)
@given(plays, chances)
def test_legal_play_keeps_its_bounds_and_can_always_be_abandoned(play, chance):
    dice = {
        character.id: character.discipline + character.permanent_madness for character in play.game.characters
    }
    start = play.game
    for _ in range(60):
        if not play.step:
            assert all(character.exhaustion <= 6 or character.asleep for character in play.game.characters)
            assert len(play.entries("conflict")) == play.game.conflicts
            between_conflicts(play, chance)
            start = play.game.replace(conflict=None)
        elif chance.random() < 0.15:
            play.move(back)
        else:
            advance(play, chance)
        game = play.game
        assert DryhGame.model_validate_json(game.model_dump_json()) == game
        assert {
            character.id: character.discipline + character.permanent_madness for character in game.characters
        } == dice
        assert journalled_pools(play) == pools(game)
        assert not play.step or abandon(game).state == start
        check_results(play)
    assert not OTHER_GAME.search(" ".join(line.headline + line.body for line in play.lines()))


@settings(max_examples=40)
@given(plays, chances)
def test_corrections_leave_no_dead_end(play, chance):
    for _ in range(70):
        if chance.random() < 0.25:
            meddle(play, chance)
        elif not play.step:
            if chance.random() < 0.3:
                put_one_right(play.table, chance, finish)
            between_conflicts(play, chance)
        elif chance.random() < 0.15:
            play.move(back)
        else:
            advance(play, chance)
        odds.roll_plans(play.game)
        assert not play.step or abandon(play.game).state.conflict is None
        assert journalled_pools(play) == pools(play.game)
    play.restart()
    for _ in range(40):
        if play.step:
            advance(play, chance, hurry=True)
    assert play.step is None


@settings(max_examples=25)
@given(plays, chances)
def test_taking_back_the_latest_conflict_puts_everything_back(play, chance):
    for _ in range(4):
        between_conflicts(play, chance)
        if not play.step:
            break
        before = play.table.campaign
        while play.step:
            advance(play, chance)
        check_putting_right(before, play.table.campaign, lambda scratch: finish(scratch, chance))
