import re
from datetime import UTC, datetime

import pytest

from breakdown_desktop.bundled import resource
from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.model.prep import Setting
from breakdown_desktop.reference.library import every_entry, index
from breakdown_desktop.reference.texts import (
    book_settings,
    help_for,
    outlines,
    present_step,
    prompts,
    questions,
)
from breakdown_desktop.rules.breakdown import conflict as breakdown_conflict
from breakdown_desktop.rules.dryh import conflict as dryh_conflict
from breakdown_desktop.rules.dryh.conflict import STEPS
from tests.guides import BREAKDOWN_WORDS, empty, seated
from tests.journals import entry

AT = datetime(2026, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(("kind", "game"), [("breakdown", breakdown_conflict), ("dryh", dryh_conflict)])
def test_every_moment_of_play_is_exactly_one_step_of_five_outlines(kind, game):
    marked = [moment for outline in outlines(kind) for step in outline.steps for moment in step.when]
    assert len(outlines(kind)) == 5
    assert sorted(marked) == sorted([*game.STEPS, "setup", "ready", "free", "scene", "between"])


def test_the_present_step_follows_the_table():
    def at(campaign):
        outline, step = present_step(campaign)
        return outline.id, step.id

    playing = seated().replace(session=GameSession(number=1, opened=AT))
    rolling = playing.game.replace(conflict=breakdown_conflict.Conflict(number=1, step="approach"))
    assert at(empty()) == ("setup", "pros")
    assert at(seated()) == ("setup", "guide")
    assert at(playing) == ("session", "free")
    assert at(playing.replace(session=playing.session.with_entries([entry("scene")]))) == ("session", "scene")
    assert at(playing.replace(game=rolling)) == ("conflict", "approach")
    assert at(playing.replace(past=(playing.session,), session=GameSession(number=2))) == (
        "between",
        "reflect",
    )


def test_all_eight_questions_are_answered_and_offered_where_they_arise():
    assert len({entry.id for entry in questions("breakdown") if entry.answer}) == 8
    assert [entry.id for entry in help_for("breakdown", "approach")] == ["emotion", "must-win"]
    assert help_for("breakdown", "no such topic") == ()
    assert all(help_for("dryh", step) for step in STEPS)


def test_the_index_is_whole_and_its_cross_references_lead_to_the_page_they_name():
    entries = {entry.id: entry for entry in every_entry("breakdown")}
    assert (len(index("breakdown")), len(entries)) == (33, 33 + 53)
    assert all(entry.page or entry.parts for entry in entries.values())
    assert all(entries[entry.link].page == entry.page for entry in entries.values() if entry.link)
    assert entries["arson"].described == "See Fires, page 84."
    assert entries["fire/rescue"].full_name == "Fires: rescues"
    assert entries["fire/rescue"].described == "Page 84."


@pytest.mark.parametrize("kind", ["breakdown", "dryh"])
def test_the_prompts_ask_for_three_fields_of_a_setting(kind):
    assert len({prompt.field for prompt in prompts(kind)} & set(vars(Setting()))) == 3


def test_the_book_has_two_settings():
    assert [setting.name for setting in book_settings()] == ["Life in the Shadows", "The Breaking Point"]


def test_the_second_games_reference_has_no_breakdown_word():
    text = "".join(path.read_text("utf-8") for path in resource("reference", "dryh").iterdir())
    assert "Exhaustion" in text
    assert re.findall(BREAKDOWN_WORDS, text) == []
