import pytest

from breakdown_desktop.campaign.model.prep import Opposition
from breakdown_desktop.campaign.prep import guide_moves, setting_moves
from breakdown_desktop.reference.library import Library, suggestions
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.storage.preferences import Preferences
from tests.guides import empty


def library(kind="breakdown"):
    return Library(Preferences(), kind)


def test_ratings_and_own_opposition_outlast_a_restart_and_stay_with_their_game():
    library().rate("fire/rescue", 6)
    library().keep(Opposition(name=" Émile ", dice=3))
    library().keep(Opposition(name="emile", dice=4))
    library().keep(Opposition(name="Auditor"))
    assert library().rating("fire/rescue") == 6
    assert library().own() == (Opposition(name="Auditor"), Opposition(name="emile", dice=4))
    assert library("dryh").own() == ()
    library().rate("fire/rescue", None)
    library().forget("AUDITOR")
    assert library().rating("fire/rescue") is None
    assert [entry.name for entry in library().own()] == ["emile"]


def test_what_cannot_be_rolled_or_named_is_refused():
    with pytest.raises(Refused, match="1 to 30"):
        library().rate("fire", 31)
    with pytest.raises(Refused, match="name"):
        library().keep(Opposition(name=" "))


def test_damaged_preferences_read_as_unrated():
    Preferences().set("rating/breakdown/fire", 99)
    Preferences().set("opposition/breakdown", [{"dice": "many"}])
    assert (library().rating("fire"), library().own()) == (None, ())


def test_suggestions_run_from_the_guide_outwards():
    campaign = empty()
    for entry in (Opposition(name="Fire chief", dice=5), Opposition(name="Fire door"), Opposition()):
        campaign = guide_moves.add_opposition(campaign, 1, entry).state
    campaign = guide_moves.add_opposition(campaign, 2, Opposition(name="Fire next week", dice=1)).state
    for entry in (Opposition(name="FIRE CHIEF", dice=2), Opposition(name="Fire marshal", dice=3)):
        campaign = setting_moves.add_opposition(campaign, entry).state
    mine = library()
    mine.keep(Opposition(name="Fire door", dice=7))
    mine.rate("fire/rescue", 6)
    assert [(entry.name, entry.dice) for entry in suggestions(campaign, mine)] == [
        ("Fire chief", 5),
        ("Fire door", 7),
        ("Fire marshal", 3),
        ("Fires: rescues", 6),
    ]
