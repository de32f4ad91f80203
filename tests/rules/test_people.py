import pytest

from breakdown_desktop.campaign.model.campaign import in_game, plain_view
from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.model.prep import Opposition, PreparedScene
from breakdown_desktop.campaign.people import people_moves as moves
from breakdown_desktop.campaign.people.people_moves import merge_people, rename_person
from breakdown_desktop.campaign.people.pro_cards import character_notes, write_character_notes
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.prep.guide_moves import add_opposition, add_scene, rate_for_scene
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.mentions import mention, plain
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.table import Table
from tests.formats.refresh import frozen
from tests.guides import seated

EMEKA, HARROW = mention("p-emeka", "Emeka"), mention("p-harrow", "Harrow")


@pytest.fixture
def table():
    table = Table(read_campaign(frozen("breakdown", 1)))
    for person in (
        Person(id="p-emeka", name="Emeka", line="A deckhand", notes="SECRET debt", met=True, dice=5),
        Person(id="p-harrow", name="Harrow", line="SECRET owner", notes="SECRET plan"),
        Person(id="p-cellar", name="SECRET cellar", kind="place"),
    ):
        table.apply(bind(moves.add_person, person))
    for tie in (
        Tie(id="a", source="zoe", target="p-emeka", words="her brother"),
        Tie(id="b", source="ren", target="p-emeka", words="SECRET lover", private=True),
        Tie(id="c", source="p-harrow", target="zoe", words="SECRET hold"),
    ):
        table.apply(bind(moves.add_tie, tie))
    why = f"{EMEKA} fears {HARROW}"
    people = ["p-emeka", "p-harrow"]
    table.apply(bind(sessions.frame_scene, "Below", ["zoe"], why, "prepared", "p-cellar", people))
    return table


def why(campaign):
    return plain_view(campaign).session.scene.why


def test_a_mention_follows_a_rename_and_outlives_a_removal(table):
    table.apply(bind(moves.rename_person, "p-emeka", " Emeka  [Obi] "))
    assert why(table.campaign) == "Emeka (Obi) fears Harrow"
    table.apply(bind(moves.remove_person, "p-emeka"))
    assert why(table.campaign) == "Emeka (Obi) fears Harrow"
    assert [tie.id for tie in table.campaign.live_ties()] == ["c"]


def test_other_text_stays_text_and_an_unknown_id_reads_as_its_name(table):
    text = "a@b.org @ @[x](y) @Emeka"
    assert plain(f"{text} {mention('zoe', 'Old')} {mention('?', 'Kit')}") == f"{text} Old Kit"


@pytest.mark.parametrize("links", [False, True])
def test_the_public_view_has_no_secret_and_only_the_name_of_somebody_unmet(table, links):
    public = public_view(table.campaign, links)
    for secret in ("SECRET", "p-harrow", "p-cellar"):
        assert secret not in public.model_dump_json()
    assert public.session.scene.why == f"{EMEKA if links else 'Emeka'} fears Harrow"
    assert [(person.name, person.dice) for person in public.people] == [("Emeka", None)]
    assert [tie.words for tie in public.ties] == ["her brother"]
    assert public_view(table.campaign, links).session is public.session


@pytest.mark.parametrize("cards", [("p-emeka", "p-harrow"), ("p-harrow", "p-emeka")])
def test_merging_a_met_card_and_an_unmet_one_tells_the_players_nothing(table, cards):
    prepared = PreparedScene(id="x", people=("p-harrow",), why=mention("p-harrow", "the owner"))
    table.apply(bind(guide_moves.add_scene, 2, prepared))
    before = table.campaign
    table.apply(bind(moves.merge_people, *cards))
    campaign = table.campaign
    assert [public_view(campaign, links) for links in (False, True)] == [
        public_view(before, links) for links in (False, True)
    ]
    scene = campaign.guide(2).scenes[-1]
    assert (scene.people, scene.why) == (("p-emeka",), mention("p-emeka", "the owner"))
    merged = campaign.person("p-emeka")
    assert (merged.name, merged.line, merged.met) == ("Emeka", "A deckhand", True)
    assert merged.notes == "SECRET debt\nAlso: Harrow\nSECRET owner\nSECRET plan"
    table.undo()
    assert table.campaign == before


def test_merging_two_met_cards_moves_everything(table):
    table.apply(bind(moves.edit_person, "p-harrow", met=True))
    table.apply(bind(moves.merge_people, "p-emeka", "p-harrow"))
    campaign = table.campaign
    assert "p-emeka" not in campaign.model_dump_json()
    assert (why(campaign), campaign.session.scene.people) == ("Emeka fears Harrow", ("p-harrow",))
    assert (campaign.person("p-harrow").notes, campaign.person("p-harrow").dice) == (
        "SECRET plan\nA deckhand\nSECRET debt",
        5,
    )


@pytest.mark.parametrize(("name", "reason"), [("harrow", "already"), (" ", "blank"), ("x" * 81, "at most")])
def test_a_bad_name_is_refused(table, name, reason):
    with pytest.raises(Refused, match=reason):
        table.apply(bind(moves.rename_person, "p-emeka", name))


def test_a_caring_points_at_a_person_by_a_tie_or_a_mention(table):
    table.apply(bind(moves.set_caring, "c", "zoe", True))
    table.apply(in_game(bind(roster.edit_profile, "ren", caring=f"Looks out for {EMEKA}")))
    caring = [(tie.source, tie.target) for tie in table.campaign.live_ties() if tie.caring]
    assert caring == [("zoe", "p-harrow"), ("ren", "p-emeka")]
    assert [tie.source for tie in public_view(table.campaign).live_ties() if tie.caring] == ["ren"]


def test_a_prepared_scene_brings_its_place_and_people(table):
    table.apply(bind(guide_moves.add_scene, 2, PreparedScene(id="x")))
    table.apply(bind(guide_moves.set_scene_people, 2, "x", "p-cellar", ["p-emeka", "nobody"]))
    table.apply(bind(guide_moves.frame_prepared, 2, "x"))
    scene = plain_view(table.campaign).session.scene
    assert (scene.where, scene.place, scene.people) == ("SECRET cellar", "p-cellar", ("p-emeka",))


def test_opposition_merges_into_a_person_with_its_ratings_and_a_rename_reaches_a_pros_notes():
    campaign = seated().replace(people=(Person(id="h", name="Harrow", dice=5),))
    table = Table(add_opposition(campaign, 1, Opposition(name="the chief", dice=7)).state)
    chief, pro = table.campaign.people[1].id, campaign.game.cast()[0].id
    for move in (
        bind(add_scene, 1, PreparedScene(id="s", people=(chief,))),
        bind(rate_for_scene, 1, "s", chief, 9),
        bind(write_character_notes, pro, f"Fears {mention('h', 'Harrow')}"),
        bind(merge_people, chief, "h"),
        bind(rename_person, "h", "Lyle"),
    ):
        table.apply(move)
    [lyle], guide = table.campaign.people, table.campaign.guide(1)
    assert (lyle.dice, lyle.notes) == (5, "Also rated 7 dice.")
    assert (guide.opposition, guide.scenes[0].dice_of(lyle)) == (("h",), 9)
    assert character_notes(table.campaign, pro) == f"Fears {mention('h', 'Lyle')}"
