"""Every file that a release has written must open, with the same story in it, for ever."""

import json
from datetime import datetime

import jsonschema
import pytest

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.campaign import FORMAT
from breakdown_desktop.rules.dryh.rolling import slots
from breakdown_desktop.rules.mentions import plain
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.migrations import STEPS
from tests.files import write_campaign
from tests.formats.corpus import fields_declared, fields_used, read_corpus
from tests.formats.refresh import SCHEMA, frozen, schema
from tests.rules.faces import enter_faces

GAMES = ("breakdown", "dryh")


def test_format_1_holds_a_game_of_breakdown():
    campaign = read_campaign(frozen("breakdown", 1))
    game = campaign.game
    assert (campaign.title, campaign.no_go) == ("Nuit à Łódź", ("Harm to animals",))
    assert [(foe.name, foe.dice) for foe in campaign.people if foe.kind == "opposition"] == [("The storm", 6)]
    assert (game.house.counter_seize, game.house.ties) == (True, "initiative")
    zoe = game.pro("zoe")
    assert (zoe.name, zoe.drive) == ("Zoë Marsh", "Everyone gets ashore.")
    assert [(pool.emotion, pool.dice, pool.maximum) for pool in zoe.pools] == [
        ("Fury", 5, 8),
        ("Focus", 2, 5),
        ("Compassion", 1, 3),
    ]
    assert sorted(game.held("ren")) == ["ren", "zoe"]
    (result,) = (entry for entry in campaign.past[0].entries if entry.kind == "result")
    assert (result.winner, campaign.past[0].stakes_of(result), result.pool) == (
        "zoe",
        "Does the lorry hold?",
        "Fury",
    )
    assert [(named.roll.faces, named.roll.source) for named in result.rolls] == [
        ((1, 2, 3, 6), "table"),
        ((4, 5, 1), "app"),
    ]


def test_format_1_resumes_a_conflict_with_the_same_dice():
    game = read_campaign(frozen("breakdown", 1)).game
    assert (game.conflict.number, game.conflict.step) == (2, "roll")
    assert game.conflict.stakes == "Is the log believed?"
    resumed = enter_faces(game, "darkness", [4, 4, 6]).state.conflict
    assert resumed.step == "result"
    assert {roll.roller: roll.faces for roll in resumed.rolls} == {"ren": (2, 5), "darkness": (4, 4, 6)}


def test_format_1_holds_a_game_of_dont_rest_your_head():
    game = read_campaign(frozen("dryh", 1)).game
    assert (game.edition, game.hope, game.despair) == ("rulebook", 1, 0)
    (ines,) = game.characters
    assert (ines.name, ines.discipline, ines.fight) == ("Inês Harrow", 3, 1)
    assert (game.conflict.step, game.conflict.pain) == ("roll", 4)
    assert [slot.roll.faces for slot in slots(game)] == [(1, 4, 6), ()]


@pytest.mark.parametrize("game", GAMES)
def test_format_1_holds_the_journal_and_the_guide(game):
    campaign = read_campaign(frozen(game, 1))
    assert (len(campaign.past), campaign.playing) == (1, True)
    assert campaign.past[0].opened.date() == datetime.fromisoformat("2026-03-06").date()
    (note,) = (entry for entry in campaign.past[0].entries if entry.kind == "note")
    assert (note.text, note.private) == ('<b>A&B</b> said "wait" \\ 待って 🎲\nand left.', True)
    assert [scene.private for scene in campaign.past[0].scenes] == [False]
    guide = campaign.guide(2)
    assert guide.section("situation").text == "The inquiry opens."
    assert [thread.text for thread in guide.threads] == ["Who cut the strap?"]


@pytest.mark.parametrize("game", GAMES)
def test_the_present_format_is_written_as_it_was_frozen(game, tmp_path):
    write_campaign(tmp_path / "again", read_campaign(frozen(game)))
    assert (tmp_path / "again").read_text("utf-8") == frozen(game).read_text("utf-8"), (
        "See docs/contributing/format.md."
    )


def test_format_2_holds_the_people_and_whose_phone_rolled():
    campaign = read_campaign(frozen("breakdown", 2))
    assert [(card.name, card.kind, card.met) for card in campaign.people] == [
        ("Bea", "person", True),
        ("The hold", "place", True),
        ("The storm", "opposition", False),
    ]
    assert [(tie.source, tie.words, tie.target, tie.private) for tie in campaign.ties] == [
        ("zoe", "owes", "bea", True)
    ]
    assert plain(campaign.session.scene.why) == "Abel knocks."
    assert [(roll.faces, roll.seat) for roll in campaign.game.conflict.rolls if roll.faces] == [
        ((2, 5), "ren")
    ]


def test_every_field_of_the_present_format_is_frozen_and_survives_saving(tmp_path):
    path, used = tmp_path / "frozen.breakdown", set()
    for document in read_corpus(FORMAT):
        path.write_text(json.dumps(document), encoding="utf-8")
        campaign = read_campaign(path)
        used |= fields_used(campaign)
        write_campaign(path, campaign)
        assert json.loads(path.read_bytes()) == document, "See docs/contributing/format.md."
    assert fields_declared() - used == set()


def test_every_earlier_format_has_its_migration_and_its_frozen_files():
    assert sorted(STEPS) == list(range(1, FORMAT))
    for number in range(1, FORMAT + 1):
        assert [read_campaign(frozen(game, number)).game.kind for game in GAMES] == list(GAMES)


def test_the_published_schema_is_the_models():
    assert json.loads(SCHEMA.read_bytes()) == schema(), "Run: python -m tests.formats.refresh schema"


def test_the_schema_accepts_our_files_and_refuses_a_wrong_one():
    jsonschema.Draft202012Validator.check_schema(schema())
    validator = jsonschema.Draft202012Validator(schema())
    for path in (*map(frozen, GAMES), *resource("samples").glob("*.breakdown")):
        document = json.loads(path.read_bytes())
        validator.validate(document)
        document["game"]["conflicts"] = -1
        assert not validator.is_valid(document)
