import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from breakdown_desktop.campaign.model.prep import Opposition
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.rules.breakdown import corrections, rolling
from breakdown_desktop.rules.breakdown.conflict import STEPS
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.moves import bind
from tests.rules.breakdown.positions import table


@pytest.fixture
def play(app):
    app.open(table().campaign)
    return app


def faces(app):
    return [roll.faces for roll in rolling.rolls(app.game)]


def test_digits_advance_by_themselves_and_backspace_crosses_rollers(play):
    play.press("C 1 2 3  1 2 4")
    assert faces(play) == [(1, 2), (4,)]
    play.press("Backspace Backspace 6")
    assert faces(play) == [(1, 6), ()]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("7", "cannot show 7"),
        ("1 2 3 4 5", "one face too many"),
        ("H 3", "2 dice cannot make 3 hits"),
        ("H 0 2", "the highest is 4 or more"),
        ("H 2 5", "the highest is 3 or less"),
    ],
)
def test_impossible_dice_are_explained_in_place_and_change_nothing(play, keys, reason):
    *possible, impossible = keys.split()
    play.press(f"C 1 2 2 {' '.join(possible)}")
    before = play.campaign
    play.press(impossible)
    assert reason in play.why
    assert play.campaign is before


def test_a_wrong_number_in_a_question_after_the_roll_is_not_taken_for_a_die(play):
    play.press("C 1 2 2  1 2 3 4  S 9")
    assert play.why == "9 is not one of the answers here."


def test_real_dice_hits_and_the_apps_dice_mix_in_one_conflict(play):
    play.press("C 1 2 H 2 2 1 3  1 6  A  H 1 5")
    rolls = play.game.conflict.rolls
    assert [(roll.source, len(roll.faces), roll.told_hits) for roll in rolls] == [
        ("table", 2, None),
        ("app", 2, None),
        ("table", 0, 1),
    ]
    assert play.game.conflict.step == "result"


def test_redo_never_rerolls(play):
    play.press("C 1 1 9 E")
    rolled = faces(play)
    assert [len(one) for one in rolled] == [4, 9]
    play.press("Ctrl+Z")
    assert faces(play) == [(), ()]
    play.press("Ctrl+Shift+Z")
    assert faces(play) == rolled


def test_ten_or_more_dice_and_hits_take_two_digits(play):
    play.press("C 1 3 + 3 1")
    assert "31 is not one of the numbers" in play.why
    play.press("+ 1 2 H 1 1  1 1 4")
    assert [(roll.count, roll.hits) for roll in play.game.conflict.rolls] == [(1, 1), (12, 11)]


def test_a_whole_conflict_plays_by_mouse(play):
    play.click(play.shell.toolbar.buttons["conflict"])
    for label in ("Ana", "Focus", "1", "2", "6", "The Tone is Darkness"):
        play.answer(label)
    assert play.journal[-1].startswith("Ana beat Darkness, 1 hit to 0")


def test_single_keys_never_fire_while_text_or_dice_are_being_typed(play):
    play.press("C T")
    play.write("cs 1 rnjxvq\n")
    assert (play.game.conflict.stakes, play.game.conflict.initiator) == ("cs 1 rnjxvq", None)
    play.press("1 1 3 1")
    before = play.campaign
    play.press("S Q N W")
    assert play.campaign is before
    assert (play.focus, play.shell.modes.hiding, play.question) == (play.stage, False, "Ana rolls 4 dice.")


def test_back_keeps_the_dice_and_abandon_leaves_no_trace(play):
    play.press("3 3 6")
    before = play.campaign
    play.press("C 1 2 2  1 6 4 5  Enter  Backspace Backspace Esc")
    assert play.question == "How many dice for Darkness?"
    play.press("Enter")
    assert faces(play) == [(1, 6), (4, 5)]
    play.press("Enter Enter Q")
    assert play.campaign == before


def test_undoing_the_whole_conflict_restores_every_panel(play):
    def panels():
        sheets = [dock.body.sheet for dock in play.view.sheets.values()]
        return sheets, [view.well for view in play.view.tray.wells], play.journal, play.question

    before = panels()
    play.press("C 1 2 2  4 6 1 2  S 1 3 Enter  Enter")
    after = panels()
    assert all(old != new for old, new in zip(before[:3], after[:3], strict=True))
    play.press("Ctrl+U")
    assert panels() == before
    play.press("Ctrl+Y")
    assert panels() == after


def test_a_seize_is_offered_exactly_when_it_is_allowed(play):
    offered = []
    play.press("3 3 6")
    for keys in ("C", "1", "3", "1", "5 1", "Enter"):
        play.press(keys)
        offered.append("Seize Narration" in play.answers)
        assert play.shell.toolbar.buttons["seize"].isEnabled() == offered[-1]
    assert offered == [True, True, True, True, True, False]
    play.press("S")
    assert "too late to Seize" in play.toast


def test_prepared_opposition_fills_darknesss_dice(app):
    prepared = table()
    prepared.apply(bind(guide_moves.add_opposition, 1, Opposition(name="The Éminence grise", dice=11)))
    app.open(prepared.campaign)
    app.press("C 1 1 O")
    app.write("emin")
    app.press("Down Enter Enter")
    conflict = app.game.conflict
    assert (conflict.step, conflict.darkness_dice, conflict.opposition) == ("roll", 11, "The Éminence grise")


def test_reopening_resumes_every_step_with_the_same_dice(app):
    app.open(table().set("Ana", Compassion=5)(corrections.move_token, "Cy", "Ana", DARKNESS).campaign)
    steps = set()
    for keys in ("C", "1", "1", "H 2 2 1", "2", "1 2", "3 4 6 5", "1 4 6", "1 Enter", "1", "Enter"):
        app.press(keys)
        before = (app.campaign, app.question, app.answers, app.stage.conflict.board.hands)
        app.launch()
        assert (app.campaign, app.question, app.answers, app.stage.conflict.board.hands) == before
        steps.add(app.game.conflict.step)
    assert steps == set(STEPS)


def test_a_conflict_between_pros_alone_can_be_recorded_as_read(play):
    play.press("C 1 1 P 2 3 W 0")
    assert play.answers[:3] == ["Ana", "Bo", "Back"]
    play.press("2 3 Enter 3")
    assert play.journal[-1].startswith("Bo beat Ana Tone: Focus.")


def test_spaces_between_faces_are_passed_over_and_the_app_never_rolls_over_typed_dice(play):
    play.press("C 1 1 3  1 Space 2 Space E")
    assert faces(play) == [(1, 2), ()]
    assert "Real dice are being typed" in play.why


def test_one_wrong_die_is_put_right_by_a_click_or_by_keys(play):
    play.press("C 1 2 2  1 6 4 5")
    board = play.stage.conflict.board
    play.click(board, board.faces["Ana"][1].center().toPoint())
    play.press("2")
    assert (faces(play), play.game.conflict.step) == ([(1, 2), (4, 5)], "result")
    play.press("Backspace Left Left 3")
    assert faces(play) == [(1, 2), (3, 5)]


def test_one_approach_changes_and_the_others_keep_their_dice(play):
    play.press("C 1 1 P 2 3 1  1 2 3 4  5 6  1  Backspace Esc  A 1 3  Enter")
    assert [(one.pro, one.emotion) for one in play.game.conflict.approaches] == [
        ("Ana", "Focus"),
        ("Bo", "Focus"),
    ]
    assert faces(play) == [(), (5, 6), (1,)]


def test_a_sentence_typed_too_soon_goes_to_the_words_and_answers_nothing(app):
    app.open(table().set("Ana", Compassion=8).campaign)
    app.press("C 2 1 1  6 4  Enter Enter Shift+S")
    app.write("he screams\n")
    assert (app.question, app.game.conflict.scene) == ("Ana Breaks.", "She screams")


def test_a_double_click_answers_one_question(play):
    play.press("C")
    card = play.stage.prompt.cards.buttons[0]
    play.click(card)
    QTest.mouseDClick(card, Qt.MouseButton.LeftButton)
    assert play.question == "How does Ana Compete?"


def test_dice_reach_the_stage_from_the_journal(play):
    play.press("C 1 2 2")
    play.click(play.journal_panel.list.viewport())
    play.press("1 6")
    assert faces(play) == [(1, 6), ()]
