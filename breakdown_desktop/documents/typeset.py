"""Lays out blocks of running text on pages."""

from collections.abc import Iterable

from ..views.marks import DOT
from .blocks import Block, Heading, LabelledText, ListItem, Markdown, Paragraph, WritingLines
from .flow import TextFlow
from .page import square
from .text import BODY, FAINT, GREY, HEADING, NOTE, STRONG, Style, height_of, wrap_text
from .typeset_markdown import add_markdown

_INDENT = 6.0
_FACT_INDENT = 38.0
_FACT_LABEL = Style(9, bold=True, leading=BODY.points * BODY.leading / 9)
_LINES_KEPT_TOGETHER = 6


def typeset(flow: TextFlow, blocks: Iterable[Block]) -> None:
    for block in blocks:
        match block:
            case Heading():
                add_heading(flow, block)
            case Paragraph():
                flow.text(block.text, BODY)
                flow.gap(2)
            case Markdown():
                add_markdown(flow, block.text)
            case LabelledText():
                _add_fact(flow, block)
            case ListItem():
                _add_item(flow, block)
            case WritingLines():
                flow.writing_lines(block.lines)


def add_heading(flow: TextFlow, block: Heading, scale: float = 1) -> None:
    lines = wrap_text(block.text, HEADING.scaled(scale), flow.width)
    subtitle = wrap_text(block.subtitle, NOTE, flow.width)
    flow.gap(3.5 * scale)
    flow.ensure_room(height_of(lines[:2] + subtitle[:2]) + 22)
    flow.lines(lines + subtitle)
    flow.page.hline(flow.left, flow.right, flow.y + 0.6, colour=FAINT)
    flow.gap(2.8)


def _add_fact(flow: TextFlow, fact: LabelledText) -> None:
    label = wrap_text(fact.label, _FACT_LABEL, _FACT_INDENT - 3)
    lines = wrap_text(fact.text, BODY, flow.width - _FACT_INDENT)
    flow.ensure_room(height_of(lines[:3]) + (BODY.line_height if len(label) > 1 else 0))
    if len(label) == 1:
        flow.page.text_line(label[0], flow.left, flow.y)
    else:
        flow.text(fact.label, _FACT_LABEL)
    flow.lines(lines, _FACT_INDENT)
    flow.gap(1.6)


def _add_item(flow: TextFlow, item: ListItem, indent: float = 0, style: Style = BODY) -> None:
    width = flow.width - indent - _INDENT
    lines = wrap_text(item.title, STRONG, width) + wrap_text(item.text, style, width)
    for note in item.notes:
        lines += wrap_text(note, NOTE, width)
    if not lines:
        return
    flow.ensure_room(height_of(lines[:_LINES_KEPT_TOGETHER]) + 2 * style.line_height * bool(item.under))
    x, y = flow.left + indent + 1.7, flow.y + lines[0].height / 2
    if item.done is not None:
        flow.page.box(square(x, y, 3.2), 0.5)
    if item.done is not False:
        flow.page.mark(DOT, square(x, y, 2.1 if item.done else 1.4), GREY)
    flow.lines(lines, indent + _INDENT)
    for inner in item.under:
        if isinstance(inner, Markdown):
            add_markdown(flow, inner.text, indent + _INDENT, style)
        else:
            _add_item(flow, inner, indent + _INDENT, BODY.scaled(0.9))
    flow.gap(0.8 if item.under else 2.4)
