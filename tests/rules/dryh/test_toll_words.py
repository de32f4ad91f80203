"""Words typed as a character snaps or crashes belong to the snap or the crash."""

import pytest

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import writing
from breakdown_desktop.rules.moves import bind
from tests.rules.dryh.playing import Play


def crashing():
    return Play("summary", exhaustion=6).press("C11E↵").dice("111 1111116 4").press("↵")


def snapping():
    return Play("summary", fight=3, checked_fight=3).press("C11↵").dice("111 6").press("↵")


def write(play, text):
    play.table.apply(in_game(play.decision.prose.write(text)))
    return play


@pytest.mark.parametrize(
    ("reach", "key", "kind"), [(crashing, "↵", "crash"), (snapping, "↵", "snap"), (snapping, "0", "waiver")]
)
def test_the_words_are_not_filed_under_the_roll(reach, key, kind):
    play = write(reach(), "She drops.").restart().press(key)
    told = [(e.kind, e.text_of("narration")) for e in play.table.campaign.session.entries]
    assert [pair for pair in told if pair[1]] == [(kind, "She drops.")]


def test_the_words_of_a_private_conflict_stay_private():
    play = write(crashing(), "A secret.")
    play.table.apply(bind(writing.set_private, play.entries("conflict")[0].id, True))
    assert "secret" not in public_view(play.table.campaign).model_dump_json()
