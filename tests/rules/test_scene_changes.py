"""Turning points open Scenes, and whoever rolls in a Scene joins it."""

import pytest

from breakdown_desktop.campaign.history import stress
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.breakdown import adjustments, aftermath, corrections, going_back, relief
from breakdown_desktop.rules.dryh import going_back as dryh_back
from breakdown_desktop.rules.dryh.record import out_of_control
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play


def in_the_ward():
    play = table().set("Ana", Compassion=5).set("Bo", Fury=8)
    play.apply(bind(sessions.frame_scene, "The ward", ["Cy"], ""))
    return play


def narrating(play):
    return play.duel("Ana", "Compassion", [6] * 5, [1])(adjustments.accept)


def scenes(campaign):
    return [(scene.occasion, scene.who) for scene in campaign.session.scenes]


def test_each_snap_and_break_opens_a_scene_and_undoing_the_conflict_leaves_no_trace():
    play = in_the_ward()
    before = play.campaign
    narrating(play)(aftermath.check)(aftermath.snap, "Ana")(aftermath.break_down, "Bo", "Focus")
    assert scenes(play.campaign) == [(None, ("Cy", "Ana")), ("snap", ("Ana",)), ("break", ("Bo",))]
    assert [e.kind for e in play.campaign.session.entries[-4:]] == ["scene", "snap", "scene", "break"]
    play.undo_conflict()
    assert play.campaign == before


def test_relief_opens_a_scene_only_when_it_is_played_in_a_game_session():
    play = table()(relief.relieve, "Ana", "Fury", "Ana", "Bo")(relief.relieve, "Bo", "Fury")
    assert scenes(play.campaign) == [("relief", ("Bo",))]
    with pytest.raises(Refused, match="open game session"):
        play.close()(relief.relieve, "Bo", "Fury")


def test_going_back_over_a_relief_closes_its_scene():
    play = narrating(in_the_ward())
    before = play.campaign
    assert play(relief.relieve, "Ana", "Compassion").campaign.session.scene.occasion == "relief"
    assert play(going_back.back).campaign == before


def test_a_waived_snap_is_journalled_and_is_no_snap():
    play = narrating(table().set("Ana", Compassion=5))(aftermath.check)(aftermath.waive_snap, "Ana")
    assert (play.said[-1], play.game.conflict) == ("The table waived Ana’s Snap", None)
    assert (scenes(play.campaign), stress.story(play.campaign).lanes[0].marks) == ([], ())


def test_a_private_snap_is_not_given_away_by_its_scene():
    play = narrating(table().set("Ana", Compassion=5))(aftermath.check)(aftermath.snap, "Ana")
    play.apply(bind(writing.set_private, play.campaign.session.entries[-1].id, True))
    assert scenes(public_view(play.campaign)) == [(None, ())]


def at_adas_snap():
    """Ada and Ben face the same Pain, and Ada has checked off her last Response."""
    return Play("summary", despair=1, checked_fight=2).press("C1O22E↵↵").dice("445 4 126 11").press("DP↵L")


def finish(play):
    while play.step:
        play.move((play.decision.preselected or play.decision.options[0]).move)
    return play


def test_a_snap_stays_in_its_scene_and_control_stays_lost_until_that_ends():
    play = finish(at_adas_snap())
    assert [e.kind for e in play.entries()] == ["scene", "conflict", "result", "snap", "result"]
    assert out_of_control(play.entries()) == {"ada"}
    play.table.apply(sessions.end_scene)
    assert out_of_control(play.entries()) == set()


def test_a_waived_snap_costs_no_discipline_and_can_be_gone_back_on():
    play = at_adas_snap()
    before = play.table.campaign
    assert play.press("0").lines("waiver")[0].headline == "The table waived Ada’s snap"
    assert play.move(dryh_back.back).table.campaign == before
    assert (finish(play.press("0")).ada.discipline, play.entries("snap")) == (3, [])


def test_a_recovery_follows_the_relief_that_caused_it():
    play = table().set("Ana", Compassion=7)(corrections.set_broken, "Ana", True)
    while play.game.pro("Ana").broken:
        play(relief.relieve, "Ana", "Compassion")
    assert [entry.kind for entry in play.campaign.session.entries[-3:]] == ["scene", "relief", "recovery"]
