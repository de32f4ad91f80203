"""The write-up page, by real keys and clicks."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules import words
from breakdown_desktop.rules.journal import Note
from breakdown_desktop.rules.mentions import mention, mentioned
from breakdown_desktop.rules.model import MAX_TEXT
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table
from breakdown_desktop.ui.printing.page import PrintPage
from breakdown_desktop.ui.shell.moment_card import MomentCard
from breakdown_desktop.ui.writeup.page import WriteUpPage
from breakdown_desktop.views.journal.moments import moment_with
from breakdown_desktop.views.players import players_view
from tests.journals import line
from tests.ui.prep.preparer import in_view, sample
from tests.views.stage import SAMPLES


def page(user):
    return user.window.findChild(WriteUpPage)


def preview(user):
    user.qtbot.waitUntil(lambda: not any(timer.isActive() for timer in page(user).findChildren(QTimer)))
    return page(user).preview.toPlainText()


def without_narration(name):
    """Return a sample whose last game session has Stakes and no narration."""
    campaign = sample(name)
    for entry in campaign.past[-1].entries:
        if entry.text_of("narration"):
            campaign = writing.write(campaign, entry.id, "narration", "").state
    return campaign


def first(campaign, kind, session=-1):
    return next(entry for entry in campaign.past[session].entries if entry.kind == kind)


def write_in(user, entry):
    user.shell.write_up(entry.id)
    user.settle()
    return next(card for card in page(user).list.cards if entry.id in card.moment.ids)


def pick(user, card, text):
    user.click(card.more)
    menu = user.focus
    user.click(menu, menu.actionGeometry(next(a for a in menu.actions() if a.text() == text)).center())
    user.activate(user.window)


@pytest.mark.parametrize("name", SAMPLES)
def test_one_key_goes_to_every_moment_without_words(user, name):
    user.start(without_narration(name)).press("Ctrl+Shift+W")
    wanted = sum(passage.wanted for moment in page(user).view.moments for passage in moment.passages)
    assert wanted > 3 and "moments have no words" in page(user).progress.text()
    user.press("Ctrl+Down")
    for number in range(wanted):
        assert in_view(user.focus) and user.focus.text() == ""
        user.write(f"Told {number}.")
        user.press("Ctrl+Down")
    assert page(user).progress.text() == "✓ Every moment has its words"
    user.use("Copy as text")
    for text in (preview(user), QApplication.clipboard().text()):
        assert [number for number in range(wanted) if f"Told {number}." not in text] == []


def test_words_are_stored_when_confirmed_or_left_and_can_be_undone(user):
    user.start(without_narration(SAMPLES[0]))
    result = first(user.campaign, "result")
    write_in(user, result)
    user.write("One")
    user.press("Shift+Enter")
    user.write("<b>two</b>")
    assert user.campaign.entry(result.id).narration == ""
    user.press("Enter")
    assert user.campaign.entry(result.id).narration == "One\n<b>two</b>"
    assert "<b>two</b>" in preview(user)
    user.write("A Snap")
    user.press("Esc")
    assert first(user.campaign, "snap").narration == "A Snap"
    user.press("Ctrl+Z Ctrl+Z Ctrl+Shift+W")
    assert write_in(user, result).fields[-1].text() == user.campaign.entry(result.id).narration == ""


@pytest.mark.parametrize("interruption", ["F2", "F12"], ids=["a pause", "hiding"])
def test_half_a_sentence_does_not_reach_the_players(user, interruption):
    user.start(sample()).press("Enter Ctrl+Shift+N Enter Ctrl+Shift+W Ctrl+Down")
    user.write("the secret")
    user.press(interruption)
    assert "secret" not in str(players_view(public_view(user.campaign)))
    user.press(interruption)
    field = user.find("Where")
    field.setFocus()
    user.press("Enter")
    assert players_view(public_view(user.campaign)).heading == "Scene 1: the secret"


def test_a_session_gets_a_title_and_a_scene_its_cast_in_any_session(user):
    user.start(sample()).press("Ctrl+Shift+W")
    page(user).session.setFocus()
    user.press("Home")
    others = user.campaign.past[1:]
    user.find("Title").setFocus()
    user.press("Ctrl+A")
    user.write("First night\n")
    assert (user.campaign.past[0].title, user.campaign.past[1:]) == ("First night", others)
    scene = first(user.campaign, "scene", 0)
    who, box = next(iter(write_in(user, scene).cast.items()))
    user.click(box)
    assert set(user.campaign.entry(scene.id).who) == set(scene.who) ^ {who}


def test_a_moment_is_left_out_made_private_and_followed_by_a_missed_one(user):
    user.start(sample())
    result = first(user.campaign, "result")
    card = write_in(user, result)

    def told(text):
        return text in preview(user)

    user.click(card.in_recap)
    assert not told(result.narration)
    user.click(card.in_recap)
    assert told(result.narration)
    pick(user, card, "Make private")
    assert not told(result.narration) and user.campaign.entry(result.id).private
    pick(user, card, "Add a missed moment after this")
    user.write("The lights came back.\n")
    entries = user.campaign.past[-1].entries
    after = entries[[entry.id for entry in entries].index(result.id) + 1]
    assert (after.text, told(after.text)) == ("The lights came back.", True)
    write_in(user, after)
    user.press("Ctrl+A Del Enter")
    assert len(user.campaign.past[-1].entries) == len(entries) - 1


def test_a_conflict_can_be_taken_back_and_is_then_shown_as_struck(user):
    user.start(sample())
    result = first(user.campaign, "result")
    pick(user, write_in(user, result), "Take it back, or enter it again…")
    user.dialog(QDialog)
    user.use("Take it back")
    user.activate(user.window)
    assert user.campaign.entry(result.id).struck
    labels = {label.text(): label for label in write_in(user, result).findChildren(QLabel)}
    assert labels["Struck"].isVisible() and labels["Theo beat Darkness, 5 hits to 2"].font().strikeOut()
    assert result.narration not in preview(user)
    assert write_in(user, result).fields == []


@pytest.mark.parametrize("name", SAMPLES)
def test_a_private_note_becomes_what_happened(user, name):
    campaign = sample(name)
    result = first(campaign, "result")
    campaign = writing.add_moment(campaign, result.id, Note(text="The door gives.", private=True)).state
    note = next(entry for entry in campaign.past[-1].entries if entry.text_of("text") == "The door gives.")
    headline = words.shortened(line(campaign, result).headline, 40)
    pick(user, write_in(user.start(campaign), note), f"Make this what happened in “{headline}”")
    assert user.campaign.entry(result.id).narration == f"{result.narration}\nThe door gives."
    assert moment_with(user.campaign, note.id) is None


def test_somebody_unmet_in_a_public_moment_is_met_with_one_click(user):
    campaign = sample()
    result = first(campaign, "result")
    user.start(writing.write(campaign, result.id, "narration", mention("okoro", "Dale Okoro")).state)
    card = write_in(user, result)
    user.use("Mark Dale Okoro as met")
    assert (user.campaign.person("okoro").met, card.unmet.buttons) == (True, [])


def test_enter_takes_a_suggested_name_before_it_confirms_the_words(user):
    user.start(without_narration(SAMPLES[0]))
    result = first(user.campaign, "result")
    write_in(user, result)
    user.write("Ask @Iman\n")
    assert user.campaign.entry(result.id).narration == ""
    user.activate(user.window)
    user.press("Enter")
    assert mentioned(user.campaign.entry(result.id).narration) == [user.game.pros[2].id]
    assert "Ask Imani" in preview(user)


def test_words_past_the_limit_are_refused_aloud_and_stay(user):
    user.start(sample())
    before = user.campaign
    write_in(user, first(before, "result"))
    QApplication.clipboard().setText("word " * (MAX_TEXT // 5 + 1))
    user.press("Ctrl+A Ctrl+V Enter")
    assert ("too long" in user.toast, user.campaign, len(user.focus.text())) == (True, before, MAX_TEXT + 5)


def test_a_long_session_builds_only_the_cards_near_the_view(user):
    table = Table(sample())
    table.apply(bind(sessions.open_session, table.clock()))
    for number in range(70):
        table.apply(bind(sessions.add_note, f"Note {number}"))
    table.apply(bind(writing.add_moment, table.campaign.session.entries[-1].id, Note()))
    user.start(table.campaign).press("Ctrl+Shift+W")
    moments = page(user).list
    assert 4 < len(moments.cards) < 14
    user.press("Ctrl+Down")
    assert in_view(user.focus) and user.focus.text() == "" and len(moments.cards) < 28
    moments.verticalScrollBar().setValue(moments.verticalScrollBar().maximum() // 2)
    user.settle()
    assert sum(map(in_view, moments.cards)) > 4


def test_the_pdf_and_the_next_guide_are_a_click_away(user):
    user.start(sample())
    write_in(user, first(user.campaign, "result", 0))
    user.use("PDF…")
    assert user.window.findChild(PrintPage).choices.session.currentData() == 1
    user.press("Ctrl+Shift+W")
    user.use("Prepare the next session")
    assert user.shell.show_page("prep").chosen == 4


@pytest.mark.parametrize("name", SAMPLES)
def test_a_scenes_people_and_place_are_changed_on_its_card(user, name):
    user.start(sample(name))
    scene = first(user.campaign, "scene")
    place = next(card for card in user.campaign.people if card.kind == "place" and card.id != scene.place)
    card = write_in(user, scene)
    for field, text in ((card.people, "Quentin, Zuleika"), (card.fields[0], place.name)):
        field.setFocus()
        user.press("Ctrl+A")
        user.write(f"{text}\n")
    changed, names = user.campaign.entry(scene.id), user.campaign.all_names()
    assert ([names[who] for who in changed.people], changed.place) == (["Quentin", "Zuleika"], place.id)
    assert tuple(mentioned(card.people.text())) == changed.people


def test_a_card_does_not_list_a_scenes_people_while_secrets_are_hidden(user):
    campaign = sample(SAMPLES[0])
    scene = first(campaign, "scene")
    user.start(writing.list_people(campaign, scene.id, "Quentin", lambda: "q").state).press("F12")
    card = MomentCard(user.shell, moment_with(user.campaign, scene.id), print, narrow=True)
    user.qtbot.addWidget(card)
    assert (card.people.text(), card.people.isEnabled()) == ("", False)


def test_previously_is_written_under_the_title_and_a_long_recap_is_copied_in_parts(user):
    user.start(sample())
    user.press("Ctrl+Shift+W")
    user.click(page(user).previously.viewport())
    user.press("Ctrl+A")
    user.write("The ice came.\n")
    assert user.campaign.past[2].previously == "The ice came."
    assert "The ice came." in preview(user)
    copied = []
    for number in (1, 2):
        user.use(f"Copy part {number} of 2")
        copied.append(QApplication.clipboard().text())
    assert [(text[:5], len(text) <= 2000) for text in copied] == [("(1/2)", True), ("(2/2)", True)]


def test_an_epilogue_is_written_on_the_story_page_and_leads_to_the_book(user):
    user.start(sample())
    user.press("Ctrl+Shift+W")
    user.use("Epilogues")
    user.click(page(user).epilogues.fields["theo"].viewport())
    user.write("He keeps bees.")
    user.use("Print the book…")
    assert user.campaign.member("theo").epilogue == "He keeps bees."
    assert user.window.findChild(PrintPage).choices.document.key == "book"
