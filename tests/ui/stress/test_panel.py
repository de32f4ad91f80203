import pytest

from breakdown_desktop.campaign.history import stress
from breakdown_desktop.rules.breakdown.game import BreakdownGame
from breakdown_desktop.ui.stress.panel import StressPanel
from tests.journals import campaign_of, playing, two_evenings


@pytest.fixture
def panel(app):
    app.open(playing(two_evenings()))
    assert not app.window.findChildren(StressPanel)
    panel = app.shell.show_panel("stress")
    app.settle()
    return panel


def test_a_click_shows_the_entry_and_enter_finds_it_in_the_journal(app, panel):
    app.click(panel.chart, panel.chart.point(0, 2))
    assert panel.headline.text() == "Mara Snapped"
    assert "Session 1" in panel.chart.accessibleDescription()
    app.press("Enter")
    assert app.journal_panel.isVisible()
    assert any("Mara Snapped" in line for line in app.journal)


def test_the_keys_walk_along_a_lane_and_across_to_the_next(app, panel):
    panel.chart.setFocus()
    read = []
    for key in ("Left", "Left", "Home", "Left", "Down", "Down"):
        app.press(key)
        read.append(panel.headline.text())
    assert read == [
        "Mara faced their feelings in a Scene",
        "Mara Broke",
        *["Mara beat Darkness"] * 2,
        *["Theo beat Darkness"] * 2,
    ]


def test_one_game_session_narrows_the_chart_and_the_shares(app, panel):
    assert "Theo: 2 of 2 Scenes, 1 of 2 Conflicts" in panel.shares.accessibleDescription()
    panel.scope.setFocus()
    app.press("Down")
    assert len(panel.chart.story.moments) == 4
    assert "Theo: 1 of 1 Scene, 1 of 1 Conflict" in panel.shares.accessibleDescription()


def test_it_follows_play_and_undo(app, panel):
    assert "Theo: from Theo (× 2)" in panel.holdings.accessibleDescription()
    app.shell.live.play(app.shell.live.views.set_track("Theo", "Fury", 3))
    assert panel.chart.story.lanes[1].lines[0].points[-1] == (7, 3)
    panel.chart.pick_near(1, 7)
    app.press("Ctrl+Z")
    assert (panel.chart.moment, len(panel.chart.story.moments)) == (None, 6)


def test_it_does_no_work_while_hidden_or_while_the_stakes_are_typed(app, panel, monkeypatch):
    told, story = [], stress.story
    monkeypatch.setattr(stress, "story", lambda *asked: told.append(asked) or story(*asked))
    app.shell.show_table()
    app.press("Space 1")
    app.enter_field("stakes")
    app.write("The ward\n")
    app.shell.show_panel("journal")
    app.shell.live.play(app.shell.live.views.set_track("Theo", "Fury", 3))
    assert not told
    app.shell.show_panel("stress")
    assert len(told) == 1


def test_the_larger_view_keeps_the_chosen_point(app, panel):
    app.click(panel.chart, panel.chart.point(0, 5))
    app.click(panel.larger)
    page = next(found for found in app.window.findChildren(StressPanel) if found.isVisible())
    assert page.chart.width() > 2 * panel.chart.width()
    assert page.headline.text() == "Mara Broke"


def test_an_empty_campaign_says_what_will_come(app):
    app.open(campaign_of(BreakdownGame()))
    panel = app.shell.show_panel("stress")
    app.click(panel.chart)
    app.press("Left Down")
    assert "first Conflict" in panel.detail.text()
