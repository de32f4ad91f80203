"""Lays a map out at a given size: discs, names, lines, and the words on the lines that have room for them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ...rules import words
from .graph import Box, Curve, Graph, MapLink, Node
from .placing import FIELD, FIELD_CORNER, HEIGHT, NAME_WIDTH, WIDTH


class Lettering(NamedTuple):
    size: int
    bold: bool = False


Measure = Callable[[str, Lettering], float]
"""Returns the width of a line of text."""

CHARACTER, PERSON, WORDS = Lettering(13, True), Lettering(12), Lettering(11)
_LARGE, _SMALL = 23, 17
_LEAST_NAME = 11
_MAX_CHARS = 90
_WORDS_WIDTHS = (150, 96, 70)
_FAN = 15.0
_BENDS = (0, 18, -18, 36, -36, 56, -56, 80, -80)
_SHARES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
_CELL = 8


class Label(NamedTuple):
    lines: tuple[str, ...]
    lettering: Lettering
    box: Box


class Disc(NamedTuple):
    node: Node
    at: complex
    radius: float
    name: Label

    @property
    def box(self) -> Box:
        return Box.around(self.at, 2 * self.radius, 2 * self.radius)

    def covers(self, point: complex, margin: float = 0) -> bool:
        return abs(point - self.at) <= self.radius + margin or self.name.box.grown(margin / 2).holds(point)


class Stroke(NamedTuple):
    link: MapLink
    curve: Curve
    words: Label | None = None
    """None if there are no words, or no room for them."""


class Layout(NamedTuple):
    size: complex
    discs: tuple[Disc, ...]
    strokes: tuple[Stroke, ...]
    chosen: str


def spread(point: complex, size: complex) -> complex:
    """Take a point of `FIELD` to its place on a map of `size`."""
    room = size - complex(WIDTH, HEIGHT) + FIELD
    return FIELD_CORNER + complex(point.real * room.real / FIELD.real, point.imag * room.imag / FIELD.imag)


def gather(point: complex, size: complex) -> complex:
    """Take a point on a map of `size` to the nearest point of `FIELD`."""
    room, point = size - complex(WIDTH, HEIGHT) + FIELD, point - FIELD_CORNER
    across, down = min(1, max(0, point.real / room.real)), min(1, max(0, point.imag / room.imag))
    return complex(across * FIELD.real, down * FIELD.imag)


def lay_out(
    graph: Graph, placed: Mapping[str, complex], size: complex, measure: Measure, chosen: str = ""
) -> Layout:
    """Lay out `graph` on a map of at least `WIDTH` by `HEIGHT`. The words of `chosen` get room first."""
    discs = {
        node.id: _disc(node, spread(placed[node.id], size), node.id == graph.centre, measure)
        for node in graph.nodes
    }
    strokes = _strokes(graph.links, discs, Box(0, 0, size.real, size.imag))
    room = _Room(size, discs, strokes, measure)
    ranks = {"opening": 0, "caring": 1, "tie": 2}
    for index, (link, curve, _) in sorted(
        enumerate(strokes), key=lambda item: (chosen not in item[1].link[:2], ranks[item[1].link.kind])
    ):
        strokes[index] = Stroke(link, curve, room.take(index))
    return Layout(size, tuple(discs.values()), tuple(strokes), chosen)


def _disc(node: Node, at: complex, centre: bool, measure: Measure) -> Disc:
    radius, lettering = (_LARGE, CHARACTER) if node.at_table or centre else (_SMALL, PERSON)
    # A long word is set smaller before it is cut.
    longest = max((measure(word, lettering) for word in node.name.split()[:2]), default=1)
    size = max(_LEAST_NAME, min(lettering.size, int(lettering.size * (NAME_WIDTH - 1) / max(1, longest))))
    name = _label(node.name, lettering._replace(size=size), NAME_WIDTH, 2, measure)
    return Disc(node, at, radius, _moved(name, at + 1j * (radius + 2 + name.box.height / 2)))


def _label(text: str, lettering: Lettering, width: float, max_lines: int, measure: Measure) -> Label:
    """Wrap `text` at its spaces, and cut any line that is still too long. The box is centred on 0."""
    lines: list[str] = []
    for word in words.shortened(text, _MAX_CHARS).split():
        if lines and (len(lines) == max_lines or measure(f"{lines[-1]} {word}", lettering) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    for index, line in enumerate(lines):
        while line and measure(lines[index], lettering) > width:
            line = line[:-1]
            lines[index] = line.rstrip() + "…"
    widest = max((measure(line, lettering) for line in lines), default=0)
    return Label(tuple(lines), lettering, Box.around(0, widest, len(lines) * (lettering.size + 2)))


def _moved(label: Label, middle: complex) -> Label:
    return label._replace(box=Box.around(middle, label.box.width, label.box.height))


def _strokes(links: tuple[MapLink, ...], discs: Mapping[str, Disc], bounds: Box) -> list[Stroke]:
    """Bend each line round whoever is in its way, and away from other lines between the same two."""
    counts = Counter(frozenset(link[:2]) for link in links)
    used: dict[frozenset[str], list[float]] = {pair: [] for pair in counts}
    strokes = []
    for link in links:
        pair, start, end = frozenset(link[:2]), discs[link.start], discs[link.end]
        others = [disc for who, disc in discs.items() if who not in pair]
        side = 1 if link.start < link.end else -1
        fanned = _FAN * (2 * len(used[pair]) - counts[pair] + 1)
        bends = [fanned + bend for bend in _BENDS]
        options: list[tuple[int, int, float, Curve]] = []
        for bend in [b for b in bends if all(abs(b - taken) >= _FAN for taken in used[pair])] or bends:
            curve = Curve.bent(start.at, end.at, bend * side)
            options.append((_collisions(curve, others, bounds), len(options), bend, curve))
            if not options[-1][0]:
                break
        _, _, bend, curve = min(options)
        used[pair].append(bend)
        strokes.append(Stroke(link, _trimmed(curve, start, end)))
    return strokes


def _collisions(curve: Curve, discs: list[Disc], bounds: Box) -> int:
    points = curve.points(14)
    xs, ys = [point.real for point in points], [point.imag for point in points]
    reach = Box(min(xs), min(ys), max(xs), max(ys)).grown(NAME_WIDTH / 2 + 8)
    blocked = [box for disc in discs if reach.holds(disc.at) for box in (disc.box.grown(5), disc.name.box)]
    return sum(not bounds.holds(point) or any(box.holds(point) for box in blocked) for point in points)


def _trimmed(curve: Curve, start: Disc, end: Disc) -> Curve:
    """Keep the part of a line that is clear of the discs and the names at its ends."""
    points = curve.points(3)
    last = len(points) - 1
    first = max((i for i in range(last // 2 + 1) if start.covers(points[i], 5)), default=0)
    final = min((i for i in range(last // 2, last + 1) if end.covers(points[i], 5)), default=last)
    return curve.part(first / last, final / last)


class _Room:
    """Hands out the free space beside the lines."""

    def __init__(
        self, size: complex, discs: Mapping[str, Disc], strokes: list[Stroke], measure: Measure
    ) -> None:
        self._size, self._discs, self._strokes, self._measure = size, discs, strokes, measure
        self._taken = [box.grown(2) for disc in discs.values() for box in (disc.box, disc.name.box)]
        self._taken += [Box.around(s.curve.at(1), 18, 18) for s in strokes if s.link.kind == "opening"]
        self._degree = Counter(who for stroke in strokes for who in stroke.link[:2])
        self._lines: dict[tuple[int, int], set[int]] = {}
        for index, stroke in enumerate(strokes):
            for point in stroke.curve.points(_CELL):
                self._lines.setdefault((int(point.real // _CELL), int(point.imag // _CELL)), set()).add(index)

    def take(self, index: int) -> Label | None:
        """Find the best place for a stroke's words, covering no disc, name or other words."""
        best: tuple[float, Label | None] = (float("inf"), None)
        for cost, label in self._candidates(self._strokes[index]):
            box = label.box
            inside = box.left >= 0 and box.top >= 0 and box.right <= self._size.real
            if cost < best[0] and inside and box.bottom <= self._size.imag:
                if any(map(box.meets, self._taken)):
                    continue
                cost += 3 * len(self._lines_in(box) - {index})
                if cost < best[0]:
                    best = (cost, label)
        if best[1]:
            self._taken.append(best[1].box.grown(3))
        return best[1]

    def _candidates(self, stroke: Stroke) -> Iterator[tuple[float, Label]]:
        link, curve = stroke.link, stroke.curve
        text = f"♥ {link.text}" if link.kind == "caring" else link.text
        if not text.strip():
            return
        length = abs(curve.end - curve.start)
        labels = dict.fromkeys(_label(text, WORDS, width, 3, self._measure) for width in _WORDS_WIDTHS)
        for label in labels:
            cost = 0.4 * len(label.lines) + 6 * any(line.endswith("…") for line in label.lines)
            width, height = label.box.width, label.box.height
            for share in _SHARES:
                at, heading = curve.at(share), curve.heading(share)
                across, down = abs(heading.real), abs(heading.imag)
                off_middle = cost + 4 * abs(share - 0.5)
                hidden = min(width / max(across, 0.01), height / max(down, 0.01))
                if hidden < length - 36:
                    yield off_middle, _moved(label, at)
                aside = 1j * heading * (down * width / 2 + across * height / 2 + 3)
                yield off_middle + 2.5, _moved(label, at - aside)
                yield off_middle + 2.5, _moved(label, at + aside)
            # Under the name of somebody who has no other line, words cannot be mistaken.
            for disc in (self._discs[link.start], self._discs[link.end]):
                if self._degree[disc.node.id] == 1 and not disc.node.at_table:
                    under = complex(disc.at.real, disc.name.box.bottom + 2.1 + height / 2)
                    yield cost + 2, _moved(label, under)

    def _lines_in(self, box: Box) -> set[int]:
        return {
            index
            for x in range(int(box.left // _CELL), int(box.right // _CELL) + 1)
            for y in range(int(box.top // _CELL), int(box.bottom // _CELL) + 1)
            for index in self._lines.get((x, y), ())
        }
