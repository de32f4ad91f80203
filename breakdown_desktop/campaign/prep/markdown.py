"""The one Markdown parser, which reads long private texts for the screen, for paper and for bringing in."""

import re
from functools import cache
from typing import TYPE_CHECKING

from ...rules.mentions import MENTION, plain

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline
    from markdown_it.tree import SyntaxTreeNode

WIKI_LINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]+?)(?:\\?\|(?P<name>[^\[\]\n]*))?\]\]")
_TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9A-Za-z(])|(?<=[0-9A-Za-z)])\*(?=[0-9])")


@cache
def parser() -> "MarkdownIt":
    """Return a parser that leaves HTML as text. A mention or a `[[link]]` is a token of type "name"."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("js-default", {"breaks": True})
    # These would swallow or change what people write without meaning any markup.
    markdown.disable(["code", "reference", "entity", "autolink"])
    markdown.core.ruler.before("block", "bars", _escape_bars)
    markdown.core.ruler.after("block", "spare cells", _keep_spare_cells)
    markdown.inline.ruler.before("link", "name", _name)
    markdown.inline.ruler.before("emphasis", "times", _times)
    return markdown


def link_words(link: re.Match[str]) -> str:
    """Return what a `[[link]]` shows. After the bar of an embedded picture comes only its width."""
    return link["target"] if link["embed"] else link["name"] or link["target"]


def bare_words(text: str) -> str:
    """Reduce a text to what stays the same when its links become mentions."""
    return " ".join(WIKI_LINK.sub(link_words, plain(text)).split())


def _escape_bars(state: "StateCore") -> None:
    """Keep the bar of `[[a|b]]` from ending a table's cell."""
    for pattern in (WIKI_LINK, MENTION):
        state.src = pattern.sub(lambda found: re.sub(r"\\?\|", r"\\|", found[0]), state.src)


def _keep_spare_cells(state: "StateCore") -> None:
    """A table would drop the cells that a row has beyond its heading's. They join the last."""
    from markdown_it.rules_block.table import escapedSplit

    lines, row = state.src.split("\n"), 0
    for place, token in enumerate(state.tokens):
        if token.type == "tr_open":
            row = place
        elif token.type == "tr_close" and (span := state.tokens[row].map):
            cells = [cell for cell in state.tokens[row:place] if cell.type == "inline"]
            written = escapedSplit(lines[span[0]].strip("> \t").removeprefix("|").removesuffix("|"))
            if state.tokens[row + 1].type == "td_open" and written[len(cells) :]:
                cells[-1].content = "|".join(written[len(cells) - 1 :]).strip()


def _name(state: "StateInline", silent: bool) -> bool:
    span = (state.src, state.pos, state.posMax)
    found = MENTION.match(*span) or WIKI_LINK.match(*span)
    if found:
        if not silent:
            token = state.push("name", "", 0)
            token.content = found["name"].replace("\\|", "|") if found.re is MENTION else link_words(found)
        state.pos = found.end()
    return bool(found)


def _times(state: "StateInline", silent: bool) -> bool:
    """Read the stars of 2*3*4 as text."""
    found = _TIMES.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.pending += "*"
        state.pos += 1
    return bool(found)


def tree(text: str) -> "SyntaxTreeNode":
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(parser().parse(text))


def address(link: "SyntaxTreeNode") -> str:
    """Word where a link or a picture leads, to follow its words. Nothing is ever fetched from there."""
    target = str(link.attrs.get("href") or link.attrs.get("src") or "")
    return f" ({parser().normalizeLinkText(target)})" if target else ""
