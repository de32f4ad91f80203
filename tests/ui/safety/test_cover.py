import pytest

from breakdown_desktop.ui.safety.overlay import SafetyOverlay
from breakdown_desktop.ui.widgets.buttons import KeyButton
from tests.journals import campaign_of, game_of, playing, pro


@pytest.fixture
def app(app):
    app.open(playing(campaign_of(game_of(pro("Mara", Fury=5, Focus=2))).replace(no_go=("Spiders",))))
    return app


def cover(app):
    return app.window.findChild(SafetyOverlay)


def listed(app):
    topics = cover(app).topics.list
    return [topics.item(row).text() for row in range(topics.count())]


def test_a_pause_takes_no_moves_and_records_nothing(app):
    app.press("Space 1")
    before, undo = app.campaign, app.shell.live.table.undo_name
    app.press("F2")
    assert app.shell.modes.paused
    assert cover(app).geometry() == app.shell.rect()
    app.press("1 Backspace Ctrl+Z F2")
    assert (app.campaign, app.shell.live.table.undo_name) == (before, undo)
    assert not cover(app).isVisible()
    app.press("1")
    assert app.game.conflict.approaches


def test_a_function_key_pauses_while_text_is_being_typed(app):
    app.press("Space")
    app.enter_field("stakes")
    app.write("Fix the box")
    assert not app.shell.modes.paused
    app.press("F2")
    assert app.shell.modes.paused
    app.press("Esc")
    assert (app.shell.modes.paused, app.focus.text()) == (False, "Fix the box")


def test_rewinding_keeps_a_topic_that_was_just_added(app):
    app.press("Space 1 1 F2 F3")
    app.write("<b>Wax & zoos</b>\n")
    app.press("Esc Ctrl+Left")
    assert not app.game.conflict.approaches
    assert listed(app) == ["<b>Wax & zoos</b>", "Spiders"]
    assert cover(app).note.text() == "Took back: Mara’s Approach."
    app.press("Ctrl+Up")
    assert (app.game.conflict, len(app.campaign.no_go), app.shell.modes.paused) == (None, 2, True)
    app.press("Ctrl+Left")
    assert (len(app.campaign.no_go), app.campaign.playing) == (2, True)


def test_the_list_is_one_key_away_and_keeps_keys_from_the_table(app):
    journal = app.campaign.session.entries
    app.press("F3 Ctrl+Up")
    assert (listed(app), app.game.conflict, app.shell.modes.paused) == (["Spiders"], None, False)
    app.press("Tab Down Space Del")
    assert (app.campaign.no_go, app.campaign.session.entries) == ((), journal)
    app.press("Esc Space")
    assert app.game.conflict


def test_the_pause_works_from_the_list(app):
    app.press("F3 F2")
    assert app.shell.modes.paused
    assert cover(app).resume.hasFocus()


def test_tab_reaches_every_control_and_stays_on_the_cover(app):
    app.press("Space F2")
    names = []
    for _ in range(8):
        names.append(app.focus.accessibleName())
        app.press("Tab")
    assert names == [
        "Play on",
        "Add a no-go topic",
        "Rewind one step",
        "Rewind the whole Conflict",
        "No-go topics",
        "New no-go topic",
        "Add",
        "Play on",
    ]


@pytest.mark.parametrize("opening", ["F3", "F2 F3"])
def test_a_topic_that_is_typed_and_clicked_past_is_kept(app, opening):
    app.press(opening)
    app.write("wasps")
    app.click(next(b for b in cover(app).findChildren(KeyButton) if b.isVisible()))
    assert (app.campaign.no_go, cover(app).isVisible()) == (("Spiders", "wasps"), False)


def test_the_rest_of_a_private_sentence_never_becomes_a_topic(app):
    app.write("nell is")
    app.press("F2")
    app.write("lying")
    app.press("F2")
    app.note(" lying")
    assert (app.campaign.no_go, app.campaign.session.entries[-1].text) == (("Spiders",), "nell is lying")
