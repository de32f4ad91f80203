"""Enters a roller's whole roll at once, in either game."""

from breakdown_desktop.rules.breakdown import rolling as breakdown_rolling
from breakdown_desktop.rules.dice import Roll
from breakdown_desktop.rules.dryh import rolling as dryh_rolling


def enter_faces(game, roller, faces, source="table"):
    """The rules refuse a wrong roller, a wrong number of dice and a face that no die has."""
    rolling = breakdown_rolling if game.kind == "breakdown" else dryh_rolling
    return rolling.set_roll(game, Roll(roller=roller, count=len(faces)).with_faces(faces, source))
