"""The campaign's book, read back from its PDF."""

import re

import pytest

from breakdown_desktop.campaign.story import writing
from breakdown_desktop.cli import main
from breakdown_desktop.documents import catalog, output
from breakdown_desktop.documents.page import A4, LETTER
from breakdown_desktop.documents.request import Request
from breakdown_desktop.rules.breakdown import roster
from breakdown_desktop.rules.model import Refused, require
from breakdown_desktop.rules.moves import bind
from tests.documents.campaigns import SECRET, breakdown, dryh
from tests.documents.pdfs import page_texts
from tests.files import write_campaign
from tests.rules.breakdown.positions import Play, table
from tests.views.test_recap import SAMPLES, sample

pytestmark = pytest.mark.usefixtures("qapp")


def pages(campaign, tmp_path, document="book", paper=A4, **choices):
    output.save_pdf(catalog.lay_out(campaign, Request(document, paper, **choices)), tmp_path / "book.pdf")
    return page_texts(tmp_path / "book.pdf")


@pytest.mark.parametrize(("name", "paper"), [(SAMPLES[0], A4), (SAMPLES[1], LETTER)])
def test_the_contents_give_the_page_on_which_each_part_begins(name, paper, tmp_path):
    campaign = sample(name)
    title, contents, *body = pages(campaign, tmp_path, paper=paper)
    assert campaign.title in title
    parts = [
        "Between us",
        "Who is who",
        *(s.title for s in campaign.past),
        *campaign.names(full=True).values(),
    ]
    starts = [next(n for n, text in enumerate(body, 1) if text.startswith(part)) for part in parts]
    assert [part for part in parts if part.replace(" ", "") not in contents.replace(" ", "")] == []
    assert contents.replace(" ", "").endswith("".join(map(str, starts)))
    assert all(text.endswith(str(number)) for number, text in enumerate(body, 1))
    told = "".join(body).replace(" ", "")
    assert all(session.previously[-30:].replace(" ", "") in told for session in campaign.past)


def test_a_retired_pros_story_has_their_turns_their_gifts_their_leaving_and_their_epilogue(tmp_path):
    play = Play(sample())(roster.retire, "theo")
    play.apply(
        bind(writing.write, play.campaign.session.entries[-1].id, "narration", "He hands in his badge.")
    )
    play.apply(bind(writing.set_epilogue, "theo", "He keeps bees now."))
    text = " ".join(pages(play.campaign, tmp_path, "story", who=frozenset({"theo"})))
    for told in (
        "Two written warnings",
        "Under pressure",
        "Theo Broke. He puts a chair through the trophy case",
        "Theo gave an Opening to Mara: “Wept in her car”.",
        "How they left Theo Retired. He hands in his badge.",
        "Epilogue He keeps bees now.",
    ):
        assert told in re.sub(r"Session 3 · [A-Z][a-z ]+ (?=Theo)|Session 4 ", "", text)
    assert "Imani Snapped" not in text


@pytest.mark.parametrize("game", [breakdown, dryh])
def test_it_holds_nothing_private(game, tmp_path):
    text = " ".join(pages(game(), tmp_path))
    assert ("The lights failed." in text, SECRET in text) == (True, False)


def test_a_private_snap_is_in_nobodys_story(tmp_path):
    campaign = sample()
    snap = next(entry for entry in campaign.past[1].entries if entry.kind == "snap")
    hidden = writing.set_private(campaign, snap.id, True).state
    assert [snap.narration[:25] in " ".join(pages(c, tmp_path)) for c in (campaign, hidden)] == [True, False]


def test_it_needs_a_game_session_and_can_be_stopped():
    with pytest.raises(Refused, match="once a game session has been played"):
        catalog.lay_out(table(playing=False).campaign, Request("book", A4))
    done = []

    def stop(page):
        done.append(page)
        require(page < 4, "Stopped.")

    with pytest.raises(Refused, match="Stopped"):
        catalog.lay_out(sample(), Request("book", A4), stop)
    assert done == [1, 2, 3, 4]


def test_the_command_prints_the_book_or_one_story(tmp_path):
    write_campaign(tmp_path / "c.breakdown", sample())
    for out, flags in (("all.pdf", []), ("one.pdf", ["--character", "Joss"])):
        assert main(["print", str(tmp_path / "c.breakdown"), "book", "-o", str(tmp_path / out), *flags]) == 0
    assert "Contents" in page_texts(tmp_path / "all.pdf")[1]
    (only,) = page_texts(tmp_path / "one.pdf")
    assert only.startswith("Joss Whitaker")


def test_a_profile_names_their_people_and_why_they_hold_each_opening_on_one_page(tmp_path):
    (text,) = pages(sample(), tmp_path, "profiles", who=frozenset({"mara"}))
    assert "Theo’s: Wept in her car" in text
    assert "Emeka (her brother)" in text
