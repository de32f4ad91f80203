from fractions import Fraction

import pytest

from breakdown_desktop.rules.breakdown.odds import duel
from breakdown_desktop.rules.words import percent
from breakdown_desktop.ui.breakdown.odds_darkness import ConflictChart
from breakdown_desktop.ui.breakdown.odds_emotions import EmotionOdds
from breakdown_desktop.views.breakdown.odds import span
from tests.journals import campaign_of, game_of, playing, pro


@pytest.fixture
def app(app):
    app.open(playing(campaign_of(game_of(pro("Mara", Fury=5, Focus=2), pro("Theo", Fury=1, Focus=3)))))
    return app


def shown(app, kind):
    return next((found for found in app.window.findChildren(kind) if found.isVisible()), None)


def wins(app):
    return [outlook.win.sure for outlook in shown(app, EmotionOdds).rows.outlooks]


def test_the_odds_wait_to_be_turned_on_and_are_remembered(app):
    app.press("Space 1")
    assert not app.window.findChildren(EmotionOdds)
    app.press("Ctrl+D")
    assert wins(app) == [duel(5, 4).win, duel(2, 4).win]
    assert "Fury, 5 dice: wins 75%" in shown(app, EmotionOdds).rows.accessibleDescription()
    app.launch()
    assert shown(app, EmotionOdds)
    app.press("Ctrl+D")
    assert not shown(app, EmotionOdds)


def test_trying_other_dice_changes_nothing_and_leaves_the_keyboard_with_the_wizard(app):
    app.press("Ctrl+D Space 1")
    before = app.campaign
    for _ in range(5):
        app.click(shown(app, EmotionOdds).fewer)
    assert wins(app)[0] == duel(5, 1).win
    assert app.campaign is before
    app.press("2")
    assert app.game.conflict.approaches[0].emotion == "Focus"


def test_a_helper_sees_the_chance_of_the_pro_helped(app):
    app.press("Ctrl+D Space 1 1 = 2")
    assert wins(app) == [duel(5, 4, helpers=[pool]).win for pool in (1, 3)]


def test_the_chart_of_darkness_dice_follows_the_conflict(app):
    app.press("Ctrl+D Space 9 1 1 = 2 2")
    chart, before = shown(app, ConflictChart), app.campaign
    assert chart.bars.wins[6].sure == duel(5, 6, [3], "darkness").win
    app.click(chart.bars, chart.bars.column(6).center().toPoint())
    assert (chart.bars.dice, chart.outlook.isVisible()) == (6, True)
    assert app.campaign is before


def test_with_the_odds_on_each_number_of_dice_tells_its_risk(app):
    app.press("Ctrl+D Space 1 1")
    chart = shown(app, ConflictChart)
    chart.bars.setFocus()
    app.press("Right")
    odds = duel(5, 5)
    assert chart.outlook.text().startswith(f"At 5: Snap or Break {percent(odds.tone_pro)[:-1]}–")


def test_darkness_may_stay_out_of_a_conflict_between_pros(app):
    app.press("Ctrl+D Space 1 1 + 2 2")
    assert shown(app, ConflictChart).bars.wins[0].sure == duel(5, 3).win


def test_the_chart_for_prep_offers_any_pro_and_reports_the_number_chosen(app, qtbot):
    chart = app.shell.dice_chart()
    app.shell.add_page("chart", lambda: chart)
    app.shell.show_page("chart")
    chart.pro.setFocus()
    app.press("Down")
    chart.initiative.setFocus()
    app.press("Space")
    assert chart.bars.wins[2].sure == duel(1, 2, initiative="darkness").win
    chart.set_dice(29)
    assert chart.bars.rect().contains(chart.bars.column(29).center().toPoint())
    chart.bars.setFocus()
    with qtbot.waitSignal(chart.chosen) as sent:
        app.press("Right")
    assert sent.args == [30]


def test_rounding_never_promises_certainty():
    chances = (0, Fraction(1, 999), Fraction(1, 8), Fraction(998, 999), 1)
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "<1%", "13%", ">99%", "100%"]
    assert span(Fraction(1, 4), Fraction(1, 2)) == "25–50%"
