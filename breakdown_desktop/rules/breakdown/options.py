"""Options that look the same, and take the same key, wherever they are offered."""

from collections.abc import Callable

from ..moves import Decision, Move, Option
from .game import BreakdownGame


def party_option(
    game: BreakdownGame,
    party: str,
    effect: str = "",
    move: Move[BreakdownGame] | None = None,
    then: Callable[[], Decision[BreakdownGame]] | None = None,
    whose: str | None = None,
    preselected: bool = False,
) -> Option[BreakdownGame]:
    """Make the option that picks a Pro or Darkness, by their seat."""
    name, key = game.name(party), game.seat(party)
    return Option(party, name, effect, move, then, key, preselected, who=party, whose=whose)


def emotion_option(
    game: BreakdownGame,
    emotion: str,
    effect: str = "",
    move: Move[BreakdownGame] | None = None,
    then: Callable[[], Decision[BreakdownGame]] | None = None,
) -> Option[BreakdownGame]:
    """Make the option that picks an Emotion or a Tone, by its number."""
    return Option(emotion, emotion, effect, move, then, game.emotion_key(emotion), pool=emotion)
