"""Character against character, at the real window."""

import pytest

from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.ui.dryh.odds_table import OddsTable
from breakdown_desktop.views.players import players_view
from breakdown_desktop.views.recap.build import recap
from tests.ui.dryh.test_playing import seat, sheet, tracks, wells


@pytest.mark.parametrize("roll", ["1 1 2 6 1 4 5", "= 3 2 0 6 1 5", "Ctrl+A", "1 1 2 Ctrl+Shift+A = 1 5"])
def test_every_way_of_giving_the_roll(app, monkeypatch, roll):
    handfuls = [(1, 1, 2), (6,), (1, 4, 5)] if roll == "Ctrl+A" else [(6,)]
    monkeypatch.setattr("breakdown_desktop.views.stage.state.roll_dice", lambda _: handfuls.pop(0))
    seat(app, "summary")
    app.press("Space 1 Ctrl+Right")
    assert app.question == "Who is Ada up against?"
    app.press("2 3 1 Enter Enter")
    assert (app.question, sheet(app, 1).part) == ("Ada’s Discipline rolls 3 dice.", "Against Ada")
    app.press(roll)
    assert app.question == "Ada beats Ben."
    board = players_view(public_view(app.campaign)).board
    assert board.verdict == "Ada beats Ben."
    assert [(hand.name, hand.pool) for hand in board.hands if hand.strong] == [
        ("Ada", "Madness"),
        ("Ben", "Discipline"),
    ]
    app.press("Enter 4 2 0")
    assert (app.game.conflict, tracks(app)["Fight"], tracks(app, 1)["Exhaustion"]) == (None, 1, 1)
    assert any(row.startswith("Ben loses to Ada, and Discipline dominates") for row in app.journal)
    assert [moment.told for moment in recap(public_view(app.campaign), 1).scenes[-1].moments] == [
        "Ada beat Ben. Madness dominated for Ada, and Ada went berserk. Discipline dominated for Ben."
    ]


def test_every_step_resumes_after_closing_and_undoes_or_is_abandoned(app):
    keys = (
        "Space 1 Ctrl+Right 2",
        "2 Enter",
        "3 1 Enter",
        "= 1 6 0 5  2 4 0 4",
        "9 1 0 1 4",
        "8 1",
        "Enter 1",
        "2",
    )
    path = seat(app, "summary", despair=1)
    start = app.game
    for some in keys[:-1]:
        app.press(some)
        before = (app.game, app.question, app.answers, app.stage.conflict.board.hands)
        app.press("Ctrl+W")
        assert app.window.campaigns.open(path)
        app.settle()
        assert (app.game, app.question, app.answers, app.stage.conflict.board.hands) == before
    assert (app.question, tracks(app)["Exhaustion"]) == ("What does losing cost Ben?", 2)
    app.press("Backspace")
    assert (app.question, tracks(app)["Exhaustion"]) == ("Ada and Ben tie.", 1)
    app.press("Ctrl+Shift+Backspace")
    assert (app.game, wells(app)) == (start, ["Hope 0", "Despair 1"])
    app.press(" ".join((*keys, "0")))
    assert (app.game.conflict, tracks(app, 1)["Exhaustion"]) == (None, 1)
    app.press("Ctrl+U")
    assert app.game == start


def test_the_odds_give_a_win_and_a_tie(app, qtbot):
    seat(app)
    app.press("Ctrl+D Space 1 Ctrl+Right 2")
    table = app.stage.findChild(OddsTable)
    qtbot.waitUntil(lambda: "+1 Exhaustion" in table.accessibleDescription())
    assert table.accessibleDescription().startswith(
        "As it stands: win 34%, tie 31%; dominance Discipline 100%, Madness 0%, Exhaustion 0%. "
        "+1 Madness: win 50%, tie 27%"
    )


def test_each_side_shows_its_hits_in_all_and_what_dominates(app):
    seat(app, "summary")
    app.press("Space 1 Ctrl+Right 2 3 1 Enter Enter 1 1 2 6 1 2 3")
    assert [(hand.name, hand.total, hand.overall) for hand in app.stage.conflict.board.hands] == [
        ("Ada", "3 hits", "3 hits in all"),
        ("Ada", "Dominates · 0 hits", ""),
        ("Ben", "Dominates · 3 hits", "3 hits in all"),
    ]


def test_tab_and_enter_write_the_stakes_while_dice_are_chosen(app):
    seat(app, "summary")
    app.press("Space 1 Ctrl+Right 2")
    app.write("Who keeps the key?")
    app.press("Tab Enter")
    assert app.game.conflict.stakes == "Who keeps the key?"
    assert not [entry for entry in app.campaign.session.entries if entry.kind == "note"]
