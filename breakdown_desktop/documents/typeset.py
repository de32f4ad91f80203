"""Lays out blocks of running text on pages."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING

from ..campaign.prep.markdown import address, tree
from ..views.pieces import DOT
from .blocks import Block, Heading, LabelledText, ListItem, Markdown, Paragraph, WritingLines
from .flow import TextFlow
from .page import square
from .text import (
    BODY,
    FAINT,
    GREY,
    HEADING,
    NOTE,
    PLAIN,
    STRONG,
    Run,
    Style,
    TextLine,
    height_of,
    wrap_runs,
    wrap_text,
)

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode
_NESTING, _CELL_GAP = 6.0, 3.0
_INDENT = 6.0
_FACT_INDENT = 38.0
_FACT_LABEL = Style(9, bold=True, leading=BODY.points * BODY.leading / 9)
_LINES_KEPT_TOGETHER = 6


def add_markdown(flow: TextFlow, text: str, indent: float = 0, style: Style = BODY) -> None:
    for node in tree(text).children:
        _add(flow, node, indent, style)
        flow.gap(1.6)


def _add(flow: TextFlow, node: "SyntaxTreeNode", indent: float, style: Style) -> None:
    width, deeper = flow.width - indent, min(indent + _NESTING, flow.width / 2)
    match node.type:
        case "paragraph":
            flow.lines(_wrapped(node, style, width), indent)
        case "heading":
            flow.gap(1.2)
            flow.ensure_room(3 * style.line_height)
            flow.lines(_wrapped(node, STRONG.scaled(1.1 if node.tag < "h3" else 1), width), indent)
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, start=int(node.attrs.get("start", 1))):
                flow.ensure_room(3 * style.line_height)
                [mark] = wrap_text("•" if node.type == "bullet_list" else f"{number}.", style, flow.width)
                flow.page.text_line(mark, flow.left + deeper - 1.5 - mark.width, flow.y)
                for inner in item.children:
                    _add(flow, inner, deeper, style)
                flow.gap(0.5 if item.children else style.line_height)
        case "blockquote":
            for inner in node.children:
                _add(flow, inner, deeper, replace(style, italic=True))
        case "table":
            _add_table(flow, [row for part in node.children for row in part.children], indent)
        case "hr":
            flow.page.hline(flow.left + indent, flow.right, flow.take(3).center().y(), colour=FAINT)
        case _:
            flow.lines(wrap_text(node.content, PLAIN, width), indent)


def _add_table(flow: TextFlow, rows: "list[SyntaxTreeNode]", indent: float) -> None:
    """A column's width follows its longest text. A long row runs on to the next page, line by line."""
    columns = zip(*(row.children for row in rows), strict=True)
    shares = [min(50, max(8, *(len(cell.children[0].content) for cell in cells))) for cells in columns]
    widths = [(flow.width - indent) * share / sum(shares) for share in shares]
    for row in rows:
        style = replace(PLAIN, bold=row is rows[0])
        cells = [
            _wrapped(cell, style, max(1, width - _CELL_GAP))
            for cell, width in zip(row.children, widths, strict=True)
        ]
        flow.ensure_room(max(height_of(lines[:4]) for lines in cells) + 2 * style.line_height * style.bold)
        for across in zip_longest(*cells):
            top = flow.take(style.line_height).top()
            for place, line in enumerate(across):
                if line:
                    flow.page.text_line(line, flow.left + indent + sum(widths[:place]), top)
        flow.page.hline(flow.left + indent, flow.right, flow.y + 0.7, colour=FAINT)
        flow.gap(1.4)


def _wrapped(node: "SyntaxTreeNode", style: Style, width: float) -> list[TextLine]:
    paragraphs: list[list[Run]] = [[]]
    for run in _runs(node, frozenset()):
        if run:
            paragraphs[-1].append(run)
        else:
            paragraphs.append([])
    return [line for runs in paragraphs for line in wrap_runs(runs, style, width)]


def _runs(node: "SyntaxTreeNode", tags: frozenset[str]) -> Iterator[Run | None]:
    """None stands for a line break."""
    if node.tag == "br":
        yield None
    elif node.children or node.type == "image":
        for inner in node.children:
            yield from _runs(inner, tags | ({node.tag} & {"strong", "em", "s"}))
        yield Run(address(node), tags)
    else:
        yield Run(node.content if node.token else address(node), tags)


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
