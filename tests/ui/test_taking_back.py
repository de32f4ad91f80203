"""Putting a conflict right, and playing turning points, with real keys."""

import random

import pytest
from PySide6.QtWidgets import QPushButton

from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.ui.play.taking_back import TakeBackDialog
from breakdown_desktop.ui.widgets.keys import native_keys
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.rules.test_taking_back import finish


@pytest.fixture
def played(app):
    """Two Conflicts: the first raised Ana's Compassion, and the second Bo's Fury."""
    app.open(table().campaign)
    app.press("Space 1 1 1  6 6 6 6  1 Enter  Space 2 2 1  6 6 6 6  1 Enter")
    return app


def compassion(app):
    return app.game.pro("Ana").pool("Compassion").dice


def test_the_edit_menu_lists_conflicts_and_takes_one_back(played):
    played.menu("Edit", "Put an old Conflict right")
    dialog = played.dialog(TakeBackDialog)
    played.press("Down")
    assert dialog.effects.text().startswith("Ana’s Compassion 5 → 4.")
    played.press("Ctrl+Enter")
    assert compassion(played) == 4
    played.activate(played.window)
    played.press("Ctrl+Z")
    assert compassion(played) == 5


def test_entering_it_again_between_sessions_changes_nothing_until_it_is_confirmed(played):
    played.press("Ctrl+E")
    before = played.campaign
    played.shell.take_back(before.past[0].of_conflict(1)[-1].id)
    dialog = played.dialog(TakeBackDialog)
    played.press("Enter Ctrl+Shift+Backspace")
    assert (dialog.stage, dialog.confirm.text()) == (None, "Take it back")
    played.press("Enter  Down 1 1 1 1  Esc Left 6  Enter")
    assert dialog.now.text().startswith("Ana beat Darkness, 4 hits to 0.")
    assert played.campaign is before
    played.click(dialog.confirm)
    assert compassion(played) == 4


def test_one_wrong_face_is_corrected_and_the_other_dice_stay(played):
    played.press("Ctrl+Shift+O")
    dialog = played.dialog(TakeBackDialog)
    played.press("Enter  Left 2  Enter")
    assert dialog.now.text().splitlines()[1] == "Bo: 6 6 6 6; Darkness: 2"


def test_a_conflict_with_no_stakes_is_known_by_its_narration(played):
    played.send("He drops the tray", "What happened")
    played.press("Ctrl+K")
    played.write("take back")
    played.press("Enter")
    dialog = played.dialog(TakeBackDialog)
    assert dialog.heading.text() == dialog.conflicts.rows[0].detail == "He drops the tray"
    assert "removes it and its words from the recap" in dialog.effects.text()


def test_a_conflict_under_way_must_end_first(played):
    played.press("Space Ctrl+Shift+O")
    assert played.toast == "Finish or abandon the Conflict under way first."


def test_a_snap_and_a_relief_show_the_profile_and_take_words(app):
    app.open(table().set("Ana", Compassion=6)(roster.edit_profile, "Ana", caring="Her brother").campaign)
    app.press("Space 1 1 1  6 6 6 6 6 6  1 Enter  1 1 0")
    app.enter_field("words")
    app.write("She rings home.\n")
    assert app.campaign.session.entries[-1].narration == "She rings home."
    app.press("Enter")
    shown = ("Compassion: take it out on yourself, or give up far too much.", "Caring Her brother")
    assert all(text in app.page_text for text in shown)
    app.press("Enter")
    app.enter_field("words")
    app.write("She walks out.\n")
    assert all(text in app.page_text for text in ("SCENE 2\nAna’s Snap", *shown))
    assert app.campaign.session.entries[-1].narration == "She walks out."


def test_a_crash_is_shown_and_can_be_entered_again(app):
    app.open(Play("summary", exhaustion=6).press("C11E↵").dice("111 1111116 4").press("↵↵").table.campaign)
    assert "Ada crashed" in app.page_text
    app.press("Ctrl+Shift+O")
    dialog = app.dialog(TakeBackDialog)
    app.press("Enter  Down 1 1 6  Esc Down Down 1 1 1 1 1 1 1  Enter Enter")
    assert "Ada is no longer asleep." in dialog.effects.text()
    app.press("Ctrl+Enter")
    assert (app.game.character("ada").exhaustion, app.campaign.session.scene.occasion) == (6, None)


def test_enter_presses_the_highlighted_button_which_never_takes_it_back(played):
    def highlighted():
        return [b.text() for b in dialog.findChildren(QPushButton) if b.property("role") == "primary"]

    played.press("Ctrl+Shift+O")
    dialog = played.dialog(TakeBackDialog)
    assert highlighted() == ["Enter it again"]
    played.press("Enter  Left 2  Enter")
    assert highlighted() == ["Put it right"]
    played.press("Enter")
    assert played.toast == native_keys("The Conflict was put right. Ctrl+Z undoes that.")


def preselected(dialog):
    return [answer.spec.label for answer in dialog.stage.answers if answer.spec.preselected]


@pytest.mark.parametrize(("key", "label"), [("1", "Raise Compassion"), ("2", "Lower Fury")])
def test_an_adjustment_is_offered_as_it_was_made(app, key, label):
    app.open(table().campaign)
    app.press(f"Space 1 1 = 2 2 1  1 1 4 6  5 5  5 Enter {key} Ctrl+Shift+O")
    dialog = app.dialog(TakeBackDialog)
    app.press("Enter  Left 2  Enter")
    assert preselected(dialog) == [f"{label}, as before"]
    app.press("Enter")
    assert dialog.effects.text().startswith("No sheet changes.")


@pytest.mark.parametrize(
    ("keys", "dice", "after", "offered"),
    [
        ("C12↵", "445 11", "HH↵", ["Spend Hope", "Spend Hope"]),
        ("C12↵", "116 45", "DP↵", ["Spend Despair", "Add to Pain"]),
        ("C12↵", "116 45", "D-D↵", ["Spend Despair", "Remove a 6", "Remove from Discipline"]),
        ("C1B2↵↵", "145 115", "H1H1↵", ["Spend Hope", "Ada"] * 2),
    ],
)
def test_coins_are_offered_as_they_were_spent(app, keys, dice, after, offered):
    played = Play(despair=1, hope=2).press(keys).dice(dice).press(after)
    app.open(finish(played.table.campaign, random.Random(1)))
    app.press("Ctrl+Shift+O")
    dialog = app.dialog(TakeBackDialog)
    app.press("Enter Enter")
    for label in offered:
        assert preselected(dialog) == [f"{label}, as before"]
        app.press("Enter")
    while dialog.stage:
        app.press("Enter")
    assert dialog.effects.text().startswith("No sheet changes.")


def test_a_cost_and_a_response_are_offered_as_they_were_chosen(app):
    app.open(Play().press("C12M1↵").dice("444 6 11").press("↵EL").table.campaign)
    app.press("Ctrl+Shift+O")
    dialog = app.dialog(TakeBackDialog)
    app.press("Enter  Left 2  Enter")
    assert preselected(dialog) == ["Add 1 Exhaustion, as before"]
    app.press("Enter")
    assert preselected(dialog) == ["Check off Flight, as before"]
    app.press("Enter")
    assert dialog.effects.text().startswith("No sheet changes.")


def test_words_typed_in_a_rehearsal_are_a_private_note_and_answer_nothing(played):
    played.press("Ctrl+Shift+O")
    dialog = played.dialog(TakeBackDialog)
    played.press("Enter")
    rehearsed = dialog.stage.table.campaign
    played.note("we always had 2 dice there")
    note = played.campaign.session.entries[-1]
    assert (note.text, note.private) == ("we always had 2 dice there", True)
    assert dialog.stage.table.campaign is rehearsed
