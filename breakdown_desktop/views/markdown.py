"""Draws a long private text, which is Markdown, as Qt's rich text."""

import re
from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING

from ..campaign.prep.markdown import address, tree
from ..rules.mentions import plain

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_ATTRIBUTES = {
    "table": ' border="1" cellspacing="0" cellpadding="3" style="border-collapse: collapse"',
    "blockquote": ' style="margin: 4px 0 4px 16px; font-style: italic"',
    "p": ' style="margin: 4px 0"',
}
_MAY_BE_MARKUP = re.compile(r"[*_`~\[|\\\r]|^(?:[-+=#> \t]|\d+[.)])", re.MULTILINE)
# A text's own headings stand under the heading of whatever shows it.
_SMALLER = {"h1": "h3", "h2": "h3", "h3": "h4", "h5": "h4", "h6": "h4"}


@lru_cache(maxsize=512)
def to_html(text: str) -> str:
    """Show mentions as their words, and links and pictures as text, so that nothing is ever fetched."""
    words = plain(text).strip()
    if _MAY_BE_MARKUP.search(words):
        return "".join(map(_html, tree(text).children))
    # The table shows such texts at launch, which need not wait for the parser to load.
    paragraphs = (escape(paragraph).replace("\n", "<br>") for paragraph in re.split(r"\n{2,}", words))
    return "".join(f"<p{_ATTRIBUTES['p']}>{paragraph}</p>" for paragraph in paragraphs if paragraph)


def _html(node: "SyntaxTreeNode") -> str:
    inside = "".join(map(_html, node.children))
    if node.hidden or node.type in ("inline", "link", "image"):
        return inside + escape(address(node))
    if node.type == "fence":
        return f'<p style="white-space: pre-wrap"><code>{escape(node.content.rstrip())}</code></p>'
    if node.type == "code_inline":
        return f"<code>{escape(node.content)}</code>"
    if node.token:
        return f"<{node.tag}>" if node.tag else escape(node.content)
    tag = _SMALLER.get(node.tag, node.tag)
    start = f' start="{node.attrs["start"]}"' if "start" in node.attrs else ""
    return f"<{tag}{_ATTRIBUTES.get(tag, start)}>{inside}</{tag}>"
