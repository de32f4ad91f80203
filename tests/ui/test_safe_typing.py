"""Nothing typed reaches the players unconfirmed, or is taken for commands."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QDialog

from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.players.feature import PlayersScreen
from breakdown_desktop.ui.widgets.keys import shown_key
from tests.rules.breakdown.positions import table
from tests.ui.prep.preparer import sample

FAULTS = Path(__file__).parents[1] / "faults"


@pytest.fixture
def play(app):
    app.open(sample())
    app.press("Enter")
    return app


def players_see(app):
    screen = app.shell.findChild(PlayersScreen)
    if not screen.is_open():
        app.shell.commands.run("players")
        app.activate(app.window)
    return repr(screen.window.picture)


def sentence(app, text):
    """Types as a keyboard does, with Shift held for the capital."""
    app.press(f"Shift+{text[0]}")
    app.write(text[1:])


def faces(app):
    return [hand.roll.faces for hand in app.stage.conflict.board.hands]


def test_a_private_note_typed_into_the_stakes_never_reaches_the_players(play):
    play.press("C")
    sentence(play, "Joss is the informant")
    assert "informant" not in players_see(play)
    play.press("Ctrl+J")
    assert "informant" not in players_see(play)
    assert play.journal[-1] == "Joss is the informant A private note"
    assert (play.game.conflict.stakes, play.stage.conflict.stakes.text(), play.focus) == ("", "", play.stage)


def test_stakes_reach_the_players_on_enter_and_not_on_esc(play):
    play.press("C")
    sentence(play, "The last bed")
    play.press("Esc 1")
    assert "last bed" not in players_see(play)
    play.press("T Enter")
    assert "The last bed" in players_see(play)


def test_stakes_can_be_confirmed_or_made_private_by_mouse(play):
    play.press("C")
    words = play.stage.conflict.words
    assert not words.confirm_button.isVisible()
    sentence(play, "A secret")
    play.click(words.note_button)
    sentence(play, "The last bed")
    play.click(words.confirm_button)
    assert (play.game.conflict.stakes, play.journal[-1]) == ("The last bed", "A secret A private note")


def test_words_left_unconfirmed_wait_as_a_note_when_the_conflict_ends(play):
    play.press("C")
    sentence(play, "The last bed")
    play.press("Esc Q")
    assert play.journal_panel.note.text() == "The last bed"
    play.press("C")
    assert play.stage.conflict.stakes.text() == ""


def test_a_profile_reaches_the_players_when_its_field_is_left(play):
    players_see(play)
    play.press("Ctrl+R")
    dialog = play.dialog(QDialog)
    dialog.texts["caring"].setFocus()
    play.press("Ctrl+A")
    play.write("Her greyhound")
    assert "greyhound" not in players_see(play)
    play.press("Tab")
    assert "Her greyhound" in players_see(play)


def test_letter_keys_are_shown_as_they_are_pressed():
    assert [shown_key(key) for key in ("J", "3", "Enter", "?")] == ["j", "3", "Enter", "?"]


@pytest.mark.parametrize(
    ("keys", "name"), [("Enter", "Security guard"), ("Down Enter", "Security guard (secretly a spy)")]
)
def test_enter_takes_what_was_typed_unless_a_suggestion_was_chosen(app, keys, name):
    app.open(read_campaign(FAULTS / "opposition-leak.breakdown"))
    app.press("C 1 1 O" if app.campaign.playing else "Enter C 1 1 O")
    app.write("Security guard")
    assert app.game.conflict.opposition == ""
    app.press(keys)
    assert (app.game.conflict.opposition, app.focus) == (name, app.stage)


def test_esc_closes_the_suggestions_before_it_leaves_the_field(app):
    app.open(read_campaign(FAULTS / "opposition-leak.breakdown"))
    app.press("C 1 1 O" if app.campaign.playing else "Enter C 1 1 O")
    app.press("Esc")
    assert app.focus is app.stage.prompt.line


@pytest.mark.parametrize("keys", ["N Enter", "", "C 1 1 3", "C 1 1 3 1 2", "S", "1", "M", "F5", "Ctrl+G"])
@pytest.mark.parametrize("text", ["Aksel has the key to the boathouse", "Xavier quits", "Nobody saw"])
def test_a_capital_starts_a_private_note_where_the_step_has_no_words(play, keys, text):
    play.press(keys)
    game, scene = play.game, play.campaign.session.scene
    sentence(play, text + "\n")
    assert (play.game, play.campaign.session.scene, play.shell.modes.paused) == (game, scene, False)
    assert play.journal[-1] == f"{text} A private note"


def test_no_command_needs_shift_and_a_letter(play):
    for game in ("the-breaking-point", "dont-rest-your-head"):
        play.open(sample(game))
        keys = [key.toString() for command in play.window.commands for key in command.sequences]
        assert [key for key in keys if key.startswith("Shift+") and len(key) == len("Shift+A")] == []


def test_a_note_can_be_taken_in_the_middle_of_a_roll(play):
    play.press("C 1 1 3 1 2 J")
    play.write("the\n")
    assert (play.journal[-1], faces(play)) == ("the A private note", [(1, 2), ()])
    play.press("5")
    assert faces(play) == [(1, 2, 5), ()]


@pytest.mark.parametrize("slip", [*"ABCDEFGHIKLMNOPQRSTUWYZ", "H A", "H E", "Enter"])
def test_no_slip_replaces_a_face_that_was_entered(play, slip):
    play.press(f"C 1 1 3 1 2 {slip}")
    assert faces(play) == [(1, 2), ()]


@pytest.mark.parametrize("slip", ["Up A", "Up E", "Up H A"])
def test_the_app_never_rolls_over_a_whole_roll_of_real_dice(play, slip):
    play.press("C 1 1 3")
    count = play.stage.conflict.board.hands[0].roll.count
    play.press(f"{'2 ' * count} {slip}")
    assert faces(play)[0] == (2,) * count


def test_the_pause_works_in_the_middle_of_a_number(play):
    for keys in ("C 1 1 + 1", "2 1 2"):
        play.press(f"{keys} X")
        assert play.shell.modes.paused
        play.press("X")


def test_a_sentence_typed_in_a_pause_rewinds_nothing(play):
    play.press("C 1 1 X")
    game = play.game
    sentence(play, "Wasps and wax\n")
    assert (play.game, "Wasps and wax" in play.campaign.no_go) == (game, True)


def test_esc_closes_help_before_it_goes_back(play):
    play.press("C 1 1 3 1 1 1 1 6  4 4 5")
    tabs, question = play.view.side.tabs, play.question
    play.press("?")
    assert tabs.tabText(tabs.currentIndex()) == "Reference"
    play.press("Esc")
    assert (tabs.tabText(tabs.currentIndex()), play.question) == ("Journal", question)
    play.press("Esc")
    assert play.question != question


@pytest.mark.parametrize("keys", ["F5", "F7", "F8", "M"])
def test_esc_leaves_a_panel_before_it_goes_back(play, keys):
    play.press("C 1 1")
    question = play.question
    play.press(f"{keys} Esc")
    assert (play.question, play.focus) == (question, play.stage)


def test_a_sentence_with_no_capital_is_a_private_note_too(play):
    play.press("N Enter")
    scene = play.campaign.session.scene
    play.write("ben needs a lawyer next week\n")
    assert (play.campaign.session.scene, play.journal[-1]) == (
        scene,
        "ben needs a lawyer next week A private note",
    )


def test_the_key_that_waives_a_snap_retires_nobody_at_a_break(play):
    play.press("1 1 8  C 2 3 1  4 6  Enter Enter")
    assert play.question == "Mara Breaks."
    play.press("0")
    assert (play.question, play.game.pros[0].retired) == ("Mara Breaks.", False)


def test_an_evening_in_the_scratch_sample_is_warned_of(app):
    app.launch(demo=True)
    app.press("Enter" + " N Enter" * 12)
    assert "scratch copy" in app.window.banner.notices["scratch"]


def test_a_capital_after_a_conflict_tells_what_happened_and_the_next_is_a_private_note(app):
    app.open(table(2).campaign)
    app.press("C 1 1 3 W 1 1 Enter")
    assert not app.game.conflict
    sentence(app, "Ana signs the log.\n")
    sentence(app, "Bo saw it.\n")
    *_, result, note = app.campaign.session.entries
    assert (result.narration, result.private) == ("Ana signs the log.", False)
    assert (note.kind, note.private) == ("note", True)


def test_a_draft_claims_enter_only_while_it_has_the_keyboard(play):
    play.press("C T")
    play.write("Half a thought")
    confirm = play.stage.conflict.words.confirm_button
    assert confirm.spec.key == "Enter"
    play.press("Esc")
    assert (confirm.isVisible(), confirm.spec.key) == (True, "")
