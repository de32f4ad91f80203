"""The one place that knows which games there are."""

from ..shell.game_ui import GameUi

KINDS = ("breakdown", "dryh")


def ui_for(kind: str) -> GameUi:
    """Imports only the game that is asked for."""
    if kind == "dryh":
        from ..dryh import game as dryh

        return dryh
    from ..breakdown import game as breakdown

    return breakdown
