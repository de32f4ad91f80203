"""Campaigns that the release of format 1 played at random must open whole. See `play_format_1.py`."""

import json
import lzma
import os
import re
from collections import Counter
from pathlib import Path

import pytest

from breakdown_desktop.campaign.history import stress
from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.campaign.play import play
from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.rules.breakdown import going_back as breakdown
from breakdown_desktop.rules.dryh import going_back as dryh
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.errors import DamagedFile
from breakdown_desktop.table import now
from breakdown_desktop.views.journal.rows import summary
from tests.files import write_campaign
from tests.formats.refresh import FOLDER, frozen
from tests.journals import line

CORPUS = Path(os.environ.get("BREAKDOWN_CORPUS", FOLDER / "format-1-corpus.jsonl.xz"))
FAULTS = FOLDER.parent / "faults"
PLAIN_NAME = re.compile(r"Ana|Bo|Cy|Dee|Eli|Fay|Ada|Ben|New\w+")


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Pair each old document with the campaign that it opens as."""
    path, pairs = tmp_path_factory.mktemp("corpus") / "old.breakdown", []
    with lzma.open(CORPUS) as lines:
        for data in lines:
            path.write_bytes(data)
            pairs.append((without_stale_stakes(json.loads(data)), read_campaign(path)))
    return pairs


def without_stale_stakes(document):
    """Until its Conflict ended, a result held the Stakes as they were before any rewriting."""
    conflict = document["game"]["conflict"]
    for entry in document["session"]["entries"]:
        if conflict and entry["tag"] == f"{conflict['number']}/result":
            entry["stakes"] = ""
    return document


def old_entries(document):
    return [entry for session in (*document["past"], document["session"]) for entry in session["entries"]]


def new_entries(campaign):
    return [entry for session in campaign.sessions for entry in session.entries if entry.type != "adjusted"]


def paired(document, campaign):
    """Narration is now a field of its result. Every other entry has its counterpart."""
    olds = [entry for entry in old_entries(document) if entry["kind"] != "narration"]
    return zip(olds, new_entries(campaign), strict=True)


def markers(text):
    return set(re.findall(r"§\d+§", text))


def test_every_word_that_a_person_wrote_can_be_written_again(corpus):
    for document, campaign in corpus:
        written = " ".join(w.text for entry in new_entries(campaign) for w in entry.writable())
        assert markers(written) >= markers(json.dumps(old_entries(document), ensure_ascii=False))
        assert markers(campaign.model_dump_json()) == markers(json.dumps(document, ensure_ascii=False))


def test_words_come_through_unchanged(corpus):
    for _, campaign in corpus:
        written = {w.text.strip() for entry in new_entries(campaign) for w in entry.writable()}
        forms = ("", " plain", "\nOn two lines.", " Opposition: x. Tone: Fury. Ana’s Fury 1 → 2.")
        forms += (" faces 3 Pain (4 Pain)", " <b>&amp;</b> 🎲")
        # Format 1 kept the opposition's name without a final full stop, and on one line.
        whole = {" ".join(form.split()).rstrip(".") for form in forms}
        assert {" ".join(re.sub(r"^§\d+§", "", text).split()).rstrip(".") for text in written} <= whole


def test_every_die_mark_and_change_is_kept(corpus):
    for document, campaign in corpus:
        for old, new in paired(document, campaign):
            assert (new.kind, new.private) == (old["kind"], old["private"] or old["kind"] == "profile")
            rolls = [
                rolled.roll.model_dump(mode="json", exclude={"seat"}) for rolled in getattr(new, "rolls", ())
            ]
            assert rolls == [named["roll"] for named in old["rolls"]]
            dice, was = Counter(), Counter()
            for change in (change for change in new.changes if change.figure == "dice"):
                dice[change.who] += change.step
            for change in old["changes"]:
                was[change["who"]] += change["after"] - change["before"]
            assert old["kind"] == "house" or not was or dice == was
        secrets = " ".join(entry["text"] for entry in old_entries(document) if entry["private"])
        assert not markers(secrets) & markers(public_view(campaign).model_dump_json())


def test_without_renames_every_entry_has_facts_and_reads_as_it_did(corpus):
    compared = Counter()
    for document, campaign in corpus:
        names = (named["name"] for entry in old_entries(document) for named in entry["rolls"])
        awkward = any(not re.fullmatch(r"\w+(, helping)?", name) for name in names)
        plain = all(PLAIN_NAME.fullmatch(name) for name in campaign.names().values())
        if awkward or not plain or getattr(campaign.game, "emotions", ()):
            continue
        for old, new in paired(document, campaign):
            worded = line(campaign, new)
            compared[new.type] += 1
            if old["kind"] not in ("scene", "note") and not new.text_of("opposition"):
                assert worded.headline == old["text"]
            if old["kind"] not in ("scene", "session") and not markers(old["detail"]):
                sentences = set(re.split(r"(?<=\.) ", worded.small_print))
                assert sentences >= set(re.split(r"(?<=\.) ", old["detail"])) - {""}
    assert not compared["sentence"]
    assert len(compared) >= 30


def test_few_entries_keep_their_sentences(corpus):
    types = Counter(entry.type for _, campaign in corpus for entry in new_entries(campaign))
    assert types["sentence"] < 0.01 * types.total()


def test_every_line_of_the_stress_story_is_unbroken_and_ends_at_the_sheet(corpus):
    for _, campaign in corpus:
        if campaign.game.kind == "breakdown":
            for lane in (
                lane for lane in stress.story(campaign).lanes if lane.member.id in campaign.game.ids
            ):
                ends = {(series.pool, series.points[-1][1]) for series in lane.lines}
                assert ends >= set(lane.member.pools)


def test_a_conflict_in_progress_can_be_taken_back_from_any_step(corpus):
    steps = set()
    for _, campaign in corpus:
        if conflict := campaign.game.conflict:
            rules = breakdown if campaign.game.kind == "breakdown" else dryh
            steps.add((campaign.game.kind, conflict.step))
            abandoned = play(campaign, in_game(rules.abandon), now()).state
            stepped = campaign
            while stepped.game.conflict and not getattr(stepped.game.conflict, "seizes", ()):
                stepped = play(stepped, in_game(rules.back), now()).state
            assert not abandoned.session.of_conflict(conflict.number)
            assert stepped.game.conflict or not stepped.session.of_conflict(conflict.number)
    assert len(steps) >= 12


def test_a_migrated_campaign_is_saved_and_opened_unchanged(corpus, tmp_path):
    for _, campaign in corpus[:20]:
        write_campaign(tmp_path / "new", campaign)
        assert read_campaign(tmp_path / "new") == campaign


def test_a_rename_reaches_the_lines_written_before_it():
    campaign = read_campaign(FAULTS / "renamed.breakdown")
    lines = [line(campaign, entry) for entry in new_entries(campaign)]
    ours = " ".join(f"{worded.headline} {worded.small_print} {worded.dice}" for worded in lines)
    assert "Viktor Snapped" in ours
    assert "Theo" not in ours + " ".join(summary(campaign, campaign.past[-1]))


def test_a_removed_pro_is_still_named():
    campaign = read_campaign(FAULTS / "removed-pro.breakdown")
    (former,) = campaign.game.removed
    assert former.id in {hook.who for guide in campaign.guides for hook in guide.hooks}
    # This file has no journal, so nothing in it holds the name.
    assert campaign.names()[former.id] == "A removed Pro"


@pytest.mark.parametrize("kind", ["result", "snap", "relief", "correction", "house", "conflict", "narration"])
def test_a_sentence_that_was_edited_by_hand_is_kept(kind, tmp_path):
    document = json.loads(frozen("breakdown", 1).read_bytes())
    document["past"][0]["entries"].append({"kind": kind, "text": "§1§", "detail": "§2§", "stakes": "§3§"})
    (tmp_path / "old").write_text(json.dumps(document))
    campaign = read_campaign(tmp_path / "old")
    worded = line(campaign, campaign.past[0].entries[-1])
    assert markers(worded.headline + worded.body) == {"§1§", "§2§", "§3§"}


def test_an_entry_that_names_nobody_keeps_its_sentence(tmp_path):
    document = json.loads(frozen("breakdown", 1).read_bytes())
    edited = {"kind": "recovery", "text": "Zoë recovered", "detail": "No Pool holds 8 any more."}
    document["past"][0]["entries"].append(edited)
    (tmp_path / "old").write_text(json.dumps(document))
    campaign = read_campaign(tmp_path / "old")
    assert line(campaign, campaign.past[0].entries[-1]).headline == "Zoë recovered"


def test_an_unknown_field_is_refused_rather_than_dropped(tmp_path):
    document = json.loads(frozen("breakdown", 1).read_bytes())
    document["past"][0]["entries"][0]["mood"] = "grim"
    (tmp_path / "old").write_text(json.dumps(document))
    with pytest.raises(DamagedFile, match="format 1"):
        read_campaign(tmp_path / "old")
