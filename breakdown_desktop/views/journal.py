"""The journal's entries as rows of text."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules import words
from ..rules.campaign import Campaign
from ..rules.journal import Entry, GameSession, dice_line, scene_heading

_MAX_CHARS = 4000


class JournalRow(NamedTuple):
    entry: Entry | None
    text: str
    detail: str = ""
    heading: bool = False


class JournalRows:
    """Words the entries of game sessions, and keeps the rows so that a move words only what it added."""

    def __init__(self) -> None:
        self._known: dict[int, JournalRow] = {}

    def of(self, campaign: Campaign, sessions: Iterable[GameSession], hiding: bool) -> list[JournalRow]:
        rows, names = [], [(member.id, member.short) for member in campaign.game.cast()]
        for session in sessions:
            scenes = 0
            for entry in session.entries:
                if entry.kind == "scene":
                    scenes += 1
                    rows.append(_scene_row(entry, scenes, names))
                elif not (entry.private and hiding):
                    rows.append(self._known.get(id(entry)) or _row(entry))
        self._known = {id(row.entry): row for row in rows}
        return rows


def latest_sessions(campaign: Campaign) -> tuple[GameSession, ...]:
    """Return the game session under way or, between two, the last and the next."""
    return (campaign.session,) if campaign.playing else (*campaign.past[-1:], campaign.session)


def _scene_row(entry: Entry, number: int, names: list[tuple[str, str]]) -> JournalRow:
    who = words.listed(name for member, name in names if member in entry.who)
    detail = words.sentences(who and f"{who}.", entry.detail[:_MAX_CHARS])
    return JournalRow(entry, scene_heading(entry, number)[:_MAX_CHARS], detail, True)


def _row(entry: Entry) -> JournalRow:
    text, detail = entry.text[:_MAX_CHARS], entry.detail[:_MAX_CHARS]
    if entry.kind == "session" and entry.at:
        text = f"{text}, {entry.at.day} {entry.at:%B %Y}"
    if entry.kind == "note":
        detail = "A private note" if entry.private else "A shared note"
    detail = "\n".join(filter(None, (detail, dice_line(entry))))
    return JournalRow(entry, text, detail, entry.kind in ("session", "scene_end"))
