"""Everything that plugs into an open campaign, in the order of its tabs and buttons."""

from . import printing
from .play import feature as play
from .players import feature as players
from .prep import feature as prep
from .reference import feature as reference
from .safety import feature as safety
from .shell import Shell
from .stress import feature as stress


def install(shell: Shell) -> None:
    for feature in (play, prep, stress, reference, players, safety, printing):
        feature.install(shell)
