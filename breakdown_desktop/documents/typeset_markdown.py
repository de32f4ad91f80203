"""Lays out a long private text, which is Markdown, on pages."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING

from ..campaign.prep.markdown import address, tree
from .flow import TextFlow
from .text import BODY, FAINT, PLAIN, STRONG, Run, Style, TextLine, height_of, wrap_runs, wrap_text

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_INDENT, _CELL_GAP = 6.0, 3.0


def add_markdown(flow: TextFlow, text: str, indent: float = 0, style: Style = BODY) -> None:
    for node in tree(text).children:
        _add(flow, node, indent, style)
        flow.gap(1.6)


def _add(flow: TextFlow, node: "SyntaxTreeNode", indent: float, style: Style) -> None:
    width, deeper = flow.width - indent, min(indent + _INDENT, flow.width / 2)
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
