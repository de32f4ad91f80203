"""The prepared Scenes that can be framed now, for menus and the search box."""

from collections.abc import Callable
from functools import partial

from ...campaign.prep import guide_moves
from ...rules import words
from ...rules.mentions import plain
from ...rules.moves import bind
from .host import Host

FRAME = "Frame: "
"""Starts each one's title in the search box."""


def framings(host: Host) -> list[tuple[str, Callable[[], None]]]:
    campaign = host.campaign
    guide = guide_moves.guide_in_use(campaign)
    if not guide or not campaign.in_free_play or host.modes.hiding:
        return []
    return [
        (
            words.shortened(plain(scene.where.strip() or scene.why), 60) or campaign.game.terms.scene,
            partial(frame_prepared, host, guide.session, scene.id),
        )
        for scene in guide.scenes
        if not scene.played
    ]


def frame_prepared(host: Host, session: int, scene_id: str) -> None:
    # First, so that a field of the stage is left, and keeps its words, while its Scene still stands.
    host.show_table()
    host.live.play(bind(guide_moves.frame_prepared, session, scene_id))
