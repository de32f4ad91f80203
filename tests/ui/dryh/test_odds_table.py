from breakdown_desktop.ui.dryh import odds_table
from breakdown_desktop.ui.dryh.odds_table import OddsTable
from tests.rules.dryh.playing import Play


def test_the_odds_show_when_asked_for_and_follow_the_dice(app, qtbot):
    app.open(Play(exhaustion=2).table.campaign)
    app.press("Space 1 6 3 2")
    assert not app.stage.findChildren(OddsTable)
    app.press("Ctrl+D")
    table = app.stage.findChild(OddsTable)
    qtbot.waitUntil(lambda: "+1 Exhaustion" in table.accessibleDescription())
    first = table.accessibleDescription().split(". ")[0]
    assert first.endswith("Discipline 19%, Madness 9%, Exhaustion 8%, Pain 64%")
    app.press("2")
    qtbot.waitUntil(lambda: "+1 Madness" in table.accessibleDescription())
    assert "+1 Exhaustion" not in table.accessibleDescription()
    assert first not in table.accessibleDescription()
    app.press("Enter")
    assert not table.isVisible()


def test_nothing_is_counted_while_a_key_is_handled(app, qtbot, monkeypatch):
    counted, real = [], odds_table.odds
    monkeypatch.setattr(odds_table, "odds", lambda wager: counted.append(wager) or real(wager))
    app.open(Play().table.campaign)
    app.press("Ctrl+D Space 1")
    qtbot.keyClick(app.focus, "6")
    assert (app.game.conflict.step, counted) == ("dice", [])
    qtbot.waitUntil(lambda: len(counted) == 3)
