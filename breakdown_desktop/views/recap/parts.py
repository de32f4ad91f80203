"""A recap as plain data, which paper, Markdown and the screens all draw, and as text for a chat."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ...rules import words
from ...rules.journal import Kind
from ..linked_text import units

STANDING_HEADING = "Where we stand"
CHAT_LIMIT = 2000
"""The most characters that Discord takes in a message."""
_ROOM_FOR_NUMBER = 12


class Run(NamedTuple):
    """A stretch of a moment's paragraph that is set in one style."""

    style: Literal["stakes", "turn", "words", "told"]
    text: str


class Moment(NamedTuple):
    entry: str
    """The id of the journal entry that it tells."""
    kind: Kind
    stakes: str = ""
    """The facilitator's, as typed."""
    words: str = ""
    """The facilitator's narration or note, as typed. It may have several lines."""
    turn: str = ""
    """Our sentence for a turning point, such as "Theo Snapped.", which goes before the words."""
    told: str = ""
    """What happened, in our sentences."""
    figures: str = ""
    lead_in: str = ""
    """The start of a sentence of ours that quotes the words, such as the reason for an Opening."""
    said: tuple[str, ...] = ()
    """What players wrote, each with whose words they are."""

    @property
    def runs(self) -> tuple[Run, ...]:
        """Return the paragraph in reading order. Our sentences stand in it only until there are words."""
        own = f"“{self.words}”" if self.lead_in else self.words
        runs = (
            Run("stakes", self.stakes and f"At stake: {words.full_stop(self.stakes)}"),
            Run("turn", self.turn),
            Run("told", self.lead_in),
            Run("words", words.full_stop(own) if self.lead_in or self.said else own),
            Run("told", "" if self.words else self.told),
            *(Run("words", said) for said in self.said),
        )
        return tuple(run for run in runs if run.text)

    @property
    def aside(self) -> str:
        """Return our sentences if the facilitator's words took their place in `runs`."""
        return self.told if self.words else ""

    @property
    def small_print(self) -> str:
        """Return all that `runs` leaves out."""
        return " ".join(filter(None, (self.aside, self.figures)))


class RecapScene(NamedTuple):
    """A Scene, or the moments that fell between two."""

    entry: str
    """The id of the Scene's entry, or "" outside a Scene."""
    heading: str
    """It is empty for what comes before the first Scene."""
    cast: tuple[str, ...] = ()
    why: str = ""
    moments: tuple[Moment, ...] = ()

    @property
    def with_whom(self) -> str:
        return f"With {words.listed(self.cast)}" if self.cast else ""


class Standing(NamedTuple):
    """How a character ended the game session."""

    who: str
    name: str
    state: str
    """Such as "on edge", or empty if nothing is the matter."""
    figures: str


class Recap(NamedTuple):
    campaign: str
    number: int
    title: str
    """The facilitator's title, or else "Session 3"."""
    date: str
    dateline: str
    """The line under the title: the campaign, the session's number unless it is the title, and the date."""
    present: tuple[str, ...]
    scenes: tuple[RecapScene, ...]
    standing: tuple[Standing, ...]
    closing: str
    """Where everyone stands, in sentences."""
    previously: str = ""
    """The facilitator's own summary, which opens it."""

    @property
    def with_whom(self) -> str:
        return f"With {words.listed(self.present)}" if self.present else ""

    @property
    def sheets(self) -> list[str]:
        """Return a line with the pools of each character who is still in play."""
        return [f"{person.name}: {person.figures}" for person in self.standing if person.figures]

    @property
    def moments(self) -> tuple[Moment, ...]:
        return tuple(moment for scene in self.scenes for moment in scene.moments)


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
