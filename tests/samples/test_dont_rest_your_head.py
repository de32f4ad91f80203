from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.storage.campaign_file import read_campaign
from tests.samples.dont_rest_your_head import PATH, played
from tests.samples.lost_property_notes import SECRET


def test_the_sample_is_what_todays_rules_play():
    assert read_campaign(PATH).replace(pictures=()) == played(), (
        "Rewrite it: python -m tests.samples.dont_rest_your_head"
    )


def test_the_sample_shows_the_whole_game_and_waits_for_its_fourth_session():
    campaign = read_campaign(PATH)
    entries = [entry for session in campaign.past for entry in session.entries]
    assert {entry.kind for entry in entries} >= {"scene", "snap", "crash", "recovery", "note"}
    assert any(entry.text_of("narration") for entry in entries)
    assert {entry.pool for entry in entries if entry.kind == "result"} == set(campaign.game.pool_names())
    assert (campaign.session.number, campaign.playing) == (4, False)
    assert (campaign.game.despair, campaign.game.hope) == (2, 1)
    assert all(campaign.person(who).dice for guide in campaign.guides for who in guide.opposition)


def test_the_players_never_see_the_secret():
    campaign = read_campaign(PATH)
    assert SECRET in campaign.guide(4).model_dump_json()
    assert SECRET not in public_view(campaign).model_dump_json()
