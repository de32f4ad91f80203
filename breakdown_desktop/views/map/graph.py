"""What a map shows, before anything has a position."""

from typing import Literal, NamedTuple

from ...campaign.model.people import Picture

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


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: complex, width: float, height: float) -> "Box":
        x, y = middle.real, middle.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


class Curve(NamedTuple):
    """A quadratic Bézier curve."""

    start: complex
    control: complex
    end: complex

    @classmethod
    def bent(cls, start: complex, end: complex, bend: float) -> "Curve":
        """Join two points, passing `bend` to one side of the straight line."""
        return cls(start, (start + end) / 2 + 2j * bend * unit(end - start), end)

    def at(self, share: float) -> complex:
        return self._blossom(share, share)

    def heading(self, share: float) -> complex:
        return unit(self._blossom(share, 1) - self._blossom(share, 0))

    def part(self, first: float, last: float) -> "Curve":
        return Curve(self.at(first), self._blossom(first, last), self.at(last))

    def points(self, gap: float) -> list[complex]:
        """List points along the curve, about `gap` apart, from one end to the other."""
        steps = int((abs(self.control - self.start) + abs(self.end - self.control)) / gap) + 1
        return [self.at(step / steps) for step in range(steps + 1)]

    def _blossom(self, a: float, b: float) -> complex:
        return (1 - a) * (1 - b) * self.start + (a + b - 2 * a * b) * self.control + a * b * self.end


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def distance_to_line(point: complex, start: complex, end: complex) -> float:
    """Measure from `point` to the nearest point between `start` and `end`."""
    along = min(1, max(0, ((point - start) / (end - start)).real)) if end != start else 0
    return abs(start + along * (end - start) - point)
