import pytest
from PySide6.QtCore import QPoint

from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.breakdown.add_pros import AddPros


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
        "one from Ana, one from Bo",
        "one from Ana, one from Bo",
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
