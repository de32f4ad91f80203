"""The journal's entries as rows of text."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...campaign.model.game_session import GameSession
from ...campaign.public import screened
from ...rules import words
from ...rules.figures import net_changes
from ...rules.journal import Entry, Scene
from ...rules.mentions import plain
from ...rules.names import Names
from .wording import EntryText, wording_of

_MAX_CHARS = 4000


class JournalRow(NamedTuple):
    entry: Entry
    text: str
    detail: str = ""
    heading: bool = False
    story: str = ""
    """What a person wrote, which goes between the text and the detail."""


class JournalRows:
    """Words the entries of game sessions, and keeps the rows so that a move words only what it added."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[EntryText, JournalRow]] = {}

    def of(self, campaign: Campaign, sessions: Iterable[GameSession], hiding: bool) -> list[JournalRow]:
        rows, wording, known = [], wording_of(campaign), {}
        for session in sessions:
            scenes = 0
            public = (
                screened(campaign, hiding, session.number).sessions[session.number - 1].entries
                if hiding
                else ()
            )
            shown = {entry.id: entry for entry in public if entry.kind != "withheld"}
            for own in session.entries:
                scenes += isinstance(own, Scene)
                if hiding and (own.private or own.id not in shown):
                    continue
                entry = shown.get(own.id, own)
                line, old = wording.line(entry), self._known.get(entry.id)
                if isinstance(entry, Scene):
                    rows.append(_scene_row(entry, scenes, wording.names))
                else:
                    known[entry.id] = old if old and old[0] is line else (line, _row(entry, line))
                    rows.append(known[entry.id][1])
        self._known = known
        return rows


def latest_sessions(campaign: Campaign) -> tuple[GameSession, ...]:
    """Return the game session under way or, between two, the last and the next."""
    return (campaign.session,) if campaign.playing else (*campaign.past[-1:], campaign.session)


def _scene_row(scene: Scene, number: int, names: Names) -> JournalRow:
    there = words.full_stop(words.listed(scene.present(names)))
    detail = words.sentences(there, words.join_texts(_clipped(plain(scene.why)), _marks(scene)))
    return JournalRow(scene, _clipped(scene.heading(names, number)), detail, True)


def _row(entry: Entry, line: EntryText) -> JournalRow:
    if entry.kind == "note":
        left_out = ", left out of the recap" if entry.left_out and not entry.private else ""
        return JournalRow(entry, _clipped(line.story) or "No words yet", line.headline + left_out)
    text = line.headline
    if entry.kind == "session" and entry.at:
        text = f"{text}, {words.date(entry.at)}"
    detail = "\n".join(filter(None, (_clipped(line.small_print), line.dice, _marks(entry))))
    heading = entry.kind in ("session", "scene_end")
    return JournalRow(entry, _clipped(text), detail, heading, _clipped(line.story))


def _marks(entry: Entry) -> str:
    left_out = "Left out of the recap." if entry.left_out and not (entry.private or entry.struck) else ""
    return words.sentences("Struck." if entry.struck else "", "Private." if entry.private else "", left_out)


def _clipped(text: str) -> str:
    if len(text) <= _MAX_CHARS:
        return text
    return f"{text[:_MAX_CHARS]}… [{len(text) - _MAX_CHARS:,} more characters: double-click to read on]"


def summary(campaign: Campaign, session: GameSession) -> tuple[str, ...]:
    """Describe what a game session changed, in a line for the evening and one for each character."""
    terms, wording = campaign.game.terms, wording_of(campaign)
    conflicts = sum(entry.kind == "conflict" and not entry.struck for entry in session.entries)
    lines = [f"{words.count(len(session.scenes), terms.scene)} and {words.count(conflicts, terms.conflict)}."]
    played = (change for entry in session.entries for change in entry.played if change.moves_dice)
    changes = net_changes(played)
    for member in campaign.game.cast():
        moved = [f"{wording.names.pool(c.of)} {c.before} → {c.after}" for c in changes if c.who == member.id]
        if moved:
            lines.append(f"{wording.names.name(member.id)}: {', '.join(moved)}.")
    turns = Counter(wording.line(e).headline for e in session.entries if e.traits.turn and e.in_recap)
    lines += (f"{text} ({times} times)." if times > 1 else f"{text}." for text, times in turns.items())
    return tuple(lines)
