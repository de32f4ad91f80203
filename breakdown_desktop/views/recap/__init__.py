"""A game session's story, as the players get it."""

from .build import chart_story, played_on, played_sessions, recap
from .parts import STANDING_HEADING, Moment, Recap, RecapScene, Run, Standing, as_text, in_parts

__all__ = [
    "STANDING_HEADING",
    "Moment",
    "Recap",
    "RecapScene",
    "Run",
    "Standing",
    "as_text",
    "chart_story",
    "in_parts",
    "played_on",
    "played_sessions",
    "recap",
]
