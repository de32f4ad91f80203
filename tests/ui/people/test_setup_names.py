"""Names typed after an "@" in set-up."""

import pytest

from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.rules.mentions import mention, plain
from breakdown_desktop.storage.campaign_file import read_campaign
from tests.phones.table import BREAKDOWN, SAMPLES, begin_setup, click, go_to_step


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("game", SAMPLES)
def test_a_choice_makes_a_card_and_known_names_are_linked(app, game, resumed):
    setup = begin_setup(app, game)
    go_to_step(app, setup, "Pros" if game == BREAKDOWN else "Characters")
    app.write("Ada")
    next(iter(setup.grid.columns[0].texts.values())).setFocus()
    app.write("Her brother @Tunde")
    app.press("Down Enter")
    app.write(" writes to ada@Home.org @ noon")
    app.press("Ctrl+Enter")
    assert [person.name for person in read_campaign(setup.path).people] == ["Tunde"]
    if resumed:
        app.launch(setup.path)
        click(app, app.window.banner, "Resume set-up")
        setup = app.window.page
    go_to_step(app, setup, "First notes")
    app.write("@Mr Pell")
    app.press("Down Enter")
    app.write(" owes @Tunde and @Ada, not @Nobody.")
    app.press("Ctrl+Enter")
    (ada,), people = app.game.cast(), app.campaign.people
    assert [(person.name, person.met) for person in people] == [("Tunde", True), ("Mr Pell", False)]
    tunde, pell, hero = (mention(who.id, who.name) for who in (*people, ada))
    assert f"Her brother {tunde} writes to ada@Home.org @ noon" in dict(ada.profile).values()
    assert (
        guide_moves.guide_for(app.campaign, 1).section("situation").text
        == f"{pell} owes {tunde} and {hero}, not @Nobody."
    )


def test_a_mention_follows_a_character_who_is_renamed_in_set_up(app):
    setup = begin_setup(app, BREAKDOWN)
    go_to_step(app, setup, "Pros")
    app.write("Margaret")
    first, second = setup.grid.columns[:2]
    app.click(second.name)
    app.write("Ben")
    app.click(second.texts["caring"].viewport())
    app.write("Looks after @Margaret")
    app.press("Ctrl+Enter")
    app.click(setup.back)
    app.click(first.name)
    app.press("Ctrl+A")
    app.write("Marguerite")
    app.click(setup.later)
    assert (app.campaign.people, plain(app.game.pros[1].caring)) == (
        (),
        "Looks after Marguerite",
    )
