import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QPushButton

from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.model.prep import Setting
from breakdown_desktop.campaign.play import play
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import joining, sessions
from breakdown_desktop.rules.breakdown import corrections
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.dryh.roster import add_character
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.drafts import Drafts
from breakdown_desktop.ui.breakdown.house_editor import HouseDialog
from breakdown_desktop.ui.printing.page import PrintPage
from breakdown_desktop.ui.safety.overlay import Topics
from breakdown_desktop.ui.setup.setup import Setup
from breakdown_desktop.ui.shell.character_editor import CharacterDialog
from tests.rules.breakdown.positions import EVENING, table

INDICATOR = QPoint(10, 10)


def begin(app, *names, title="Night Shift", game="breakdown"):
    """Make a campaign, go to the characters' step, and add these."""
    app.press("Ctrl+N")
    app.write(title)
    app.click(app.window.page.games[game], INDICATOR)
    app.press("Ctrl+Enter Ctrl+Enter")
    app.write("".join(f"{name}\n" for name in names))
    return app.window.findChild(Setup)


def go_to(app, step):
    setup = app.window.findChild(Setup)
    app.click(setup.stepper, setup.stepper.places()[setup.stepper.steps.index(step)].center().toPoint())
    return setup.page


def each_step(app, game="breakdown", names=("Ana", "Bo")):
    """Go through a whole set-up, and yield the name of each screen."""
    app.press("Ctrl+N")
    app.write("A campaign")
    app.window.page.games[game].click()
    app.settle()
    yield "a new campaign"
    app.press("Ctrl+Enter")
    setup = app.window.findChild(Setup)
    app.click(setup.back)
    while not app.campaign.playing:
        if setup.step in ("Pros", "Characters"):
            app.write("".join(f"{name}\n" for name in names))
        yield f"set-up: {setup.step}"
        app.press("Ctrl+Enter")


def use(app, text):
    app.click(next(b for b in app.window.findChildren(QPushButton) if b.isVisible() and b.text() == text))


def retype(app, field, text):
    field.setFocus()
    app.press("Ctrl+A")
    app.write(text)


def house_editor(app, setup):
    app.click(setup.page.change)
    return app.dialog(HouseDialog).editor


def apply_house(app):
    app.click(app.dialog(HouseDialog).apply)
    app.activate(app.window)


def on_disk(app):
    assert app.window.campaigns.flush()
    return read_campaign(app.window.campaigns.saving.autosaver.path)


def pools(pro):
    return [(pool.emotion, pool.dice) for pool in pro.pools]


@pytest.mark.parametrize(("game", "most"), [("breakdown", 9), ("dryh", 10)])
def test_three_named_characters_and_an_open_session_take_few_clicks(app, monkeypatch, game, most):
    clicks, click = [], app.click
    monkeypatch.setattr(app, "click", lambda *where: (clicks.append(where), click(*where)))
    app.click(app.window.page.new)
    app.write("Night Shift")
    if game == "dryh":
        app.click(app.window.page.games[game], INDICATOR)
    use(app, "Next")
    use(app, "Next")
    for name in ("Ana", "Bo", "Cy"):
        app.write(name)
        use(app, "Add")
    while not app.campaign.playing:
        app.click(app.window.findChild(Setup).next)
    assert [member.name for member in on_disk(app).game.cast()] == ["Ana", "Bo", "Cy"]
    assert (app.game.kind, app.focus, app.window.banner.notices) == (game, app.stage, {})
    assert len(clicks) <= most


def test_a_campaign_needs_a_name_and_never_replaces_another(app, folder):
    (folder / "A B.breakdown").write_text("somebody’s", encoding="utf-8")
    app.press("Ctrl+N Enter")
    assert app.window.page.problem.text() == "Give the campaign a name."
    app.write("A/B\n")
    assert read_campaign(folder / "A B 2.breakdown").title == "A/B"
    assert (folder / "A B.breakdown").read_text(encoding="utf-8") == "somebody’s"
    app.press("Ctrl+N")
    assert app.window.page.title.text() == ""


def test_each_answer_is_saved_as_it_is_given_and_can_be_undone(app):
    editor = begin(app, "Ana", "Bo").page.editor
    app.click(editor.texts["drive"].viewport())
    app.write("Be <a better> nurse")
    editor.pools[0].emotion.setFocus()
    app.press("End")
    bo = on_disk(app).game.pros[1]
    assert (bo.drive, bo.pools[0].emotion) == ("Be <a better> nurse", "Focus")
    app.press("Ctrl+Z Ctrl+Z Ctrl+Z")
    assert ([pro.name for pro in on_disk(app).game.pros], editor.name.text()) == (["Ana"], "Ana")


def test_a_name_or_a_topic_that_was_typed_and_clicked_past_is_kept(app):
    setup = begin(app)
    app.write("Ana")
    app.click(setup.back)
    app.write("Spiders")
    app.click(setup.next)
    assert (app.game.pros[0].name, app.campaign.no_go) == ("Ana", ("Spiders",))


def test_a_topic_from_elsewhere_shows_and_outlasts_set_up(app):
    setup = begin(app, "Ana")
    app.shell.live.play(bind(sessions.add_no_go, "Drowning"))
    assert go_to(app, "No-go topics").findChild(Topics).list.item(0).text() == "Drowning"
    go_to(app, "Ready")
    app.click(setup.next)
    assert (app.campaign.playing, app.campaign.no_go) == (True, ("Drowning",))


def test_nobody_goes_on_without_a_pro_or_with_two_of_one_name(app):
    setup = begin(app)
    app.press("Ctrl+Enter")
    assert (setup.step, setup.problem.text()) == ("Pros", "Name at least one Pro.")
    app.write("A")
    assert not setup.problem.text()
    app.write("na\nAna")
    app.press("Ctrl+Enter")
    assert (setup.step, setup.problem.text()[:23]) == ("Pros", "Two Pros are named Ana.")
    assert app.focus.text() == "Ana"


def test_eight_pros_at_most(app):
    setup = begin(app, *"ABCDEFGHI")
    assert (len(app.game.pros), setup.problem.text()) == (8, "A game has at most 8 Pros in play.")


def test_a_free_split_always_totals_seven_and_outlasts_new_emotions(app):
    setup = begin(app, "Ana")
    app.click(house_editor(app, setup).switches["free_split"], INDICATOR)
    apply_house(app)
    setup.page.editor.pools[0].dice.setFocus()
    app.press("Down")
    assert pools(on_disk(app).game.pros[0]) == [("Compassion", 3), ("Fury", 2), ("Focus", 2)]
    setup.page.editor.pools[0].emotion.setFocus()
    app.press("End")
    retype(app, house_editor(app, setup).emotions[1], "Rage")
    apply_house(app)
    assert pools(app.game.pros[0]) == [("Focus", 3), ("Rage", 2), ("Compassion", 2)]
    assert [entry.kind for entry in app.campaign.session.entries] == ["cast"]


def test_new_starting_dice_reach_the_pros_and_the_next_campaign(app):
    setup = begin(app, "Ann", "Ben")
    assert "(4, 2 and 1) and the Maximums are our defaults" in setup.page.rules.text()
    app.shell.live.play(in_game(bind(corrections.set_dice, app.game.pros[1].id, "Focus", 3)))
    retype(app, house_editor(app, setup).roles[0].dice, "3")
    apply_house(app)
    assert [[pool.dice for pool in pro.pools] for pro in app.game.pros] == [[3, 2, 1], [4, 2, 3]]
    assert begin(app, title="Another").page.rules.text().startswith("The starting dice are 3, 2 and 1")


def test_typed_dice_come_back_with_their_number_of_emotions(app):
    editor = house_editor(app, begin(app))
    retype(app, editor.roles[0].dice, "3")
    editor.count.setFocus()
    app.press("Up Down")
    assert [role.dice for role in editor.house().roles] == [3, 2, 1]


def test_the_pros_can_wait_and_a_reason_with_spaces_resets_nothing(app):
    setup = begin(app)
    app.click(setup.leave)
    assert app.question == "No Pros yet."
    app.press("Enter")
    app.write("Ana\nBo\n")
    setup.page.editor.pools[0].emotion.setFocus()
    app.press("End Ctrl+Enter Tab")
    app.write("An old debt")
    assert (setup.step, app.game.pros[1].pools[0].emotion) == ("Openings", "Focus")
    assert [token.reason for token in on_disk(app).game.openings] == ["", "An old debt", "", ""]


@pytest.mark.parametrize("page", ["prep", "people"])
def test_prep_and_people_work_before_any_pro_and_lead_back(app, page):
    setup = begin(app)
    app.click(app.shell.toolbar.pages[page])
    assert (setup.isVisible(), app.shell.toolbar.pages[page].isChecked()) == (False, True)
    use(app, "Resume set-up")
    assert (setup.isVisible(), setup.step, app.window.banner.notices) == (True, "Pros", {})


def test_the_setting_and_the_name_can_be_changed_on_the_way_back(app):
    begin(app)
    assert app.campaign.setting.name == "Life in the Shadows"
    page = go_to(app, "Game and setting")
    retype(app, page.title, "Day Shift")
    app.click(page.setting.name)
    app.write("The night ferry")
    assert (app.campaign.title, app.campaign.setting) == ("Day Shift", Setting(name="The night ferry"))
    app.click(list(page.setting.books.values())[1], INDICATOR)
    assert app.campaign.setting.name == "The Breaking Point"
    app.click(page.setting.own, INDICATOR)
    assert app.campaign.setting.name == "The night ferry"


def gifts_shown(form):
    return "".join(gift.taker.currentText()[0] for gift in form.gifts.values())


def test_a_late_pro_leaves_alone_the_gifts_that_have_reasons(app):
    setup = begin(app, "Ann", "Ben", "Cat")
    form = go_to(app, "Openings")
    app.press("Down Tab")
    app.write("Cat saved her life")
    assert gifts_shown(form) == "CAB"
    app.click(setup.back)
    app.write("Dan")
    app.press("Ctrl+Enter")
    assert (gifts_shown(form), form.warning.text()) == ("CADB", "")


def test_a_reason_is_queried_when_its_gift_has_to_shift(app):
    begin(app, "Ann", "Ben", "Cat")
    form = go_to(app, "Openings")
    app.press("Tab")
    app.write("Ben saved her life")
    app.press("Tab Up")
    assert (gifts_shown(form), form.warning.text()) == ("CAB", "Ann now gives to Cat: check the reason.")
    app.press("Down")
    assert (gifts_shown(form), form.warning.text()) == ("BCA", "")


def test_each_field_of_a_profile_has_a_prompt(app):
    assert all(field.placeholderText() for field in begin(app, "Ana").page.editor.texts.values())


def test_the_last_step_prints_the_pack(app):
    begin(app, "Ana")
    go_to(app, "Ready")
    use(app, "Print the pack")
    assert app.window.findChild(PrintPage).choices.document.title == "Table pack"


def test_set_up_resumes_where_it_stopped_until_a_session_opens(app):
    begin(app, "Ana", "Bo")
    go_to(app, "Openings")
    app.launch()
    assert app.window.findChild(Setup).step == "Openings"
    app.press("Ctrl+Enter Ctrl+Enter")
    app.launch()
    assert (app.shell.at_table, app.window.commands["resume"].available) == (True, False)


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
def test_going_through_set_up_again_changes_nothing_unasked(app, game):
    played = (
        table(playing=False, ties="pros").set("Ana", Compassion=7).campaign if game == "breakdown" else dryh()
    )
    app.open(before := played.replace(setting=Setting(name="Ours", about="A ferry", bond="One boat")))
    app.menu("Campaign", "Resume set-up")
    while app.window.findChild(Setup).step != "Ready":
        app.press("Ctrl+Enter")
    assert app.campaign == before


def dryh():
    campaign = Campaign(id="d", title="Awake", game=DryhGame(edition="rulebook"))
    return play(campaign, in_game(bind(add_character, "ada", "Ada", fight=3, scars="One")), EVENING).state


def test_a_short_name_and_a_player_are_written_in_the_profile(app):
    app.open(table().campaign)
    app.press("Ctrl+R")
    app.click(app.dialog(CharacterDialog).editor.names["short_name"])
    app.write("Cap")
    app.press("Tab")
    app.write("Sam\n")
    assert (app.view.sheets["Ana"].body.sheet.name, app.game.pro("Ana").player) == ("Cap", "Sam")


def test_a_late_arrival_chooses_roles_and_a_gift_in_the_same_editor(app):
    app.open(table().campaign)
    app.menu("Edit", "Add a Pro")
    editor = app.dialog(CharacterDialog).editor
    app.write("Dee\n")
    for box in (editor.pools[0].emotion, editor.gift.taker):
        box.setFocus()
        app.press("End")
    app.press("Tab")
    app.write("Old friends")
    dee = app.game.pros[-1]
    assert (dee.pools[0].emotion, app.game.token(dee.id, "Cy").reason) == ("Focus", "Old friends")
    assert [entry.type for entry in app.campaign.session.entries[-2:]] == ["opened", "pro_joined"]


def leave_drafts(scope, prefix, texts):
    drafts = Drafts(scope)
    for name, text in texts.items():
        drafts.set(prefix + name, text)
    drafts.flush()


def test_a_set_up_that_an_earlier_release_left_half_finished_opens_whole(app):
    campaign = Campaign(id="old", title="Old", game=BreakdownGame())
    for who in ("Ana", "Bo"):
        campaign = play(campaign, bind(joining.add_character, who, who), EVENING).state
    campaign = guide_moves.write_section(campaign, 1, "input", "Written since").state
    typed = {
        "No-go topics": "Spiders\nDrowning",
        "Name of the setting": "The ferry",
        "What binds the Pros": "One boat",
        "Emotion 2": "Fury",
        "Pro 1: name": "Ana",
        "Pro 2: Drive": "Pride",
        "Pro 3: Problem": "No name yet",
        "Pro 4: name": "Dee",
        "Why Ana gives it": "A debt",
        "Situation": "A storm",
        "Players’ input": "Sea monsters",
    }
    leave_drafts("setup", "old/", typed)
    app.window.preferences.set("set-up of old", "House rules")
    app.open(campaign)
    app.launch()
    opened = app.campaign
    pros = [(pro.name, pro.drive + pro.problem) for pro in opened.game.pros]
    assert pros == [("Ana", ""), ("Bo", "Pride"), ("Pro 3", "No name yet"), ("Dee", "")]
    assert (opened.no_go, opened.setting) == (
        ("Drowning", "Spiders"),
        Setting(name="The ferry", bond="One boat"),
    )
    assert [opened.guide(1).section(part).text for part in ("situation", "input")] == [
        "A storm",
        "Written since",
    ]
    notes = [(entry.text, entry.private) for entry in opened.session.entries if entry.kind == "note"]
    assert notes == [("Left in a form. Players’ input: Sea monsters", True)]
    assert (opened.game.openings[1].reason, app.window.findChild(Setup).step) == ("A debt", "Pros")
    assert Drafts("setup").under("") == {}


def test_an_earlier_releases_drafts_of_characters_come_back(app):
    typed = {"ProDialog/character/Ana/Drive": "Half a tho", "AddPros/Name: Caring": "Her dog"}
    leave_drafts("test", "", typed)
    app.open(table().campaign)
    assert app.campaign.session.entries[-1].text == "Left in a form. Name: Caring: Her dog"
    app.press("Ctrl+R")
    assert app.dialog(CharacterDialog).editor.texts["drive"].text() == "Half a tho"
