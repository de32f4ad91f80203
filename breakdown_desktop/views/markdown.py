"""Draws a long private text, which is Markdown, as Qt's rich text."""

from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING

from ..campaign.prep.markdown import parser

if TYPE_CHECKING:
    from markdown_it.token import Token

_TAGS = {
    "softbreak": "<br>",
    "table_open": '<table border="1" cellspacing="0" cellpadding="3" style="border-collapse: collapse">',
    "blockquote_open": '<blockquote style="margin: 4px 0 4px 16px; font-style: italic">',
    "paragraph_open": '<p style="margin: 4px 0">',
}


@lru_cache(maxsize=512)
def to_html(text: str) -> str:
    """Show mentions as their words, and links and pictures as text, so that nothing is ever fetched."""
    return _html(parser().parse(text))


def _html(tokens: "list[Token]") -> str:
    parts, address = [], ""
    for token in tokens:
        if token.hidden:
            continue
        if token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close":
            parts.append(_address(address))
        elif token.type == "image":
            parts += [_html(token.children or []), _address(str(token.attrs["src"]))]
        elif token.type == "inline":
            parts.append(_html(token.children or []))
        else:
            parts.append(_TAGS.get(token.type) or _tag(token))
    return "".join(parts)


def _address(address: str) -> str:
    return f" ({escape(parser().normalizeLinkText(address))})" if address else ""


def _tag(token: "Token") -> str:
    if token.type == "fence":
        return f'<p style="white-space: pre-wrap"><code>{escape(token.content.rstrip())}</code></p>'
    if token.type == "code_inline":
        return f"<code>{escape(token.content)}</code>"
    if not token.tag:
        return escape(token.content)
    # A text's own headings stand under the heading of whatever shows it.
    tag = {"h1": "h3", "h2": "h3", "h3": "h4", "h5": "h4", "h6": "h4"}.get(token.tag, token.tag)
    start = f' start="{token.attrs["start"]}"' if "start" in token.attrs else ""
    return f"</{tag}>" if token.nesting < 0 else f"<{tag}{start}>"
