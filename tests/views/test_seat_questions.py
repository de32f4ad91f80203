"""A seat's questions of several steps, and what it is told at the moments that matter."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.reference.texts import lessons
from breakdown_desktop.rules.breakdown import corrections
from breakdown_desktop.rules.dryh.corrections import correct_coins
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from tests.views.stage import SAMPLES
from tests.views.test_seats import Players


def correct(players, move, *arguments, **options):
    players.laptop.table.apply(in_game(bind(move, *arguments, **options)))


def at_the_result(mara, darkness, fury=1):
    """Mara has rolled her Fury against one die of Darkness's, and nobody else is on edge."""
    players = Players()
    correct(players, corrections.set_dice, "imani", "Focus", 3)
    correct(players, corrections.set_maximum, "mara", "Fury", 9)
    correct(players, corrections.set_dice, "mara", "Fury", fury)
    players.laptop.choose("conflict")
    players.tap("mara", "I initiate", "Fury").laptop.choose("option/1")
    players.roll("mara", mara).laptop.choose(f"number/{darkness}")
    return players


def too_late(doing):
    return f"Too late: play moved on while you were {doing}. What you had begun was not used."


def test_a_seize_of_one_conflict_never_starts_another():
    players = at_the_result("6", 1).tap("mara", "Seize Narration", "Theo’s Opening")
    asked, darkness = players.question("mara").id, players.choices("mara")["Darkness"].id
    assert players.seats.unfinished() == ({"mara": "Seizing"}, {})
    players.laptop.choose("option/accept")
    before = players.laptop.campaign
    with pytest.raises(Refused, match="too late"):
        players.seats.answer("mara", asked, darkness, (), "She owed it")
    assert (players.laptop.campaign, players.game.conflict) == (before, None)
    assert (players.question("mara").text, players.question("mara").too_late) == ("", too_late("Seizing"))
    assert players.seats.unfinished() == ({}, {"mara": "Seizing"})
    players.laptop.table.undo()
    assert players.question("mara").too_late == ""


@pytest.mark.parametrize(
    ("sample", "before", "who", "taps", "moving_on", "doing"),
    [
        (0, ["open_session"], "mara", ["Seize Narration"], "conflict", "Seizing"),
        (0, ["open_session", "conflict"], "mara", ["Seize Narration"], "abandon", "Seizing"),
        (0, ["open_session"], "imani", ["Relief", "Focus"], "conflict", "taking relief"),
        (0, [], "theo", ["Time passes", "Fury"], "open_session", "choosing"),
        (
            0,
            ["open_session", "conflict", "option/mara", "option/Fury"],
            "theo",
            ["Help Mara"],
            "option/2",
            "joining in",
        ),
        (
            0,
            ["open_session", "conflict", "option/mara", "option/Fury"],
            "mara",
            ["Change your Approach"],
            "option/2",
            "choosing",
        ),
        (1, ["open_session"], "osei", ["Spend Hope"], "conflict", "spending Hope"),
        (
            1,
            ["open_session", "conflict", "option/osei", "option/2"],
            "osei",
            ["Add Madness"],
            "option/confirm",
            "adding Madness",
        ),
    ],
)
def test_whatever_play_overtakes_is_dropped_with_a_word(sample, before, who, taps, moving_on, doing):
    players = Players(SAMPLES[sample], open_session=False)
    if sample:
        correct(players, correct_coins, hope=1)
    players.laptop.choose(*before)
    players.tap(who, *taps).laptop.choose(moving_on)
    assert "Back" not in players.choices(who)
    assert players.question(who).too_late == too_late(doing)


def test_a_question_that_still_holds_outlasts_other_moves():
    players = Players()
    players.laptop.choose("conflict", "option/mara", "option/Fury")
    asked = players.tap("mara", "Seize Narration").question("mara")
    players.tap("theo", "Compete", "Fury").laptop.choose("option/2")
    assert (players.question("mara").id, players.question("mara").too_late) == (asked.id, "")


def test_an_answer_that_waited_in_vain_is_said_to_be_too_late():
    players = Players()
    players.laptop.choose("conflict", "option/mara")
    players.writing = True
    players.tap("mara", "Fury").laptop.choose("option/Focus")
    players.seats.release()
    assert players.question("mara").too_late == too_late("answering")


def test_a_question_with_one_answer_is_not_asked():
    players = Players()
    players.laptop.choose("conflict", "option/mara", "option/Fury")
    [origin] = players.game.held("theo")
    question = players.tap("theo", "Seize Narration").question("theo")
    assert question.text == "Which opponent does Theo give it to?"
    assert question.why.startswith(f"{players.game.name(origin)} is compromised.")
    assert question.why.count("Why it was last given") == 1


def test_a_help_stays_good_when_another_joins_and_never_helps_somebody_else():
    players = Players()
    players.laptop.choose("conflict", "option/darkness")
    players.tap("mara", "Compete", "Fury").tap("theo", "Help Mara").tap("joss", "Help Mara")
    asked = {who: (players.question(who).id, players.choices(who)["Fury"].id) for who in ("theo", "joss")}
    players.tap("imani", "Compete", "Fury").seats.answer("theo", *asked["theo"], (), "")
    assert players.game.conflict.approach("theo").helps == "mara"
    players.tap("theo", "Change your Approach", "Take it back")
    players.tap("mara", "Change your Approach", "Take it back")
    with pytest.raises(Refused, match="too late"):
        players.seats.answer("joss", *asked["joss"], (), "")


def test_an_open_questions_answers_keep_their_places():
    def cards(who):
        return [(card.spec.label, card.closed) for card in players.question(who).cards]

    players = Players()
    players.laptop.choose("conflict", "option/darkness")
    players.tap("imani", "Compete", "Fury")
    assert cards("theo") == [("Compete", False), ("Help Imani", False)]
    players.tap("mara", "Compete", "Fury").tap("imani", "Change your Approach", "Take it back")
    assert cards("theo") == [("Compete", False), ("Help Imani", True), ("Help Mara", False)]

    players = Players(SAMPLES[1])
    players.laptop.choose("conflict", "option/osei", "option/duel", "option/wren")
    waiting = cards("wren")
    assert waiting[:2] == [("Roll", True), ("Raise Exhaustion", False)]
    with pytest.raises(Refused, match="not one of your choices"):
        players.seats.answer("wren", players.question("wren").id, "option/confirm", (), "")
    players.tap("osei", "On to Wren")
    assert cards("wren") == [("Roll", False), *waiting[1:]]


def test_a_broken_pro_is_not_promised_dice():
    players = at_the_result("44444446", 1, fury=8).finish()
    players.laptop.choose("conflict", "option/theo")
    assert players.choices("mara")["Help Theo"].spec.effect.startswith("Broken: roll no dice")


def test_each_question_links_to_the_lesson_that_answers_it():
    players = Players()
    players.laptop.choose("conflict")
    linked = []
    for taps in (["I initiate"], ["Seize Narration"], ["Back", "Fury"]):
        linked.append(players.tap("mara", *taps).question("mara").help)
    players.laptop.choose("option/1")
    linked[-1] = players.question("mara").help
    assert [lesson.id for lesson in linked] == ["conflict", "seizing", "dice"]


@pytest.mark.parametrize(
    ("sample", "change", "usual", "own"),
    [
        (0, {"ties": "pros"}, "Initiative breaks a tie.", "Darkness loses any tie"),
        (0, {"counter_seize": True}, "Seized only once", "Seized back"),
        (0, {"check": "participants"}, "in it or not", "only the Pros who were in it"),
        (1, {"edition": "summary"}, "have none left", "your last Response"),
    ],
)
def test_the_rules_are_those_of_this_table(sample, change, usual, own):
    game = Players(SAMPLES[sample]).game
    changed = game.model_copy(update=change) if sample else game.replace(house=game.house.replace(**change))
    texts = (repr(lessons(game)), repr(lessons(changed)))
    assert [(usual in text, own in text, "|" in text) for text in texts] == [
        (True, False, False),
        (False, True, False),
    ]


def test_a_pro_at_risk_is_warned_then_prompted_and_asked_again_before_retiring():
    players = at_the_result("44444446", 1, fury=8)
    players.laptop.choose("option/accept")
    assert players.question("mara").text == "Without relief, Mara Breaks."
    assert list(players.choices("mara")) == ["Relief"]
    players.laptop.choose("option/check")
    assert players.question("mara").cue.startswith("Fury: turn on somebody")
    assert players.question("theo").cue == ""
    assert players.tap("mara", "Retire instead").question("mara").text == "Does Mara Retire for good?"
    assert not players.tap("mara", "Back", "Retire instead").game.pro("mara").retired
    assert players.tap("mara", "Yes, Retire Mara").game.pro("mara").retired


def test_a_change_between_sessions_that_retires_is_confirmed_too():
    players = Players(open_session=False)
    for emotion, maximum in (("Compassion", 5), ("Focus", 5), ("Fury", 6)):
        correct(players, corrections.set_maximum, "theo", emotion, maximum)
    players.tap("theo", "Time passes", "Fury", "Lower the Maximum")
    assert not players.game.pro("theo").retired
    assert players.tap("theo", "Yes, Retire Theo").game.pro("theo").retired


def test_the_winner_is_told_to_narrate_when_nobody_is_on_edge():
    players = at_the_result("3", 6)
    players.laptop.choose("option/accept")
    assert players.finish().question("mara").cue == "Mara narrates, in a Tone of Darkness."


def test_a_bystander_may_help_anybody_who_faces_it_even_before_the_pain_is_set():
    players = Players(SAMPLES[1])
    players.laptop.choose("conflict")
    players.tap("osei", "I face it").tap("wren", "Face it too")
    assert list(players.choices("nell")) == ["Face it too", "Help Osei", "Help Wren"]
    players.tap("nell", "Help Wren").laptop.choose("option/3")
    assert [attempt.helpers for attempt in players.game.conflict.attempts] == [(), ("nell",)]
