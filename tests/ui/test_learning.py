"""What a newcomer is given: the practice, the game's words, and how to play."""

import random
import re

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QTextBrowser, QToolTip

from breakdown_desktop.reference.texts import tables
from breakdown_desktop.ui.play.coach import Coach
from breakdown_desktop.ui.reference.how_to_play import HowToPlay
from breakdown_desktop.ui.setup.setup import Setup
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.ui.test_setup import use

GAMES = ("breakdown", "dryh")


def practise(app, game):
    app.click(app.window.page.practices[GAMES.index(game)])
    return app.window.findChild(Coach)


def follow_advice(app, coach, until="note"):
    """Click the one filled answer at each step, and return the steps."""
    steps = []
    while coach.tip.step != until and len(steps) < 30:
        steps.append(coach.tip.step)
        assert coach.tip.text in coach.advice.text() and "THE DICE ARE ARRANGED" in coach.advice.text()
        [advised] = [b for b in app.stage.answers if b.spec.preselected or b.spec.filled]
        app.click(advised)
    return steps


@pytest.mark.parametrize(
    ("game", "moments"), [("breakdown", {"seize", "result", "relief", "snap"}), ("dryh", {"result", "snap"})]
)
def test_the_practice_teaches_each_step_and_ends_by_offering_a_campaign(app, folder, game, moments):
    coach = practise(app, game)
    steps = follow_advice(app, coach)
    assert [*steps, "note", "done", "astray"] == [tip["step"] for tip in tables(game, "practice")]
    assert moments <= {entry.kind for entry in app.campaign.session.entries}
    app.note("Theo is brittle")
    assert (coach.tip.step, "Theo is brittle" in app.journal[-1]) == ("done", True)
    app.click(coach.begin_own)
    assert (app.window.page.kind, app.shell) == (game, None)
    assert (list(folder.iterdir()), app.window.preferences.recent()) == ([], ())


def test_the_arranged_dice_have_mara_lose_in_her_own_tone(app):
    follow_advice(app, practise(app, "breakdown"), until="result")
    assert app.question == "Darkness wins, in a Tone of Compassion."


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_any_answer_may_be_given_and_the_practice_left_at_any_step(app, game, seed):
    coach, chance = practise(app, game), random.Random(seed)
    for _ in range(25):
        choices = app.stage.controller.view.prompt.choices
        assert coach.tip.choice in ("", *(choice.id for choice in choices))
        playing = [b for b in app.stage.answers if not re.search("cene|Reword|Close session", b.spec.label)]
        app.click(chance.choice(playing))
    app.click(coach.leave)
    assert app.window.page.new.isVisible()
    assert practise(app, game).tip.step == "begin"


def test_help_leads_to_how_to_play_and_the_practice_with_no_campaign_open(app):
    app.menu("Help", "How to play")
    dialog = app.dialog(HowToPlay)
    shown = " ".join(page.toPlainText() for page in dialog.findChildren(QTextBrowser) if page.isVisible())
    assert "How does a Conflict go?" in shown and "Whoever runs the game" in shown
    dialog.tabs.setCurrentIndex(1)
    app.click(dialog.practise)
    assert (app.game.kind, app.window.findChild(Coach).tip.step) == ("dryh", "begin")


def test_the_practice_never_takes_the_place_of_an_open_campaign(app):
    app.open(table().campaign)
    app.menu("Help", "How to play")
    assert not app.dialog(HowToPlay).practise.isVisible()


@pytest.fixture
def told(monkeypatch):
    """Each explanation that is shown."""
    shown = []
    monkeypatch.setattr(QToolTip, "showText", lambda _, text, *more: shown.append(text))
    return shown


def point_at(widget, at):
    window = widget.window()
    QTest.mouseMove(window.windowHandle(), widget.mapTo(window, at))


def hover(widget, at):
    point_at(widget, at)
    QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, at, widget.mapToGlobal(at)))


def explained_along(prose, told):
    for x in range(0, prose.width(), 6):
        hover(prose, QPoint(x, prose.height() // 2))
    return list(dict.fromkeys(text.split("<b>")[1].split("</b>")[0] for text in told))


def test_each_game_word_of_a_result_explains_itself(app, told):
    follow_advice(app, practise(app, "breakdown"), until="result")
    assert explained_along(app.stage.prompt.question, told) == ["Darkness", "Tone", "Compassion"]
    seize = next(button for button in app.stage.answers if button.spec.label == "Seize Narration")
    hover(seize, seize.rect().center())
    assert "whatever the dice say" in told[-1]


def test_the_other_game_has_its_own_words(app, told):
    follow_advice(app, practise(app, "dryh"), until="failing")
    assert explained_along(app.stage.prompt.question, told) == ["Madness", "Dominant"]


@pytest.mark.parametrize(
    ("game", "track", "name", "mark"),
    [("breakdown", 0, "<b>Pool", "<b>On edge"), ("dryh", 1, "<b>Exhaustion", "<b>Crash")],
)
def test_a_sheet_explains_its_rows_and_the_mark_at_six_and_changes_nothing(
    app, told, game, track, name, mark
):
    app.open(before := table().campaign if game == "breakdown" else Play().table.campaign)
    body = next(iter(app.view.sheets.values())).body
    place = body.places()[track]
    point_at(body, place.name.center().toPoint())
    app.click(body, place.name.center().toPoint())
    assert name in told[-1]
    hover(body, place.boxes[-1].center().toPoint())
    assert mark in told[-1]
    assert (app.campaign, app.window.findChildren(QDialog)) == (before, [])


@pytest.mark.parametrize("game", GAMES)
def test_a_first_evening_is_played_by_mouse_alone(app, game):
    coach = practise(app, game)
    follow_advice(app, coach)
    app.click(coach.begin_own)
    app.write("Night Shift")
    use(app, "Next")
    use(app, "Next")
    for name in ("Ana", "Bo", "Cy"):
        app.write(name)
        use(app, "Add")
    while not app.campaign.playing:
        app.click(app.window.findChild(Setup).next)
    app.send("The ward", f"New {app.game.terms.scene}")
    for number in range(3):
        app.answer("Conflict")
        app.send(f"Prize {number}", "Stakes")
        while app.game.conflict:
            marked = [
                b for b in app.stage.answers if b.spec.preselected or b.spec.label in ("App rolls", "4")
            ]
            app.click((marked or app.stage.prompt.cards.buttons)[-1 if marked else number % 2])
    app.answer(f"End the {app.game.terms.scene}")
    app.answer("Close session 1")
    app.answer("Copy the recap")
    assert all(f"Prize {number}" in QApplication.clipboard().text() for number in range(3))
