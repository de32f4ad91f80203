"""Who becomes met by play alone, and who stays a secret."""

import pytest

from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.model.prep import PreparedScene
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.prep import guide_moves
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


def test_framing_a_scene_meets_its_place_and_people_in_one_step(evening):
    evening.apply(bind(sessions.frame_scene, BAZAAR, (), "", people=["king"]))
    assert met(evening) == {"bazaar", "king"}
    evening.undo()
    assert met(evening) == set()


def test_a_prepared_scene_meets_only_those_added_later_and_the_journal_names_the_rest(evening):
    evening.apply(bind(guide_moves.add_scene, 1, PreparedScene(id="x", where=BAZAAR, people=("king",))))
    evening.apply(bind(guide_moves.frame_prepared, 1, "x"))
    evening.apply(bind(writing.set_people, evening.campaign.session.scene.id, "", ["king", "tack"]))
    assert met(evening) == {"tack"}
    campaign = evening.campaign
    rows = (JournalRows().of(campaign, campaign.sessions, hiding)[-1] for hiding in (False, True))
    assert [row.detail for row in rows] == ["King (unmet) and Tack.", "Tack."]


def test_public_words_meet_somebody_who_is_only_a_name_once(evening):
    evening.apply(bind(sessions.add_note, TACK))
    assert met(evening) == set()
    evening.apply(bind(sessions.add_note, f"{TACK} and {mention('king', 'King')} at {BAZAAR}", False))
    assert met(evening) == {"tack"}
    evening.apply(bind(people_moves.edit_person, "tack", met=False))
    evening.apply(bind(writing.write, evening.campaign.session.entries[-1].id, "text", f"{TACK} alone"))
    assert met(evening) == set()


@pytest.mark.parametrize(
    "prep",
    [
        bind(people_moves.write_person, "tack", "line", "A policeman"),
        bind(people_moves.write_person, "tack", "notes", "Clockwork"),
        bind(people_moves.edit_person, "tack", dice=5),
        bind(people_moves.add_tie, Tie(id="t", source="king", target="tack")),
        bind(guide_moves.add_scene, 1, PreparedScene(id="x", why=TACK)),
        bind(guide_moves.add_scene, 1, PreparedScene(id="x", people=("tack",))),
    ],
)
def test_a_mention_gives_away_no_prep(evening, prep):
    evening.apply(prep)
    evening.apply(bind(sessions.add_note, TACK, False))
    assert met(evening) == set()


def test_a_private_scene_and_a_merge_meet_nobody(evening):
    evening.apply(bind(sessions.frame_scene, "", (), ""))
    scene = evening.campaign.session.scene.id
    evening.apply(bind(writing.set_private, scene, True))
    evening.apply(bind(writing.set_people, scene, "", ["tack"]))
    evening.apply(bind(writing.set_private, scene, False))
    evening.apply(bind(people_moves.merge_people, "tack", "king"))
    assert (evening.campaign.session.scene.people, met(evening)) == (("king",), set())
