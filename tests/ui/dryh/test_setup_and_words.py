from tests.rules.dryh.playing import Play


def test_a_sentence_after_other_news_is_not_taken_for_the_last_conflicts_story(app):
    app.open(Play(hope=1, exhaustion=1).press("C11↵").dice("116 1 1").press("↵0").table.campaign)
    app.press("Ctrl+Up 1 2")
    assert app.stage.field("words").field.label == "What happened in the last conflict"
    app.write("Ada drinks her tea.\n")
    last = app.campaign.session.entries[-1]
    assert (last.kind, last.private, last.text) == ("note", True, "Ada drinks her tea.")
