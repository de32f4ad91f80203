from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.storage.campaign_file import read_campaign
from tests.samples.county_general_guides import SECRET
from tests.samples.the_breaking_point import PATH, played


def test_the_sample_is_what_todays_rules_play():
    assert read_campaign(PATH).replace(pictures=()) == played(), (
        "Rewrite it: python -m tests.samples.the_breaking_point"
    )


def test_the_sample_shows_the_whole_game_and_waits_for_its_fourth_session():
    campaign = read_campaign(PATH)
    kinds = {entry.kind for session in campaign.past for entry in session.entries}
    assert kinds >= {"scene", "seize", "snap", "break", "recovery", "relief", "note", "between"}
    assert any(entry.text_of("narration") for entry in campaign.past[0].entries)
    assert (campaign.session.number, campaign.playing) == (4, False)
    assert [member.status for member in campaign.game.cast()] == ["", "", "On edge", ""]
    assert campaign.game.held(DARKNESS) == ("mara",)
    assert all(
        guide.hooks and guide.scenes and guide.opposition and guide.threads for guide in campaign.guides
    )


def test_the_secret_is_in_the_latest_guide_alone():
    campaign = read_campaign(PATH)
    assert [guide.session for guide in campaign.guides if SECRET in guide.model_dump_json()] == [4]
    assert "altered" not in public_view(campaign).model_dump_json()
