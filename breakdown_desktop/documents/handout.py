"""A game's outlines, on the two sides of one sheet."""

from ..campaign.public import PublicCampaign
from ..reference.texts import Outline, OutlineStep
from ..rules import words
from ..views.pieces import DOT
from .blocks import Heading, LabelledText
from .flow import TextFlow
from .page import Page, Paper, square
from .text import GREY, INK, WHITE, Style, height_of, wrap_text
from .typeset import add_heading

OWN_RULES = "This table’s rules"

_FOOTER = "An unofficial summary in our own words. The game’s book has the full rules."
_MAX_COLUMNS = 4
_MIN_NOTES_HEIGHT = 45
_SCALES = (1.2, 1.12, 1.05, 1.0, 0.94, 0.88, 0.82, 0.75)
_STEP = Style(10.5, serif=True, leading=1.3)
_DETAIL = Style(8.5, colour="#333333", leading=1.35)
_NUMBER = Style(7, bold=True, colour=WHITE)
_DETAIL_GAP = 0.6
_MAX_CHARS = 300


def handout_pages(
    campaign: PublicCampaign, paper: Paper, outlines: list[Outline], own_rules: list[LabelledText]
) -> list[Page]:
    """Lay out the outlines and `own_rules` in the largest type that splits no outline across columns."""
    game = campaign.game
    sections = [(outline.title, outline.steps, True) for outline in outlines]
    rules = [OutlineStep("", rule.label, (words.shortened(rule.text, _MAX_CHARS),)) for rule in own_rules]
    sections.append((OWN_RULES, tuple(rules), False))
    for scale in _SCALES:
        flow = TextFlow(campaign, paper, game.terms.game, footer=_FOOTER)
        flow.title("How to play")
        flow.set_columns(2)
        column_height = flow.remaining
        tallest = max(_add_section(flow, *section, scale) for section in sections)
        if flow.columns_used <= _MAX_COLUMNS and tallest <= column_height:
            break
    if flow.columns_used < _MAX_COLUMNS:
        flow.ensure_room(column_height)
    if flow.remaining > _MIN_NOTES_HEIGHT:
        add_heading(flow, Heading("Notes"), scale)
        flow.writing_lines()
    return flow.finish()


def _add_section(
    flow: TextFlow, title: str, steps: tuple[OutlineStep, ...], numbered: bool, scale: float
) -> float:
    """Add a heading and its steps, and return their height."""
    indent, step_gap = (7 * scale if numbered else 0), 2.4 * scale
    texts = [wrap_text(step.text, _STEP.scaled(scale), flow.width - indent) for step in steps]
    details = [
        [wrap_text(detail, _DETAIL.scaled(scale), flow.width - indent - 3) for detail in step.details]
        for step in steps
    ]
    height = 11 * scale + 3 + sum(height_of(text) + step_gap for text in texts)
    height += sum(height_of(lines) + _DETAIL_GAP for group in details for lines in group)
    flow.ensure_room(height)
    add_heading(flow, Heading(title), scale)
    for number, (text, step_details) in enumerate(zip(texts, details, strict=True), start=1):
        flow.ensure_room(height_of(text))
        if numbered:
            disc = square(flow.left + 2.3 * scale, flow.y + text[0].height / 2, 4.3 * scale)
            flow.page.box(disc, disc.width() / 2, fill=INK)
            flow.page.label(str(number), _NUMBER, disc, "centre")
        flow.lines(text, indent)
        for lines in step_details:
            flow.gap(_DETAIL_GAP)
            flow.ensure_room(height_of(lines))
            bullet = square(flow.left + indent + 0.7, flow.y + lines[0].height / 2, 1)
            flow.page.mark(DOT, bullet, GREY)
            flow.lines(lines, indent + 3)
        flow.gap(step_gap)
    return height
