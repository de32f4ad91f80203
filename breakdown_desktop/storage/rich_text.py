"""Turns the HTML of Word, Google Docs and browsers into Markdown."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bs4 import BeautifulSoup, Tag

_BOLD = re.compile(r"font-weight:\s*(bold|[6-9]00)")
_NOT_BOLD = re.compile(r"font-weight:\s*(normal|400)")
_ITALIC = re.compile(r"font-style:\s*italic")
_WORD_LEVEL = re.compile(r"mso-list:\s*\w+ level(\d)")
_WORD_BULLET = re.compile(r"<!(?:--)?\[if !supportLists\](?:--)?>(.*?)<!(?:--)?\[endif\](?:--)?>", re.S)


def markdown_from_html(html: str) -> str:
    """Keep headings, emphasis, lists, quotations and tables. A picture leaves only its description."""
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(_WORD_BULLET.sub(r'<span class="bullet">\1</span>', html), "html.parser")
    for unseen in page(["head", "style", "script"]):
        unseen.decompose()
    for picture in page("img"):
        picture.replace_with(str(picture.get("alt", "")))
    _mend_google_docs(page)
    _mend_word_lists(page)
    converter = MarkdownConverter(
        heading_style="atx",
        bullets="-",
        escape_asterisks=False,
        escape_underscores=False,
        autolinks=False,
        table_infer_header=True,
        wrap=True,
        wrap_width=None,
    )
    text = converter.convert_soup(page).replace("\xa0", " ")
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m) +$", "", text)).strip()


def _mend_google_docs(page: "BeautifulSoup") -> None:
    """It wraps everything in a <b> that is not bold, styles by spans, and nests a list beside its item."""
    for wrapper in page("b", style=_NOT_BOLD):
        wrapper.unwrap()
    for style, tag in ((_BOLD, "b"), (_ITALIC, "i")):
        for span in page("span", style=style):
            if not span.find_parent([tag, "h1", "h2", "h3", "h4"]):
                span.wrap(page.new_tag(tag))
    for inner in page.select("li + ul, li + ol"):
        if item := inner.find_previous_sibling("li"):
            item.append(inner.extract())
    for paragraph in page.select("li > p:only-of-type"):
        paragraph.unwrap()


def _mend_word_lists(page: "BeautifulSoup") -> None:
    """Word writes each item as a paragraph with its level, and puts the bullet in a comment."""
    lists: list[Tag] = []
    for paragraph in page("p"):
        level, bullet = _WORD_LEVEL.search(str(paragraph.get("style"))), paragraph.select_one(".bullet")
        if not (level and bullet):
            lists = []
            continue
        kind = "ol" if re.match(r"\s*\w+[.)]", bullet.extract().get_text()) else "ul"
        del lists[int(level[1]) :]
        if len(lists) < int(level[1]):
            lists.append(page.new_tag(kind))
            if len(lists) > 1:
                lists[-2]("li", recursive=False)[-1].append(lists[-1])
            else:
                paragraph.insert_before(lists[0])
        paragraph.name = "li"
        lists[-1].append(paragraph.extract())
