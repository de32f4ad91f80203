import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from breakdown_desktop.campaign.model.prep import Opposition
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.rules.breakdown import corrections, rolling
from breakdown_desktop.rules.breakdown.conflict import STEPS
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.mentions import plain
from breakdown_desktop.rules.moves import bind
from tests.rules.breakdown.positions import table


@pytest.fixture
def play(app):
    app.open(table().campaign)
    return app


def faces(app):
    return [roll.faces for roll in rolling.rolls(app.game)]


def test_digits_advance_by_themselves_and_backspace_crosses_rollers(play):
    play.press("Space 1 2 3  1 2 4")
    assert faces(play) == [(1, 2), (4,)]
    play.press("Backspace Backspace 6")
    assert faces(play) == [(1, 6), ()]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("7", "cannot show 7"),
        ("= 3", "2 dice cannot make 3 hits"),
        ("= 0 2", "the highest is 4 or more"),
        ("= 2 5", "the highest is 3 or less"),
    ],
)
def test_impossible_dice_are_explained_in_place_and_change_nothing(play, keys, reason):
    *possible, impossible = keys.split()
    play.press(f"Space 1 2 2 {' '.join(possible)}")
    before = play.campaign
    play.press(impossible)
    assert reason in play.why
    assert play.campaign is before


def test_a_wrong_number_in_a_question_after_the_roll_is_not_taken_for_a_die(play):
    play.press("Space 1 2 2  1 2 3 4  Ctrl+Up 8")
    assert play.why == "8 is not one of the answers here."


def test_real_dice_hits_and_the_apps_dice_mix_in_one_conflict(play):
    play.press("Space 1 2 = 2 2 3  1 6  Ctrl+Shift+A  = 1 5")
    rolls = play.game.conflict.rolls
    assert [(roll.source, len(roll.faces), roll.told_hits) for roll in rolls] == [
        ("table", 2, None),
        ("app", 2, None),
        ("table", 0, 1),
    ]
    assert play.game.conflict.step == "result"


def test_redo_never_rerolls(play):
    play.press("Space 1 1 9 Ctrl+A")
    rolled = faces(play)
    assert [len(one) for one in rolled] == [4, 9]
    play.press("Ctrl+Z")
    assert faces(play) == [(), ()]
    play.press("Ctrl+Shift+Z")
    assert faces(play) == rolled


def test_ten_or_more_dice_and_hits_take_two_digits(play):
    play.press("Space 1 3 Ctrl+9 3 1")
    assert "31 is not one of the numbers" in play.why
    play.press("Ctrl+9 1 2 = 1 1  1 1 4")
    assert [(roll.count, roll.hits) for roll in play.game.conflict.rolls] == [(1, 1), (12, 11)]


def test_a_whole_conflict_plays_by_mouse(play):
    for label in ("Conflict", "Ana", "Focus", "1", "2", "6", "Continue"):
        play.answer(label)
    assert play.journal[-1].startswith("Ana beat Darkness, 1 hit to 0")


def test_back_keeps_the_dice_and_abandon_leaves_no_trace(play):
    play.press("Ctrl+3 3 6")
    before = play.campaign
    play.press("Space 1 2 2  1 6 4 5  Enter  Backspace Backspace Esc")
    assert play.question == "How many dice for Darkness?"
    play.press("Enter")
    assert faces(play) == [(1, 6), (4, 5)]
    play.press("Enter Enter Ctrl+Shift+Backspace")
    assert play.campaign == before


def test_undoing_the_whole_conflict_restores_every_panel(play):
    def panels():
        sheets = [dock.body.sheet for dock in play.view.sheets.values()]
        return sheets, [view.well for view in play.view.tray.wells], play.journal, play.question

    before = panels()
    play.press("Space 1 2 2  4 6 1 2  Ctrl+Up 1 3 Enter  Enter")
    after = panels()
    assert all(old != new for old, new in zip(before[:3], after[:3], strict=True))
    play.press("Ctrl+U")
    assert panels() == before
    play.press("Ctrl+Y")
    assert panels() == after


def test_a_seize_is_offered_exactly_when_it_is_allowed(play):
    offered = []
    play.press("Ctrl+3 3 6")
    for keys in ("Space", "1", "3", "1", "5 1", "Enter"):
        play.press(keys)
        offered.append("Seize Narration" in play.answers)
    assert offered == [True, True, True, True, True, False]
    play.press("Ctrl+Up")
    assert "too late to Seize" in play.why


def test_prepared_opposition_fills_darknesss_dice(app):
    prepared = table()
    prepared.apply(bind(guide_moves.add_opposition, 1, Opposition(name="The Éminence grise", dice=11)))
    app.open(prepared.campaign)
    app.press("Space 1 1")
    app.enter_field("opposition")
    app.write("emin")
    app.press("Down Enter Enter")
    conflict = app.game.conflict
    assert (conflict.step, conflict.darkness_dice, plain(conflict.opposition)) == (
        "roll",
        11,
        "The Éminence grise",
    )


def test_reopening_resumes_every_step_with_the_same_dice(app):
    app.open(table().set("Ana", Compassion=5)(corrections.move_token, "Cy", "Ana", DARKNESS).campaign)
    steps = set()
    for keys in ("Space", "1", "1", "= 2 2", "2", "1 2", "3 4 6 5", "1 4 6", "1 Enter", "1", "Enter"):
        app.press(keys)
        before = (app.campaign, app.question, app.answers, app.stage.conflict.board.hands)
        app.launch()
        assert (app.campaign, app.question, app.answers, app.stage.conflict.board.hands) == before
        steps.add(app.game.conflict.step)
    assert steps == set(STEPS)


def test_a_conflict_between_pros_alone_can_be_recorded_as_read(play):
    play.press("Space 1 1 + 2 3 Ctrl+Right 0")
    assert play.answers[:3] == ["Ana", "Bo", "Seize Narration"]
    play.press("2 3 Enter 3")
    assert play.journal[-1].startswith("Bo beat Ana Tone: Focus.")


def test_spaces_between_faces_are_passed_over_and_the_app_never_rolls_over_typed_dice(play):
    play.press("Space 1 1 3  1 Space 2 Space Ctrl+A")
    assert faces(play) == [(1, 2), ()]
    assert "Real dice are being typed" in play.why


def test_one_wrong_die_is_put_right_by_a_click_or_by_keys(play):
    play.press("Space 1 2 2  1 6 4 5")
    board = play.stage.conflict.board
    play.click(board, board.faces["Ana"][1].center().toPoint())
    play.press("2")
    assert (faces(play), play.game.conflict.step) == ([(1, 2), (4, 5)], "result")
    play.press("Backspace Left Left 3")
    assert faces(play) == [(1, 2), (3, 5)]


def test_one_approach_changes_and_the_others_keep_their_dice(play):
    play.press("Space 1 1 + 2 3 1  1 2 3 4  5 6  1  Backspace Esc  Ctrl+Left 1 3  Enter")
    assert [(one.pro, one.emotion) for one in play.game.conflict.approaches] == [
        ("Ana", "Focus"),
        ("Bo", "Focus"),
    ]
    assert faces(play) == [(), (5, 6), (1,)]


def test_a_double_click_answers_one_question(play):
    play.press("Space")
    card = play.stage.prompt.cards.buttons[0]
    play.click(card)
    QTest.mouseDClick(card, Qt.MouseButton.LeftButton)
    assert play.question == "How does Ana Compete?"


def test_dice_reach_the_stage_from_the_journal(play):
    play.press("Space 1 2 2")
    play.click(play.journal_panel.list.viewport())
    play.press("1 6")
    assert faces(play) == [(1, 6), ()]
