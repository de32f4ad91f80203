"""Exports a campaign as Markdown, escaping everything that users wrote."""

import re
from collections.abc import Iterable, Iterator

from ..campaign.model.campaign import Campaign, plain_view
from ..campaign.model.people import KIND_HEADINGS
from ..campaign.public import public_view
from ..rules import words
from ..views.map.plan import all_links
from ..views.recap import STANDING_HEADING, Moment, Recap, played_on
from . import prose
from .blocks import Block, Heading, LabelledText, ListItem, Paragraph, facts
from .catalog import front_matter

# Markdown's syntax: what counts anywhere in a line, and what counts only at its start.
_INLINE = re.compile(r"[\\`*_\[\]<>|~$]|&(?=#?\w+;)|#(?=\s|#|$)|(?<=\w):(?=//)|(?<=www)\.|@")
_LINE_START = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:#]))")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def export_markdown(campaign: Campaign, players: bool) -> str:
    """Return the campaign as Markdown. With `players`, leave out what is private."""
    parts = _parts(public_view(campaign) if players else plain_view(campaign), players)
    return "\n\n".join(filter(None, parts)) + "\n"


def recap_markdown(recap: Recap) -> str:
    parts = [*_blocks([Heading(recap.title, recap.dateline), Paragraph(recap.with_whom)], 1)]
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
        yield from _blocks([*prose.character(member), *facts(("Player", member.player))], 3)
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
    for kind, heading in KIND_HEADINGS.items():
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
            case LabelledText():
                colon = "" if block.label.endswith("?") else ":"
                yield f"**{_escape_line(block.label)}{colon}** {_escape(block.text)}"
            case ListItem():
                yield _item(block)


def _item(item: ListItem) -> str:
    title = f"**{_escape_line(item.title)}**" if item.title.strip() else ""
    parts = filter(None, (title, _escape(item.text), *(f"*{_escape_line(note)}*" for note in item.notes)))
    box = {None: "", True: "[x] ", False: "[ ] "}[item.done]
    return f"- {box}" + re.sub(r"\n(?!\n)", "\n  ", "  \n".join(parts))


def _heading(level: int, text: str) -> str:
    return f"{'#' * level} {_escape_line(text)}".rstrip()


def _escape(text: str) -> str:
    """Escape `text`, keeping its line breaks. Indents are dropped, as they would make a code block."""
    lines = "\n".join(_LINE_START.sub(r"\1\\", _escape_line(line)) for line in text.strip().splitlines())
    return "\n\n".join(paragraph.replace("\n", "  \n") for paragraph in re.split(r"\n{2,}", lines))


def _escape_line(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", " ".join(_CONTROLS.sub(" ", text).split()))
