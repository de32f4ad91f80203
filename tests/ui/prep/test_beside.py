"""The journal and the people beside the writing, and what is taken up from play."""

from PySide6.QtWidgets import QLabel

from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.people.page import PeoplePage
from breakdown_desktop.ui.prep.guide_editor import GuideEditor
from breakdown_desktop.ui.prep.offered_notes import OfferedNotes
from tests.guides import empty, seated
from tests.ui.prep.preparer import both_games, in_view, sample


def choose_entry(user, wanted):
    journal = user.find("Journal")
    place = next(n for n, row in enumerate(journal.rows) if wanted(row.entry))
    journal.scrollToItem(journal.item(place))
    user.click(journal.viewport(), journal.visualItemRect(journal.item(place)).center())
    return journal.rows[place].entry


def with_note(user, campaign, text, private=True):
    user.start(campaign).shell.live.play(bind(sessions.add_note, text, private))
    user.press("Ctrl+G")
    choose_entry(user, lambda entry: entry.text_of("text") == text)


@both_games
def test_one_key_makes_a_thread_a_hook_or_a_scene_of_a_note_and_each_undoes(user, name):
    member = sample(name).game.cast()[1]
    text = f"{mention(member.id, member.short)} lied"
    with_note(user, sample(name), text, private=False)
    before = user.campaign
    user.press("T")
    assert any(in_view(field) and field.text() == text for field in user.named("Thread"))
    user.press("H S")
    guide = user.campaign.guide(4)
    assert guide.threads[-1].text == guide.scenes[-1].why == guide.hook(member.id).splitlines()[-1] == text
    assert guide.scenes[-1].who == (member.id,)
    for key in "THS":
        user.press(key)
        assert "already" in user.toast and user.campaign.guide(4) == guide
    user.press("Ctrl+Z Ctrl+Z Ctrl+Z")
    assert user.campaign == before


def test_a_private_notes_words_stay_out_of_what_framing_shows(user):
    with_note(user, sample(), "Harrow is dying")
    user.use("Make it a scene")
    scene = user.campaign.guide(4).scenes[-1]
    assert (scene.where, scene.why, scene.notes) == ("", "", "Harrow is dying")


def test_a_note_about_nobody_asks_whose_hook(user):
    with_note(user, sample(), "The roof leaks")
    user.press("H 2")
    assert user.campaign.guide(4).hook("theo").endswith("\nThe roof leaks")


@both_games
def test_a_moment_prepares_the_next_guide_as_one_step_and_leaves_the_old_one(user, name):
    campaign = sample(name)
    campaign = campaign.replace(guides=tuple(guide for guide in campaign.guides if guide.session < 4))
    user.start(campaign).shell.show_page("prep")
    user.settle()
    result = choose_entry(user, lambda entry: entry.kind == "result" and entry.narration)
    user.press("T")
    assert result.narration in user.campaign.guide(4).threads[-1].text
    assert user.campaign.guides[:-1] == campaign.guides
    user.press("Ctrl+Z")
    assert user.campaign == campaign


def test_a_played_scene_is_prepared_again_even_if_its_section_was_removed(user):
    user.start(sample()).shell.live.play(bind(guide_moves.remove_section, 4, "scenes"))
    user.press("Ctrl+G")
    played = choose_entry(user, lambda entry: entry.kind == "scene")
    user.press("S")
    (scene,) = user.campaign.guide(4).scenes
    assert (scene.where, scene.why, scene.people) == (played.where, played.why, played.people)
    assert in_view(user.find("Where"))


@both_games
def test_last_sessions_private_notes_are_offered_until_they_are_used(user, name):
    user.start(sample(name)).search("open sess")
    for text, private in (("Who has the key?", True), ("Shared", False)):
        user.shell.live.play(bind(sessions.add_note, text, private))
    user.shell.live.play(bind(guide_moves.write_section, 4, "notes", "Bring back the dog"))
    user.press("Ctrl+G")
    user.use("Prepare session 5")
    assert user.named("Make a hook of: Bring back the dog") and not user.named("Make a hook of: Shared")
    user.use("Make a thread of: Who has the key?")
    thread = user.campaign.guide(5).threads[-1]
    assert thread.text == "Who has the key?"
    user.shell.live.play(bind(guide_moves.write_thread, 5, thread.id, "Reworded"))
    assert not user.named("Make a thread of: Who has the key?")


def test_before_session_1_the_main_button_is_for_session_1(user):
    for campaign in (empty(), seated()):
        user.start(campaign.replace(guides=())).press("Ctrl+G")
        user.use("Prepare session 1")
        user.write("Fog")
        assert not user.named("Prepare session 1")
        user.search("prepare the next session")
        user.write(" rises")
        (guide,) = user.campaign.guides
        assert (guide.session, guide.section("situation").text) == (1, "Fog rises")


@both_games
def test_the_people_stand_beside_the_writing_and_enter_opens_a_card(user, name):
    user.start(sample(name)).press("Ctrl+G")
    user.beside("People")
    people = user.find("People and places")
    people.setFocus()
    user.press("Down")
    person = user.campaign.person(people.chosen)
    assert person.name in [shown.text() for shown in user.visible() if isinstance(shown, QLabel)]
    user.press("Enter")
    assert user.window.findChild(PeoplePage).chosen == person.id


def test_opening_prep_fills_a_gap_before_a_guide_that_was_prepared_ahead(user):
    *played, fourth = sample().guides
    user.start(sample().replace(guides=(*played, fourth.replace(session=5)))).press("Ctrl+G")
    assert [guide.session for guide in user.campaign.guides] == [1, 2, 3, 4, 5]
    assert user.campaign.guide(4).hooks == played[-1].hooks


@both_games
def test_between_sessions_prep_opens_on_the_coming_guide_ready_to_type_in(user, name):
    user.start(sample(name)).search("open sess")
    user.press("Ctrl+G Esc Ctrl+E")
    user.shell.show_table()
    old = user.campaign.guides
    user.answer("On to session 5")
    user.answer("Prepare")
    user.write(" Fog")
    assert not user.named("Prepare session 5")
    user.press("Esc Ctrl+G")
    user.write(" rises.")
    assert user.campaign.guide(5).section("situation").text.endswith(" Fog rises.")
    assert user.campaign.guides[:-1] == old


def test_prep_begins_no_guide_while_it_is_hidden_or_the_campaign_is_read_only(user):
    campaign = sample().replace(guides=sample().guides[:3])
    user.start(campaign).press("F12 Ctrl+G F4 F12")
    user.shell.live.table.locked = "Read-only."
    user.press("Ctrl+G")
    assert (user.campaign, user.toast) == (campaign, "")


def test_the_latest_journal_opens_at_its_end_and_an_old_session_at_its_start(user):
    user.start(sample()).press("Ctrl+G")
    bar = user.find("Journal").verticalScrollBar()
    assert bar.value() == bar.maximum() > 0
    user.find("Game session shown").setFocus()
    user.press("Down")
    assert bar.value() == 0
    user.press("Up")
    assert bar.value() == bar.maximum() > 0


def test_a_nightmare_is_rated_in_pain(user):
    user.start(sample("dont-rest-your-head")).press("Ctrl+G")
    rating = user.find("Pain")
    assert rating.text() == f"Pain: {user.campaign.person(user.campaign.guide(4).opposition[0]).dice}"
    rating.setValue(0)
    assert rating.text() == "Pain: unrated"


def test_a_new_guide_opens_at_last_sessions_notes_however_long_its_situation(user):
    campaign = guide_moves.write_section(sample(), 3, "situation", "A line\n" * 35).state
    user.start(campaign.replace(guides=campaign.guides[:3])).press("Ctrl+G")
    assert (user.focus, in_view(user.window.findChild(OfferedNotes))) == (user.find("Situation"), True)
    assert user.window.findChild(GuideEditor).area.verticalScrollBar().value() < 20
