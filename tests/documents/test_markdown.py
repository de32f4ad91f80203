import pytest
from PySide6.QtGui import QTextDocument

from breakdown_desktop.documents.blocks import Markdown
from breakdown_desktop.documents.markdown import blocks_markdown, export_markdown
from breakdown_desktop.rules.breakdown.entries import Won
from breakdown_desktop.rules.dice import PoolRoll, Roll
from breakdown_desktop.rules.mentions import mention
from breakdown_desktop.views.markdown import to_html
from tests.documents.campaigns import SECRET, breakdown, dryh


def rendered(markdown):
    document = QTextDocument()
    document.setMarkdown(markdown)
    return document


def test_the_whole_campaign_is_there():
    campaign = breakdown()
    roll = PoolRoll(pool="Fury", roll=Roll(roller="p0", count=2, faces=(6, 1)))
    session = campaign.session.with_entries(
        [Won(who=("p0",), winner="p0", beaten=("darkness",), rolls=(roll,))]
    )
    text = export_markdown(campaign.replace(session=session), players=False)
    assert text.startswith("# Night Shift\n")
    for expected in (
        "### Mara Okafor",
        "**Drive:** Nobody gets turned away from her ward.",
        "- Harm to children",
        "### Scene 1: The ambulance bay",
        "Mara: 6 1",
        "## Story Guide for session 2 (private)",
        f"- [ ] {SECRET} thread",
    ):
        assert expected in text


def test_the_second_game_has_its_coins_and_edition():
    text = export_markdown(dryh(), players=True)
    assert "2 Hope" in text
    assert "We play by the rulebook." in text


@pytest.mark.parametrize(
    "typed",
    [
        "<b>A&B</b> &amp; &#65; <Some Name>",
        "*a* _b_ `c` ~~d~~ \\e \\",
        "![x](x.png) [y](y.html) https://example.org www.example.org a@example.org",
        "# one\n## two #\n#three",
        "- a\n+ b\n1. c\n2) d\n> e",
        "title\n===\nmore\n---",
        "a | b\n:- | -\nc | d",
        "```\nfenced\n\n    indented",
        "[ ] box\n[ref]: there",
    ],
)
def test_users_text_stays_text(qapp, typed):
    campaign = breakdown(name=typed, drive=typed).replace(no_go=(typed,))
    document = rendered(export_markdown(campaign, players=True))
    shown = " ".join(document.toPlainText().split())
    words = " ".join(typed.split())
    assert f"Drive: {words} Caring:" in shown
    assert f"No-go topics {words} This table" in shown
    assert f"Pros {words} Compassion" in shown
    assert "<a " not in document.toHtml()
    assert "<img" not in document.toHtml()


PRIVATE = """\
## Clues
*She* **lies**: 2*3*4 <b>A&B</b> ![x](http://example.org/x.png)
and `a<b`

3. one
   - two

> said

| Who | What |
|---|---|
| [[a|b]] | 1 \\| 2 |
| c | d | spare |"""


def test_a_private_text_reads_the_same_on_screen_and_in_an_export(qapp):
    screen = QTextDocument()
    screen.setHtml(to_html(PRIVATE))
    exported = blocks_markdown([Markdown(PRIVATE)], 2)
    expected = (
        "Clues She lies: 2*3*4 <b>A&B</b> x (http://example.org/x.png) and a<b one two said Who What b 1 | 2"
    ) + " c d | spare"
    for document in (screen, rendered(exported)):
        assert document.toPlainText().split() == expected.split()
        assert "<table" in document.toHtml()
        assert "<img" not in document.toHtml()
    assert exported.startswith("### Clues\n\n*She* **lies**")


def test_a_text_with_no_markup_is_drawn_as_the_parser_would_draw_it():
    text = f"{mention('b', 'Bea')} & <b>\nlie - twice\n\n\nAt 3. Or so"
    assert to_html(text) + "<hr>" == to_html(f"{text}\n\n***")
