"""The Scene's card and the players' screen show what happened in this Scene alone."""

import pytest

from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.breakdown import relief
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.appearances import appearances
from breakdown_desktop.views.journal.moments import moment_with
from breakdown_desktop.views.journal.rows import JournalRows
from breakdown_desktop.views.page import scene_page
from breakdown_desktop.views.players import players_view
from breakdown_desktop.views.recap import recap
from breakdown_desktop.views.scene import whereabouts
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.views.stage import SAMPLES, Screen


def after_a_conflict(sample):
    screen = Screen(sample).choose("open_session")
    screen.table.apply(bind(sessions.frame_scene, "The ward", (), ""))
    screen.choose("conflict")
    while screen.campaign.game.conflict:
        if screen.controller.view.cursor:
            screen.controller.press("4")
        else:
            screen.choose((screen.prompt.cards or screen.prompt.numerals[1:] or screen.prompt.buttons)[0].id)
    return screen


def shown(campaign):
    return any(scene_page(campaign).news), bool(players_view(public_view(campaign)).latest)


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


def crashed():
    return Play(exhaustion=6).press("C11↵").dice("111 666666 4").press("↵↵").table


def relieved():
    return table()(relief.relieve, "Ana", "Fury")


def test_a_crash_is_played_in_the_scene_under_way():
    campaign = crashed().campaign
    assert (len(campaign.session.scenes), bool(scene_page(campaign).suggestion)) == (1, True)


def test_a_turning_points_scene_has_one_name_everywhere_whoever_joins_it():
    played, name = relieved(), "Ana’s relief"
    scene, cast = played.campaign.session.scene, played.campaign.game.cast()
    played.apply(bind(writing.set_cast, scene.id, [member.id for member in reversed(cast)]))
    campaign = played.campaign
    assert scene_page(campaign).title == recap(public_view(campaign), 1).scenes[-1].heading == name
    assert {
        whereabouts(campaign),
        players_view(public_view(campaign)).heading,
        moment_with(campaign, scene.id).headline,
        next(
            row.text
            for row in JournalRows().of(campaign, campaign.sessions, False)
            if row.entry.id == scene.id
        ),
        next(appearances(campaign, cast[0].id)).hit.title,
    } == {f"Scene {len(campaign.session.scenes)}: {name}"}
