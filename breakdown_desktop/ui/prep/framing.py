"""The prepared Scenes that can be framed now, for menus and the search box."""

from collections.abc import Callable
from functools import partial

from ...rules import guide_moves, words
from ...rules.moves import bind
from ..app.campaign_view import Shell

FRAME = "Frame: "
"""Starts each one's title in the search box."""


def framings(shell: Shell) -> list[tuple[str, Callable[[], None]]]:
    campaign = shell.campaign
    guide = guide_moves.guide_in_use(campaign)
    if not guide or not campaign.in_free_play or shell.hiding:
        return []
    return [
        (
            words.shortened(scene.where.strip() or scene.why, 60) or campaign.game.terms.scene,
            partial(frame, shell, guide.session, scene.id),
        )
        for scene in guide.scenes
        if not scene.played
    ]


def frame(shell: Shell, session: int, scene_id: str) -> None:
    if shell.live.play(bind(guide_moves.frame_prepared, session, scene_id)):
        shell.show_table()
