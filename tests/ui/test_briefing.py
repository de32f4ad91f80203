"""The stage between conflicts is the facilitator's screen."""

import pytest

from breakdown_desktop.campaign.model.prep import Opposition, PreparedScene, Thread
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.breakdown.odds import duel
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.breakdown.odds_darkness import ConflictChart
from tests.rules.breakdown.positions import table
from tests.ui.prep.preparer import sample


@pytest.fixture
def play(app):
    played = table()(roster.edit_profile, "Ana", problem="Debt", caring="Her dog")
    for move in (
        bind(guide_moves.write_hook, 1, "Ana", "The bailiff calls"),
        bind(guide_moves.add_scene, 1, PreparedScene(id="a", where="The chapel", who=("Bo",))),
        bind(guide_moves.add_scene, 1, PreparedScene(id="b", where="The roof", played=True)),
        bind(guide_moves.add_thread, 1, Thread(id="c", text="Who altered the chart?")),
        bind(guide_moves.add_thread, 1, Thread(id="d", text="Settled", closed=True)),
        bind(guide_moves.add_opposition, 1, Opposition(name="A rumour")),
        bind(guide_moves.add_opposition, 1, Opposition(name="The board", dice=6)),
    ):
        played.apply(move)
    app.open(played.campaign)
    return app


def drawn(app):
    app.stage.scene.grab()
    return [text for _, text, _ in app.stage.scene.regions]


def test_free_narration_shows_everybody_and_the_prep(play):
    ana = "Problem: Debt\nCaring: Her dog\nTonight: The bailiff calls"
    assert drawn(play) == [ana, "", "", "The chapel", "Who altered the chart?"]


def test_a_scene_shows_those_in_it_and_who_has_waited_longest(play):
    for who in ("Bo", "Ana"):
        play.shell.live.play(bind(sessions.frame_scene, "Somewhere", [who], ""))
    briefing = play.stage.scene.briefing
    assert [reminder.token.name for reminder in briefing.reminders] == ["Ana"]
    assert [(item.text, item.note) for item in briefing.columns[-1].items] == [
        ("Cy", "no Scene yet tonight"),
        ("Bo", "1 Scene ago"),
    ]


def test_a_prepared_scene_is_framed_by_a_click_or_by_its_key(play):
    drawn(play)
    box = next(box for box, text, _ in play.stage.scene.regions if text == "The chapel")
    play.click(play.stage.scene, box.center().toPoint())
    assert play.campaign.session.scene.where == "The chapel"
    assert "The chapel" not in drawn(play)
    play.press("Ctrl+Z G Enter")
    assert play.campaign.session.scene.where == "The chapel"


def test_hiding_leaves_only_what_is_public(play):
    play.press("V")
    assert drawn(play) == ["Problem: Debt\nCaring: Her dog", "", ""]
    play.press("C 1 1")
    assert not play.stage.prompt.presets.buttons


def test_dont_rest_your_head_has_its_own_reminders(app):
    app.open(sample("dont-rest-your-head"))
    app.press("Enter")
    assert all(text.startswith("Why awake: ") and "\nGoal: " in text for text in drawn(app)[:2])


def test_rated_opposition_is_offered_as_buttons(play):
    play.press("C 1 1")
    assert [button.spec.label for button in play.stage.prompt.presets.buttons] == ["The board (6)"]
    play.answer("The board (6)")
    play.press("Enter")
    assert (play.game.conflict.opposition, play.question) == ("The board", "Ana rolls 4 dice.")
    assert play.game.conflict.darkness_dice == 6


def test_after_a_seize_the_chart_gives_the_tones_odds(play):
    play.press("C 1 1 S 1 1 D")
    chart = play.stage.findChild(ConflictChart)
    assert (chart.bars.isVisible(), chart.tones.isVisible()) == (False, True)
    odds = duel(4, 3)
    assert [chance.alone for chance in chart.tones.outlooks[3].tones] == [odds.tone_pro, odds.tone_darkness]


@pytest.mark.parametrize("count", [5, 6])
def test_on_narrow_sheets_no_label_touches_the_dice(app, count):
    app.open(table(count).campaign)
    for dock in app.view.sheets.values():
        places = dock.body.places()
        labels = [box for place in places for box in (place.name, place.note) if box]
        dice = [box.adjusted(-2, -2, 2, 2) for place in places for box in place.boxes]
        assert not any(label.intersects(die) for label in labels for die in dice)


def test_the_stage_offers_to_add_someone_new(app):
    app.open(table(2).campaign)
    app.answer("Someone new")
    app.write("Tunde\n")
    assert [person.name for person in app.campaign.people] == ["Tunde"]
