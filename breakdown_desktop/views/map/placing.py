"""Decides where everybody stands on the smallest map. A larger map spreads the same positions out.

Each person takes the best free slot in turn, looking only at those before them. So no names overlap, and
somebody new moves nobody.
"""

import cmath
import math
from collections.abc import Iterable, Mapping

from .graph import Graph, distance_to_line

WIDTH, HEIGHT = 700, 560
NAME_WIDTH = 94
FIELD_CORNER = complex(NAME_WIDTH / 2 + 4, 30)
FIELD = complex(WIDTH - 2 * FIELD_CORNER.real, HEIGHT - FIELD_CORNER.imag - 58)
"""The size of the area in which a disc's middle can be. It leaves room for names."""

_APART = complex(NAME_WIDTH + 4, 67)
"""Two people do not overlap if they are this far apart, either across or down."""
_APART_FROM_RING = complex(NAME_WIDTH + 4, 76)
_COLUMNS, _ROWS = 6, 7
_RING = complex(180, 146)
_GOOD_LINE = 165
_CLEARANCE = 34


def _grid(columns: int, rows: int) -> dict[tuple[int, int], complex]:
    return {
        (x, y): complex(FIELD.real * x / columns, FIELD.imag * y / rows)
        for y in range(rows + 1)
        for x in range(columns + 1)
    }


_EDGE = [at for (x, y), at in _grid(_COLUMNS, _ROWS).items() if x in (0, _COLUMNS) or y in (0, _ROWS)]
_ANYWHERE = list(_grid(4 * _COLUMNS, 3 * _ROWS).values())


def place(graph: Graph, dragged: Mapping[str, complex]) -> dict[str, complex]:
    """Give each node a point in `FIELD`. Those in `dragged` stay where they were put."""
    placed = {node.id: dragged[node.id] for node in graph.nodes if node.id in dragged}
    middle = _middle(graph)
    large = {node.id for node in graph.nodes if node.at_table} | {graph.centre}

    def free(who: str, slots: Iterable[complex]) -> list[complex]:
        needs = [(at, _APART_FROM_RING if {who, other} & large else _APART) for other, at in placed.items()]
        return [slot for slot in slots if all(_clear(slot - at, apart) for at, apart in needs)]

    for who, wanted in middle.items():
        if who not in placed:
            slots = free(who, [wanted]) or free(who, _ANYWHERE) or [wanted]
            placed[who] = min(slots, key=lambda slot: abs(slot - wanted))
    for who, neighbours in graph.neighbours().items():
        if who not in placed:
            tied = [placed[other] for other in neighbours if other in placed]
            slots = free(who, _EDGE) or free(who, _ANYWHERE) or _ANYWHERE
            placed[who] = min(slots, key=lambda slot: _cost(slot, tied, placed.values()))
    return placed


def _middle(graph: Graph) -> dict[str, complex]:
    """Stand the ring on an ellipse, where no line between two of them passes through a third."""
    middle, count = FIELD / 2, len(graph.ring)
    spots = {graph.centre: middle} if graph.centre else {}
    if count == 1 and not graph.centre:
        return {graph.ring[0]: middle}
    for index, who in enumerate(graph.ring):
        # The last, who is the facilitator in a game that has their tokens, stands at the bottom.
        turn = cmath.rect(1, math.pi if count < 3 else math.pi / 2 + math.tau / count)
        turn *= cmath.rect(1, math.tau * index / count)
        spots[who] = middle + complex(turn.real * _RING.real, turn.imag * _RING.imag)
    return spots


def _clear(between: complex, apart: complex) -> bool:
    return abs(between.real) >= apart.real or abs(between.imag) >= apart.imag


def _cost(slot: complex, tied: list[complex], others: Iterable[complex]) -> float:
    """Prefer lines that have room for their words and pass nobody, and then some room around the slot."""
    others = list(others)
    nearest = min((abs(slot - other) for other in others), default=0)
    if not tied:
        # The slots at the bottom, by the facilitator, are the least wanted.
        return round(-min(nearest, 150) - slot.imag / 2, 3)
    cost = 0.8 * max(0, 130 - nearest)
    for end in tied:
        passed = sum(distance_to_line(other, slot, end) < _CLEARANCE for other in others if other != end)
        cost += (abs(abs(slot - end) - _GOOD_LINE) + 90 * passed) / len(tied)
    return round(cost, 3)
