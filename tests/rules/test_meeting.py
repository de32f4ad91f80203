"""Only a deliberate act makes a card met, and nothing else tells the players of one."""

import pytest

from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.model.prep import PreparedScene
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.journal.rows import JournalRows
from tests.rules.breakdown.positions import table
from tests.rules.dryh.playing import Play

TACK, BAZAAR = mention("tack", "Tack"), mention("bazaar", "Bazaar")


@pytest.fixture(params=[table, lambda: Play().table], ids=["breakdown", "dryh"])
def evening(request):
    evening = request.param()
    for person in (
        Person(id="tack", name="Tack"),
        Person(id="king", name="King", line="Made of wax", notes="He melts."),
        Person(id="bazaar", name="Bazaar", kind="place", line="Open at thirteen"),
    ):
        evening.apply(bind(people_moves.add_person, person))
    return evening


def met(evening):
    return {person.id for person in evening.campaign.people if person.met}


def test_no_scene_and_no_public_word_meets_anybody(evening):
    evening.apply(bind(sessions.frame_scene, BAZAAR, (), f"{TACK} knocks", people=["king"]))
    evening.apply(bind(writing.set_people, evening.campaign.session.scene.id, "", ["king", "tack"]))
    evening.apply(bind(sessions.add_note, TACK, False))
    assert met(evening) == set()


def test_the_journal_names_the_unmet_only_while_private_things_show(evening):
    evening.apply(
        bind(guide_moves.add_scene, 1, PreparedScene(id="x", where=BAZAAR, people=("king", "tack")))
    )
    evening.apply(bind(guide_moves.frame_prepared, 1, "x"))
    evening.apply(bind(people_moves.edit_person, "tack", met=True))
    campaign = evening.campaign
    rows = (JournalRows().of(campaign, campaign.sessions, hiding)[-1] for hiding in (False, True))
    assert [row.detail for row in rows] == ["King (unmet) and Tack.", "Tack."]


def test_a_tie_with_an_unmet_end_stays_private_once_both_are_met(evening):
    evening.apply(bind(people_moves.add_tie, Tie(id="early", source="king", target="tack")))
    for who in ("king", "tack"):
        evening.apply(bind(people_moves.edit_person, who, met=True))
    evening.apply(bind(people_moves.add_tie, Tie(id="late", source="tack", target="king")))
    assert [tie.id for tie in public_view(evening.campaign).ties] == ["late"]


def test_two_unmet_cards_merge_and_stay_unmet(evening):
    evening.apply(bind(sessions.frame_scene, "", (), TACK, people=["tack"]))
    evening.apply(bind(people_moves.merge_people, "tack", "king"))
    scene = evening.campaign.session.scene
    assert (scene.people, scene.why, met(evening)) == (("king",), mention("king", "Tack"), set())
