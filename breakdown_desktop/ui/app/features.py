"""Everything that plugs into an open campaign, in the order of its tabs and buttons."""

from ..play import feature as play
from ..players import feature as players
from ..prep import feature as prep
from ..printing import feature as printing
from ..reference import feature as reference
from ..safety import feature as safety
from ..stress import feature as stress
from .campaign_view import Shell


def install(shell: Shell) -> None:
    for feature in (play, prep, stress, reference, players, safety, printing):
        feature.install(shell)
