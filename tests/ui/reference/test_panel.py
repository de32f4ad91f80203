from breakdown_desktop.reference.texts import questions
from tests.guides import empty
from tests.ui.prep.preparer import sample


def present_step(user):
    return user.find("Steps").toPlainText().partition("Now: ")[2]


def test_the_outlines_follow_the_table(user):
    user.start(sample()).press("F8")
    assert present_step(user).startswith("If the Pros have had time")
    user.press("F4 Return")
    assert present_step(user).startswith("Narrate freely")
    user.press("Space 1")
    assert present_step(user).startswith("Each Pro who takes part")
    assert user.find("Outline").currentText() == "A Conflict"


def test_help_opens_from_the_wizard_and_leaves_it_the_keyboard(user):
    user.start(sample()).press("Return Space 1 Shift+F1")
    assert user.find("Help", -1).toPlainText().startswith("Which Emotion should I use?")
    user.press("1 Shift+F1")
    assert user.find("Help", -1).toPlainText().startswith("How many dice should Darkness roll?")


def test_every_question_is_listed_and_opens_from_the_keyboard(user):
    user.start(empty()).search("what to do when")
    page = user.find("Help", -1)
    assert page.toPlainText().splitlines() == [one.question for one in questions("breakdown")]
    page.setFocus()
    user.press("Tab Return")
    assert "find your place in the outlines" in page.toPlainText()


def test_a_first_guide_offers_the_advice_on_first_sessions(user):
    user.start(empty()).press("Ctrl+G")
    user.use("First time?")
    assert "Aim low" in user.find("Help", -1).toPlainText()


def test_a_cross_reference_is_followed_and_one_click_makes_a_card(user):
    user.start(empty()).search("arson fires 84 see")
    user.use("Go to the entry referred to")
    user.use("Make a card")
    user.write("12")
    assert [(card.name, card.dice, card.notes) for card in user.campaign.people] == [
        ("Fires", 12, "Page 84.")
    ]


def test_opposition_that_was_kept_on_this_computer_becomes_a_card_whole(user):
    user.window.preferences.set("opposition/breakdown", [{"name": "<b>A&B</b>", "dice": 7, "notes": "Loud"}])
    user.start(empty()).search("a&b loud")
    user.use("Make a card")
    assert [(card.name, card.dice, card.notes) for card in user.campaign.people] == [
        ("<b>A&B</b>", 7, "Loud")
    ]
