import pytest

from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.dryh import coins, corrections, declaring, odds, recovery, roster
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from tests.rules.dryh.playing import Play


def offered(play):
    return [option.id for option in play.decision.options]


@pytest.mark.parametrize(
    ("dice", "on", "off"),
    [
        ("5 4 6 14", ["nothing", "fight", "flight"], ["nothing", "exhaustion", "fight", "flight"]),
        ("5 6 4 14", ["nothing", "exhaustion"], ["nothing", "exhaustion", "fight", "flight"]),
    ],
)
def test_no_double_cost(dice, on, off):
    for options, costs in ((["no_double_cost"], on), ([], off)):
        play = Play(options=options, discipline=1, exhaustion=1).press("C12M1↵").dice(dice)
        assert offered(play.press("↵")) == costs


def test_no_double_cost_demands_no_response_of_somebody_with_none_left():
    play = Play(options=["no_double_cost"], discipline=1, checked_fight=2, checked_flight=1)
    assert offered(play.press("C12M1↵").dice("5 6 14").press("↵")) == ["nothing", "exhaustion"]


def test_hope_comes_later_holds_back_only_the_new_hope_and_for_the_whole_conflict():
    play = Play(options=["hope_comes_later"], despair=1, hope=1).press("C1O21↵↵").dice("144 144 5")
    play.press("DDH")
    assert (play.game.hope, offered(play)) == (1, ["accept"])
    assert offered(play.press("↵")) == ["accept"]
    with pytest.raises(Refused, match="only once the scene ends"):
        play.move(coins.add_one)
    assert "hope" in offered(play.press("↵C11↵").dice("444 1"))


@pytest.mark.parametrize("ending", [sessions.end_scene, bind(sessions.frame_scene, "The roof", (), "")])
def test_hope_that_comes_later_waits_for_the_end_of_the_scene(ending):
    play = Play(options=["hope_comes_later"], despair=1, exhaustion=1)
    play.table.apply(bind(sessions.frame_scene, "The stairs", (), ""))
    play.press("C11↵").dice("111 6 4").move(coins.add_six, "Exhaustion").press("↵")
    assert (play.step, play.game.hope, recovery.hope_decision(play.game).options) == (None, 1, ())
    with pytest.raises(Refused, match="only once the scene ends"):
        play.move(recovery.spend_hope, "ada", "exhaustion")
    play.table.apply(ending)
    assert play.move(recovery.spend_hope, "ada", "exhaustion").game.hope == 0


def test_no_raise_at_6_is_refused_left_out_of_the_odds_and_follows_a_correction():
    play = Play(options=["no_raise_at_6"], exhaustion=5).press("C13EA")
    play.move(corrections.correct, "ada", exhaustion=6)
    assert (play.game.conflict.attempt.raised, play.game.conflict.attempt.talent) == (False, None)
    assert offered(play) == ["confirm", "madness"]
    assert list(odds.roll_plans(play.game)) == ["As it stands", "+1 Madness"]
    with pytest.raises(Refused, match="At 6 Exhaustion"):
        play.move(declaring.raise_exhaustion, True)


def test_a_raise_that_reaches_6_stands():
    play = Play(options=["no_raise_at_6"], exhaustion=5).press("C13EA↵")
    play.move(corrections.correct, "ada", checked_fight=1)
    assert (play.ada.exhaustion, play.game.conflict.attempt.talent) == (6, "major")


def test_options_are_journalled_and_change_only_between_conflicts():
    play = Play(options=["no_raise_at_6"]).move(roster.set_rules, "rulebook", ["no_double_cost"])
    assert [line.headline for line in play.lines()] == ["“No double cost” is on", "“No raise at 6” is off"]
    assert play.table.undo_name == "change of table options"
    with pytest.raises(Refused, match="Finish or abandon"):
        play.press("C").move(roster.set_options, [])
