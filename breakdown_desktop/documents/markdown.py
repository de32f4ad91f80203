"""A campaign as Markdown, in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator

from ..rules.campaign import Campaign, public_view
from . import prose
from .blocks import Block, Fact, Heading, Item, Paragraph, facts, headed
from .catalog import overview, own_rules
from .flow import dateline
from .handout import OWN_RULES

# Marks that mean something anywhere in a line, then those that do only at its start.
_INLINE = re.compile(r"[\\`*_\[\]<>|~$]|&(?=#?\w+;)|#(?=\s|#|$)|(?<=\w):(?=//)|(?<=www)\.|@")
_OPENING = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:#]))")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def export_markdown(campaign: Campaign, players: bool) -> str:
    """The whole campaign, or only what `players` may see."""
    return "\n\n".join(_parts(public_view(campaign) if players else campaign)) + "\n"


def _parts(campaign: Campaign) -> Iterator[str]:
    terms = campaign.game.terms
    yield _heading(1, campaign.title)
    yield _text(f"{terms.game} · {dateline(campaign)}")
    yield from _blocks([*overview(campaign), Heading(OWN_RULES), *own_rules(campaign)], 2)
    yield from _blocks(headed(terms.opposition, prose.opposition(campaign, campaign.setting.opposition)), 2)
    if cast := campaign.game.cast():
        yield _heading(2, terms.characters.capitalize())
    for member in cast:
        yield from _blocks([Heading(member.name, prose.state_in_words(member)), *facts(*member.profile)], 3)
    for session in campaign.sessions:
        if session.entries:
            yield from _blocks([Heading(f"Session {session.number}", prose.played_on(session))], 2)
            yield from _blocks(prose.journal(campaign, session.entries, full=True), 3)
    for guide in sorted(campaign.guides, key=lambda guide: guide.session):
        yield _heading(2, f"{terms.guide} for session {guide.session} (private)")
        yield from _blocks(prose.guide(campaign, guide), 3)


def _blocks(blocks: Iterable[Block], level: int) -> Iterator[str]:
    for block in blocks:
        match block:
            case Heading():
                yield _heading(level, block.text)
                if block.aside:
                    yield f"*{_line(block.aside)}*"
            case Paragraph():
                yield _text(block.text)
            case Fact():
                yield f"**{_line(block.label)}:** {_text(block.text)}"
            case Item():
                yield _item(block)


def _item(item: Item) -> str:
    lead = f"**{_line(item.lead)}**" if item.lead.strip() else ""
    parts = filter(None, (lead, _text(item.text), *(f"*{_line(note)}*" for note in item.notes)))
    box = {None: "", True: "[x] ", False: "[ ] "}[item.done]
    return f"- {box}" + re.sub(r"\n(?!\n)", "\n  ", "  \n".join(parts))


def _heading(level: int, text: str) -> str:
    return f"{'#' * level} {_line(text)}".rstrip()


def _text(text: str) -> str:
    """Keeps line breaks and paragraphs. Indents go, since they would make a block of code."""
    lines = "\n".join(_OPENING.sub(r"\1\\", _line(line)) for line in text.strip().splitlines())
    return "\n\n".join(paragraph.replace("\n", "  \n") for paragraph in re.split(r"\n{2,}", lines))


def _line(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", " ".join(_CONTROLS.sub(" ", text).split()))
