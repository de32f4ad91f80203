import pytest
from PySide6.QtCore import QPoint

from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.model.prep import Setting
from breakdown_desktop.campaign.play import play
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.rules.breakdown import corrections, roster
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.dryh.roster import add_character
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.breakdown.add_pros import AddPros
from breakdown_desktop.ui.breakdown.pro_dialog import ProDialog
from breakdown_desktop.ui.widgets.stepper import Stepper
from tests.rules.breakdown.positions import EVENING, table


def begin(app, title="Night Shift", until="Pros"):
    app.press("Ctrl+N")
    app.write(title)
    while app.window.page.page.step != until:
        app.press("Ctrl+Enter")
        assert not app.window.page.problem.text()
    return app.window.page


def test_a_campaign_needs_a_name_and_never_replaces_another(app, folder):
    (folder / "A B.breakdown").write_text("somebody’s", encoding="utf-8")
    app.press("Ctrl+N Enter")
    assert app.window.page.problem.text() == "Give the campaign a name."
    app.write("A/B\n")
    assert read_campaign(folder / "A B 2.breakdown").title == "A/B"
    assert (folder / "A B.breakdown").read_text(encoding="utf-8") == "somebody’s"


def test_words_under_no_name_are_not_dropped(app):
    setup = begin(app)
    app.write("Ana")
    app.click(setup.page.grid.columns[2].texts["drive"].viewport())
    app.write("To be missed")
    app.press("Ctrl+Enter")
    assert setup.problem.text() == "Pro 3 needs a name."


def test_quitting_halfway_keeps_the_pros(app):
    begin(app)
    app.write("Ana")
    app.launch()
    assert [pro.name for pro in app.game.pros] == ["Ana"]


def test_going_back_to_change_the_emotions_keeps_what_was_written(app):
    setup = begin(app)
    app.write("Ana")
    app.click(setup.back)
    app.press("Down Down Down")
    app.click(setup.page.editor.switches["free_split"], QPoint(10, 10))
    app.press("Ctrl+Enter")
    dice = setup.page.grid.columns[0].extras.dice
    dice[0].setFocus()
    app.press("Down Ctrl+Enter")
    assert setup.problem.text() == "Ana: A Pro starts with 7 dice, not 6."
    dice[2].setFocus()
    app.press("Up Ctrl+Enter Ctrl+Enter Ctrl+Enter")
    pools = [(pool.emotion, pool.dice) for pool in app.game.pros[0].pools]
    assert pools == [("Creating", 3), ("Destroying", 2), ("Sustaining", 2)]


def test_the_starting_dice_are_remembered_for_the_next_campaign(app):
    setup = begin(app, until="House rules")
    setup.page.editor.roles[1].maximum.setFocus()
    app.press("Up Ctrl+Enter")
    app.launch()
    assert begin(app, "Another", "House rules").page.editor.roles[1].maximum.value() == 6


def test_eight_pros_at_most(app):
    grid = begin(app).page.grid
    while grid.add.isVisible():
        app.click(grid.add)
    assert len(grid.columns) == 8


def test_the_pros_can_wait_until_after_the_preparing(app):
    app.click(begin(app, until="Setting").later)
    assert app.question == "No Pros yet."
    app.press("Enter")
    dialog = app.dialog(AddPros)
    for column, name in zip(dialog.grid.columns, ("Ana", "Bo"), strict=False):
        app.click(column.name)
        app.write(name)
    app.click(dialog.add)
    app.click(dialog.add)
    assert [app.game.held_in_words(pro.id) for pro in app.game.pros] == [
        "one of their own, one from Bo",
        "one from Ana, one of their own",
    ]


def test_finishing_later_from_an_earlier_step_keeps_the_pros_even_unnamed(app):
    setup = begin(app)
    app.write("Ana")
    app.click(setup.page.grid.columns[1].texts["drive"].viewport())
    app.write("To be missed")
    app.click(setup.back)
    app.click(setup.back)
    app.click(setup.later)
    assert [(pro.name, pro.drive) for pro in app.game.pros] == [("Ana", ""), ("Pro 2", "To be missed")]
    assert [member.short for member in app.game.cast()] == ["Ana", "Pro 2"]


def test_finishing_later_says_when_the_pros_cannot_be_kept(app):
    setup = begin(app)
    for column in setup.page.grid.columns[:2]:
        app.click(column.name)
        app.write("Ana")
    app.click(setup.later)
    assert setup.problem.text().startswith("Two Pros are named Ana.")
    app.click(setup.later)
    assert app.question == "No Pros yet."


@pytest.mark.parametrize("arrows", ["Down", "Down Up"])
def test_passing_over_the_other_game_keeps_the_pros(app, arrows):
    setup = begin(app)
    app.write("Ana")
    while setup.back.isEnabled():
        app.click(setup.back)
    app.press(f"Tab {arrows}")
    app.click(setup.later)
    assert [member.name for member in app.game.cast()] == ["Ana"]


def test_going_on_with_the_other_game_starts_that_game(app):
    setup = begin(app)
    app.write("Ana")
    while setup.back.isEnabled():
        app.click(setup.back)
    app.press("Tab Down Ctrl+Enter")
    app.click(setup.later)
    assert (app.game.kind, app.game.cast()) == ("dryh", ())


def go_to(app, step):
    setup = app.window.page
    place = [each.name for each in setup.steps].index(step)
    stepper = setup.findChild(Stepper)
    app.click(stepper, stepper.places()[place].center().toPoint())
    return setup


def test_a_click_in_a_field_of_our_own_setting_chooses_it(app):
    setup = begin(app, until="Setting")
    app.click(setup.page.fields["name"])
    assert setup.page.own.isChecked()
    app.write("The night ferry")
    app.click(setup.later)
    assert app.campaign.setting.name == "The night ferry"


def test_the_steps_can_be_clicked_but_not_past_one_that_needs_an_answer(app):
    setup = begin(app, until="Materials")
    assert go_to(app, "No-go topics").page.step == "No-go topics"
    assert (go_to(app, "First notes").page.step, setup.problem.text()) == ("Pros", "Name at least one Pro.")
    app.write("Ana")
    assert go_to(app, "First notes").page.step == "First notes"


def test_a_complaint_goes_when_something_is_typed(app):
    setup = begin(app)
    app.press("Ctrl+Enter")
    assert setup.problem.text() == "Name at least one Pro."
    app.write("A")
    assert not setup.problem.text()


def name_pros(app, setup, names, start=0):
    for column, name in zip(setup.grid.columns[start:], names, strict=False):
        app.click(column.name)
        app.write(name)
    app.press("Ctrl+Enter")
    return setup.page.form


def gifts_shown(form):
    return "".join(box.currentText()[0] for box in form.boxes.values())


def test_a_late_pro_leaves_alone_the_gifts_that_have_reasons(app):
    setup = begin(app)
    form = name_pros(app, setup, ["Ann", "Ben", "Cat"])
    app.press("Down Tab")
    app.write("Cat saved her life")
    assert gifts_shown(form) == "CAB"
    app.click(setup.back)
    name_pros(app, setup, ["Dan"], start=3)
    assert (gifts_shown(form), form.warning.text()) == ("CADB", "")


def test_a_reason_is_queried_when_its_gift_has_to_shift(app):
    form = name_pros(app, begin(app), ["Ann", "Ben", "Cat"])
    app.press("Tab")
    app.write("Ben saved her life")
    app.press("Tab Up")
    assert (gifts_shown(form), form.warning.text()) == ("CAB", "Ann now gives to Cat: check the reason.")
    app.press("Down")
    assert (gifts_shown(form), form.warning.text()) == ("BCA", "")


def retype(app, field, text):
    field.setFocus()
    app.press("Ctrl+A")
    app.write(text)


def test_roles_outlast_a_change_of_emotions(app):
    setup = begin(app)
    app.write("Ana")
    setup.grid.columns[0].extras.emotions[0].setFocus()
    app.press("End")
    app.click(setup.back)
    retype(app, setup.page.editor.emotions[1], "Rage")
    app.press("Ctrl+Enter")
    app.click(setup.later)
    assert [pool.emotion for pool in app.game.pros[0].pools] == ["Focus", "Rage", "Compassion"]


def test_typed_dice_come_back_with_their_number_of_emotions(app):
    editor = begin(app, until="House rules").page.editor
    retype(app, editor.roles[0].dice, "3")
    editor.count.setFocus()
    app.press("Up Down")
    assert [role.dice for role in editor.house().roles] == [3, 2, 1]


def test_a_resumed_set_up_gives_new_starting_dice_and_keeps_the_gifts(app):
    name_pros(app, begin(app), ["Ann", "Ben", "Cat"])
    app.press("Down Tab")
    app.write("Cat saved her life")
    app.press("Ctrl+Enter Ctrl+Enter")
    app.shell.live.play(in_game(bind(corrections.set_dice, app.game.pros[2].id, "Focus", 3)))
    app.menu("Campaign", "Resume set-up")
    setup = go_to(app, "House rules")
    retype(app, setup.page.editor.roles[0].dice, "3")
    go_to(app, "Pros")
    app.click(setup.grid.columns[3].name)
    app.write("Dan")
    app.click(setup.later)
    dice = [[pool.dice for pool in pro.pools] for pro in app.game.pros]
    assert dice == [[3, 2, 1], [3, 2, 1], [4, 2, 3], [3, 2, 1]]
    given = [(app.game.name(t.holder), t.reason) for t in app.game.openings if t.holder != t.origin]
    assert given == [("Cat", "Cat saved her life"), ("Ann", ""), ("Dan", ""), ("Ben", "")]


def test_a_step_is_built_only_when_it_is_reached(app):
    setup = begin(app, until="Setting")
    assert [step.name for step in setup.steps if step.built] == ["Campaign", "No-go topics", "Setting"]


def test_each_field_of_a_profile_has_a_prompt(app):
    assert all(field.placeholderText() for field in begin(app).page.grid.columns[0].texts.values())


def test_set_up_resumes_where_it_stopped_and_keeps_what_was_done_since(app):
    setup = begin(app, until="No-go topics")
    app.write("Spiders")
    go_to(app, "Pros")
    app.write("Ana")
    app.click(setup.later)
    ana = app.game.pros[0].id
    app.shell.live.play(bind(guide_moves.write_hook, 1, ana, "Her brother calls"))
    app.shell.live.play(in_game(bind(roster.edit_profile, ana, player="Sam")))
    app.launch()
    assert "stopped at “Pros”" in app.window.banner.notices["setup"]
    app.menu("Campaign", "Resume set-up")
    columns = app.window.page.page.grid.columns
    assert columns[0].name.text() == "Ana"
    app.click(columns[1].name)
    app.write("Bo")
    go_to(app, "Campaign")
    go_to(app, "First notes")
    app.press("Ctrl+Enter")
    assert [(pro.name, pro.player) for pro in app.game.pros] == [("Ana", "Sam"), ("Bo", "")]
    assert (app.campaign.no_go, app.campaign.guide(1).hook(ana)) == (("Spiders",), "Her brother calls")
    assert [entry.kind for entry in app.campaign.session.entries] == ["cast", "cast"]
    assert (sorted(app.game.held(ana)), app.window.banner.notices) == (sorted(app.game.ids), {})


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
def test_going_through_set_up_again_changes_nothing_unasked(app, game):
    played = (
        table(playing=False, ties="pros").set("Ana", Compassion=7).campaign if game == "breakdown" else dryh()
    )
    played = guide_moves.write_section(played, 1, "situation", "A storm").state
    app.open(before := played.replace(setting=Setting(name="Ours", about="A ferry", bond="One boat")))
    app.menu("Campaign", "Resume set-up")
    while not app.shell:
        app.press("Ctrl+Enter")
    assert app.campaign == before


def dryh():
    campaign = Campaign(id="d", title="Awake", game=DryhGame(edition="rulebook"))
    return play(campaign, in_game(bind(add_character, "ada", "Ada", fight=3, scars="One")), EVENING).state


def test_a_short_name_and_a_player_are_written_in_the_profile(app):
    app.open(table().campaign)
    app.press("Ctrl+R")
    dialog = app.dialog(ProDialog)
    app.click(dialog.names["short_name"])
    app.write("Cap")
    app.press("Tab")
    app.write("Sam\n")
    assert (app.view.sheets["Ana"].body.sheet.name, app.game.pro("Ana").player) == ("Cap", "Sam")
