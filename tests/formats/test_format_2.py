"""Campaigns that the release of format 2 played at random must open whole. See `play_format_2.py`."""

import json
import lzma
import os
import random
from collections import Counter
from pathlib import Path

import pytest

from breakdown_desktop.campaign.ledger import figures_at_close
from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.play import play
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.rules.breakdown import going_back as breakdown
from breakdown_desktop.rules.dryh import going_back as dryh
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.table import now
from tests.files import write_campaign
from tests.formats.corpus import read_corpus
from tests.formats.refresh import FOLDER
from tests.rules.evenings import from_ledger, markers
from tests.rules.test_taking_back import finish

PLAYED = Path(os.environ.get("BREAKDOWN_PLAYED", FOLDER / "format-2-played.jsonl.xz"))


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """List each old document, the games at its closes, and the campaign that it opens as."""
    path, found = tmp_path_factory.mktemp("corpus") / "old.breakdown", []
    with lzma.open(PLAYED) as lines:
        records = [*map(json.loads, lines), *({"campaign": old, "closes": []} for old in read_corpus(2))]
    for record in records:
        path.write_text(json.dumps(record["campaign"]))
        found.append((record["campaign"], record["closes"], read_campaign(path)))
    return found


def old_entries(document):
    return [entry for session in (*document["past"], document["session"]) for entry in session["entries"]]


def test_every_word_die_and_mark_is_kept(corpus):
    for document, _, campaign in corpus:
        assert markers(campaign.model_dump_json()) == markers(json.dumps(document, ensure_ascii=False))
        for old in old_entries(document):
            new = campaign.entry(old["id"])
            assert new.private == (old.get("private", False) or new.kind == "profile")
            assert (new.left_out, new.struck) == (old.get("left_out", False), old.get("struck", False))
            rolls = [
                rolled.roll.model_dump(mode="json", exclude_defaults=True)
                for rolled in getattr(new, "rolls", ())
            ]
            assert rolls == [rolled["roll"] for rolled in old.get("rolls", ())]


def sheets(figures):
    """Leave out what format 2 did not record: reasons, Maximums, and which of two like tokens is which."""
    kept = {key: value for key, value in figures.items() if key.name not in ("reason", "maximum", "place")}
    return Counter(
        (key.who, key.name, "" if key.name in ("holder", "dice") else key.of, value)
        for key, value in kept.items()
    )


def test_the_ledger_has_the_sheets_as_they_stood_at_every_close(corpus):
    for _, closes, campaign in corpus:
        for number, game in enumerate(closes, start=1):
            true = type(campaign.game).model_validate(game).figures()
            assert sheets(figures_at_close(campaign, number)) == sheets(true)
        assert figures_at_close(campaign, campaign.session.number) == campaign.game.figures()
        assert from_ledger(campaign).items() <= campaign.game.figures().items()


def test_private_reasons_and_old_profile_words_reach_no_player(corpus):
    hidden = 0
    for document, _, campaign in corpus:

        def told(entry):
            return markers(" ".join(str(entry.get(field)) for field in ("reason", "narration", "after")))

        entries = old_entries(document)
        secret = [e for e in entries if e.get("private") or e["type"] == "profile"]
        shown = set().union(*(told(e) for e in entries if e not in secret and not e.get("struck")))
        shown |= markers(str([member.profile for member in campaign.game.cast()]))
        secrets = set().union(*map(told, secret)) - shown
        assert not secrets & markers(public_view(campaign).model_dump_json())
        hidden += len(secrets)
    assert hidden > 30


def test_a_conflict_in_progress_can_be_finished_or_abandoned(corpus):
    steps = set()
    for _, _, campaign in corpus:
        if conflict := campaign.game.conflict:
            steps.add((campaign.game.kind, conflict.step))
            rules = dryh if isinstance(campaign.game, DryhGame) else breakdown
            for after in (
                play(campaign, in_game(rules.abandon), now()).state,
                finish(campaign, random.Random(1)),
            ):
                assert figures_at_close(after, after.session.number) == after.game.figures()
    assert len(steps) >= 10


def test_a_migrated_campaign_is_saved_and_opened_unchanged(corpus, tmp_path):
    for _, _, campaign in corpus[:12]:
        write_campaign(tmp_path / "new", campaign)
        assert read_campaign(tmp_path / "new") == campaign
