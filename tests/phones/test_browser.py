"""Real Chromium, as several phones beside the real window."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.breakdown.pros import WHY_GIVEN
from breakdown_desktop.rules.dryh import coins
from breakdown_desktop.rules.dryh.corrections import correct_coins
from breakdown_desktop.rules.moves import bind
from tests import photos
from tests.phones.planting import MARKUP, SECRET, planted
from tests.phones.table import (
    BREAKDOWN,
    DRYH,
    SAMPLES,
    begin_setup,
    click,
    press,
    sample,
    turn_on,
    until,
)

_SMALL_OR_NAMELESS = """() => [...document.querySelectorAll(
  "button, input, textarea, select, summary, .picker")]
  .filter((control) => control.checkVisibility() && control.type !== "file")
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    const named = control.ariaLabel || control.labels?.length || control.innerText;
    return Math.min(width, height) < 43.5 || !named;
  })
  .map((control) => control.outerHTML)"""


def check_layout(phone):
    """Check that nothing is wider than the phone, and that every control is large and has a name."""
    width = phone.do(lambda page: page.viewport_size["width"])
    assert phone.do(lambda page: page.evaluate("document.documentElement.scrollWidth")) == width
    assert phone.do(lambda page: page.evaluate(_SMALL_OR_NAMELESS)) == []


@pytest.mark.parametrize(
    ("game", "field", "choice", "option"),
    [(BREAKDOWN, "Drive", "Overwhelming", "Fury"), (DRYH, "Goal", "Responses", "0 Fight, 3 Flight")],
)
def test_players_make_their_characters_at_once_and_play_them(app, browser, game, field, choice, option):
    setup = begin_setup(app, game)
    turn_on(app)
    ana = browser.seated(app, "Ana", new=True)
    ben = browser.seated(app, "Ben", new=True, width=320, scheme="light")
    ana.write(field, "To be missed")
    ben.write(field, "To get home").tap(f"Save {field}").choose(choice, option)
    ben.send_photo(photos.saved(photos.grainy(2)))
    setup.turn_to("Ready")
    ana.holds(field, "To be missed").tap(f"Save {field}").sees("Saved")
    check_layout(ben)
    app.press("Ctrl+Enter")

    written = [(member.name, dict(member.profile)[field]) for member in app.game.cast()]
    assert written == [("Ana", "To be missed"), ("Ben", "To get home")]
    second = app.game.cast()[1]
    assert app.campaign.picture_of(second.id)
    assert second.pools[0][0] == "Fury" if game == BREAKDOWN else app.game.character(second.id).fight == 0
    press(app, "Space")
    ben.tap("I ")
    until(lambda: second.id in app.game.conflict.involved)


def test_three_pros_play_a_helped_conflict_and_a_seize_in_four_keys(app, browser):
    app.open(sample(BREAKDOWN))
    turn_on(app)
    mara, imani = browser.seated(app, "Mara"), browser.seated(app, "Imani")
    theo = browser.seated(app, "Theo", width=320, scheme="light")
    assert mara.do(lambda page: page.evaluate("isSecureContext")) is False
    imani.relay.lag = 0.2  # The test must not depend on how quick a phone is.
    imani.tap("Time passes", "Focus", "One die fewer")
    assert app.game.pro("imani").pool("Focus").dice == 5
    press(app, "Enter")
    app.keys = 0

    press(app, "Space")
    mara.tap("I initiate").sees("Its Tone would put you on edge.")
    imani.tap("Compete", "Fury")
    theo.tap("Help Imani")
    mara.tap("Focus")
    theo.sees("Focus · Competing").tap("Fury").sees("Helping Imani")
    press(app, "1")
    theo.sees("Roll 3 dice").tap("1", "5", "Erase", "2")
    check_layout(theo)
    mara.roll("46")
    theo.tap("3", "Send these dice")
    imani.roll("14").sees("Darkness rolls.")
    press(app, "4")  # One key, as "Ctrl+Shift+A" would be, with a result that is known.
    mara.sees("Imani wins.").tap("Seize Narration", "Theo’s Opening").write(WHY_GIVEN, "She owed it")
    mara.tap("Imani").sees("Mara wins.")
    theo.sees("Mara Seized Narration").sees("Theo is compromised.")
    imani.sees("Theo’s: She owed it")
    press(app, "Enter")
    imani.tap("Lower Fury")
    theo.sees("Fury 5 → 4")
    check_layout(theo)
    theo.tap("Lower Fury").does_not_see("Theo chooses")

    assert (app.game.conflict, app.keys) == (None, 4)
    used = {"mara": "Focus", "theo": "Fury", "imani": "Fury"}
    assert [app.game.pro(pro).pool(emotion).dice for pro, emotion in used.items()] == [3, 4, 1]
    assert app.game.held("imani") == ("theo", "imani", "joss")
    press(app, "Ctrl+U")
    mara.sees("Seize Narration")
    assert app.game.held("mara") == ("mara", "theo")


def test_a_helped_conflict_in_the_other_game(app, browser):
    app.open(sample(DRYH))
    turn_on(app)
    osei, wren = browser.seated(app, "Osei", width=320), browser.seated(app, "Wren", scheme="light")
    press(app, "Enter Space")
    osei.tap("I face it").sees("How much Pain?")
    press(app, "2")
    wren.tap("Help Osei").sees("Helping Osei")
    osei.tap("Add Madness", "1").sees("1 Madness")
    check_layout(osei)
    osei.tap("Roll").roll("166").roll("4").roll("4444")
    wren.tap("Roll for me").sees("GM rolls.")
    press(app, "4 4")
    osei.sees("Discipline dominates").tap("Spend Hope").sees("Hope 0")
    check_layout(osei)
    press(app, "Enter")
    osei.sees("What does Osei get back?")
    osei.do(lambda page: page.locator(".question .card", has_text="Exhaustion").first.tap())
    until(lambda: app.game.character("osei").exhaustion == 3)
    wren.sees("Hope 0")


@pytest.mark.parametrize("game", SAMPLES)
def test_a_pause_a_sleep_and_a_restart(app, browser, game):
    path = app.open(sample(game))
    turn_on(app)
    one, two = app.game.cast()[:2]
    first, second = browser.seated(app, one.short), browser.seated(app, two.short, width=320)
    label, _ = two.profile[1]

    second.tap("Pause").sees("Paused")
    first.sees("Paused").write("New no-go topic", "<b>Spiders</b>").tap("Add")
    second.sees("<b>Spiders</b>")
    check_layout(second)
    assert (app.shell.modes.paused, "<b>Spiders</b>" in app.campaign.no_go) == (True, True)
    press(app, "F2")
    second.does_not_see("Paused")

    # Asleep, a phone's stream goes silent without an error.
    first.relay.era += 1
    press(app, "Enter Space")
    second.sees("Who")
    first.does_not_see("Who").do(
        lambda page: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    )
    first.sees("Who")

    second.tap("Profile").write(label, "Half a thought")
    second.do(lambda page: page.reload())
    second.tap("Profile")
    until(lambda: app.game.cast()[1].profile[1][1] == "Half a thought")
    app.launch(path)
    second.sees("Not connected").write(label, "Written while the laptop was away").tap("Save")
    second.sees("Kept on this phone")
    check_layout(second)
    first.tap("Pause").sees("Play has not paused")
    app.press("Ctrl+Shift+I")
    second.sees("Saved").does_not_see("Not connected").sees("Your turn")
    assert app.game.cast()[1].profile[1][1] == "Written while the laptop was away"
    first.does_not_see("Not connected").tap("I ")
    until(lambda: one.id in app.game.conflict.involved)

    app.press("Ctrl+Shift+I")
    click(app, app.window, "Change the code")
    first.sees("The code has changed").tap("Pause").sees("Play has not paused")
    first.does_not_see("Scan the code")


def test_every_page_shows_text_as_text_and_fits_a_small_phone(app, browser):
    app.open(planted(BREAKDOWN)[0])
    turn_on(app)
    mara = browser.seated(app, "Mara", width=320).sees(MARKUP)
    mine = app.campaign.picture_of("mara")
    mara.tap("Profile").send_photo(photos.saved(photos.grainy(1, 900)))
    until(lambda: app.campaign.picture_of("mara") != mine)
    mara.write("Name", f"{MARKUP}{'m' * 80}").write("Drive", f"\n{MARKUP}\n  </textarea>").tap("Save Drive")
    until(lambda: app.game.pro("mara").drive.endswith("</textarea>"))
    mara.do(lambda page: page.reload())
    mara.tap("Profile").holds("Drive", f"\n{MARKUP}\n  </textarea>").sees("Change the portrait")
    check_layout(mara)
    mara.tap("Story").sees(f"Bea {MARKUP}").do(lambda page: page.get_by_text("Session 3").tap())
    mara.sees("Where we stand")
    check_layout(mara)
    app.shell.modes.set_shown("met")
    mara.tap("Sheet").sees(f"Bea {MARKUP}")
    check_layout(mara)
    mara.tap("Story")
    press(app, "Enter Space 1")
    mara.tap("Your turn", "How does a Conflict go?").sees("picks an Approach").does_not_see("first session")
    check_layout(mara)
    assert mara.do(lambda page: page.locator("b, img[src=x]").count()) == 0
    assert SECRET.encode() not in mara.relay.received


def test_a_seize_that_comes_too_late_and_a_retirement(app, browser):
    app.open(sample(BREAKDOWN))
    turn_on(app)
    mara = browser.seated(app, "Mara")
    press(app, "Enter Space 1")
    mara.tap("Fury").sees("Competing")
    press(app, "1 6 1")
    mara.sees("Darkness wins.").tap("Seize Narration", "Theo’s Opening").write(WHY_GIVEN, "She owed it")
    press(app, "Enter")
    mara.sees("Too late").does_not_see("Which opponent")
    press(app, "Ctrl+Z")
    mara.does_not_see("Too late").tap("Seize Narration", "Theo’s Opening").holds(WHY_GIVEN, "She owed it")

    press(app, "Ctrl+Shift+Backspace")
    app.shell.live.play(in_game(bind(roster.retire, "mara")))
    mara.sees("Mara has Retired.").sees("Who do you play?")
    check_layout(mara)
    mara.tap("Story").sees("Session 1").does_not_see("has Retired").tap("Pause").sees("Paused")
    assert app.shell.modes.paused


def test_the_other_games_result_is_said_once_and_its_sheet_is_whole(app, browser):
    app.open(sample(DRYH))
    turn_on(app)
    osei = browser.seated(app, "Osei", width=320).sees("YOUR SHEET").sees("Madness talent:")
    app.shell.live.play(in_game(bind(correct_coins, hope=1, despair=1)))
    press(app, "Enter Space")
    osei.tap("I face it").sees("How much Pain?")
    press(app, "2")
    osei.tap("Roll").roll("466").roll("4444").sees("GM rolls.")
    press(app, "1 1")
    app.shell.live.play(in_game(bind(coins.add_six, "Discipline", "osei")))
    text = osei.sees("added by a coin").do(lambda page: page.inner_text("main"))
    assert (text.count("Osei fails"), text.count("against Pain’s")) == (1, 1)
    total = osei.do(lambda page: page.get_by_text("Dominates · ").bounding_box())
    assert total["height"] < 25
    press(app, "Enter")
    text = osei.sees("What does failing cost").do(lambda page: page.inner_text("main"))
    assert text.count("Osei fails") == 1
    check_layout(osei)
    osei.tap("Profile").write("Goal", "A long way home. " * 30)
    hidden = "box => box.scrollHeight - box.clientHeight"
    assert osei.do(lambda page: page.get_by_role("textbox", name="Goal").evaluate(hidden)) == 0


def test_dice_that_are_tapped_but_not_sent_show_on_the_laptop_and_can_come_too_late(app, browser):
    app.open(sample(BREAKDOWN))
    turn_on(app)
    mara, toolbar = browser.seated(app, "Mara"), app.shell.toolbar
    press(app, "Enter Space 1")
    mara.tap("Fury").sees("Competing")
    press(app, "1")
    for tap, said in (("4", "Mara is rolling…"), ("Erase", ""), ("5", "Mara is rolling…")):
        mara.tap(tap)
        until(lambda said=said: toolbar.status == said)
    press(app, "1")
    mara.sees("Too late: play moved on while you were rolling. The dice that you tapped were not used.")
    assert (toolbar.status, app.toast) == ("", "Play moved on while Mara was rolling by phone.")
    press(app, "Ctrl+Z")
    mara.does_not_see("Too late").tap("Send these dice").sees("Darkness rolls").does_not_see("Too late")
    assert toolbar.status == ""
