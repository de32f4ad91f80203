from PySide6.QtCore import QPoint

from tests.rules.dryh.playing import Play
from tests.ui.test_setup import begin

INDICATOR = QPoint(9, 11)


def test_table_options_are_kept_before_an_edition_is_chosen(app):
    setup = begin(app, until="Campaign")
    app.click(setup.first.games["dryh"], INDICATOR)
    app.press("Ctrl+Enter Ctrl+Enter")
    app.click(setup.page.choice.switches["hope_comes_later"], INDICATOR)
    app.click(setup.later)
    assert app.game.options == ("hope_comes_later",)


def test_a_sentence_after_other_news_is_not_taken_for_the_last_conflicts_story(app):
    app.open(Play(hope=1, exhaustion=1).press("C11↵").dice("116 1 1").press("↵0").table.campaign)
    app.press("Ctrl+Up 1 2")
    assert app.stage.field("words").field.label == "What happened in the last conflict"
    app.write("Ada drinks her tea.\n")
    last = app.campaign.session.entries[-1]
    assert (last.kind, last.private, last.text) == ("note", True, "Ada drinks her tea.")
