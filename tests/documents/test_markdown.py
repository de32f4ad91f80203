import pytest
from PySide6.QtGui import QTextDocument

from breakdown_desktop.documents.markdown import export_markdown
from breakdown_desktop.rules.breakdown.entries import Won
from breakdown_desktop.rules.dice import PoolRoll, Roll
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
