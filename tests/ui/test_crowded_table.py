"""Seven or eight characters with long names, at 1366×768."""

import random

import pytest
from PySide6.QtCore import QRect

from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import approaches, corrections, roster
from breakdown_desktop.rules.dryh.roster import add_character, edit_profile
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.shell.moment_card import MomentCard
from breakdown_desktop.ui.widgets import paint, theme
from breakdown_desktop.ui.widgets.basics import ElidedLabel
from breakdown_desktop.views.journal.moments import moments
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play
from tests.rules.test_taking_back import finish
from tests.ui.test_large_pages import sideways

NAMES = (
    *("Alexandria", "Christopher Oyelaran", "Maria", "Thomas"),
    *("Christopher Nakamura", "Siobhan", "Bartholomew", "Wilhelmina"),
)
both_sizes = pytest.mark.parametrize("scale", [100, 150])


def eight():
    play = table(8)
    for pro, name in zip(play.game.pros, NAMES, strict=True):
        play(roster.edit_profile, pro.id, name=name)
    return play


def everybody_rolls(app):
    """Bring seven characters of the other game to the roll, each with three pools."""
    play = Play().move(edit_profile, "ada", name="Marguerite")
    for name in NAMES[:4]:
        play.move(add_character, name, name)
    app.scale_text(150)
    app.open(play.table.campaign)
    app.press("Space 1 + 2 + 3 + 4 + 5 + 6 + 7 6 " + "2 3 2 Enter " * 7)


@both_sizes
def test_the_stakes_stay_whole_when_everybody_competes(app, scale):
    play = eight()(approaches.begin)(approaches.set_stakes, "Who gets the last worker out in time")
    play(approaches.initiate, "Ana")
    for pro in play.game.pros:
        play(approaches.join, pro.id, "Compassion")
    app.scale_text(scale)
    app.open(play(approaches.fix, 4).campaign)
    stakes = app.stage.field("stakes").edit
    assert (stakes.text(), stakes.verticalScrollBar().maximum()) == (app.game.conflict.stakes, 0)


def test_dice_that_do_not_all_fit_scroll_and_follow_the_roller(app):
    everybody_rolls(app)
    top = app.stage.conflict
    assert app.stage.body.page_area.verticalScrollBar().maximum()
    while app.game.conflict.step == "roll":
        assert top.board.visibleRegion().boundingRect().contains(top.board.cursor_row.center().toPoint())
        assert app.stage.body.question_area.verticalScrollBar().maximum() == 0
        app.press("4")
    app.press("Backspace")
    assert (app.question, top.board.isVisible()) == ("The dice are in.", True)


def test_no_number_of_a_narrow_sheet_lies_on_its_mark(app):
    everybody_rolls(app)
    for place in (place for dock in app.view.sheets.values() for place in dock.body.places()):
        assert not place.marked or place.number.left() >= place.row.left() + theme.px(11)


def test_relief_says_once_whose_pool_is_eased(app):
    app.open(eight().campaign)
    app.press("Ctrl+Down 3 1 3")
    assert (app.question, app.why) == ("Who is given Maria’s Opening?", "For Maria: Compassion 2 → 1.")
    assert not any(card.spec.effect for card in app.stage.prompt.cards.buttons)


def test_three_tokens_in_a_narrow_well_can_all_be_read(app):
    app.open(eight()(corrections.move_token, "Ana", "Ana", "Cy").campaign)
    first, second, third = (button.geometry() for button in app.view.tray.wells[2].buttons)
    middle = QRect(0, 0, first.width() // 2, first.height())
    for token, following in ((first, second), (second, third)):
        middle.moveCenter(token.center())
        assert not middle.intersects(following)


@pytest.mark.parametrize("width", [40, 70, 110])
def test_a_shortened_name_keeps_what_tells_it_from_another(app, width):
    assert paint.fitted_name("Christopher Oyelaran", width).endswith(" O.")
    assert paint.fitted_name("Christopher Oyelaran", 400) == "Christopher Oyelaran"


@both_sizes
def test_a_scenes_cast_leaves_room_for_its_heading_in_the_write_up(app, scale):
    app.scale_text(scale)
    app.open(eight().campaign)
    app.press("Ctrl+Shift+N Enter Ctrl+Shift+W Ctrl+Down")
    [card] = [card for card in app.window.findChildren(MomentCard) if card.cast]
    heading = next(line for line in card.findChildren(ElidedLabel) if line.text() == "Scene 1")
    assert heading.width() >= heading.sizeHint().width()
    assert not sideways(app.window)


@pytest.mark.parametrize("scale", [100, 125, 150])
def test_long_names_never_shrink_the_dice_to_specks(app, scale):
    play = Play(exhaustion=6, hope=1, despair=1)
    for who, name in (("ada", "Mary Beth O’Callaghan"), ("ben", "Mary Ann Szczepanski")):
        play.move(edit_profile, who, name=name)
    app.scale_text(scale)
    app.open(play.press("C1B2↵M3↵").dice("114 444444 145 444").table.campaign)
    app.stage.conflict.board.repaint()
    faces = app.stage.conflict.board.faces
    assert min(die.width() for dice in faces.values() for die in dice) >= theme.px(12)


def test_a_retired_pro_can_be_put_into_a_scene_of_a_session_that_they_played(app):
    play = table(3)
    play.apply(bind(sessions.frame_scene, "The quay", ["Ana"], ""))
    app.open(play(roster.retire, "Bo").campaign)
    app.press("Ctrl+Shift+W")
    card = next(card for card in app.window.findChildren(MomentCard) if card.cast)
    card.cast["Bo"].setFocus()
    app.press("Space")
    assert app.campaign.session.scenes[0].who == ("Ana", "Bo")


def test_each_characters_loss_has_its_own_label(app):
    play = Play().press("C1O21↵↵").dice("111 111 6")
    app.open(finish(play.table.campaign, random.Random(1)))
    [conflict] = [
        moment for moment in moments(app.campaign, app.campaign.session) if moment.finished_conflict
    ]
    assert [passage.label for passage in conflict.passages[2:]] == [
        "Ada",
        "What was lost",
        "Ben",
        "What was lost",
    ]


def test_the_question_above_a_reliefs_field_is_about_the_relief(app):
    app.open(eight().set("Bo", Fury=6).campaign)
    app.press("Space 1 1 1  1 1 1 6  4 Enter  2 Enter 0")
    assert app.question == "What happens in Christopher Oyelaran’s relief?"
