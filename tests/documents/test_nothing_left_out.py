"""What people wrote about the cast, and about those around it, is in both exports."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.model.people import Person, Tie
from breakdown_desktop.campaign.play import play
from breakdown_desktop.documents.markdown import export_markdown
from breakdown_desktop.documents.vault import vault_files
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import now
from tests.documents.campaigns import SECRET, breakdown, dryh

PEOPLE = (
    Person(id="bea", name="Bea", line="Runs the night desk.", notes=f"{SECRET} debts", met=True, dice=4),
    Person(id="ward", name="Ward 6", kind="place", line="Smells of bleach.", met=True),
    Person(id="memo", name="The memo", kind="handout", line="Beds will close.", met=True),
    Person(id="spy", name=f"{SECRET} spy", line=f"{SECRET} line"),
)
TIES = (
    Tie(id="1", source="p0", target="bea", words="trained her"),
    Tie(id="2", source="bea", target="ward", words=f"{SECRET} hideout", private=True),
    Tie(id="3", source="spy", target="p0", words=f"{SECRET} follows"),
)


def vault_text(campaign, players):
    files = vault_files(campaign, players)
    return "\n".join(f"{path}\n{data.decode()}" for path, data in files.items() if path.endswith(".md"))


exports = pytest.mark.parametrize("export", [export_markdown, vault_text])
both_versions = pytest.mark.parametrize("players", [False, True])


@exports
@pytest.mark.parametrize("game", [breakdown, dryh])
def test_cards_ties_and_players_are_there_and_secrets_only_for_the_facilitator(export, game):
    campaign = game(player="Sam").replace(people=PEOPLE, ties=TIES)
    whole, public = export(campaign, False), export(campaign, True)
    for text in ("**Player:** Sam", "Runs the night desk.", "Smells of bleach.", "Beds will", "trained her"):
        assert text in whole and text in public
    for secret in ("debts", "spy", "line", "hideout (private)", "follows"):
        assert f"{SECRET} {secret}" in whole
    rating = f"**{campaign.game.terms.opposition_dice}:** 4"
    assert rating in whole and rating not in public
    assert SECRET not in public


@exports
@both_versions
def test_every_openings_reason_is_there(export, players):
    campaign = breakdown()
    tokens = tuple(token.replace(reason=f"reason {n}.") for n, token in enumerate(campaign.game.openings))
    text = export(campaign.replace(game=campaign.game.replace(openings=tokens)), players)
    assert all(token.reason in text for token in tokens)
    assert "holds their own Opening: reason 0." in text


@exports
@both_versions
def test_the_reasons_of_openings_that_left_with_a_retired_pro_are_there(export, players):
    campaign = breakdown()
    own, given, *others = campaign.game.openings
    tokens = (own.replace(reason="Kept back"), given.replace(reason="He saw her cry"), *others)
    campaign = campaign.replace(game=campaign.game.replace(openings=tokens))
    campaign = play(campaign, in_game(bind(roster.retire, "p0")), now()).state
    text = export(campaign, players)
    assert "held their own Opening: “Kept back”." in text
    assert "’s Opening: “He saw her cry”." in text


@exports
@both_versions
def test_a_mention_in_a_caring_is_a_tie(export, players):
    campaign = breakdown(caring=f"{mention('bea', 'Bea')}, of course").replace(people=PEOPLE)
    assert " cares about " in export(campaign, players)


@exports
def test_a_session_that_has_only_a_title_is_there(export):
    campaign = breakdown()
    assert "The long night" in export(
        campaign.replace(session=campaign.session.replace(title="The long night")), False
    )
