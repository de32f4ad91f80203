import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.people import MapSpot, Person, Picture
from breakdown_desktop.campaign.people.people_moves import (
    add_person,
    arrange_map,
    merge_people,
    remove_picture,
    set_picture,
)
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.encoder import Encoder
from breakdown_desktop.storage.errors import StorageError
from breakdown_desktop.table import Table
from tests.files import write_campaign
from tests.storage.kit import campaign, noted

RED, BLUE = Picture.of_jpeg(b"red" * 100), Picture.of_jpeg(b"blue" * 100)
FIRST, SECOND = [member.id for member in campaign().game.cast()][:2]


@pytest.fixture
def table():
    made = Table(campaign())
    made.apply(bind(set_picture, FIRST, RED))
    return made


def test_a_shared_picture_is_in_the_file_once_and_leaves_with_its_last_owner(table, path):
    table.apply(bind(set_picture, SECOND, RED))
    write_campaign(path, table.campaign)
    assert (path.read_text("utf-8").count(RED.data), read_campaign(path)) == (1, table.campaign)
    table.apply(bind(set_picture, FIRST, BLUE))
    assert [(p.id, p.of) for p in table.campaign.pictures] == [(RED.id, (SECOND,)), (BLUE.id, (FIRST,))]
    table.apply(bind(remove_picture, SECOND))
    assert [picture.id for picture in table.campaign.pictures] == [BLUE.id]


def test_a_removed_character_takes_their_picture_along_until_that_is_undone(table):
    before = table.campaign
    table.apply(in_game(bind(roster.remove_pro, FIRST)))
    assert table.campaign.pictures == ()
    with pytest.raises(Refused, match="no longer in the campaign"):
        table.apply(bind(set_picture, FIRST, RED))
    table.undo()
    assert table.campaign == before
    assert table.campaign.pictures[0] is before.pictures[0]


def test_later_moves_neither_copy_a_picture_nor_encode_it_again(table):
    encoder, later = Encoder(), set_picture(noted(table.campaign), SECOND, BLUE).state
    assert later.pictures[0] is table.campaign.pictures[0]
    [first] = [piece for piece in encoder.encode(table.campaign) if RED.data.encode() in piece]
    assert any(piece is first for piece in encoder.encode(later))


def test_pictures_past_the_limit_are_refused(table, monkeypatch):
    monkeypatch.setattr("breakdown_desktop.campaign.people.people_moves.MAX_PICTURES_BYTES", len(BLUE.data))
    with pytest.raises(Refused, match="Remove some first"):
        table.apply(bind(set_picture, SECOND, BLUE))
    table.apply(bind(set_picture, FIRST, BLUE))
    assert table.campaign.picture_of(FIRST).id == BLUE.id


@pytest.mark.parametrize("spoilt", [RED.data[:-1], RED.data[4:], "é"])
def test_a_damaged_picture_is_named(table, path, spoilt):
    write_campaign(path, table.campaign)
    path.write_text(path.read_text("utf-8").replace(RED.data, spoilt), "utf-8")
    with pytest.raises(StorageError, match=f"{RED.id}” is damaged"):
        read_campaign(path)


@pytest.fixture
def with_cards(table):
    for card in (Person(id="ada", name="Ada", met=True), Person(id="harrow", name="Harrow")):
        table.apply(bind(add_person, card))
    table.apply(bind(set_picture, "harrow", BLUE))
    table.apply(bind(arrange_map, None, [MapSpot(who=who, x=1, y=2) for who in ("ada", "harrow")]))
    return table


def test_players_get_no_picture_or_position_of_somebody_unmet(with_cards):
    assert [picture.id for picture in public_view(with_cards.campaign).pictures] == [RED.id]
    with_cards.apply(bind(set_picture, "ada", BLUE))
    public = public_view(with_cards.campaign)
    assert public.picture_of("ada").data == BLUE.data
    assert "harrow" not in public.model_dump_json()


def test_merging_shows_the_players_no_picture_of_somebody_unmet(with_cards):
    with_cards.apply(bind(merge_people, "harrow", "ada"))
    assert [picture.id for picture in public_view(with_cards.campaign).pictures] == [RED.id]


def test_a_merged_card_hands_over_its_picture_and_leaves_the_map(with_cards):
    met = tuple(card.replace(met=True) for card in with_cards.campaign.people)
    with_cards.load(with_cards.campaign.replace(people=met))
    with_cards.apply(bind(merge_people, "harrow", "ada"))
    assert with_cards.campaign.picture_of("ada").of == ("ada",)
    assert [spot.who for spot in with_cards.campaign.map_spots] == ["ada"]
