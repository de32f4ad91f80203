"""The journal's entries as rows of text."""

from collections.abc import Iterable
from typing import NamedTuple

from ...rules import words
from ...rules.campaign import Campaign
from ...rules.game_session import GameSession
from ...rules.journal import Entry, Scene
from .wording import Line, scene_heading, wording_of

_MAX_CHARS = 4000


class JournalRow(NamedTuple):
    entry: Entry | None
    text: str
    detail: str = ""
    heading: bool = False


class JournalRows:
    """Words the entries of game sessions, and keeps the rows so that a move words only what it added."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Line, JournalRow]] = {}

    def of(self, campaign: Campaign, sessions: Iterable[GameSession], hiding: bool) -> list[JournalRow]:
        rows, wording, known = [], wording_of(campaign), {}
        for session in sessions:
            scenes = 0
            for entry in session.entries:
                scenes += isinstance(entry, Scene)
                if entry.private and hiding:
                    continue
                line, old = wording.line(entry), self._known.get(entry.id)
                if isinstance(entry, Scene):
                    rows.append(_scene_row(entry, line, scenes))
                else:
                    known[entry.id] = old if old and old[0] is line else (line, _row(entry, line))
                    rows.append(known[entry.id][1])
        self._known = known
        return rows


def latest_sessions(campaign: Campaign) -> tuple[GameSession, ...]:
    """Return the game session under way or, between two, the last and the next."""
    return (campaign.session,) if campaign.playing else (*campaign.past[-1:], campaign.session)


def _scene_row(scene: Scene, line: Line, number: int) -> JournalRow:
    detail = words.sentences(line.detail, _clipped(scene.why), "Private." if scene.private else "")
    return JournalRow(scene, _clipped(scene_heading(scene, number)), detail, True)


def _row(entry: Entry, line: Line) -> JournalRow:
    if entry.kind == "note":
        return JournalRow(entry, _clipped(line.story), line.headline)
    text = line.headline
    if entry.kind == "session" and entry.at:
        text = f"{text}, {entry.at.day} {entry.at:%B %Y}"
    marks = words.sentences("Struck." if entry.struck else "", "Private." if entry.private else "")
    detail = "\n".join(filter(None, (_clipped(line.story), _clipped(line.small_print), line.dice, marks)))
    return JournalRow(entry, _clipped(text), detail, entry.kind in ("session", "scene_end"))


def _clipped(text: str) -> str:
    return text if len(text) <= _MAX_CHARS else f"{text[:_MAX_CHARS]}…"
