"""A recap as plain text, for a group chat."""

from collections.abc import Iterable, Sequence

from ..linked_text import units
from .parts import STANDING_HEADING, Moment, Recap, RecapScene

CHAT_LIMIT = 2000
"""The most characters that Discord takes in a message."""
_ROOM_FOR_NUMBER = 12


def as_text(recap: Recap) -> str:
    """Return the story without figures or markup, as each chat reads markup in its own way."""
    return "\n\n".join(_sections(recap)) + "\n"


def in_parts(recap: Recap) -> list[str]:
    """Split the text into numbered messages that each fit a chat, between Scenes wherever those fit."""
    if units(whole := as_text(recap)) <= CHAT_LIMIT:
        return [whole]
    parts = _packed(_sections(recap), "\n\n", ("\n\n", "\n", " ", ""))
    return [f"({number}/{len(parts)})\n{part}\n" for number, part in enumerate(parts, start=1)]


def _packed(pieces: Iterable[str], joiner: str, finer: Sequence[str]) -> list[str]:
    """Join pieces into parts. One that is too long by itself is split at the next of the `finer` places."""
    room = CHAT_LIMIT - _ROOM_FOR_NUMBER
    parts: list[str] = []
    for piece in pieces:
        if units(piece) > room:
            parts += _packed(piece.split(finer[0]) if finer[0] else piece, finer[0], finer[1:])
        elif parts and units(parts[-1] + joiner + piece) <= room:
            parts[-1] += joiner + piece
        else:
            parts.append(piece)
    return parts


def _sections(recap: Recap) -> list[str]:
    opening = "\n\n".join(
        filter(None, (_lines(recap.title, recap.dateline, recap.with_whom), recap.previously))
    )
    scenes = ("\n\n".join(filter(None, _scene(scene))) for scene in recap.scenes)
    ending = recap.closing and _lines(_heading(STANDING_HEADING), recap.closing)
    return list(filter(None, (opening, *scenes, ending)))


def _scene(scene: RecapScene) -> list[str]:
    paragraphs = [*filter(None, (scene.why, *map(_moment, scene.moments)))] or [""]
    return [_lines(_heading(scene.heading), paragraphs[0]), *paragraphs[1:]]


def _moment(moment: Moment) -> str:
    stakes = [run.text for run in moment.runs if run.style == "stakes"]
    story = [run.text for run in moment.runs if run.style != "stakes"]
    return _lines(*stakes, " ".join((*story, f"({moment.aside})") if moment.aside else story))


def _heading(text: str) -> str:
    return text and f"— {text} —"


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
