import pytest

from breakdown_desktop.campaign.model.people import Person
from breakdown_desktop.campaign.model.prep import Opposition, PreparedScene
from breakdown_desktop.campaign.people.linking import known_names, link_names
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.prep.opposition import card_for
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.reference.library import Library, suggestions
from breakdown_desktop.rules.mentions import plain
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.preferences import Preferences
from breakdown_desktop.table import Table, now
from tests.guides import empty, seated
from tests.ui.prep.preparer import sample


def offered(campaign):
    return [
        (plain(one.name), one.dice)
        for one in suggestions(campaign, Library(Preferences(), campaign.game.kind))
    ]


def test_what_an_earlier_version_kept_is_offered_to_its_own_game_until_it_has_a_card():
    Preferences().set("rating/breakdown/fire/rescue", 6)
    Preferences().set("opposition/breakdown", [{"name": "Auditor", "dice": 3, "notes": "Thorough"}])
    assert offered(empty()) == [("Auditor", 3), ("Fires: rescues", 6)]
    assert offered(empty("dryh")) == []
    carded = empty().replace(people=(Person(id="a", name="auditor", dice=5),))
    assert offered(carded) == [("auditor", 5), ("Fires: rescues", 6)]


def test_damaged_preferences_read_as_unrated():
    Preferences().set("rating/breakdown/fire", 99)
    Preferences().set("opposition/breakdown", [{"dice": "many"}])
    assert offered(empty()) == []


def test_the_scenes_people_come_first_with_that_scenes_dice():
    cards = [Person(id=name, name=name, dice=dice) for name, dice in (("Al", None), ("Bo", 2), ("Cy", 3))]
    table = Table(seated().replace(people=tuple(cards)))
    for move in (
        bind(guide_moves.add_opposition, 1, Opposition(name="Fog", dice=4)),
        bind(guide_moves.add_scene, 1, PreparedScene(id="s", people=("Cy",))),
        bind(guide_moves.rate_for_scene, 1, "s", "Cy", 9),
        bind(sessions.open_session, now()),
    ):
        table.apply(move)
    assert offered(table.campaign) == [("Fog", 4), ("Bo", 2), ("Cy", 3), ("Al", None)]
    table.apply(bind(guide_moves.frame_prepared, 1, "s"))
    assert offered(table.campaign) == [("Cy", 9), ("Fog", 4), ("Bo", 2), ("Al", None)]


@pytest.mark.parametrize("name", ["the-breaking-point", "dont-rest-your-head"])
def test_opposition_that_was_named_in_play_has_a_card_with_its_dice(name):
    campaign = sample(name)
    named = [e.opposition for s in campaign.past for e in s.entries if e.kind == "conflict" and e.opposition]
    assert named
    assert all(card_for(campaign, one).dice for one in named)


def test_opposition_named_after_somebody_leaves_them_their_name():
    campaign = sample()
    assert card_for(campaign, "Abel Renner’s pension")
    assert link_names("@Abel lies", known_names(campaign)) == "@[Abel](id:renner) lies"
