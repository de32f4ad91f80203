from datetime import UTC, datetime

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.prep.guide_moves import next_to_prepare, prepare_next
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.views.journal.hooks import hook_suggestions
from tests.guides import empty, seated
from tests.journals import entry
from tests.samples.the_breaking_point import PATH

AT = datetime(2026, 1, 1, tzinfo=UTC)


def after(*journals):
    past = tuple(GameSession(number=n, opened=AT).with_entries(e) for n, e in enumerate(journals, start=1))
    return seated().replace(past=past, session=GameSession(number=len(past) + 1))


def texts(campaign, who):
    return [lead.text for lead in hook_suggestions(campaign, campaign.session.number) if lead.who == who]


def test_the_next_guide_keeps_what_is_unfinished_and_leaves_the_last_one_alone():
    sample = read_campaign(PATH)
    campaign = sample.replace(guides=sample.guides[:3])
    *earlier, new = prepare_next(campaign).state.guides
    assert tuple(earlier) == campaign.guides
    assert (new.session, [scene.id for scene in new.scenes]) == (4, ["widow"])
    assert [thread.id for thread in new.threads] == ["sale", "order"]
    assert new.section("situation") == earlier[-1].section("situation")
    assert earlier[-1].section("notes").text and not new.section("notes").text


def test_a_retired_pro_is_not_carried_over():
    campaign = in_game(bind(roster.retire, "mara"))(read_campaign(PATH)).state
    assert '"mara"' not in prepare_next(campaign).state.guide(5).model_dump_json()
    assert texts(campaign, "mara") == []


def test_preparation_catches_up_with_the_table_and_may_run_ahead_of_it():
    assert prepare_next(empty()).state.guide(1).sections
    assert next_to_prepare(after([], []).replace(guides=prepare_next(empty()).state.guides)) == 3
    assert next_to_prepare(read_campaign(PATH)) == 5


def test_the_journal_offers_snaps_breaks_losses_seizes_and_tokens():
    campaign = read_campaign(PATH)
    assert [text.split(":")[0] for text in texts(campaign, "theo")] == [
        "Theo Snapped in session 3",
        "Lost in session 3",
        "Theo Broke in session 3",
    ]
    assert texts(campaign, "mara") == [
        "Mara was compromised in session 3, when Joss Seized Narration.",
        "Darkness holds one of Mara’s Openings.",
    ]
    assert texts(campaign, "joss") == []
    assert hook_suggestions(campaign, 3) == ()


def test_whoever_was_left_out_of_the_last_session_is_pointed_out():
    both, mara = entry("scene", "Mara Theo"), entry("scene", "Mara")
    assert texts(after([both], [mara], [mara]), "Theo") == ["Theo has had no scene since session 1."]
    assert texts(after([mara]), "Theo") == ["Theo has had no scene yet."]
    assert texts(after([mara], [both]), "Theo") == []
    assert texts(after([mara, entry("conflict", "Theo")]), "Theo") == []
    assert texts(after([both], [entry("scene")]), "Theo") == []
