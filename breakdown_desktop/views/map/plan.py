"""Reads the map out of a campaign. Given the public view, it makes the players' map."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import SPAN, MapSpot
from ...campaign.people.people_moves import arrange_map
from ...rules import words
from ...rules.mentions import plain
from ...rules.moves import FACILITATOR, Move, bind
from ..games import views_for
from .graph import Graph, MapLink, Node, in_view
from .placing import FIELD, place


class MapPlan(NamedTuple):
    """Who is on the map and where. It has no size yet, and equal plans draw alike."""

    graph: Graph
    points: tuple[tuple[str, complex], ...]
    chosen: str = ""
    arranged: bool = False
    """Somebody was dragged."""

    @property
    def legend(self) -> str:
        nodes, links = self.graph.nodes, self.graph.links
        parts = {
            "Thick arrow: an Opening, origin to holder": any(link.kind == "opening" for link in links),
            "♥ Caring": any(link.kind == "caring" for link in links),
            "Dashed: private or not met": any(link.private for link in links) or any(n.unmet for n in nodes),
            f"{self.graph.left_off} more not shown": self.graph.left_off,
        }
        return "  ·  ".join(text for text, shown in parts.items() if shown)

    def with_point(self, who: str, point: complex) -> "MapPlan":
        return self._replace(points=tuple((dict(self.points) | {who: point}).items()))

    def keep(self) -> Move[Campaign]:
        """Store every position, so that nobody moves into the room that a drag has left."""
        centre = self.graph.centre or None
        spots = [
            MapSpot(
                who=who,
                x=round(SPAN * point.real / FIELD.real),
                y=round(SPAN * point.imag / FIELD.imag),
                centre=centre,
            )
            for who, point in self.points
        ]
        return bind(arrange_map, centre, spots)

    def forget(self) -> Move[Campaign]:
        return bind(arrange_map, self.graph.centre or None, ())

    def in_words(self, who: str) -> str:
        """Name somebody, with a line for each of their ties and Openings."""
        names = {node.id: node.name for node in self.graph.nodes}
        lines = (link_in_words(link, names) for link in self.graph.links if who in (link.start, link.end))
        return "\n".join((names[who], *lines))


def map_plan(campaign: Campaign, chosen: str = "") -> MapPlan:
    graph = in_view(whole_graph(campaign), chosen)
    spots = tuple(spot for spot in campaign.map_spots if (spot.centre or "") == graph.centre)
    shown = any(node.id == chosen for node in graph.nodes)
    return MapPlan(graph, _points(graph, spots), chosen if shown else "", bool(spots))


def whole_graph(campaign: Campaign) -> Graph:
    """List the characters in play, every person, and the places and other characters that have a tie."""
    links = all_links(campaign)
    pictures = {who: picture for picture in campaign.pictures for who in picture.of}
    tied = {end for link in links if link.kind != "opening" for end in (link.start, link.end)}
    nodes = [
        Node(member.id, member.short, member.initial, "character", member.colour, pictures.get(member.id))
        for member in campaign.game.cast()
        if member.in_play
    ]
    if any(link.kind == "opening" for link in links):
        badge = views_for(campaign).badge(campaign, FACILITATOR)
        nodes.append(Node(FACILITATOR, badge.name, badge.letter, "facilitator"))
    ring = tuple(node.id for node in nodes)
    nodes += [
        Node(m.id, f"{m.short} ({m.status})", m.initial, "person", picture=pictures.get(m.id))
        for m in campaign.game.cast()
        if not m.in_play and m.id in tied
    ]
    nodes += [
        Node(
            card.id,
            card.name,
            words.initial(card.name, ()),
            "person" if card.kind == "person" else "place",
            picture=pictures.get(card.id),
            unmet=not card.met,
        )
        for card in campaign.people
        if card.kind == "person" or card.id in tied
    ]
    shown = {node.id for node in nodes}
    drawn = (link for link in links if link.start != link.end and {link.start, link.end} <= shown)
    return Graph(tuple(nodes), tuple(drawn), ring)


def all_links(campaign: Campaign) -> list[MapLink]:
    """List every Opening and every tie, even an Opening that has no arrow because its origin holds it."""
    openings = views_for(campaign).openings(campaign)
    unmet = {card.id for card in campaign.people if not card.met}
    return [MapLink(o.origin, o.holder, plain(o.reason), "opening") for o in openings] + [
        MapLink(
            tie.source,
            tie.target,
            plain(tie.words),
            "caring" if tie.caring else "tie",
            tie.private,
            tie.source in unmet or tie.target in unmet,
        )
        for tie in campaign.live_ties()
    ]


def link_in_words(link: MapLink, names: Mapping[str, str], both: bool = False) -> str:
    """With `both`, the link stands for two Openings that are alike."""
    start, end = names[link.start], names[link.end]
    if link.kind == "opening":
        whose = words.whose(start, own=link.start == link.end)
        subject = f"{end} holds both of {whose} Openings" if both else f"{end} holds {whose} Opening"
    else:
        subject = f"{start} cares about {end}" if link.kind == "caring" else f"{start} → {end}"
    text = words.one_line(link.text)
    return subject + (f": {text}" if text else "") + (" (private)" if link.private else "")


@lru_cache(maxsize=4)
def _points(graph: Graph, spots: tuple[MapSpot, ...]) -> tuple[tuple[str, complex], ...]:
    dragged = {spot.who: complex(spot.x * FIELD.real, spot.y * FIELD.imag) / SPAN for spot in spots}
    return tuple(place(graph, dragged).items())
