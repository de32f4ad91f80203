"""Users' text cannot reorder the app's sentences, whichever way it runs."""

from pathlib import Path

import pytest
from PySide6.QtGui import QTextLayout

from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.documents import catalog, output, page
from breakdown_desktop.documents.request import Request
from breakdown_desktop.rules import words
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.search.box import SearchBox
from tests.documents.pdfs import opened
from tests.ui.prep.preparer import sample

RTL = Path(__file__).parents[1] / "faults" / "rtl-name.breakdown"


def in_drawn_order(text, parts):
    """Whether Qt draws these parts of a line from left to right."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(10_000)
    layout.endLayout()
    start, places = 0, []
    for part in parts:
        start = text.index(part, start) + 1
        places.append(line.cursorToX(start - 1)[0] + line.cursorToX(start)[0])
    return places == sorted(places)


@pytest.fixture
def rolled(app):
    app.open(read_campaign(RTL))
    app.press("" if app.campaign.playing else "Enter")
    app.press("Space 3 3 3  1 1 1 1 1 6  4 4 5")
    return app


def test_the_stage_and_the_journal_keep_their_order(rolled):
    name = rolled.game.name(rolled.game.conflict.initiator)
    assert not in_drawn_order(f"{name} wins.", [name[0], "wins"])
    assert in_drawn_order(rolled.question, [name[0], "wins"])
    rolled.press("Enter")
    row = next(row for row in rolled.journal_panel.list.rows if "beat" in row.text)
    assert in_drawn_order(row.text, [name[0], "beat", "Darkness", "5", "0"])
    assert in_drawn_order(row.detail.splitlines()[-1], [name[0], "1", "6", "Darkness", "4", "5"])


def test_paper_keeps_its_order(rolled, tmp_path):
    rolled.press("Enter Enter Enter Ctrl+E")
    output.save_pdf(catalog.lay_out(rolled.campaign, Request("recap", page.PAPERS["a4"])), tmp_path / "r.pdf")
    with opened(tmp_path / "r.pdf") as pdf:
        text = pdf[0].get_textpage()
        letters = [(text.get_text_range(i, 1), text.get_charbox(i)) for i in range(text.count_chars())]
    beat = "".join(letter or " " for letter, _ in letters).index("Darkness")
    left, bottom = letters[beat][1][:2]
    name = [
        box
        for letter, box in letters
        if letter and words.isolated(letter) != letter and abs(box[1] - bottom) < 5
    ]
    assert min(box[0] for box in name) < left


@pytest.mark.parametrize("text", ["Mara", "Zoë", "李明", ""])
def test_other_names_are_left_as_they_are(text):
    assert words.isolated(text) == words.isolated_runs(text) == text


def test_a_stray_direction_mark_in_a_name_stays_inside_it(qapp):
    assert in_drawn_order(
        f"{words.isolated('A' + chr(0x2069) + chr(0x202E) + 'b')} beat 5 to 0", ["beat", "5", "0"]
    )


@pytest.mark.parametrize("hidden", ["\u00ad", "\u200b", "\u2060", "\ufeff"])
def test_search_finds_a_word_with_an_invisible_mark_in_it(app, hidden):
    app.open(sample())
    app.shell.live.play(bind(sessions.add_note, f"The boat{hidden}house key"))
    app.press("Ctrl+K")
    app.write("boathouse")
    assert len(app.window.findChild(SearchBox).hits) == 1
