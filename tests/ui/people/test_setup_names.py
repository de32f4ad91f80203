"""Names typed after an "@" in set-up."""

import pytest

from breakdown_desktop.rules.mentions import mention, plain
from tests.ui.test_setup import begin, on_disk, retype


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
def test_a_choice_makes_a_card(app, game):
    editor = begin(app, "Ada", game=game).page.editor
    next(iter(editor.texts.values())).setFocus()
    app.write("Her brother @Tunde")
    app.press("Down Enter")
    app.write(" writes to ada@Home.org @ noon")
    app.press("Ctrl+Enter")
    [ada], [tunde] = on_disk(app).game.cast(), app.campaign.people
    assert (tunde.name, tunde.met) == ("Tunde", True)
    assert ada.profile[0][1] == f"Her brother {mention(tunde.id, 'Tunde')} writes to ada@Home.org @ noon"


def test_a_mention_follows_a_character_who_is_renamed_in_set_up(app):
    setup = begin(app, "Margaret", "Ben")
    editor = setup.page.editor
    app.click(editor.texts["caring"].viewport())
    app.write("Looks after @Margaret always")
    app.click(editor.list.viewport(), editor.list.visualItemRect(editor.list.item(0)).center())
    retype(app, editor.name, "Marguerite")
    app.click(setup.leave)
    assert (app.campaign.people, plain(app.game.pros[1].caring)) == ((), "Looks after Marguerite always")
