"""Writes the relationship map as JSON Canvas 1.0."""

import json
from collections.abc import Mapping

from ...campaign.model.campaign import Campaign
from ...views.map.graph import MapLink
from ...views.map.placing import HEIGHT
from ...views.map.plan import map_plan, whole_graph

_SCALE = 3
_WIDTH, _HEIGHT = 240, 160
_COLUMNS = 7
_OPENING_COLOUR = "6"


def canvas(campaign: Campaign, files: Mapping[str, str]) -> str:
    """Put everybody where the map has them, and any for whom it has no room in rows below."""
    graph = whole_graph(campaign)
    points = {who: point * _SCALE for who, point in map_plan(campaign).points}
    for index, who in enumerate([node.id for node in graph.nodes if node.id not in points]):
        row, column = divmod(index, _COLUMNS)
        points[who] = complex(column * (_WIDTH + 60), HEIGHT * _SCALE + row * (_HEIGHT + 80))
    ids = {node.id: f"node{number}" for number, node in enumerate(graph.nodes)}
    nodes = [
        {
            "id": ids[node.id],
            **(
                {"type": "file", "file": files[node.id]}
                if node.id in files
                else {"type": "text", "text": node.name}
            ),
            "x": round(points[node.id].real),
            "y": round(points[node.id].imag),
            "width": _WIDTH,
            "height": _HEIGHT,
            **({"color": _OPENING_COLOUR} if node.at_table else {}),
        }
        for node in graph.nodes
    ]
    edges = [
        {
            "id": f"edge{number}",
            "fromNode": ids[link.start],
            "fromSide": _side(points[link.end] - points[link.start]),
            "toNode": ids[link.end],
            "toSide": _side(points[link.start] - points[link.end]),
            "toEnd": "arrow" if link.kind == "opening" or link.text.strip() else "none",
            "label": _label(link),
            **({"color": _OPENING_COLOUR} if link.kind == "opening" else {}),
        }
        for number, link in enumerate(graph.links)
    ]
    return json.dumps({"nodes": nodes, "edges": edges}, indent=2, ensure_ascii=False) + "\n"


def _side(towards: complex) -> str:
    if abs(towards.real) * _HEIGHT > abs(towards.imag) * _WIDTH:
        return "right" if towards.real > 0 else "left"
    return "bottom" if towards.imag > 0 else "top"


def _label(link: MapLink) -> str:
    prefix = {"opening": "Opening:" if link.text.strip() else "Opening", "caring": "♥", "tie": ""}[link.kind]
    return " ".join(f"{prefix} {link.text} {'(private)' if link.private else ''}".split())
