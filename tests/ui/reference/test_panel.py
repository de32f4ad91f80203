from breakdown_desktop.campaign.model.prep import Opposition
from breakdown_desktop.reference.help import questions
from breakdown_desktop.ui.shell.opposition_picker import prepared_opposition
from tests.guides import empty
from tests.ui.prep.preparer import sample


def present_step(user):
    return user.find("Steps").toPlainText().partition("Now: ")[2]


def test_the_outlines_follow_the_table(user):
    user.start(sample()).search("reference")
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


def test_a_cross_reference_is_followed_and_a_rating_reaches_the_next_campaigns_wizard(user):
    user.start(empty()).search("arson fires 84 see")
    user.use("Go to the entry referred to")
    user.press("Return")
    user.write("12")
    user.start(sample())
    assert Opposition(name="Fires", dice=12, notes="Page 84.") in prepared_opposition(user.shell)


def test_own_opposition_is_added_forgotten_and_brought_back_whole(user):
    user.start(empty()).search("traffic jam")
    user.fill("Find in the index", "<b>A&B</b>")
    user.use("Add as your own")
    user.write("7")
    user.fill("Notes", "Loud")
    kept = (Opposition(name="<b>A&B</b>", dice=7, notes="Loud"),)
    assert prepared_opposition(user.shell) == kept
    user.use("Forget this one")
    assert prepared_opposition(user.shell) == ()
    user.use("Add as your own")
    assert prepared_opposition(user.shell) == kept
