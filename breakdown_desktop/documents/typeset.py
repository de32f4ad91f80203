"""Sets running text on pages."""

from collections.abc import Iterable

from ..views.marks import DOT
from .blocks import Block, Fact, Heading, Item, Paragraph, Space
from .flow import TextFlow
from .page import square
from .text import BODY, FAINT, GREY, HEADING, LEAD, NOTE, Style, height_of, set_lines

_INDENT = 6.0
_FACT_INDENT = 38.0
_FACT_LABEL = Style(9, bold=True, leading=BODY.points * BODY.leading / 9)
_KEPT_TOGETHER = 6


def typeset(flow: TextFlow, blocks: Iterable[Block]) -> None:
    for block in blocks:
        match block:
            case Heading():
                heading(flow, block)
            case Paragraph():
                flow.text(block.text, BODY)
                flow.gap(2)
            case Fact():
                _fact(flow, block)
            case Item():
                _item(flow, block)
            case Space():
                flow.writing_lines(block.lines)


def heading(flow: TextFlow, block: Heading, scale: float = 1) -> None:
    lines = set_lines(block.text, HEADING.scaled(scale), flow.width)
    aside = set_lines(block.aside, NOTE, flow.width)
    flow.gap(3.5 * scale)
    flow.keep(height_of(lines[:2] + aside[:2]) + 22)
    flow.lines(lines + aside)
    flow.page.rule(flow.left, flow.right, flow.y + 0.6, colour=FAINT)
    flow.gap(2.8)


def _fact(flow: TextFlow, fact: Fact) -> None:
    label = set_lines(fact.label, _FACT_LABEL, _FACT_INDENT - 3)
    lines = set_lines(fact.text, BODY, flow.width - _FACT_INDENT)
    flow.keep(height_of(lines[:3]) + (BODY.line_height if len(label) > 1 else 0))
    if len(label) == 1:
        flow.page.line(label[0], flow.left, flow.y)
    else:
        flow.text(fact.label, _FACT_LABEL)
    flow.lines(lines, _FACT_INDENT)
    flow.gap(1.6)


def _item(flow: TextFlow, item: Item) -> None:
    width = flow.width - _INDENT
    lines = set_lines(item.lead, LEAD, width) + set_lines(item.text, BODY, width)
    for note in item.notes:
        lines += set_lines(note, NOTE, width)
    if not lines:
        return
    flow.keep(height_of(lines[:_KEPT_TOGETHER]))
    x, y = flow.left + 1.7, flow.y + lines[0].height / 2
    if item.done is not None:
        flow.page.box(square(x, y, 3.2), 0.5)
    if item.done is not False:
        flow.page.mark(DOT, square(x, y, 2.1 if item.done else 1.4), GREY)
    flow.lines(lines, _INDENT)
    flow.gap(2.4)
