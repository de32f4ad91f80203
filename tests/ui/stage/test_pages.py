"""The Scene is the page, and a conflict has one focus."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QLabel

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.model.prep import Opposition, PreparedScene
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import writing
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.breakdown.odds import duel
from breakdown_desktop.rules.mentions import mention, plain
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.rules.words import percent
from breakdown_desktop.ui.breakdown.odds_darkness import ConflictChart
from breakdown_desktop.ui.widgets import theme
from breakdown_desktop.ui.widgets.buttons import KeyButton
from breakdown_desktop.ui.widgets.prose import Prose
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.ui.prep.preparer import sample

LONG = "He has been waiting since <b>noon</b> & will not leave. " * 12 + "W" * 150 + " The end."
PRIVATE = ("asks for nothing else", "He forged it", "The bailiff calls", "5 dice", "The stranger")


@pytest.fixture
def play(app):
    played = table(6)(roster.edit_profile, "Ana", problem="Debt", caring="Her dog")
    scene = PreparedScene(
        id="a",
        where="The roof",
        who=("Ana",),
        why=f"{mention('harrow', 'Harrow')} is there. {LONG}",
        people=("harrow", "stranger"),
        notes="He signs if Ana **asks for nothing else**.",
        stakes="The order",
    )
    harrow = Person(id="harrow", name="Harrow", line="The chief", notes="He forged it", dice=5, met=True)
    for move in (
        bind(guide_moves.add_opposition, 1, Opposition(name="The board", dice=6)),
        bind(people_moves.add_person, harrow),
        bind(people_moves.add_person, Person(id="stranger", name="The stranger")),
        bind(guide_moves.write_hook, 1, "Ana", "The bailiff calls"),
        bind(guide_moves.write_section, 1, "starters", "Ask who is on the desk"),
        bind(guide_moves.add_scene, 1, scene),
        bind(guide_moves.add_scene, 1, PreparedScene(id="b", where="The chapel", played=True)),
    ):
        played.apply(move)
    app.open(played.campaign)
    return app


def shown(app):
    labels = [label.text() for label in app.stage.findChildren(QLabel) if label.isVisible()]
    return "\n".join((app.page_text, *labels, *app.answers))


def test_free_narration_shows_the_starter_and_the_scenes_still_to_play(play):
    assert all(text in play.page_text for text in ("Ask who is on the desk", "The roof", LONG))
    assert "The chapel" not in play.page_text
    play.press("Ctrl+Shift+Y Enter")
    assert play.campaign.session.scene.where == "The roof"


def test_a_scene_is_shown_whole(play):
    play.answer("Play")
    for text in (LONG, "ONLY DARKNESS KNOWS", "The chief", "Problem Debt", "Caring Her dog", *PRIVATE):
        assert text in shown(play)
    assert "Bo" not in play.page_text
    for prose in filter(Prose.isVisible, play.stage.findChildren(Prose)):
        assert prose.height() >= prose.heightForWidth(prose.width())


def test_one_key_hides_all_that_is_private(play):
    play.press("F12")
    assert not any(text in shown(play) for text in ("desk", "The roof"))
    play.press("F12")
    play.answer("Play")
    play.press("]")
    assert [text for text in PRIVATE if text in shown(play)] == []
    assert all(text in shown(play) for text in ("The chief", "Her dog"))
    play.press("Space 1 1")
    play.send("Harrow", "Against")
    assert [text for text in (*PRIVATE, "The order", "The board", "You rated") if text in shown(play)] == []


def test_a_private_scene_is_hidden_too(play):
    play.answer("Play")
    play.shell.live.play(bind(writing.set_private, play.campaign.session.scene.id, True))
    play.press("F12")
    assert not any(text in shown(play) for text in ("roof", "Harrow"))


def test_one_click_marks_somebody_as_met(play):
    play.answer("Play")
    play.answer("Mark as met")
    assert (play.campaign.person("stranger").met, "Mark as met" in play.answers) == (True, False)


def test_a_click_on_a_mention_opens_the_card(play):
    play.send("The stairs", "New Scene")
    play.shell.live.play(
        bind(writing.write, play.campaign.session.scene.id, "why", mention("harrow", "H" * 30))
    )
    play.settle()
    heading = next(prose for prose in play.stage.scene.findChildren(Prose) if "HHH" in prose.text())
    play.click(heading, QPoint(20, heading.height() - 10))
    assert not play.shell.at_table


def test_dont_rest_your_head_has_its_own_reminders(app):
    app.open(sample("dont-rest-your-head"))
    app.press("Enter")
    app.answer("Play")
    assert all(text in app.page_text for text in ("\nWhy awake ", "\nGoal "))


def test_the_scenes_people_are_offered_first_as_opposition(play):
    play.answer("Play")
    play.press("Space 1 1")
    offered = [button.spec.label for button in play.stage.conflict.presets.buttons]
    assert offered == ["Harrow · 5", "The stranger", "The board · 6"]
    play.answer("Harrow · 5")
    assert "He forged it" in play.page_text
    play.press("Enter")
    assert (plain(play.game.conflict.opposition), play.game.conflict.darkness_dice) == ("Harrow", 5)


def test_prepared_stakes_are_private_until_they_are_used(play):
    play.answer("Play")
    play.press("Space")
    assert ("The order" in play.page_text, play.game.conflict.stakes) == (True, "")
    play.answer("Use these Stakes")
    assert ("The order" in play.page_text, play.game.conflict.stakes) == (False, "The order")


def test_the_odds_are_on_the_numbers_and_the_chart_is_on_request(play):
    play.press("Space 1 1")
    figures = [button.spec.effect for button in play.stage.prompt.numerals.buttons]
    assert figures == [*(percent(duel(4, dice).win) for dice in range(1, 10)), ""]
    assert not play.stage.findChild(ConflictChart)
    play.answer("Odds")
    assert play.stage.findChild(ConflictChart).bars.isVisible()


def test_after_a_seize_the_chart_gives_the_tones_odds(play):
    play.press("Ctrl+D Space 1 1 Ctrl+Up 1 1 9")
    chart = play.stage.findChild(ConflictChart)
    assert (chart.bars.isVisible(), chart.tones.isVisible()) == (False, True)
    odds = duel(4, 3)
    assert [chance.alone for chance in chart.tones.outlooks[3].tones] == [odds.tone_pro, odds.tone_darkness]


def test_whom_a_pro_helps_is_asked_only_if_there_is_a_choice(play):
    play.press("Space 1 1 = 2 1")
    assert (play.question, play.game.conflict.approach("Bo").helps) == ("How many dice for Darkness?", "Ana")
    play.press("+ 3 1 = 4 1")
    assert play.question == "Whom does Dee Help?"


def test_a_conflict_that_the_app_rolls_takes_six_clicks_through_four_stages(play, monkeypatch):
    monkeypatch.setattr(
        "breakdown_desktop.views.stage.state.roll_dice", lambda count: (1, 2, 3, 6) if count == 4 else (4, 5)
    )
    stages = []
    for label in ("Conflict", "Ana", "Compassion", "2", "App rolls"):
        play.answer(label)
        stages.append(play.stage.header.accessibleName())
    assert stages[2:] == ["Stage 1 of 4: Stakes and Approach", "Stage 2 of 4: Roll", "Stage 3 of 4: Result"]
    play.answer("Continue")
    assert (play.game.conflict, play.game.conflicts) == (None, 1)


@pytest.mark.parametrize("relaunch", [False, True])
def test_hits_and_highest_never_carries_over_to_the_next_session(play, relaunch):
    play.press("Space 1 3 1 = 0 6 0 4 Enter  Space 1 1 1")
    assert [button.spec.label for button in play.stage.answers if button.spec.checked] == ["Hits and highest"]
    play.press("Ctrl+Shift+Backspace")
    play.launch() if relaunch else play.press("Ctrl+E Ctrl+Enter")
    play.press("Space 1 1 1  2 6")
    assert play.game.conflict.rolls[0].faces == (2, 6)


@pytest.mark.parametrize("scale", [100, 150])
@pytest.mark.parametrize("game", ["breakdown", "dryh"])
def test_in_the_smallest_window_every_answer_can_be_reached_and_no_label_is_cut(app, game, scale):
    app.open(table(8).campaign if game == "breakdown" else Play(despair=1, hope=1).table.campaign)
    app.window.resize(1100, 650)
    app.settle()
    app.press("Ctrl+= " * (theme.SCALES.index(scale) - theme.SCALES.index(100)))
    assert theme.look.scale == scale
    area = app.stage.body.question_area
    for keys in ("", "Space", "1", "1", "3" if game == "breakdown" else "Enter", "Ctrl+A"):
        app.press(keys)
        app.settle()
        assert area.geometry().bottom() < app.stage.body.height()
        for button in app.stage.prompt.findChildren(KeyButton):
            if button.isVisible():
                box = QRect(button.mapTo(area.widget(), QPoint()), button.size())
                assert area.widget().rect().contains(box) and box.right() < area.viewport().width()
                assert button.width() >= button.sizeHint().width()


def test_a_new_question_is_read_from_its_top_however_the_last_was_scrolled(app):
    app.open(Play().table.campaign)
    app.window.resize(1100, 650)
    app.settle()
    app.press("Ctrl+= " * 5 + "Space 1")
    bar = app.stage.body.question_area.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert bar.value()
    app.press("3")
    assert (bar.value(), bar.maximum() > 0) == (0, True)


def test_a_session_closes_from_a_scene_and_no_button_has_a_fields_name(play):
    play.answer("Play")
    fields = {field.label for field in play.stage.controller.view.prompt.fields}
    assert "Frame a Scene…" in play.answers and not fields.intersection(play.answers)
    play.answer("Close session 1")
    assert play.question == "Session 1 is closed."


def test_an_early_seize_is_told_until_the_roll_where_the_app_shows_its_key(app):
    app.open(table().campaign)
    app.press("Ctrl+Up 1 1 9")
    while not app.stage.controller.view.cursor:
        assert "Ana has Seized Narration." in app.why
        app.press("1")
    rolls = next(button for button in app.stage.answers if button.spec.label == "App rolls")
    assert rolls.spec.key == "Ctrl+A"


def test_a_long_caption_leaves_the_words_their_room(app):
    app.scale_text(125)
    app.open(table().campaign)
    app.window.resize(1100, 650)
    app.press("Ctrl+1 1 6 Space 1 3 1  6  4 Enter Enter Enter F5")
    field = app.stage.field("words")
    assert field.field.label == "What happens in Ana’s Snap"
    assert field.edit.width() > field.width() * 0.8
    assert field.width() <= app.stage.body.width()


def test_a_snap_within_a_scene_names_its_field(app):
    app.open(Play(despair=1, hope=1).table.campaign)
    app.press("Ctrl+1 4 2 Ctrl+1 5 1 Space 1 1 3 1 Enter  4 4 4  6  1 Enter 0")
    while app.game.conflict:
        app.click(app.stage.answers[0])
    assert app.stage.field("words").field.label == "What happens in Ada’s snap"


def test_a_scene_says_why_it_shows_everybody(play):
    play.answer("Play")
    assert "ALL ARE SHOWN" not in play.page_text
    play.send("The stairs", "New Scene")
    assert "NO PROS WERE CHOSEN, SO ALL ARE SHOWN" in play.page_text


def test_words_typed_after_write_up_go_to_the_first_moment_that_has_none(app):
    app.open(table().campaign)
    app.press("Space 1 3 1  6  4 Enter Ctrl+E")
    app.answer("Write up")
    app.write("The order\n")
    assert "The order" in [entry.text_of("stakes") for entry in app.campaign.past[0].entries]
