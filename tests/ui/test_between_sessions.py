"""The page between game sessions."""

import pytest
from PySide6.QtGui import QGuiApplication

from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.views.between import last_time
from tests.rules.breakdown.positions import table
from tests.ui.prep.preparer import sample
from tests.views.stage import SAMPLES


def cards(app):
    return {card.spec.label: card.spec.effect for card in app.stage.prompt.cards.buttons}


def test_the_next_things_to_do_come_in_order(app):
    campaign = sample()
    for result in [entry for entry in campaign.past[-1].entries if entry.kind == "result"][:2]:
        campaign = writing.write(campaign, result.id, "narration", "").state
    app.open(campaign)
    assert list(cards(app)) == ["Write up", "Let time pass", "Prepare", "Open session 4"]
    app.press("Ctrl+Right")
    assert app.question == "Has story time passed?"
    app.press("Esc")
    app.answer("Write up")
    app.press("Ctrl+Down")
    assert cards(app)["Write up"] == "2 moments have no words."
    app.write("Words\n")
    app.press("Esc")
    assert cards(app)["Write up"] == "1 moment has no words."
    app.open(sample(SAMPLES[1]))
    assert list(cards(app))[:-1] == ["Write up", "Prepare"]


@pytest.mark.parametrize("name", SAMPLES)
def test_closing_a_session_offers_its_story_before_the_next_one(app, name):
    app.open(sample(name))
    number = app.campaign.session.number
    app.press("Enter")
    app.send("The lights fail.", "Shared note")
    app.press("Ctrl+E Enter")
    assert (app.question, app.campaign.playing) == (f"Session {number} is closed.", False)
    assert list(cards(app)) == ["Write up", "Copy the recap", f"On to session {number + 1}"]
    assert [button.spec.label for button in app.stage.answers if button.spec.filled] == ["Write up"]
    app.answer("Copy the recap")
    assert "The lights fail." in QGuiApplication.clipboard().text()
    app.answer(f"On to session {number + 1}")
    app.answer(f"Open session {number + 1}")
    assert app.campaign.playing


@pytest.mark.parametrize("name", SAMPLES)
def test_an_absence_is_shown_before_and_after_opening_and_changed_by_key_or_click(app, name):
    app.open(sample(name))
    second = app.game.cast()[1].short
    assert list(cards(app).values())[-1] == "Everybody is here."
    app.press("+ 2 Enter")
    assert f"{second} is absent." in app.page_text
    app.press("Ctrl+E")
    app.answer(list(cards(app))[-1])
    assert list(cards(app).values())[-1] == f"{second} is absent."
    app.answer(f"{second}: absent")
    app.press("Ctrl+Enter")
    assert all(member.present for member in app.game.cast()) and "absent" not in app.page_text


def test_last_time_has_the_title_and_the_turns_and_nothing_private():
    campaign = writing.set_title(sample(), 3, "The night the power failed").state
    campaign = campaign.with_session(campaign.past[-1].replace(previously=""))
    office = next(scene for scene in campaign.past[-1].scenes if "chief of staff" in scene.where)
    campaign = writing.set_private(campaign, office.id, True).state
    caption, title, (route, turns, standing) = last_time(campaign)
    assert (caption, title) == ("Last time · session 3 · 19 March 2026", "The night the power failed")
    assert (
        route.startswith("Intensive care, in the dark → Bea’s front step") and "chief of staff" not in route
    )
    assert "Theo Broke." in turns and standing.startswith("Imani is on edge.")


@pytest.mark.parametrize("count", [4, 6, 8])
def test_nothing_is_clipped_and_every_topic_is_there_to_read_out(app, count):
    topics = [f"A topic that somebody asked for, number {number}" for number in range(4)]
    app.open(sessions.set_no_go(table(count).close().campaign, topics).state)
    app.write("Spiders")
    app.press("Tab Enter")
    assert all(topic in app.stage.between.no_go.text() for topic in (*topics, "Spiders"))
    assert app.stage.body.page_area.verticalScrollBar().maximum() == 0
    assert all(button.width() >= button.sizeHint().width() for button in app.stage.answers)


def test_a_new_campaign_with_no_setting_is_headed_by_its_own_name():
    campaign = Campaign(id="new", title="The Thirteenth Hour", game=DryhGame(edition="summary"))
    assert last_time(campaign) == ("A new campaign", "The Thirteenth Hour", ())


def test_relief_and_a_seize_wait_for_the_session(app):
    app.open(table().close().campaign)
    for key in ("Ctrl+Up", "Ctrl+Down"):
        app.press(key)
        assert app.why == "Open the game session first."
    app.click(app.view.tray.tokens[0])
    app.press("2")
    assert list(cards(app)) == ["As a correction"]
