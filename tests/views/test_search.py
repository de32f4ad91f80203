import re

import pytest

from breakdown_desktop.campaign.model.game_session import GameSession
from breakdown_desktop.campaign.model.people import Tie
from breakdown_desktop.campaign.prep import guide_moves
from breakdown_desktop.campaign.story.reasons import write_reason
from breakdown_desktop.rules import words
from breakdown_desktop.views.search import MAX_HITS, Search, excerpt
from tests.guides import BREAKDOWN_WORDS, empty, seated
from tests.journals import campaign_of, entry, game_of, pro
from tests.rules.breakdown.positions import table


def find(campaign, query, index=None):
    return (index or Search()).find(campaign, (), query)


def test_one_query_reaches_the_cast_guides_reference_and_journal_without_case_or_accents():
    campaign = campaign_of(
        game_of(pro("Wéather", Fury=1, Focus=1)), [entry("note"), entry("note", text="Foul WEATHER")], []
    )
    campaign = guide_moves.write_section(campaign, 2, "starters", "Under the weathër").state
    hits = find(campaign, "weather")
    assert [hit.place for hit in hits] == ["character", "index", "guide", "journal"]
    assert (hits[2].session, hits[2].key) == (2, "starters")
    assert (hits[3].session, hits[3].position) == (1, 1)


def test_every_word_must_match_in_any_order():
    campaign = campaign_of(seated().game, [entry("note", text="Łukasz’s pager"), entry("note", text="pager")])
    assert [hit.title for hit in find(campaign, "pager lukasz's")] == ["Łukasz’s pager"]
    assert find(campaign, "  ") == []


def test_the_journal_gives_its_latest_matches_first():
    campaign = campaign_of(seated().game, *([entry("note", text=f"zebra {n}")] * 2 for n in range(40)))
    hits = find(campaign, "zebra")
    assert len(hits) == MAX_HITS
    assert [(hit.session, hit.position) for hit in hits[:3]] == [(40, 1), (40, 0), (39, 1)]


def test_a_kept_index_follows_changes_and_folds_a_finished_session_once(monkeypatch):
    index, campaign = Search(), campaign_of(seated().game, [entry("note", text="old zebra")], [])
    campaign = guide_moves.write_hook(campaign, 2, "Mara", "A horse").state
    list(index.warm(campaign))
    folded, fold = [], words.folded
    monkeypatch.setattr(words, "folded", lambda text: folded.append(text) or fold(text))
    assert len(find(campaign, "zebra", index)) == 1
    campaign = campaign.replace(session=GameSession(number=2).with_entries([entry("note", text="new zebra")]))
    campaign = guide_moves.write_hook(campaign, 2, "Mara", "A zebra").state
    assert [hit.title for hit in find(campaign, "zebra", index)] == [
        "Hook for Mara",
        "new zebra",
        "old zebra",
    ]
    assert not any("old" in text.split() for text in folded)


def test_the_second_game_finds_only_its_own_reference():
    hits = find(empty("dryh"), "e")
    assert hits
    assert not re.search(BREAKDOWN_WORDS, " ".join(f"{h.title} {h.text} {h.where}" for h in hits))


def test_an_excerpt_starts_near_the_match():
    line = excerpt("word " * 200 + "the Café\nis shut " + "word " * 200, "cafe")
    assert line.startswith("…")
    assert "the Café is shut" in line[:60]
    assert len(line) < 120


@pytest.mark.parametrize(
    ("text", "folded"),
    [("Zoë", "zoe"), ("Zoe\u0308", "zoe"), ("ŁÓDŹ", "lodz"), ("Straße", "strasse"), ("№ 7", "no 7")],
)
def test_folding_removes_case_and_accents(text, folded):
    assert words.folded(text) == folded


def test_a_title_in_the_reference_comes_before_a_mention_in_a_guide():
    campaign = guide_moves.write_section(seated(), 1, "starters", "They were fired.").state
    titles = [hit.title for hit in find(campaign, "fire")]
    assert titles.index("Fires") < titles.index("Starters")


def test_an_entrys_fields_stay_apart_in_its_excerpt():
    start = entry("conflict", text="Hide the pills").replace(opposition="The audit")
    (hit,) = find(campaign_of(seated().game, [start]), "pills audit")
    assert excerpt(hit.text, "pills").startswith("Hide the pills · Opposition: The audit")


def test_an_openings_reason_and_a_tie_between_two_pros_are_found():
    campaign = write_reason(table().campaign, 1, "She knows about the flask").state
    campaign = campaign.replace(ties=(Tie(id="t", source="Bo", target="Cy", words="shared a flask"),))
    assert [(hit.place, hit.key, hit.text) for hit in find(campaign, "flask")] == [
        ("person", "Bo", "Bo → Cy"),
        ("person", "Ana", "Ana’s Opening"),
    ]
