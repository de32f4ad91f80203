"""A tap never takes the facilitator's keyboard, their typing, or the meaning of a key on its way."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.rules.breakdown import corrections
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.phones import key_guard
from tests.phones.client import Client
from tests.phones.table import BREAKDOWN, press, sample, turn_on, until, wait_for_guards
from tests.ui.prep.preparer import user  # noqa: F401
from tests.ui.test_drafts import fields_in_view
from tests.ui.tour import SCREENS, Screen


@pytest.fixture
def phones(app):
    app.open(sample(BREAKDOWN))
    app.press("Enter")
    return turn_on(app)


@pytest.fixture
def mara(phones):
    return Client(phones).sit("mara")


@pytest.fixture
def theo(phones):
    return Client(phones).sit("theo")


@pytest.fixture
def no_time_passes(monkeypatch):
    """Every key after a tap counts as already on its way, however busy the machine is."""
    monkeypatch.setattr(key_guard, "GUARD_MS", 10**7)


def test_a_key_or_click_on_its_way_does_not_answer_the_next_question(app, mara, no_time_passes):
    app.press("Space 1")
    mara.tap("Fury")
    app.press("1")
    app.answer("2")
    assert (app.question, app.game.conflict.darkness_dice) == ("How many dice for Darkness?", None)
    assert app.toast == "Mara had just answered by phone, so that was ignored."
    app.press("F2")
    assert app.shell.modes.paused


def test_a_row_of_faces_meant_for_one_roller_never_lands_on_the_next(app, mara, no_time_passes):
    app.press("Space 1 1 3")
    mara.roll("11166")
    app.press("1 1 1 6 6 Ctrl+A")
    assert [roll.faces for roll in app.game.conflict.rolls] == [(1, 1, 1, 6, 6), ()]


def test_a_moment_later_the_keys_work_again(app, mara):
    app.press("Space 1")
    mara.tap("Fury")
    press(app, "2")
    assert app.game.conflict.darkness_dice == 2


def test_a_tap_that_leaves_the_question_standing_stops_no_key(app, theo, no_time_passes):
    app.press("Space 1 1")
    theo.tap("Compete", "Fury")
    app.press("3 1 2")
    theo.roll("44444")
    app.press("3 4")
    assert [roll.faces for roll in app.game.conflict.rolls] == [(1, 2, 3, 4), (4,) * 5, ()]


def test_the_facilitators_own_questions_outlast_other_players_taps(app, mara, theo, no_time_passes):
    app.press("Ctrl+Down 3")
    asked = app.question
    assert theo.send("write", field="drive", text="Rest", was=app.game.pro("theo").drive).status == 200
    theo.tap("Relief", "Fury", "Play a Scene")
    assert app.question == asked == "Which Pool does Imani ease?"
    app.press("Enter 0")
    assert app.game.pro("imani").pool("Focus").dice == 5


def test_a_question_that_its_player_has_answered_leaves_the_stage(app, mara, no_time_passes):
    app.press("Ctrl+Down 1 Enter")
    mara.tap("Relief", "Compassion", "Play a Scene")
    app.press("0")
    assert app.game.pro("mara").pool("Compassion").dice == 4


def test_half_a_number_outlasts_a_tap(app, theo, no_time_passes):
    app.press("Space 1 1 Ctrl+9 1")
    theo.tap("Compete", "Fury")
    app.press("2")
    assert app.game.conflict.darkness_dice == 12


def test_a_roll_that_the_facilitator_had_only_chosen_is_not_typed_over(app, theo):
    app.press("Space 1 1")
    theo.tap("Compete", "Fury")
    app.press("3 Down")
    theo.roll("44444")
    press(app, "1")
    assert [roll.faces for roll in app.game.conflict.rolls] == [(1,), (4,) * 5, ()]


def test_typing_goes_on_through_taps_and_requests(app, phones, mara, no_time_passes):
    app.press("Space 1")
    app.enter_field("stakes")
    app.write("The last")
    field = app.focus
    mara.tap("Fury")
    Client(phones).ask_for("joss")
    app.write(" bed")
    assert app.focus is field
    app.press("Enter")
    assert (app.game.conflict.stakes, app.game.conflict.pros) == ("The last bed", ("mara",))


def test_a_tap_that_would_take_the_field_away_waits_until_the_words_are_written(app, mara):
    app.press("Ctrl+Shift+N")
    app.write("The scrub")
    mara.tap("Seize Narration", "Theo’s Opening", "Joss")
    assert "Your answer is in" in mara.get().text
    assert app.window.banner.notices["phones_waiting"].startswith("Mara Okafor answered by phone.")
    app.write(" room")
    app.press("Ctrl+Enter")
    until(lambda: app.game.conflict)
    assert "The scrub room" in app.campaign.session.scene.model_dump_json()
    until(lambda: not app.window.banner.notices)


def test_a_tap_that_ends_a_conflict_leaves_the_keyboard_in_prep(app, mara, theo):
    app.shell.live.play(in_game(bind(corrections.set_dice, "imani", "Focus", 5)))
    app.press("Space 1 1")
    app.enter_field("stakes")
    app.write("The last bed\n")
    theo.tap("Compete", "Compassion")
    mara.tap("Change your Approach", "Fury")
    press(app, "1  4  1 6  4 Enter Ctrl+G")
    field = fields_in_view(app)[0]
    field.setFocus()
    mara.tap("Lower Fury")
    app.settle()
    assert app.focus is field
    app.shell.show_table()
    until(lambda: not app.game.conflict)


def test_the_rest_of_a_sentence_neither_resumes_nor_rewinds_a_pause(app, mara, no_time_passes):
    app.press("Space 1 1")
    app.enter_field("stakes")
    app.write("The")
    assert mara.send("pause").status == 204
    app.write(" wizard\n")
    assert (app.shell.modes.paused, app.game.conflict.pros) == (True, ("mara",))


@pytest.mark.parametrize(
    ("before", "after"), [("nell is ly", "ing about 2 logs"), ("", "nell is lying about 2 logs")]
)
def test_a_note_that_a_pause_interrupts_is_kept_whole(app, mara, before, after):
    app.write(before)
    assert mara.send("pause").status == 204
    app.write(after)
    app.shell.modes.set_paused(False)
    app.press("Enter")
    note = app.campaign.session.entries[-1]
    assert (note.text, note.private) == ("nell is lying about 2 logs", True)


@pytest.mark.parametrize(("before", "after"), [("nell is", " lying\n"), ("", "nell is lying\n")])
def test_a_sentence_goes_on_into_a_pause_however_long_its_writer_thinks(
    app, mara, monkeypatch, before, after
):
    monkeypatch.setattr(key_guard, "GUARD_MS", 0)
    app.write(before)
    assert mara.send("pause").status == 204
    wait_for_guards(app)
    app.write(after)
    assert app.shell.modes.paused
    app.press("F2 Enter")
    assert app.campaign.session.entries[-1].text == "nell is lying"


def test_the_rest_of_the_stakes_waits_in_their_field_through_a_pause(app, mara):
    app.press("Space 1 1")
    app.enter_field("stakes")
    app.write("The")
    assert mara.send("pause").status == 204
    app.write(" wizard")
    assert app.game.conflict.stakes == ""
    app.shell.modes.set_paused(False)
    app.settle()
    assert app.focus.text() == "The wizard"


def test_answers_that_a_pause_interrupts_start_no_note(app, mara, no_time_passes):
    app.press("Space 1 1")
    assert mara.send("pause").status == 204
    app.write("4 5")
    app.shell.modes.set_paused(False)
    app.settle()
    assert app.keyboard.text() == ""


@pytest.mark.parametrize("name", [name for name, screen in SCREENS.items() if isinstance(screen, Screen)])
def test_typing_on_any_screen_goes_on_through_a_players_moves(user, name):  # noqa: F811
    screen = SCREENS[name]
    screen.begin(user)
    member = user.game.cast()[-1]
    phone = Client(turn_on(user)).sit(member.id)
    field = list(filter(screen.wants, fields_in_view(user)))[-1]
    field.setFocus()
    user.write("qa")
    assert phone.send("write", field="player", text="Sam", was=member.player).status == 200
    assert phone.send("topic", topic="Spiders").status == 204
    if user.game.kind == "breakdown" and user.campaign.in_free_play:
        phone.tap("Relief", "Fury", "Play a Scene")
    if user.game.kind == "breakdown" and user.campaign.playing and "Seize Narration" in phone.get().text:
        phone.tap("Seize Narration", "Theo’s Opening", "Imani")
    user.write("bz")
    assert (field.hasFocus(), field.isVisible(), "qabz" in field.text()) == (True, True, True)


def test_the_laptop_says_who_is_choosing_and_who_was_too_late(app, mara, theo):
    toolbar = app.shell.toolbar
    app.press("Space 1 1")
    app.settle()
    before = (app.shell.stage_widget.geometry(), toolbar.undo.geometry())
    theo.tap("Help Mara")
    until(lambda: toolbar.status == "Theo is joining in…")
    app.settle()
    assert toolbar.title.text() == toolbar.status
    assert (app.shell.stage_widget.geometry(), toolbar.undo.geometry()) == before
    mara.tap("Seize Narration")
    until(lambda: toolbar.status == "Mara and Theo are choosing…")
    press(app, "2")
    until(lambda: toolbar.status == "Mara is Seizing…")
    assert app.toast == "Play moved on while Theo was joining in by phone."
    assert "Too late" in theo.get().text
    mara.phones.turn_off()
    assert toolbar.status == ""
