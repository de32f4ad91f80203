"""A game's outlines, on the two sides of one sheet."""

from PySide6.QtCore import QRectF

from ..reference.outlines import Outline, Step
from ..rules import words
from ..rules.campaign import Campaign
from ..views.marks import DOT
from .blocks import Fact, Heading
from .flow import TextFlow
from .page import Page, square
from .paper import Paper
from .text import GREY, INK, WHITE, Style, height_of, set_lines
from .typeset import heading

OWN_RULES = "This table’s rules"

_FOOT = "An unofficial summary in our own words. The game’s book has the full rules."
_COLUMNS = 4
_WORTH_NOTES = 45
_SCALES = (1.2, 1.12, 1.05, 1.0, 0.94, 0.88, 0.82, 0.75)
_STEP = Style(10.5, serif=True, leading=1.3)
_DETAIL = Style(8.5, colour="#333333", leading=1.35)
_NUMBER = Style(7, bold=True, colour=WHITE)
_DETAIL_GAP = 0.6
_MAX_RULE_CHARS = 300


def handout_pages(
    campaign: Campaign, paper: Paper, outlines: list[Outline], own_rules: list[Fact]
) -> list[Page]:
    """In the largest type that fits with each outline whole in a column. `own_rules` are this table's."""
    game = campaign.game
    parts = [(outline.title, outline.steps, True) for outline in outlines]
    chosen = (Step("", rule.label, (words.shortened(rule.text, _MAX_RULE_CHARS),)) for rule in own_rules)
    parts.append((OWN_RULES, tuple(chosen), False))
    for scale in _SCALES:
        flow = TextFlow(campaign, paper, game.terms.game, foot=_FOOT)
        flow.title("How to play")
        flow.split(2)
        column = flow.remaining
        tallest = max(_section(flow, title, steps, numbered, scale) for title, steps, numbered in parts)
        if flow.columns_begun <= _COLUMNS and tallest <= column:
            break
    if flow.columns_begun < _COLUMNS:
        flow.keep(column)
    if flow.remaining > _WORTH_NOTES:
        heading(flow, Heading("Notes"), scale)
        flow.writing_lines()
    return flow.finish()


def _section(flow: TextFlow, title: str, steps: tuple[Step, ...], numbered: bool, scale: float) -> float:
    """Returns its height."""
    indent, step_gap = (7 * scale if numbered else 0), 2.4 * scale
    texts = [set_lines(step.text, _STEP.scaled(scale), flow.width - indent) for step in steps]
    details = [
        [set_lines(each, _DETAIL.scaled(scale), flow.width - indent - 3) for each in step.details]
        for step in steps
    ]
    height = 11 * scale + 3 + sum(height_of(text) + step_gap for text in texts)
    height += sum(height_of(lines) + _DETAIL_GAP for each in details for lines in each)
    flow.keep(height)
    heading(flow, Heading(title), scale)
    for number, (text, under) in enumerate(zip(texts, details, strict=True), start=1):
        flow.keep(height_of(text))
        if numbered:
            _badge(
                flow.page, square(flow.left + 2.3 * scale, flow.y + text[0].height / 2, 4.3 * scale), number
            )
        flow.lines(text, indent)
        for lines in under:
            flow.gap(_DETAIL_GAP)
            flow.keep(height_of(lines))
            bullet = square(flow.left + indent + 0.7, flow.y + lines[0].height / 2, 1)
            flow.page.mark(DOT, bullet, GREY)
            flow.lines(lines, indent + 3)
        flow.gap(step_gap)
    return height


def _badge(page: Page, box: QRectF, number: int) -> None:
    page.box(box, box.width() / 2, fill=INK)
    page.label(str(number), _NUMBER, box, "centre")
