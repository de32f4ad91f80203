"""Exports a campaign as Markdown, escaping all but the markup of long private texts."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from ..campaign.model.campaign import Campaign, plain_view
from ..campaign.model.people import kind_headings
from ..campaign.prep.markdown import address, tree
from ..campaign.public import public_view
from ..rules import words
from ..views.map.plan import all_links
from ..views.recap import STANDING_HEADING, Moment, Recap, played_on
from . import prose
from .blocks import Block, Heading, LabelledText, ListItem, Markdown, Paragraph, facts
from .catalog import front_matter

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# Markdown's syntax: what counts anywhere in a line, and what counts only at its start.
_INLINE = re.compile(r"[\\`*_\[\]<>|~$]|&(?=#?\w+;)|#(?=\s|#|$)|(?<=\w):(?=//)|(?<=www)\.|@")
_LINE_START = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:#]))")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def export_markdown(campaign: Campaign, players: bool, step: Callable[[], None] = lambda: None) -> str:
    """Return the campaign as Markdown, or the players' view of it. `step` is called often, and may raise."""
    parts = []
    for part in _parts(public_view(campaign) if players else plain_view(campaign), players):
        parts.append(part)
        step()
    return "\n\n".join(filter(None, parts)) + "\n"


def recap_markdown(recap: Recap) -> str:
    parts = [
        *_blocks(
            [Heading(recap.title, recap.dateline), Paragraph(recap.with_whom), Paragraph(recap.previously)], 1
        )
    ]
    for scene in recap.scenes:
        parts += _blocks([Heading(scene.heading, scene.with_whom)] if scene.heading else [], 2)
        parts += (_escape(scene.why), *map(_moment, scene.moments))
    if recap.closing:
        parts += _blocks([Heading(STANDING_HEADING), Paragraph(recap.closing)], 2)
        parts.append("\n".join(_item(ListItem("", line)) for line in recap.sheets))
    return "\n\n".join(filter(None, parts)) + "\n"


def blocks_markdown(blocks: Iterable[Block], level: int) -> str:
    return "\n\n".join(filter(None, _blocks(blocks, level)))


def _moment(moment: Moment) -> str:
    stakes = [f"*{_escape_line(run.text)}*" for run in moment.runs if run.style == "stakes"]
    story = " ".join(
        f"**{_escape_line(run.text)}**" if run.style == "turn" else _escape(run.text)
        for run in moment.runs
        if run.style != "stakes"
    )
    small = moment.small_print and f"({_escape_line(moment.small_print)})"
    return "  \n".join(filter(None, (*stakes, story, small)))


def _parts(campaign: Campaign, players: bool) -> Iterator[str]:
    terms = campaign.game.terms
    yield _heading(1, campaign.title)
    yield _escape(f"{terms.game} · {prose.dateline(campaign)}")
    yield from _blocks(front_matter(campaign), 2)
    if cast := campaign.game.cast():
        yield _heading(2, terms.characters.capitalize())
    for member in cast:
        private = [] if players else prose.private_notes(campaign, member.id)
        yield from _blocks([*prose.character(member), *facts(("Player", member.player)), *private], 3)
    yield from _cards(campaign)
    yield from _blocks(prose.ties(campaign, all_links(campaign), campaign.all_names()), 2)
    for session in campaign.sessions:
        if not session.blank:
            heading = ": ".join(filter(None, (f"Session {session.number}", session.title.strip())))
            yield from _blocks([Heading(heading, played_on(session))], 2)
            yield from _blocks(prose.journal(campaign, session, players), 3)
        if session.closed:
            yield from _blocks([prose.summary(campaign, session)], 3)
    for guide in sorted(campaign.guides, key=lambda guide: guide.session):
        yield _heading(2, f"{terms.guide} for session {guide.session} (private)")
        yield from _blocks(prose.guide_blocks(campaign, guide), 3)


def _cards(campaign: Campaign) -> Iterator[str]:
    for kind, heading in kind_headings(campaign.game.terms).items():
        if cards := [card for card in campaign.people if card.kind == kind]:
            yield _heading(2, heading)
        for card in sorted(cards, key=lambda card: words.folded(card.name)):
            yield _heading(3, card.name)
            yield blocks_markdown(prose.card(campaign, card), 4)


def _blocks(blocks: Iterable[Block], level: int) -> Iterator[str]:
    for block in blocks:
        match block:
            case Heading():
                yield _heading(level, block.text)
                if block.subtitle:
                    yield f"*{_escape_line(block.subtitle)}*"
            case Paragraph():
                yield _escape(block.text)
            case Markdown():
                yield _rewritten(block.text, level)
            case LabelledText():
                colon = "" if block.label.endswith("?") else ":"
                yield f"**{_escape_line(block.label)}{colon}** {_escape(block.text)}"
            case ListItem():
                yield _item(block, level)


def _item(item: ListItem, level: int = 1) -> str:
    title = f"**{_escape_line(item.title)}**" if item.title.strip() else ""
    parts = filter(None, (title, _escape(item.text), *(f"*{_escape_line(note)}*" for note in item.notes)))
    box = {None: "", True: "[x] ", False: "[ ] "}[item.done]
    return _bulleted("- ", "\n\n".join(filter(None, (box + "  \n".join(parts), *_blocks(item.under, level)))))


def _bulleted(mark: str, text: str) -> str:
    return mark + re.sub(r"\n(?!\n)", "\n" + " " * len(mark), text)


def _rewritten(text: str, level: int) -> str:
    """Write Markdown out as it was read, so that its HTML stays text and its headings stand below `level`."""
    root = tree(text)
    highest = min((int(node.tag[1]) for node in root.walk() if node.type == "heading"), default=level)
    return "\n\n".join(_node(node, max(0, level + 1 - highest)) for node in root.children)


def _node(node: "SyntaxTreeNode", shift: int) -> str:
    inner = [_node(child, shift) for child in node.children]
    match node.type:
        case "paragraph":
            return "  \n".join(_LINE_START.sub(r"\1\\", line.strip()) for line in inner[0].split("\n"))
        case "heading":
            return f"{'#' * min(6, int(node.tag[1]) + shift)} {words.one_line(inner[0])}"
        case "list_item":
            tight = any(child.hidden for child in node.children)
            text = re.sub(r"^\\\[([ xX])\\\] ", r"[\1] ", ("\n" if tight else "\n\n").join(inner))
            return _bulleted(f"{node.info}{node.markup} ", text)
        case "blockquote":
            return "> " + "\n\n".join(inner).replace("\n", "\n> ")
        case "tr":
            return f"| {' | '.join(inner)} |"
        case "thead":
            return f"{inner[0]}\n|{' --- |' * len(node.children[0].children)}"
        case "table" | "tbody" | "bullet_list" | "ordered_list":
            return "\n".join(inner)
        case "fence":
            return f"{node.markup}{node.info}\n{node.content.rstrip()}\n{node.markup}"
        case "code_inline":
            return (
                f"{node.markup} {node.content} {node.markup}" if "`" in node.content else f"`{node.content}`"
            )
        case "strong" | "em" | "s":
            return f"{node.markup}{''.join(inner)}{node.markup}"
        case "softbreak" | "hardbreak" | "hr":
            return "***" if node.type == "hr" else "\n"
        case "text" | "text_special" | "name":
            return _escape_inline(node.content)
    return "".join(inner) + _escape_inline(address(node))


def _heading(level: int, text: str) -> str:
    return f"{'#' * level} {_escape_line(text)}".rstrip()


def _escape(text: str) -> str:
    """Escape `text`, keeping its line breaks. Indents are dropped, as they would make a code block."""
    lines = "\n".join(_LINE_START.sub(r"\1\\", _escape_line(line)) for line in text.strip().splitlines())
    return "\n\n".join(paragraph.replace("\n", "  \n") for paragraph in re.split(r"\n{2,}", lines))


def _escape_line(text: str) -> str:
    return _escape_inline(words.one_line(_CONTROLS.sub(" ", text)))


def _escape_inline(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", _CONTROLS.sub(" ", text))
