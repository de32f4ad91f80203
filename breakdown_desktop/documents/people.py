"""The players' page of people: the relationship map, and who is who."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QRectF

from ..campaign.model.campaign import Campaign
from ..campaign.model.people import KIND_HEADINGS, Picture
from ..campaign.public import PublicCampaign
from ..rules import words
from ..rules.cast import COLOURS
from ..rules.model import require
from ..rules.moves import FACILITATOR
from ..views.map.graph import MapLink
from ..views.map.plan import link_in_words, map_plan, whole_graph
from . import fonts
from .flow import TextFlow, add_portrait
from .map_art import MapStyle, draw_map
from .page import Page
from .request import Request
from .text import BODY, GREY, HEADING, INK, NOTE, SHADE, STRONG, WHITE, height_of, wrap_text

_PORTRAIT = 15.0


def people_pages(campaign: PublicCampaign, request: Request) -> Iterator[Page]:
    require(whole_graph(campaign).nodes or campaign.people, "The players have met nobody yet.")
    for _, flow in people_flows(campaign, request):
        yield from flow.finish()


def people_flows(campaign: PublicCampaign, request: Request) -> Iterator[tuple[str, TextFlow]]:
    """Yield the map and the list, each with its title."""
    plan, graph = map_plan(campaign), whole_graph(campaign)
    flow = TextFlow(campaign, request.paper, "People")
    if plan.graph.links:
        flow.title("Between us")
        box = flow.take(flow.remaining)
        style = MapStyle(
            fonts.family(serif=False), WHITE, INK, GREY, GREY, SHADE, WHITE, GREY, (INK,) * COLOURS
        )
        flow.page.add(lambda painter: draw_map(painter, box, plan, style))
        yield "Between us", flow
        flow = TextFlow(campaign, request.paper, "People")
    flow.title("Who is who")
    flow.set_columns(2)
    names = campaign.all_names() | {node.id: node.name for node in graph.nodes}
    characters = [(m.id, m.name, m.player and f"Played by {m.player}") for m in campaign.in_play()]
    groups = {campaign.game.terms.characters: characters}
    cards = sorted(campaign.people, key=lambda card: words.folded(card.name))
    for kind in ("person", "place"):
        groups[KIND_HEADINGS[kind]] = [(card.id, card.name, card.line) for card in cards if card.kind == kind]
    at_table = set(graph.ring)
    for title, group in groups.items():
        if group:
            flow.gap(2)
            flow.ensure_room(HEADING.line_height + 2 + 2 * _PORTRAIT)
            flow.text(words.capitalised(title), HEADING)
            flow.gap(2)
        for who, name, line in group:
            own = Counter(link for link in graph.links if who in _told_under(link, at_table))
            links = [link_in_words(link, names, both=count > 1) for link, count in own.items()]
            _entry(flow, campaign, who, name, line, links)
    yield "Who is who", flow


def _told_under(link: MapLink, at_table: set[str]) -> set[str]:
    """Tell a tie under the people that it joins, and what is between two characters under one of them."""
    if link.kind == "opening" and link.end != FACILITATOR:
        return {link.end}
    return {link.start, link.end} - at_table or {link.start}


def _entry(flow: TextFlow, campaign: Campaign, who: str, name: str, line: str, links: list[str]) -> None:
    indent = _PORTRAIT + 3.5
    parts = ((name, STRONG), (line, BODY.scaled(0.9)), ("\n".join(links), NOTE))
    lines = [wrapped for text, style in parts for wrapped in wrap_text(text, style, flow.width - indent)]
    flow.ensure_room(max(_PORTRAIT, height_of(lines[:12])))
    top, column = flow.y, flow.columns_used
    box = QRectF(flow.left, top, _PORTRAIT, _PORTRAIT)
    add_portrait_or_initial(flow.page, box, campaign.picture_of(who), name)
    flow.lines(lines, indent)
    if flow.columns_used == column:
        flow.y = max(flow.y, box.bottom())
    flow.gap(4)


def add_portrait_or_initial(page: Page, box: QRectF, picture: Picture | None, name: str) -> None:
    if picture:
        add_portrait(page, box, picture)
    else:
        page.box(box, 2, fill=SHADE, colour=SHADE)
        page.label(words.initial(name, ()), HEADING.scaled(box.height() / _PORTRAIT), box, "centre")
