import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtTest import QTest

from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import corrections, roster
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.breakdown.house_editor import HouseDialog
from breakdown_desktop.ui.files.dialogs import RenameDialog
from breakdown_desktop.ui.shell.character_editor import CharacterDialog
from breakdown_desktop.ui.widgets.basics import gather_windows
from tests.rules.breakdown.positions import table

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def play(app):
    app.open(table().campaign)
    return app


def drag(app, origin, holder, to):
    wells = {view.well.id: view for view in app.view.tray.wells}
    token = next(button for button in wells[holder].buttons if button.token.id == origin)
    there = token.mapFromGlobal(wells[to].mapToGlobal(wells[to].rect().center()))
    QTest.mousePress(token, LEFT, pos=token.rect().center())
    QTest.mouseMove(token, there)
    QTest.mouseRelease(token, LEFT, pos=there)
    app.settle()


def test_a_dragged_token_can_be_a_relief(play):
    drag(play, "Cy", "Ana", DARKNESS)
    assert play.answers[:3] == ["To Seize Narration", "For relief", "As a correction"]
    play.press("2 Enter")
    assert (play.game.held(DARKNESS), play.game.pro("Ana").pools[0].dice) == (("Cy",), 3)


def test_a_dragged_token_can_be_a_seize(play):
    drag(play, "Ana", "Ana", "Bo")
    play.answer("To Seize Narration")
    assert [(one.by, one.origin, one.to) for one in play.game.conflict.seizes] == [("Ana", "Ana", "Bo")]


def test_a_token_dropped_where_it_was_asks_nothing(play):
    drag(play, "Ana", "Ana", "Ana")
    assert (play.question, play.answers[0]) == ("", "Conflict")


def test_a_token_moves_by_keys_as_a_correction(play):
    play.press("Ctrl+Shift+M Right Enter 2 3")
    assert sorted(play.game.held("Bo")) == ["Ana", "Bo", "Cy"]
    assert play.game.conflict is None


def test_clicking_a_place_corrects_the_pool(play):
    body = play.view.sheets["Ana"].body
    play.click(body, body.places()[0].boxes[5].center().toPoint())
    assert (body.sheet.tracks[0].value, body.sheet.status) == (6, "On edge")
    play.click(body, body.places()[0].boxes[5].center().toPoint())
    assert (body.sheet.tracks[0].value, body.sheet.status) == (5, "")


def test_a_maximum_is_corrected_by_keys_and_a_pool_cannot_pass_it(play):
    play.press("Ctrl+1 3 / 4  Ctrl+1 3 5")
    assert "at most 4" in play.toast
    assert (play.game.pro("Ana").pools[2].dice, play.game.pro("Ana").pools[2].maximum) == (1, 4)


def test_scenes_are_framed_reworded_and_ended(play):
    play.press("Ctrl+Shift+N")
    play.write("the ward")
    play.press("Tab Tab Space Tab Tab")
    play.write("a late call\n")
    assert play.journal[-1] == "Scene 1: the ward Bo. a late call"
    play.press("Ctrl+Left End")
    play.write(" at night\n")
    assert play.journal[-1].startswith("Scene 1: the ward at night Bo.")
    play.press("Ctrl+Right")
    assert play.campaign.session.scene is None


@pytest.mark.parametrize("keys", ["Ctrl+1", "Ctrl+1 2", "F5", "F6", "F7", "F8", "Ctrl+Shift+M"])
def test_letters_typed_at_a_sheet_a_panel_or_the_tray_are_a_private_note(play, keys):
    play.press(keys)
    before = play.game
    play.note("mara must go by 3")
    assert play.journal[-1] == "mara must go by 3 A private note"
    assert play.game is before


def test_one_key_hides_private_notes_and_the_guide(play):
    play.write("a secret\n")
    play.press("]")
    assert not any("secret" in line for line in play.journal)
    assert not play.shell.show_panel("guide").isVisible()
    play.press("] F5")
    assert "secret" in play.journal[-1]


def test_the_layout_is_remembered_and_can_be_reset(play):
    play.view.sheets["Bo"].setFloating(True)
    play.view.side.close()
    play.launch()
    assert play.view.sheets["Bo"].isFloating()
    assert not play.view.side.isVisible()
    play.activate(play.window)
    play.menu("View", "Reset layout")
    assert play.view.side.isVisible()
    tops = [dock.y() for dock in play.view.sheets.values() if dock.isVisible() and not dock.isFloating()]
    assert len(tops) == 3
    assert tops == sorted(set(tops))


def test_keys_reach_the_table_from_a_floating_sheet_even_after_a_restart(play):
    play.view.sheets["Bo"].setFloating(True)
    play.launch()
    play.press("Ctrl+2")
    play.activate(play.view.sheets["Bo"])
    play.press("2 3")
    assert play.game.pro("Bo").pools[0].dice == 3
    play.activate(play.window)
    play.press("Space")
    play.activate(play.view.sheets["Bo"])
    play.view.sheets["Bo"].title.menu.setFocus()
    play.press("2")
    assert play.game.conflict.initiator == "Bo"


def test_wayland_is_asked_to_move_a_floating_sheet_and_a_double_click_still_docks_it(play, monkeypatch):
    moved = []
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    monkeypatch.setattr(QWindow, "startSystemMove", lambda window: moved.append(window) or True)
    dock = play.view.sheets["Bo"]
    dock.setFloating(True)
    play.activate(dock)
    QTest.mousePress(dock.title, LEFT, pos=QPoint(60, 15))
    QTest.mouseMove(dock.title, QPoint(90, 20))
    QTest.mouseRelease(dock.title, LEFT, pos=QPoint(90, 20))
    assert moved == [dock.windowHandle()]
    QTest.mouseDClick(dock.title, LEFT, pos=QPoint(60, 15))
    assert not dock.isFloating()


@pytest.mark.parametrize("pros", [1, 2])
def test_on_a_wide_sheet_each_count_stays_near_its_boxes(app, pros):
    app.open(table(pros).campaign)
    fullest = app.view.sheets["Ana"].body.places()[0]
    assert 0 < fullest.number.left() - fullest.boxes[-1].right() < 80


def test_a_sheet_with_no_profile_is_spaced_like_its_neighbour(app):
    play = table(2)
    play(roster.edit_profile, play.game.pros[0].id, drive="Nobody else drowns")
    app.open(play.campaign)
    first, second = (sheet.body.places()[0].row.height() for sheet in app.view.sheets.values())
    assert first == pytest.approx(second, abs=3)


def test_the_campaign_is_renamed_but_never_to_nothing(play):
    old, path = play.campaign.title, play.window.campaigns.saving.autosaver.path
    play.menu("Campaign", "Rename")
    dialog = play.dialog(RenameDialog)
    play.write(" \n")
    assert (dialog.problem.text(), play.campaign.title) == ("A name cannot be blank.", old)
    play.write("<b>A&B</b>\n")
    assert play.window.windowTitle().startswith(f"<b>A&B</b>, in “{path.name}”")
    play.activate(play.window)
    play.press("Ctrl+Z")
    assert play.window.windowTitle().startswith(old)


def sizes(play):
    play.settle()
    return play.view.side.width(), play.view.sheets["Bo"].width()


@pytest.mark.parametrize("at_first", [(1350, 700), (900, 520)])
def test_panels_sized_by_hand_return_when_the_window_opens_smaller_and_then_grows(play, at_first):
    usual, path = sizes(play), play.window.campaigns.saving.autosaver.path
    play.view.resizeDocks([play.view.side], [520], Qt.Orientation.Horizontal)
    play.view.resizeDocks([play.view.sheets["Bo"]], [230], Qt.Orientation.Horizontal)
    assert sizes(play) == (520, 230) != usual
    play.window.go_home()
    play.window.resize(*at_first)
    play.settle()
    play.window.campaigns.open(path)
    play.settle()
    play.window.resize(1366, 720)
    assert sizes(play) == (520, 230)
    play.window.resize(1500, 800)
    assert sizes(play) == (520, 230)


@pytest.mark.parametrize("width", [1200, 1440, 1920])
def test_even_sheets_stay_even_when_the_campaign_opens_in_a_window_of_another_size(play, width):
    path = play.window.campaigns.saving.autosaver.path
    play.window.go_home()
    play.window.resize(width, width // 2)
    play.settle()
    play.window.campaigns.open(path)
    play.settle()
    heights = [dock.height() for dock in play.view.sheets.values()]
    assert max(heights) - min(heights) <= 3


def test_a_side_panel_that_docks_again_is_wide_enough_to_read(play):
    usual = sizes(play)
    play.view.resizeDocks([play.view.side], [180], Qt.Orientation.Horizontal)
    play.settle()
    play.view.side.setFloating(True)
    play.settle()
    play.view.side.setFloating(False)
    assert sizes(play) == usual


def test_the_sample_opens_over_a_campaign_and_over_itself(play):
    path = play.window.campaigns.saving.autosaver.path
    for _ in range(2):
        play.menu("Campaign", "Open the sample")
        assert play.campaign.title == "County General"
        assert play.window.campaigns.saving.autosaver.path.exists()
    assert path.exists()


def test_an_entry_is_found_in_a_journal_that_has_not_been_shown_yet(app):
    long = table()
    for number in range(60):
        long.apply(bind(sessions.add_note, f"Note {number}. " + "More words. " * 12))
    app.open(long.campaign)
    app.view.side.close()
    app.launch()
    app.shell.show_entry(1, app.campaign.session.entries[35])
    app.settle()
    rows = app.journal_panel.list
    assert rows.currentRow() == 35
    assert rows.viewport().rect().contains(rows.visualItemRect(rows.currentItem()).center())


def test_ctrl_enter_accepts_a_dialog(play):
    play.menu("Edit", "Add a Pro")
    play.dialog(CharacterDialog)
    play.write("Eli")
    play.press("Ctrl+Return")
    assert play.game.pros[-1].name == "Eli"


def test_a_dock_left_on_an_unplugged_screen_comes_back(play):
    dock = play.view.sheets["Bo"]
    dock.setFloating(True)
    dock.move(QPoint(9000, 9000))
    gather_windows()
    assert dock.screen().geometry().contains(dock.geometry().center())


def test_a_pro_is_edited_marked_absent_retired_and_removed(play):
    play.press("Ctrl+2 Enter")
    dialog = play.dialog(CharacterDialog)
    play.click(dialog.editor.name)
    play.press("End")
    play.write("b Lund")
    play.press("Tab Tab Tab")
    play.write("Debt")
    play.press("Tab")
    assert (play.view.sheets["Bo"].body.sheet.name, play.game.pro("Bo").problem) == ("Bob", "Debt")
    play.click(dialog.editor.absent, QPoint(10, 10))
    assert play.view.sheets["Bo"].body.sheet.status == "Absent"
    play.click(dialog.editor.retire)
    assert list(play.view.sheets) == ["Ana", "Cy"]
    play.click(dialog.editor.remove)
    assert [pro.id for pro in play.game.pros] == ["Ana", "Cy"]


def test_a_pro_joins_later(play):
    play.menu("Edit", "Add a Pro")
    dialog = play.dialog(CharacterDialog)
    play.click(dialog.editor.add)
    assert dialog.problem.text() == "A Pro needs a name."
    play.write("Dee")
    play.click(dialog.editor.add)
    assert [dock.body.sheet.name for dock in play.view.sheets.values() if dock.isVisible()][-1] == "Dee"
    assert len(play.game.held("Ana")) == 3


def test_house_rules_change_after_set_up(play):
    play.menu("Edit", "House rules")
    dialog = play.dialog(HouseDialog)
    dialog.editor.count.setFocus()
    play.press("Up")
    play.click(dialog.apply)
    assert "cannot be blank" in dialog.problem.text()
    play.click(dialog.editor.emotions[3])
    play.write("Guilt")
    play.click(dialog.editor.ties["darkness"], QPoint(10, 10))
    play.click(dialog.apply)
    assert play.game.house.ties == "darkness"
    assert [track.name for track in play.view.sheets["Ana"].body.sheet.tracks] == [
        "Compassion",
        "Fury",
        "Guilt",
        "Focus",
    ]


def test_changes_between_sessions_with_a_long_break_and_the_warning_before_retiring(app):
    app.open(table()(corrections.set_maximum, "Ana", "Compassion", 7).campaign)
    app.press("Ctrl+E Ctrl+Right 1 1 3 Ctrl+Right")
    assert "Ana" not in app.answers and "Bo" in app.answers
    app.press("Ctrl+Up Ctrl+Right 1 1")
    warned = [card.spec for card in app.stage.prompt.cards.buttons if card.spec.warning]
    assert [(face.key, "must Retire" in face.effect) for face in warned] == [("3", True)]
    app.press("3")
    assert app.game.pro("Ana").retired


def test_users_text_stays_text(app):
    markup = "<b>A&B</b>[*]"
    app.open(
        table()(roster.edit_profile, "Ana", name=markup, drive="<img src=x>").campaign.replace(title=markup)
    )
    assert app.window.windowHandle().title().startswith(markup)
    assert "&lt;img src=x&gt;" in app.view.sheets["Ana"].title.toolTip()
    app.press("Ctrl+1 1 5")
    assert app.journal[-1].startswith(f"Corrected {markup}’s Compassion")
    app.window.commands.menu("Edit").aboutToShow.emit()
    assert "<b>A&&B</b>" in app.window.commands.menu("Edit").actions()[0].text()
    app.window.commands.menu("Edit").aboutToHide.emit()
    app.press("Ctrl+Shift+N")
    assert app.focus.parent().who["Ana"].text() == "<b>A&&B</b>[*]"


def test_a_note_can_be_reworded_and_removed(play):
    play.write("Ask abuot the key\n")
    play.press("F5 End Right Ctrl+A")
    play.write("Ask about the key\n")
    assert play.journal[-1] == "Ask about the key A private note"
    play.press("F5 End Right Ctrl+A Del Enter")
    assert not any("key" in line for line in play.journal)


def test_a_half_framed_scene_survives_quitting(play):
    play.press("Ctrl+Shift+N")
    play.write("the roof")
    play.launch()
    assert play.campaign.session.scene is None
    play.press("Ctrl+Shift+N Enter")
    assert play.campaign.session.scene.where == "the roof"


def test_floating_docks_do_not_cover_a_pause(play):
    play.view.side.setFloating(True)
    play.activate(play.window)
    play.press("F2")
    assert not play.view.side.isVisible()
    play.press("F2")
    assert play.view.side.isVisible()


def test_enter_after_closing_does_not_open_the_next_session_nor_a_number_correct_a_pool(play):
    before = play.game
    play.press("Ctrl+E Enter 1 1 1 Enter")
    assert (play.game.pros, play.campaign.playing) == (before.pros, False)
    play.press("Ctrl+Enter")
    assert play.campaign.playing


def test_house_rules_that_take_dice_say_so_first(app):
    app.open(table(no_maximums=True).set("Bo", Compassion=5).campaign)
    app.menu("Edit", "House rules")
    dialog = app.dialog(HouseDialog)
    app.click(dialog.editor.switches["no_maximums"], QPoint(10, 10))
    app.click(dialog.apply)
    assert dialog.problem.text().startswith("Bo loses 2 Compassion.")
    assert app.game.house.no_maximums
    app.click(dialog.apply)
    assert app.journal[-1].endswith("Pools have Maximums. Bo loses 2 Compassion.")


def test_hiding_covers_a_half_typed_note_and_keeps_the_keyboard_out_of_the_guide(app):
    app.launch(demo=True)
    app.write("a secret")
    app.press("F12")
    assert "secret" not in app.stage.line.edit.text() + app.page_text
    app.press("Esc F6")
    assert not app.shell.show_panel("guide").isAncestorOf(app.focus)


def test_a_pause_starts_from_a_dialog_and_puts_it_away(play):
    play.press("Ctrl+R")
    dialog = play.dialog(CharacterDialog)
    play.press("F2")
    assert play.shell.modes.paused
    assert not dialog.isVisible()
    play.activate(play.window)
    play.press("F2")
    assert dialog.isVisible()
