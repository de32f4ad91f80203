"""What a map shows, before anything has a position."""

from typing import Literal, NamedTuple

from ...campaign.model.pictures import Picture

MAX_PEOPLE = 20
_MAX_AROUND = 7
_MAX_BEHIND = 4
"""How many are shown behind each of the chosen person's own ties."""


class Node(NamedTuple):
    id: str
    name: str
    letter: str
    kind: Literal["character", "facilitator", "person", "place"]
    colour: int | None = None
    picture: Picture | None = None
    unmet: bool = False

    @property
    def at_table(self) -> bool:
        return self.kind in ("character", "facilitator")


class MapLink(NamedTuple):
    start: str
    end: str
    text: str
    kind: Literal["opening", "caring", "tie"]
    private: bool = False
    unmet: bool = False
    """The players have not met whoever is at one of its ends."""


class Graph(NamedTuple):
    nodes: tuple[Node, ...]
    links: tuple[MapLink, ...]
    ring: tuple[str, ...]
    """Those who stand in the middle. The others stand round the edge."""
    centre: str = ""
    """Whom the map is centred on, when it cannot show everybody."""
    left_off: int = 0

    def neighbours(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {node.id: [] for node in self.nodes}
        for link in self.links:
            found[link.start].append(link.end)
            found[link.end].append(link.start)
        return found


def in_view(whole: Graph, chosen: str) -> Graph:
    """Keep as much as is readable: everybody, or else those closest to `chosen` or to the characters."""
    people = [node.id for node in whole.nodes if not node.at_table]
    if len(people) <= MAX_PEOPLE:
        return whole
    neighbours = whole.neighbours()
    tied = {other for who in whole.ring for other in neighbours[who]}
    closest = sorted(people, key=lambda who: (who != chosen, who not in tied))
    if neighbours.get(chosen):
        own = list(dict.fromkeys(neighbours[chosen]))
        centre, ring = chosen, tuple(own[:_MAX_AROUND])
        behind = (other for who in own for other in neighbours[who][:_MAX_BEHIND])
        order = list(dict.fromkeys((chosen, *own, *behind, *whole.ring, *closest)))
        del order[1 + len(ring) + MAX_PEOPLE :]
    else:
        centre, ring = "", whole.ring
        shown = {*ring, *closest[:MAX_PEOPLE]}
        order = [node.id for node in whole.nodes if node.id in shown]
    nodes = {node.id: node for node in whole.nodes}
    kept = {who: nodes[who] for who in order}
    links = tuple(link for link in whole.links if link.start in kept and link.end in kept)
    return Graph(tuple(kept.values()), links, ring, centre, len(nodes) - len(kept))
