"""Don't Rest Your Head at the real window."""

import pytest

from breakdown_desktop.campaign.model.prep import Opposition
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.rules.dryh import corrections
from breakdown_desktop.rules.dryh.odds import RollPlan, odds
from breakdown_desktop.rules.mentions import plain
from breakdown_desktop.rules.words import percent
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.dryh.odds_table import OddsTable
from tests.journals import line
from tests.rules.dryh.playing import Play
from tests.ui.test_setup import begin


def seat(app, *args, **kwargs):
    return app.open(Play(*args, **kwargs).table.campaign)


def sheet(app, place=0):
    return list(app.view.sheets.values())[place].body.sheet


def tracks(app, place=0):
    return {track.name: track.value for track in sheet(app, place).tracks}


def hands(app):
    return {hand.pool: hand for hand in app.stage.conflict.board.hands}


def wells(app):
    return [view.well.title for view in app.view.tray.wells]


def test_from_creation_to_a_snap_and_a_crash(app, folder):
    begin(app, "Ada", title="Night", game="dryh").page.editor.texts["exhaustion_talent"].setFocus()
    app.write("Running")
    app.press("Ctrl+Enter Ctrl+Enter")
    assert (app.game.edition, app.campaign.playing) == ("rulebook", True)
    assert "Exhaustion talent: Running\nMadness talent: none yet" in sheet(app).footer

    for response in ("4", "5", ""):
        app.press("Space 1 1 3 1 Enter 1 1 1 6 4")
        assert app.question == "Ada succeeds, and Madness dominates."
        app.press(f"Enter {response}")
    assert sheet(app).status == "About to snap"
    app.press("Space 1 1 3 1 Enter 1 1 1 6 4 Enter")
    assert app.question == "Ada snaps."
    app.press("Enter")
    assert tracks(app) == {"Discipline": 2, "Exhaustion": 0, "Madness": 1, "Fight": 0, "Flight": 0}
    assert sheet(app).status == "Out of control"
    app.press("Ctrl+Right")
    assert sheet(app).status == ""

    for exhaustion in (1, 3, 5, 7):
        app.press(f"Space 1 1 2 Enter 1 1 1 {'6 ' * exhaustion} 4 Enter")
    assert app.question == "Ada crashes."
    app.press("Enter")
    assert (sheet(app).status, tracks(app)["Exhaustion"]) == ("Asleep", 8)
    assert "Conflict" not in app.answers
    app.press("Ctrl+Down 1")
    assert (sheet(app).status, tracks(app)["Exhaustion"]) == ("Recovering", 0)
    app.press("Ctrl+Down 1")
    assert sheet(app).status == ""

    played = app.campaign
    assert {"snap", "crash", "recovery"} <= {entry.kind for entry in played.session.entries}
    app.quit()
    assert read_campaign(folder / "Night.breakdown") == played


@pytest.mark.parametrize(
    ("keys", "dice", "choices"),
    [
        ("Space 1 3 Enter 1 2 6 4 4 5 Enter", 6, 0),
        ("Space 1 3 2 3 2 Enter 4 4 4 6 5 4 1 1 1 Enter 2 4", 9, 2),
    ],
)
def test_an_ordinary_roll_takes_eight_keys_and_one_for_each_die_and_choice(app, keys, dice, choices):
    seat(app)
    app.press(keys)
    assert (app.game.conflict, app.game.conflicts) == (None, 1)
    assert app.keys <= 8 + dice + choices


def test_every_step_resumes_after_closing_and_undoes_to_the_start(app):
    path = seat(app, "summary", despair=1, exhaustion=6, checked_fight=2)
    start, steps = app.game, set()

    def seen():
        return (
            app.game,
            app.question,
            app.answers,
            app.stage.conflict.board.hands if app.game.conflict else (),
        )

    keys = ("Space", "1", "+ 2", "2", "2", "3 1", "= 3", "Enter", "Enter", "4 4", "4 6 4 4 4 4 4 4 4 4 4 4")
    keys += ("4 4 4 1 1", "9 3", "8", "Enter", "2", "Enter", "Enter", "0")
    for some in keys:
        app.press(some)
        before = seen()
        steps.add(app.game.conflict and app.game.conflict.step)
        app.press("Ctrl+W")
        assert app.window.campaigns.open(path)
        app.settle()
        assert seen() == before
    assert steps == {"who", "pain", "dice", "roll", "result", "failure", "toll", None}
    end = app.game
    assert (end.character("ada").asleep, end.character("ada").discipline) == (True, 2)

    seat(app, "summary", despair=1, exhaustion=6, checked_fight=2)
    app.press(" ".join(keys))
    assert app.game == end
    app.press("Ctrl+U")
    assert (app.game, tracks(app)["Exhaustion"], wells(app)) == (start, 6, ["Hope 0", "Despair 1"])


def test_the_choice_after_dominance_resumes_and_undoes(app):
    path = seat(app)
    app.press("Space 1 1 3 1 Enter 1 1 1 6 4 Enter")
    app.launch(path)
    assert app.question == "How does Ada lose control?"
    app.press("5")
    assert tracks(app)["Flight"] == 1
    app.press("Ctrl+Z")
    assert (tracks(app)["Flight"], app.question) == (0, "How does Ada lose control?")
    app.press("Ctrl+Y")
    assert (tracks(app)["Flight"], app.game.conflict) == (1, None)


def test_coins_change_the_dice_and_the_result_in_view(app):
    seat(app, despair=2)
    app.press("Space 1 3 Enter 1 4 6 1 2 5")
    assert (app.question, hands(app)["Discipline"].ringed) == ("Ada fails, and Discipline dominates.", 6)
    app.press("9 0 1")
    assert app.question == "Ada fails, and Pain dominates."
    assert (hands(app)["Discipline"].struck, hands(app)["Pain"].ringed) == (1, 5)
    assert wells(app) == ["Hope 1", "Despair 1"]
    app.click(app.view.tray.tokens[0])
    app.press("8")
    assert app.question == "Ada succeeds, and Pain dominates."
    assert (hands(app)["Discipline"].added, hands(app)["Discipline"].total) == ((1,), "2 hits")
    app.click(app.view.tray.tokens[0])
    app.press("9")
    assert hands(app)["Pain"].added == (6,)
    app.press("Backspace Backspace Backspace")
    assert (app.question, wells(app)) == ("Ada fails, and Discipline dominates.", ["Hope 0", "Despair 2"])


def test_each_pool_has_its_colour_and_its_own_shape(app):
    seat(app)
    app.press("Space 1 2 2 3 1 Enter")
    marks = {pool: hand.mark for pool, hand in hands(app).items()}
    assert [mark.hue for mark in marks.values()] == ["white", "red", "black", "blue"]
    assert len({mark.shape for mark in marks.values()}) == 4
    assert app.question == "Discipline rolls 3 dice."


def test_only_the_summary_edition_takes_hits_and_the_highest_die(app):
    seat(app, "summary", despair=1)
    app.press("Space 1 3 Enter = 1 6 1 5 9 0 1 4")
    assert app.question == "Ada succeeds, and Pain dominates."
    assert (hands(app)["Discipline"].struck, hands(app)["Discipline"].uncovered) == (1, (4,))
    seat(app)
    app.press("Space 1 3 Enter =")
    assert "every face" in app.why
    app.press("1")
    assert hands(app)["Discipline"].roll.faces == (1,)


def test_a_named_nightmare_suggests_its_pain(app):
    porter = Opposition(name="The Porter", dice=7)
    app.open(guide_moves.add_opposition(Play().table.campaign, 1, porter).state)
    app.press("Space 1")
    app.enter_field("opposition")
    app.write("Port")
    app.press("Down Enter Enter")
    conflict = app.game.conflict
    assert (plain(conflict.opposition), conflict.pain, conflict.step) == ("The Porter", 7, "dice")


def test_the_last_snap_makes_a_nightmare_whose_sheet_leaves_the_table(app):
    seat(app, discipline=1, checked_fight=2, checked_flight=1)
    app.press("Space 1 1 3 1 Enter 1 6 4 Enter Enter")
    assert list(app.view.sheets) == ["ben", "cy"]
    app.press("Ctrl+Z")
    assert list(app.view.sheets) == ["ada", "ben", "cy"]


def test_hope_is_spent_outside_a_conflict(app):
    seat(app, hope=4, exhaustion=2, discipline=2, permanent_madness=1)
    app.click(app.view.tray.tokens[0])
    app.press("1 2")
    assert (tracks(app)["Exhaustion"], wells(app)[0]) == (1, "Hope 3")
    app.press("Ctrl+Up 1 1")
    assert (tracks(app)["Discipline"], tracks(app)["Madness"], wells(app)[0]) == (3, 0, "Hope 0")


def test_coins_are_corrected_by_keys_or_from_an_empty_well(app):
    seat(app)
    app.press("Ctrl+Shift+C 8 Ctrl+9 2 5")
    app.click(app.view.tray.wells[1])
    app.press("Ctrl+Left 9 3")
    assert wells(app) == ["Hope 25", "Despair 3"]
    assert "Corrected Despair 0 → 3" in app.journal


def test_every_number_on_a_sheet_is_corrected_by_keys(app):
    seat(app)
    app.press("Ctrl+1 1 2  Ctrl+1 2 9  Ctrl+1 3 1  Ctrl+1 5 / 2  Ctrl+1 4 1  Ctrl+1 5 2")
    assert tracks(app) == {"Discipline": 2, "Exhaustion": 9, "Madness": 1, "Fight": 1, "Flight": 2}
    before = app.game
    app.press("Ctrl+1 1 / 2")
    assert app.game == before


def test_asking_for_hope_with_none_says_so_and_keeps_the_result_in_view(app):
    seat(app)
    app.press("Space 1 1 Enter")
    app.press("1 1 1 4 Ctrl+Up")
    assert app.question == "Ada succeeds, and Pain dominates."
    assert app.why.startswith("There is no Hope to spend.")


def test_the_dice_step_has_a_button_for_the_odds(app):
    seat(app)
    app.press("Space 1 1")
    app.answer("Odds")
    assert app.stage.findChild(OddsTable).isVisible()


@pytest.mark.parametrize("asleep", [(), ("ada", "cy")])
def test_the_same_keys_set_the_same_pain_whoever_is_awake(app, asleep):
    play = Play()
    for who in asleep:
        play.move(corrections.correct, who, asleep=True)
    app.open(play.table.campaign)
    app.press("Space 2 3")
    assert (app.game.conflict.facing, app.game.conflict.pain) == (("ben",), 3)


def test_each_number_of_pain_shows_the_chance_to_succeed(app):
    seat(app, exhaustion=2)
    app.press("Space 1")
    chances = [percent(odds(RollPlan("rulebook", 3, 0, 2, pain)).success) for pain in range(1, 10)]
    assert [button.spec.effect for button in app.stage.prompt.numerals.buttons] == [*chances, ""]


def test_a_conflict_that_the_app_rolls_takes_six_clicks(app, monkeypatch):
    monkeypatch.setattr(
        "breakdown_desktop.views.stage.state.roll_dice", lambda count: (1, 2, 6) if count == 3 else (4,)
    )
    seat(app)
    for label in ("Conflict", "Ada", "1", "Roll", "App rolls", "Continue"):
        app.answer(label)
    assert (app.game.conflict, app.game.conflicts) == (None, 1)


def test_a_response_counts_one_way_and_only_responses_offer_a_limit(app):
    seat(app, checked_fight=1)
    assert [(one.note, one.value) for one in sheet(app).tracks[3:]] == [("1 used", 1), ("0 used", 0)]
    assert [one.name for one in sheet(app).tracks if not one.fixed] == ["Fight", "Flight"]
    assert line(app.campaign, app.campaign.session.entries[0]).figures == "Responses: 2 Fight, 1 Flight."
