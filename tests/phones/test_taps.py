"""Delayed and slow taps, and updates that arrive while a player is doing something, in real Chromium."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.story import joining, sessions, writing
from breakdown_desktop.rules.breakdown import approaches, going_back, roster
from breakdown_desktop.rules.mentions import mentioned
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.shell.passage_field import PassageField
from tests import photos
from tests.phones.client import Client
from tests.phones.table import BREAKDOWN, DRYH, begin_setup, phones_of, press, sample, turn_on, until
from tests.phones.test_browser import check_layout

FOR_EVER = 10**7
IGNORED = "your tap was not used"


@pytest.fixture
def mara(app, browser):
    app.open(sample(BREAKDOWN))
    turn_on(app)
    press(app, "Enter")
    return browser.seated(app, "Mara")


def place(phone, label):
    """Return the middle of a button, once it takes taps."""
    button = phone.do(lambda page: page.locator("button", has_text=label).first)
    phone.do(lambda _: button.tap(trial=True))
    box = phone.do(lambda _: button.bounding_box())
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(phone, point):
    phone.do(lambda page: page.touchscreen.tap(*point))
    return phone


def places(phone):
    tops = "cards => cards.map((card) => Math.round(card.getBoundingClientRect().top))"
    return phone.do(lambda page: page.locator(".question .card").evaluate_all(tops))


def hide(phone, hidden):
    script = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    phone.do(lambda page: page.evaluate(script, hidden))


def test_a_delayed_tap_finds_its_answer_where_it_was(app, mara):
    press(app, "Space")
    mara.sees("Who initiates").tap("Seize Narration", "Theo’s Opening").sees("Which opponent")
    imani, before = place(mara, "Imani"), places(mara)
    app.shell.live.play(in_game(bind(approaches.set_stakes, "The last bed in the ward. " * 8)))
    app.shell.live.play(bind(sessions.add_note, "The lights fail", False))
    assert places(mara.sees("The last bed").sees("The lights fail")) == before
    tap_at(mara, imani)
    assert until(lambda: app.game.conflict.seizes)[0].to == "imani"


def test_in_a_duel_the_answers_stay_put_as_the_turn_comes(app, browser):
    app.open(sample(DRYH))
    turn_on(app)
    osei, wren = browser.seated(app, "Osei"), browser.seated(app, "Wren", width=320)
    press(app, "Enter Space")
    osei.tap("I face it").sees("How much Pain?")
    press(app, "Ctrl+Right")
    app.answer("Wren")
    raising, before = place(wren.sees("You confirm after Osei"), "Raise Exhaustion"), places(wren)
    osei.tap("Raise Exhaustion", "On to Wren")
    assert places(wren.does_not_see("You confirm after")) == before
    tap_at(wren, raising)
    until(lambda: app.game.conflict.attempts[1].raised)

    wren.tap("Roll").sees("for Discipline")
    wren.tap(*"1" * wren.do(lambda page: page.locator("#dice .die").count()))
    sending = place(wren, "Send these dice")
    tap_at(wren, sending).does_not_see("for Discipline")
    assert place(wren, "Roll for me")[0] < sending[0] - 100
    tap_at(wren, sending)
    assert [roll.source for roll in app.game.conflict.rolls if roll.begun] == ["table"]


def test_a_slow_tap_or_an_early_one_never_answers_a_question_that_came_meanwhile(app, mara):
    press(app, "Space 1")
    fury = place(mara, "Fury")
    mara.do(lambda page: (page.mouse.move(*fury), page.mouse.down()))
    press(app, "Ctrl+Z")
    mara.sees("Who initiates")
    press(app, "1")
    place(mara, "Fury")
    mara.do(lambda page: page.mouse.up())
    press(app, "Ctrl+Z")
    mara.sees("Who initiates").settles_in(FOR_EVER)
    press(app, "1")
    tap_at(mara.sees("How does Mara Compete?"), fury).sees(IGNORED)
    assert app.game.conflict.approaches == ()


def test_faces_tapped_for_an_abandoned_conflict_never_come_back(app, mara):
    press(app, "Space 1 1 2")
    mara.tap("6", "6", "5", "5")
    hide(mara, True)
    until(lambda: not phones_of(app).room.connected)
    app.shell.live.play(in_game(going_back.abandon))
    press(app, "Space 1 1 2")
    hide(mara, False)
    until(lambda: phones_of(app).room.connected)
    until(lambda: mara.do(lambda page: page.locator("#dice .faces").text_content()) == "")


def test_a_name_being_composed_outlasts_another_players_arrival(app, browser):
    begin_setup(app, BREAKDOWN)
    phone = browser.phone(turn_on(app).server.link)
    phone.do(lambda page: page.get_by_label("Make a new").tap())
    keyboard = phone.do(lambda page: page.context.new_cdp_session(page))
    composing = {"text": "たろ", "selectionStart": 2, "selectionEnd": 2}
    phone.do(lambda _: keyboard.send("Input.imeSetComposition", composing))
    Client(phones_of(app)).sit(name="Ana")
    phone.sees("Ana").do(lambda _: keyboard.send("Input.insertText", {"text": "太郎"}))
    phone.holds("Make a new Pro", "太郎")


def test_a_portrait_chosen_during_a_reconnection_arrives(app, mara):
    def open_picker(page):
        with page.expect_file_chooser() as opening:
            page.get_by_text("Change the portrait").tap()
        return opening.value

    before, picker = app.campaign.picture_of("mara"), mara.tap("Profile").do(open_picker)
    hide(mara, True)
    app.shell.live.play(in_game(bind(roster.edit_profile, "mara", name="Mara Obi")))
    hide(mara, False)
    mara.holds("Name", "Mara Obi")
    mara.relay.connected = False
    photo = {"name": "me.png", "mimeType": "image/png", "buffer": photos.saved(photos.grainy(2))}
    mara.sees("Not connected").do(lambda _: picker.set_files(photo))
    mara.sees("has not reached the laptop").relay.connected = True
    until(lambda: app.campaign.picture_of("mara") != before)
    mara.does_not_see("the laptop")


def test_a_recap_stays_where_it_is_being_read(app, mara):
    mara.tap("Story").do(lambda page: page.get_by_text("Session 3").tap())
    end = mara.sees("Where we stand").do(lambda page: page.get_by_text("Where we stand"))
    mara.do(lambda _: end.evaluate("line => line.scrollIntoView({ block: 'center' })"))
    before = mara.do(lambda _: end.bounding_box()["y"])
    app.shell.live.play(bind(writing.set_title, 3, "A title so long that it takes up several lines " * 3))
    press(app, "Space 1 1")
    mara.sees("A title so long").sees("What is at stake for you?")
    assert mara.do(lambda _: end.bounding_box()["y"]) == pytest.approx(before, abs=1.5)


@pytest.mark.parametrize(("kept", "text"), [("Keep mine", "Rest"), ("Keep the laptop’s", "Duty")])
def test_a_clash_shows_both_texts_and_either_can_be_kept(app, mara, kept, text):
    mara.tap("Profile").write("Drive", "Rest")
    app.shell.live.play(in_game(bind(roster.edit_profile, "mara", drive="Duty")))
    mara.sees("the laptop changed this to:").sees("Duty").holds("Drive", "Rest")
    check_layout(mara)
    mara.tap(kept).holds("Drive", text).does_not_see("the laptop changed")
    assert app.game.pro("mara").drive == text


def test_the_winner_narrates_and_the_facilitator_edits_it_in_the_write_up(app, mara):
    press(app, "Space 1 2 1  1 4 Enter")
    mara.tap("Tell what happened").do(lambda page: page.keyboard.type("I fetch @Theo"))
    press(app, "Ctrl+Shift+W")
    title = app.focus
    check_layout(mara)
    mara.tap("Save Tell").sees("Saved").holds("Tell what happened", "I fetch Theo")
    [result] = [entry for entry in app.campaign.session.entries if entry.kind == "result"]
    assert (mentioned(result.said_by("mara", "narration")), app.focus) == (["theo"], title)
    [field] = [
        f
        for f in app.window.findChildren(PassageField)
        if "Mara’s player" in f.accessibleName() and f.isVisible()
    ]
    field.setFocus()
    app.press("End")
    app.write(" at once\n")
    mara.holds("Tell what happened", "I fetch Theo at once").sees("Changed on the laptop. You had written")
    assert app.campaign.entry(result.id).narration == ""


def test_a_game_word_explains_itself(app, mara):
    mara.do(lambda page: page.get_by_role("button", name="Overwhelming", exact=True).tap())
    mara.sees("Overwhelming: ").do(lambda page: page.locator(".boxes .edge").tap())
    mara.sees("On edge: ").does_not_see("Overwhelming: ")


def test_a_free_split_is_changed_one_box_at_a_time_and_saved_whole(app, browser):
    begin_setup(app, BREAKDOWN)
    app.shell.live.play(bind(joining.set_house, app.game.house.replace(free_split=True)))
    turn_on(app)
    ana = browser.seated(app, "Ana", new=True, width=320)
    ana.choose("Compassion", "3").sees("starts with 7 dice, not 6")
    check_layout(ana)
    ana.choose("Focus", "2").sees("Saved")
    assert [pool.dice for pool in app.game.pros[0].pools] == [3, 2, 2]
