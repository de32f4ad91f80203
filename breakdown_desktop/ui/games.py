"""The one place that knows which games there are."""

from .game_ui import GameUi

KINDS = ("breakdown",)


def ui_for(kind: str) -> GameUi:
    from .breakdown import game as breakdown

    return breakdown
