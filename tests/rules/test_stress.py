import pytest

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.history import stress
from breakdown_desktop.campaign.history.stress import Marker
from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.play import play
from breakdown_desktop.rules.breakdown.house import default_roles
from breakdown_desktop.rules.breakdown.house_changes import set_house
from breakdown_desktop.rules.breakdown.roster import remove_pro
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.table import now
from tests.journals import campaign_of, entry, game_of, pro, two_evenings
from tests.rules.breakdown.positions import table


def lines(story, name):
    lane = next(lane for lane in story.lanes if lane.member.name == name)
    return {line.pool: [line.at(step) for step in range(len(story.moments) + 1)] for line in lane.lines}


def test_the_whole_campaign():
    story = stress.story(two_evenings())
    assert lines(story, "Mara") == {"Fury": [5, 6, 6, 6, 8, 8, 7], "Focus": [2] * 7}
    assert lines(story, "Theo") == {"Fury": [1] * 7, "Focus": [3, 3, 3, 4, 4, 4, 4]}
    assert story.sessions == ((0, 1), (2, 2))
    mara, theo = story.lanes
    assert mara.marks == (Marker(2, "snap", 6), Marker(5, "break", 8), Marker(6, "relief", 7))
    assert (theo.marks, theo.steps) == ((), (3,))
    assert story.moments[2].entry.narration == "Theo lost"


def test_one_game_session_starts_where_the_last_ended_and_ignores_the_next():
    assert lines(stress.story(two_evenings(), 2), "Mara")["Fury"] == [6, 6, 8, 8, 7]
    assert lines(stress.story(two_evenings(), 1), "Theo")["Focus"] == [3, 3, 3]


def test_a_campaign_without_a_journal_shows_the_pools_as_they_are():
    story = stress.story(campaign_of(game_of(pro("Mara", Fury=11, Focus=2))))
    assert (story.moments, story.top) == ((), 11)
    assert lines(story, "Mara") == {"Fury": [11], "Focus": [2]}


def test_a_line_runs_only_while_its_pro_is_in_play():
    campaign = campaign_of(
        game_of(pro("Mara", standing="retired", Fury=6, Focus=1), pro("Theo", Fury=3, Focus=1)),
        [entry("result", "Mara", Fury=(5, 6)), entry("retire", "Mara")],
        [entry("cast", "Theo", Fury=(0, 2), Focus=(0, 1)), entry("result", "Theo", Fury=(2, 3))],
    )
    story = stress.story(campaign)
    assert lines(story, "Mara")["Fury"] == [5, 6, None]
    assert lines(story, "Theo")["Fury"] == [None, 2, 3]
    assert [[lane.member.name for lane in stress.story(campaign, n).lanes] for n in (1, 2)] == [
        ["Mara"],
        ["Theo"],
    ]


def test_a_removed_pro_keeps_the_lines_that_they_had():
    played = table().set("Ana", Compassion=6).close()(remove_pro, "Ana").open().set("Bo", Fury=5)
    assert lines(stress.story(played.campaign), "Ana")["Compassion"] == [4, 6, None]
    assert [lane.member.name for lane in stress.story(played.campaign, 1).lanes] == ["Ana", "Bo", "Cy"]


def rehoused(campaign, *emotions):
    house = campaign.game.house.replace(emotions=emotions, roles=default_roles(len(emotions)))
    return play(campaign, in_game(bind(set_house, house)), now()).state


def test_a_line_runs_on_through_renames():
    campaign = rehoused(rehoused(two_evenings(), "Rage", "Calm"), "Fury", "Calm")
    story = stress.story(campaign, 1)
    assert lines(story, "Mara") == {"Fury": [5, 6, 6], "Calm": [2, 2, 2]}
    assert lines(stress.story(campaign, 2), "Theo")["Fury"] == [1] * 5
    assert lines(stress.story(campaign), "Theo") == {"Fury": [1] * 7, "Calm": [3, 3, 3] + [4] * 4}


def test_two_emotions_renamed_at_once_keep_their_own_histories():
    played = table().set("Ana", Compassion=7).set("Ana", Fury=3).set("Ana", Compassion=3)
    story = stress.story(rehoused(played.campaign, "Mercy", "Rage", "Focus"))
    assert lines(story, "Ana") == {"Mercy": [4, 7, 7, 3], "Rage": [2, 2, 3, 3], "Focus": [1] * 4}


def test_an_added_emotion_starts_with_the_change_of_house_rules():
    campaign = rehoused(two_evenings(), "Fury", "Focus", "Awe")
    assert lines(stress.story(campaign, 2), "Theo")["Awe"] == [None] * 4 + [2]
    assert "Awe" not in lines(stress.story(campaign, 1), "Theo")


def test_a_dropped_emotion_ends_with_the_change_of_house_rules():
    campaign = campaign_of(
        game_of(pro("Mara", Focus=3, Fury=1, Hope=2)),
        [entry("cast", "Mara", Focus=(0, 3), Fury=(0, 1), Hope=(0, 3)), entry("result", "Mara", Hope=(3, 2))],
        [],
    )
    campaign = rehoused(campaign, "Focus", "Fury")
    session = campaign.session.with_entries([entry("result", "Mara")])
    campaign = campaign.replace(past=(*campaign.past, session), session=GameSession(number=3))
    assert lines(stress.story(campaign), "Mara")["Hope"] == [3, 2, None]
    assert set(lines(stress.story(campaign, 3), "Mara")) == {"Focus", "Fury"}


def test_a_withdrawn_entry_takes_its_step_with_it():
    campaign = campaign_of(
        game_of(pro("Mara", Fury=5, Focus=1)), [entry("result", "Mara").replace(tag="1/result")]
    )
    assert len(stress.story(campaign).moments) == 1
    withdrawn = campaign.replace(session=campaign.session.with_entries((), ["1/result"]))
    assert lines(stress.story(withdrawn), "Mara")["Fury"] == [5]


def test_the_share_of_scenes_and_conflicts():
    whole, second = stress.spotlight(two_evenings()), stress.spotlight(two_evenings(), 2)
    assert (whole.scenes, whole.conflicts, second.scenes, second.conflicts) == (2, 2, 1, 1)
    assert [(share.scenes, share.conflicts) for share in whole.shares] == [(2, 2), (2, 1)]
    assert [(share.scenes, share.conflicts) for share in second.shares] == [(1, 1), (1, 1)]


def test_a_roll_counts_for_the_scene_under_way_and_for_no_other():
    scene, rolled = entry("scene", "Mara"), entry("conflict", "Theo")
    campaign = campaign_of(
        two_evenings().game, [scene, rolled, rolled, scene, entry("scene_end"), rolled, scene], [rolled]
    )
    assert [share.scenes for share in stress.spotlight(campaign).shares] == [3, 1]


@pytest.mark.parametrize(
    ("sample", "kinds"),
    [
        ("the-breaking-point", {"snap", "break", "relief"}),
        ("dont-rest-your-head", {"snap", "crash", "recovery"}),
    ],
)
def test_a_played_campaign_ends_at_its_sheets_and_its_sessions_add_up(sample, kinds):
    campaign = read_campaign(resource("samples", f"{sample}.breakdown"))
    whole = stress.story(campaign)
    assert {mark.kind for lane in whole.lanes for mark in lane.marks} == kinds
    for lane in whole.lanes:
        assert tuple((line.pool, line.points[-1][1]) for line in lane.lines[:3]) == lane.member.pools
    for start, number in whole.sessions:
        part = stress.story(campaign, number)
        for name in (lane.member.name for lane in part.lanes):
            steps = slice(start, start + len(part.moments) + 1)
            assert lines(part, name) == {pool: sizes[steps] for pool, sizes in lines(whole, name).items()}
