"""A rename rewrites the mentions that used the old name."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.people import people_moves
from breakdown_desktop.campaign.play import play
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.journal import Note
from breakdown_desktop.rules.mentions import mention, plain
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import now
from tests.ui.people.cast import BEA, HARROW, peopled


def written(text):
    """Put `text` in a public and a private note of a finished game session, and in a guide."""
    campaign = peopled()
    notes = campaign.session.with_entries([Note(text=text), Note(text=text, private=True)])
    campaign = sessions.close_session(campaign.replace(session=notes), now()).state
    return guide_moves.write_hook(campaign, 2, "Ana", text).state


def read(campaign):
    notes = [entry.text for entry in campaign.past[0].entries if entry.kind == "note"]
    return [plain(text) for text in (*notes, campaign.guide(2).hook("Ana"))]


def renamed(campaign, who, name):
    return play(campaign, bind(people_moves.rename_person, who, name), now()).state


def test_only_the_mentions_that_used_the_old_name_change():
    campaign = written(f"{BEA}, {mention('p-bea', 'bea')}, {mention('p-bea', 'Sis')}, Bea")
    assert read(renamed(campaign, "p-bea", "Trix")) == ["Trix, Trix, Sis, Bea"] * 3


def test_renaming_somebody_unmet_leaves_public_words_alone():
    assert read(renamed(written(HARROW), "p-harrow", "The poisoner")) == ["Dr. Harrow", *["The poisoner"] * 2]


def test_a_game_session_without_the_name_is_not_rebuilt():
    campaign = written(HARROW)
    assert renamed(campaign, "p-bea", "Trix").past[0] is campaign.past[0]


@pytest.mark.parametrize(("name", "shown"), [("Ana Reyes", "Ana"), ("Hanna Reyes", "Hanna")])
def test_a_characters_short_name_stays_short(name, shown):
    rename = in_game(bind(roster.edit_profile, "Ana", name=name))
    assert read(play(written(mention("Ana", "Ana")), rename, now()).state) == [shown] * 3
