from breakdown_desktop.ui.dryh.character_grid import AddCharacters
from breakdown_desktop.ui.dryh.editions import EditionDialog
from breakdown_desktop.ui.dryh.sheet_dialog import SheetDialog
from breakdown_desktop.ui.setup.setup import Setup
from tests.rules.dryh.playing import Play


def test_no_edition_is_assumed_even_when_set_up_is_left_early(app):
    app.press("Ctrl+N")
    app.write("Night")
    app.press("Tab Down Ctrl+Enter Ctrl+Enter Ctrl+Enter")
    setup = app.window.findChild(Setup)
    assert (setup.page.step, setup.problem.text()[:17]) == ("Edition", "Choose an edition")
    app.click(setup.later)
    app.press("Enter")
    dialog = app.dialog(AddCharacters)
    app.click(dialog.add)
    assert "Choose an edition" in dialog.problem.text()
    dialog.edition.setFocus()
    app.press("Right Space")
    app.click(dialog.add)
    app.write("Ada")
    app.click(dialog.add)
    assert (app.game.edition, [one.name for one in app.game.characters]) == ("rulebook", ["Ada"])


def test_a_character_joins_later_under_a_name_of_their_own(app):
    app.open(Play().table.campaign)
    app.menu("Edit", "Add a character")
    dialog = app.dialog(AddCharacters)
    app.write("ada")
    app.click(dialog.add)
    assert "Two characters are named ada" in dialog.problem.text()
    dialog.grid.setFocus()
    app.write("<b>&")
    app.press("Tab Tab Tab Tab Tab Tab Down")
    app.click(dialog.add)
    new = app.game.characters[-1]
    assert (new.name, new.fight, new.colour) == ("ada<b>&", 3, 3)
    assert new.id in app.view.sheets


def test_the_dialog_writes_scars_and_corrects_and_removes(app):
    app.open(Play(asleep=True, exhaustion=7).table.campaign)
    app.press("Ctrl+R")
    dialog = app.dialog(SheetDialog)
    dialog.texts["scars"].setFocus()
    app.write("No shadow")
    app.press("Tab")
    assert "Scars: No shadow" in app.view.sheets["ada"].body.sheet.footer
    app.click(dialog.wake)
    assert (dialog.numbers["exhaustion"].value(), dialog.states["recovering"].isChecked()) == (0, True)
    dialog.numbers["checked_flight"].setFocus()
    app.press("Up Up")
    assert "1 Flight" in dialog.problem.text()
    assert dialog.numbers["checked_flight"].value() == app.game.character("ada").checked_flight == 1
    for state in ("recovering", "absent"):
        dialog.states[state].setFocus()
        app.press("Space")
    ada = app.game.character("ada")
    assert (ada.recovering, ada.absent) == (False, True)
    app.click(dialog.remove)
    assert (list(app.view.sheets), dialog.name.text()) == (["ben", "cy"], "Ben")


def test_the_edition_changes_only_between_conflicts(app):
    app.open(Play().table.campaign)
    app.press("Space")
    app.menu("Edit", "Edition")
    dialog = app.dialog(EditionDialog)
    app.press("Left Enter")
    assert "Finish or abandon" in dialog.problem.text()
    app.activate(app.window)
    app.press("Ctrl+Shift+Backspace")
    app.click(dialog.apply)
    assert app.game.edition == "summary"
