from breakdown_desktop.ui.dryh.editions import EditionDialog
from breakdown_desktop.ui.shell.character_editor import CharacterDialog
from tests.rules.dryh.playing import Play
from tests.ui.test_setup import begin


def test_set_up_names_the_usual_edition_and_its_differences_are_a_click_away(app):
    setup = begin(app, "Ada", game="dryh")
    assert (app.game.edition, "rulebook edition" in setup.page.rules.text()) == ("rulebook", True)
    app.click(setup.page.change)
    app.dialog(EditionDialog)
    app.press("Left Enter")
    assert (app.game.edition, "summary edition" in setup.page.rules.text()) == ("summary", True)
    assert [entry.kind for entry in app.campaign.session.entries] == ["cast"]


def test_a_character_joins_later_under_a_name_of_their_own(app):
    app.open(Play().table.campaign)
    app.menu("Edit", "Add a character")
    dialog = app.dialog(CharacterDialog)
    app.write("ada")
    app.click(dialog.editor.add)
    assert "Two characters are named ada" in dialog.problem.text()
    app.write("<b>&\n")
    dialog.editor.split.setFocus()
    app.press("Down")
    new = app.game.characters[-1]
    assert (new.name, new.fight, new.colour) == ("ada<b>&", 3, 3)
    assert new.id in app.view.sheets


def test_the_dialog_writes_scars_and_corrects_and_removes(app):
    app.open(Play(asleep=True, exhaustion=7).table.campaign)
    app.press("Ctrl+R")
    dialog = app.dialog(CharacterDialog)
    editor = dialog.editor
    editor.texts["scars"].setFocus()
    app.write("No shadow")
    app.press("Tab")
    assert "Scars: No shadow" in app.view.sheets["ada"].body.sheet.footer
    app.click(editor.wake)
    assert (editor.numbers["exhaustion"].value(), editor.states["recovering"].isChecked()) == (0, True)
    editor.numbers["checked_flight"].setFocus()
    app.press("Up Up")
    assert "1 Flight" in dialog.problem.text()
    assert editor.numbers["checked_flight"].value() == app.game.character("ada").checked_flight == 1
    for state in ("recovering", "absent"):
        editor.states[state].setFocus()
        app.press("Space")
    ada = app.game.character("ada")
    assert (ada.recovering, ada.absent) == (False, True)
    app.click(editor.remove)
    assert (list(app.view.sheets), editor.name.text()) == (["ben", "cy"], "Ben")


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
