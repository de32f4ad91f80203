"""The players' view is an allow-list. `evenings.py` also hunts for secrets in random play."""

from typing import get_args, get_type_hints

import pytest

from breakdown_desktop.campaign.model.campaign import Campaign
from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.public import PUBLIC, PublicCampaign, public_fields, public_view
from breakdown_desktop.campaign.story import reasons, sessions, writing
from breakdown_desktop.documents import catalog
from breakdown_desktop.documents.markdown import export_markdown
from breakdown_desktop.rules.breakdown import relief, seizing
from breakdown_desktop.rules.cast import BaseCharacter
from breakdown_desktop.rules.journal import Entry, Scene
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.model import Model
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.views.players import known_cards, players_view, shown_in
from breakdown_desktop.views.recap import as_text, recap
from breakdown_desktop.views.seats.story import story_of
from tests.documents import campaigns
from tests.rules.breakdown.positions import table
from tests.rules.test_ledger import given, opened

PRIVATE = {
    Campaign: "guides",
    Person: "notes dice merged_into",
    Tie: "private",
    GameSession: "set_aside",
    BaseCharacter: "notes",
    Entry: "private private_alone",
    Scene: "prepared",
}
"""Nothing inside a private field needs to be listed."""


def models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return {annotation}
    return set().union(*map(models_in, get_args(annotation)))


def test_every_field_is_classed_as_public_or_private():
    waiting, seen = [Campaign], set()
    while waiting:
        model = waiting.pop()
        seen.add(model)
        private = {field for base in model.__mro__ for field in PRIVATE.get(base, "").split()}
        assert sorted([*public_fields(model), *private]) == sorted(model.model_fields), model
        assert not any(model.model_fields[field].is_required() for field in private)
        for field in public_fields(model):
            waiting += models_in(model.model_fields[field].annotation) - seen
    assert {base for model in seen for base in model.__mro__} >= set(PUBLIC)


def test_what_the_players_get_is_typed_to_take_only_their_view():
    built = [d.build for game in (campaigns.breakdown(), campaigns.dryh()) for d in catalog.documents(game)]
    for_players = [build for build in built if not isinstance(build, catalog.Private)]
    for function in (recap, players_view, known_cards, shown_in, story_of, *for_players):
        assert next(iter(get_type_hints(function).values())) is PublicCampaign, function


def all_that_players_get(campaign):
    return public_view(campaign, links=True).model_dump_json() + export_markdown(campaign, players=True)


@pytest.mark.parametrize("name", ["private-relief-reason", "private-seize-reason", "old-profile-words"])
def test_an_older_files_private_words_are_kept_and_reach_no_player(name):
    campaign = opened(name).campaign
    assert "SECRET" in export_markdown(campaign, players=False)
    assert "SECRET" not in all_that_players_get(campaign)


def test_a_reason_is_as_private_as_its_moment_when_reworded_or_recalled():
    play = given(table(), "SECRET debt", relief.relieve, "Ana", "Compassion", "Ana", "Cy")
    moment = play.campaign.session.entries[-1].id
    assert "SECRET" in all_that_players_get(play.campaign)
    play.apply(bind(writing.set_private, moment, True))
    play.close().open().apply(bind(reasons.write_reason, 0, "SECRET favour"))
    assert "SECRET" not in all_that_players_get(play.campaign)
    play(seizing.seize, "Cy", "Ana", "Bo")
    assert play.game.conflict.seizes[0].earlier_reason == "SECRET favour"
    assert "SECRET" not in all_that_players_get(play.campaign)
    play.apply(bind(writing.set_private, moment, False))
    assert public_view(play.campaign).game.conflict.seizes[0].earlier_reason == "SECRET favour"


def test_earlier_profile_words_reach_the_recap_once_shared():
    play = opened("old-profile-words")
    play.apply(bind(writing.set_private, "1.5", False))
    assert "SECRETPROF" in as_text(recap(public_view(play.campaign), 1))


@pytest.mark.parametrize("cards", ["vm", "mv"])
def test_a_merge_publishes_no_name_picture_or_tie(cards):
    play = opened("merge-before")
    before = public_view(play.campaign)
    play.apply(bind(people_moves.merge_people, *cards))
    assert public_view(play.campaign) == before
    assert [(tie.words, tie.private) for tie in play.campaign.ties] == [("SECRETTIE is the father of", True)]


def test_renaming_an_unmet_card_changes_no_recap():
    play = table()
    play.apply(bind(people_moves.add_person, Person(id="s", name="The stranger")))
    play.apply(bind(sessions.add_note, f"{mention('s', 'The stranger')} left.", False))
    before = recap(public_view(play.close().campaign), 1)
    play.apply(bind(people_moves.rename_person, "s", "Dr Voss (the poisoner)"))
    assert recap(public_view(play.campaign), 1) == before
