"""Letters write, words are private until they are sent, and they stay where they were typed."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from breakdown_desktop.rules.mentions import plain
from breakdown_desktop.rules.model import MAX_TEXT
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.drafts import Drafts
from breakdown_desktop.ui.play import writing
from breakdown_desktop.views.players import players_view
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.ui.prep.preparer import sample

FAULTS = Path(__file__).parents[2] / "faults"
CALM = "Space 1 3 1  6  4 Enter"


@pytest.fixture
def play(app):
    app.path = app.open(table().campaign)
    return app


def players_see(app):
    return repr(players_view(app.campaign))


def notes(app):
    return [(entry.text, entry.private) for entry in app.campaign.session.entries if entry.kind == "note"]


def faces(app):
    return [hand.roll.faces for hand in app.stage.conflict.board.hands]


def places(app):
    return [button.spec.label for button in app.stage.line.places.buttons]


def test_a_note_at_darknesss_dice_is_not_the_opposition(play):
    play.press("Space 1 1")
    play.write("Bea is the killer")
    assert "killer" not in players_see(play)
    play.press("Enter")
    assert ("killer" in players_see(play), notes(play)) == (False, [("Bea is the killer", True)])


@pytest.mark.parametrize("label", ["Conflict", "Seize", "Frame a Scene…", "Close session 1"])
def test_clicking_onward_keeps_the_note(play, label):
    play.write("ask about the log")
    play.answer(label)
    written = [
        entry for session in play.campaign.sessions for entry in session.entries if entry.kind == "note"
    ]
    assert [(note.text, note.private) for note in written] == [("ask about the log", True)]


@pytest.mark.parametrize("keys", ["Esc", "Ctrl+G", "Ctrl+K", "F12"])
def test_so_does_any_other_way_of_leaving_it(play, keys):
    play.write("ask about the log")
    play.press(keys)
    assert notes(play) == [("ask about the log", True)]


@pytest.mark.parametrize(
    ("keys", "offered"),
    [
        ("", ["Shared note", "Someone new", "New Scene"]),
        ("Space", ["Stakes", "Shared note"]),
        ("Space 1 1", ["Stakes", "Shared note", "Against"]),
        (CALM, ["What happened", "Shared note", "Someone new", "New Scene"]),
        ("Ctrl+E", ["No-go topic", "Shared note"]),
    ],
)
def test_the_line_offers_the_steps_places_only_while_it_holds_text(play, keys, offered):
    play.press(keys)
    assert not play.stage.line.places.isVisible()
    play.write("a")
    assert (play.stage.line.places.isVisible(), places(play)) == (True, offered)


def test_tab_and_enter_or_a_click_send_words_to_the_players(play):
    play.press("Space 1 1")
    play.write("The last bed")
    play.press("Tab Enter")
    play.write("The board")
    play.press("Shift+Tab Enter")
    play.send("It starts to rain", "Shared note")
    assert (play.game.conflict.stakes, play.game.conflict.opposition) == ("The last bed", "The board")
    assert "The last bed" in players_see(play)
    assert notes(play) == [("It starts to rain", False)]


def test_a_tab_in_the_middle_of_a_sentence_sends_nothing(play):
    play.press("Space")
    play.write("joss is")
    play.press("Tab")
    play.note(" the informant")
    assert (play.game.conflict.stakes, notes(play)) == ("", [("joss is the informant", True)])


def test_more_of_what_happened_follows_what_was_told(play):
    play.press(CALM)
    for text in ("Ana signs.", "Bo sees it."):
        play.send(text, "What happened")
    play.note("Cy saw it too.")
    *_, result, note = play.campaign.session.entries
    assert (result.narration, note.private) == ("Ana signs. Bo sees it.", True)


def test_fields_that_are_typed_in_and_clicked_past_keep_their_words(play):
    play.press("Ctrl+1 1 6")
    play.answer("Conflict")
    play.enter_field("stakes")
    play.write("The last bed")
    for label in ("Ana", "Focus"):
        play.answer(label)
    play.enter_field("opposition")
    play.write("The board")
    for label in ("1", "6", "4", "Continue"):
        play.answer(label)
    play.enter_field("words")
    play.write("She gets it.")
    play.answer("On to the check")
    play.enter_field("words")
    play.write("She shouts.")
    for label in ("Play the Snap", "End the Scene", "Close session 1", "On to session 2"):
        play.answer(label)
    play.enter_field("topic")
    play.write("Spiders")
    play.answer("Open session 2")
    told = {entry.kind: entry for entry in play.campaign.past[0].entries}
    assert (told["conflict"].stakes, told["conflict"].opposition) == ("The last bed", "The board")
    assert (told["result"].narration, told["snap"].narration) == ("She gets it.", "She shouts.")
    assert (play.campaign.no_go, "note" in told) == (("Spiders",), False)


def test_going_from_one_field_to_another_keeps_each_in_its_place(app):
    app.open(Play().table.campaign)
    app.press("Space 1 1 Enter 1 1 1 4")
    for field, text in (("stakes", "The door"), ("words", "It opens."), ("loss", "Her keys")):
        app.enter_field(field)
        app.write(text)
    app.press("Esc")
    attempt = app.game.conflict.attempt
    assert (app.game.conflict.stakes, attempt.narration, attempt.loss) == (
        "The door",
        "It opens.",
        "Her keys",
    )
    assert (app.focus, notes(app)) == (app.stage, [])


@pytest.mark.parametrize("field", ["stakes", "opposition", None])
def test_after_a_crash_a_draft_returns_to_its_own_field(play, field, own_folders, folder, tmp_path):
    play.press("Space 1 1")
    if field:
        play.enter_field(field)
    play.write("half a thought")
    play.qtbot.waitUntil(lambda: play.shell.toolbar.saved.text() == "✓ Saved")
    copies = {real: tmp_path / f"killed {real.name}" for real in (own_folders, folder)}
    for real, copy in copies.items():
        shutil.copytree(real, copy, ignore=shutil.ignore_patterns("*.lock"))
    play.quit()
    for real, copy in copies.items():
        shutil.rmtree(real)
        shutil.copytree(copy, real)
    play.launch(play.path)
    shown = {name: play.stage.field(name).edit.text() for name in ("stakes", "opposition")}
    shown[None] = play.stage.line.edit.text()
    assert {name: text for name, text in shown.items() if text} == {field: "half a thought"}
    assert "half a thought" not in play.campaign.model_dump_json()


def test_the_drafts_of_the_last_release_return(play):
    play.press("Space")
    drafts = Drafts(play.campaign.id)
    play.quit()
    for key, text in (("conflict/stakes/Stakes", "The last"), ("Note", "ask Bea")):
        drafts.set(key, text)
    drafts.flush()
    play.launch(play.path)
    assert (play.stage.field("stakes").edit.text(), play.stage.line.edit.text()) == ("The last", "ask Bea")


def test_words_that_are_refused_stay_and_the_step_waits(play):
    QApplication.clipboard().setText("x " * MAX_TEXT)
    play.press("Ctrl+V")
    play.answer("Conflict")
    assert ("too long" in play.why, play.game.conflict, play.stage.line.writing) == (True, None, True)


def test_someone_new_is_a_name_and_a_line_and_joins_the_scene(play):
    play.send("The records room", "New Scene")
    play.send("Colin, the clerk who typed the log, twice", "Someone new")
    play.press("+")
    play.write("Bea\n")
    cards = [(card.name, card.line, card.met) for card in play.campaign.people]
    assert cards == [("Colin", "the clerk who typed the log, twice", True), ("Bea", "", True)]
    scene = play.campaign.session.scene
    assert (scene.where, scene.people) == ("The records room", tuple(c.id for c in play.campaign.people))
    assert (play.stage.field("person").edit.text(), play.focus) == ("", play.stage)


def test_someone_who_has_a_card_is_brought_in_and_loses_no_words(play):
    play.send("Colin, a clerk", "Someone new")
    play.send("colin, a spy", "Someone new")
    play.send("Ana", "Someone new")
    assert [(card.name, card.line, card.notes) for card in play.campaign.people] == [
        ("Colin", "a spy", "a clerk")
    ]
    assert (play.why, play.stage.line.edit.text()) == ("Ana is a Pro already.", "Ana")


def test_ctrl_j_starts_a_note_with_a_number_from_any_page(play):
    play.press("Space 1 1 Ctrl+G Ctrl+J")
    play.note("3 guards")
    play.press("3")
    assert (notes(play), play.game.conflict.darkness_dice) == ([("3 guards", True)], 3)


def test_a_note_can_be_taken_in_the_middle_of_a_roll(play):
    play.press("Space 1 1 3 1 2")
    play.note("the 4 of them")
    play.write(", 5 ")
    assert (notes(play), faces(play)) == ([("the 4 of them", True)], [(1, 2, 5), ()])


def test_one_face_too_many_says_so_and_changes_no_die(play):
    play.press("Space 1 3 1  6  4")
    game = play.game
    play.press("5")
    assert (play.game, play.why) == (game, "All the dice were in, so that number starts a note.")


def test_erasing_a_note_too_far_erases_no_die(play, monkeypatch):
    now = [100.0]
    monkeypatch.setattr(writing, "monotonic", lambda: now[0])
    play.press("Space 1 1 3 1 2")
    play.write("ab")
    play.press("Backspace " * 4)
    assert (play.stage.line.writing, faces(play)) == (False, [(1, 2), ()])
    now[0] += 5
    play.press("Backspace")
    assert faces(play) == [(1,), ()]


@pytest.mark.parametrize("keys", ["Ctrl+1", "Ctrl+Shift+M", "F5", "F6", "F7", "Right"])
@pytest.mark.parametrize("text", ["aksel has the key", "Xavier quits", "mara 2"])
def test_letters_reach_the_line_from_a_sheet_the_tray_a_panel_or_a_button(play, keys, text):
    play.press(keys)
    game = play.game
    play.note(text)
    assert (play.game, notes(play)) == (game, [(text, True)])


@pytest.mark.parametrize("game", ["the-breaking-point", "dont-rest-your-head"])
def test_no_command_has_a_letter_for_its_key(app, game):
    app.open(sample(game))
    keys = [key.toString() for command in app.window.commands for key in command.sequences]
    assert {key for key in keys if len(key.removeprefix("Shift+")) == 1} == set(writing.WINDOW_SIGNS)


@pytest.mark.parametrize(
    ("keys", "name"), [("Enter", "Security guard"), ("Down Enter", "Security guard (sec")]
)
def test_enter_takes_what_was_typed_unless_a_suggestion_was_chosen(app, keys, name):
    app.open(read_campaign(FAULTS / "opposition-leak.breakdown"))
    app.press("Space 1 1" if app.campaign.playing else "Enter Space 1 1")
    app.enter_field("opposition")
    app.write("Security guard")
    assert app.game.conflict.opposition == ""
    app.press(keys)
    assert (plain(app.game.conflict.opposition)[:19], app.focus) == (name, app.stage)


def test_a_profile_reaches_the_players_when_its_field_is_left(play):
    play.press("Ctrl+R")
    play.dialog(QDialog).editor.texts["caring"].setFocus()
    play.write("Her greyhound")
    assert "greyhound" not in play.game.pro("Ana").caring
    play.press("Tab")
    assert play.game.pro("Ana").caring == "Her greyhound"


@pytest.mark.parametrize("slip", ["Ctrl+A", "Ctrl+Shift+A", "= Ctrl+A", "Enter", "Space"])
def test_no_slip_replaces_a_face_that_was_entered(play, slip):
    play.press(f"Space 1 1 3 1 2 {slip}")
    assert faces(play) == [(1, 2), ()]


@pytest.mark.parametrize("slip", ["Up Ctrl+Shift+A", "Up Ctrl+A", "Up = Ctrl+Shift+A"])
def test_the_app_never_rolls_over_a_whole_roll_of_real_dice(play, slip):
    play.press(f"Space 1 1 3  2 2 2 2  {slip}")
    assert faces(play)[0] == (2, 2, 2, 2)


@pytest.mark.parametrize("key", ["F2", "\\"])
def test_the_pause_is_one_key_even_in_the_middle_of_a_number(play, key):
    for keys in ("Space 1 1 Ctrl+9 1", "2 1 2"):
        play.press(f"{keys} {key}")
        assert play.shell.modes.paused
        play.press(key)
    assert faces(play) == [(1, 2), ()]


def test_esc_closes_help_before_it_goes_back(play):
    play.press("Space 1 1 3  1 1 1 6  4 4 5")
    tabs, question = play.view.side.tabs, play.question
    shown = tabs.currentIndex()
    play.press("Shift+F1")
    assert tabs.tabText(tabs.currentIndex()) == "Rules"
    play.press("Esc")
    assert (tabs.currentIndex(), play.question) == (shown, question)
    play.press("Esc")
    assert play.question != question


@pytest.mark.parametrize("keys", ["F5", "F7", "F8", "Ctrl+Shift+M"])
def test_esc_leaves_a_panel_before_it_goes_back(play, keys):
    play.press("Space 1 1")
    question = play.question
    play.press(f"{keys} Esc")
    assert (play.question, play.focus) == (question, play.stage)


def test_the_key_that_waives_a_snap_retires_nobody_at_a_break(play):
    play.press(f"Ctrl+1 1 8 {CALM} Enter 0")
    assert (play.question, play.game.pros[0].retired) == ("Ana Breaks.", False)


def test_each_place_outside_a_conflict_is_also_a_field(play):
    for field, text in (("scene", "The roof"), ("person", "Colin, a clerk"), ("shared", "It rains")):
        play.enter_field(field)
        play.write(text)
    play.answer("Conflict")
    scene = play.campaign.session.scene
    assert (scene.where, [play.campaign.person(who).name for who in scene.people]) == ("The roof", ["Colin"])
    assert notes(play) == [("It rains", False)]
