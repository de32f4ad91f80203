"""A game session's story, as the players get it."""

from .build import played_sessions, recap
from .parts import Moment, Recap, RecapScene, Run, Standing
from .text import as_text

__all__ = ["Moment", "Recap", "RecapScene", "Run", "Standing", "as_text", "played_sessions", "recap"]
