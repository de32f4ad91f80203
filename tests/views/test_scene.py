"""The Scene's card and the players' screen show what happened in this Scene alone."""

import pytest

from breakdown_desktop.rules import sessions
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.players import players_view
from breakdown_desktop.views.scene import scene_view
from tests.views.stage import SAMPLES, Screen


def after_a_conflict(sample):
    screen = Screen(sample).choose("open_session")
    screen.table.apply(bind(sessions.frame_scene, "The ward", (), ""))
    screen.choose("conflict")
    while screen.campaign.game.conflict:
        if screen.controller.view.cursor:
            screen.controller.press("4")
        else:
            screen.choose((screen.prompt.cards or screen.prompt.numerals[1:])[0].id)
    return screen


def shown(campaign):
    return bool(scene_view(campaign).news), bool(players_view(campaign).latest)


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("move", [bind(sessions.frame_scene, "The roof", (), ""), sessions.end_scene])
def test_results_stay_in_their_own_scene(sample, move):
    screen = after_a_conflict(sample)
    assert shown(screen.campaign) == (True, True)
    screen.table.apply(move)
    assert shown(screen.campaign) == (False, False)


def test_a_struck_result_is_not_news():
    campaign = after_a_conflict(SAMPLES[0]).campaign
    entries = tuple(entry.replace(struck=bool(entry.conflict)) for entry in campaign.session.entries)
    assert shown(campaign.with_session(campaign.session.replace(entries=entries))) == (False, False)
