"""What the window shows while an old conflict is put right."""

from typing import NamedTuple

from ..campaign.history.putting_right import plan, standing_conflicts
from ..campaign.model.campaign import Campaign
from ..campaign.model.game_session import GameSession
from ..campaign.public import screened
from ..rules import words
from ..rules.journal import Entry
from ..rules.mentions import plain
from .journal.rows import JournalRow
from .journal.wording import describe, wording_of

_QUOTED = 160


class Preview(NamedTuple):
    effects: tuple[str, ...]
    limits: tuple[str, ...]


def preview(campaign: Campaign, entry_id: str, rehearsed: Campaign | None = None) -> Preview:
    """Say what `take_back` would do now. Raise `Refused` if it would."""
    planned = plan(campaign, entry_id, rehearsed)
    return Preview(tuple(filter(None, map(campaign.entry_names().change, planned.changes))), planned.limits)


def conflict_rows(campaign: Campaign, session: GameSession, hiding: bool) -> list[JournalRow]:
    """List the conflicts of a game session that can be put right, the latest first."""
    rows = []
    for start in reversed(standing_conflicts(campaign, session)):
        results = [part for part in session.of_conflict(start.conflict) if part.kind == "result"]
        if not (hiding and any(part.private for part in (start, *results))):
            headlines = (wording_of(campaign).line(part).headline for part in results or (start,))
            rows.append(JournalRow(start, "; ".join(headlines), quoted(campaign, start, hiding)))
    return rows


def quoted(campaign: Campaign, start: Entry, hiding: bool) -> str:
    """Return a conflict's Stakes, or else the first words that tell what happened in it."""
    parts = campaign.session_with(start.id).of_conflict(start.conflict)
    narrations = (part.text_of("narration") for part in parts if not (hiding and part.private))
    first = next((text for text in (start.text_of("stakes"), *narrations) if text.strip()), "")
    return words.shortened(plain(first), _QUOTED)


def account(campaign: Campaign, session: GameSession, number: int, hiding: bool) -> tuple[str, ...]:
    """Tell a conflict in a line for each of its entries, and another for any dice."""
    names = wording_of(campaign).names
    parts = screened(campaign, hiding, session.number).sessions[session.number - 1].of_conflict(number)
    lines = (describe(part, names) for part in parts if part.kind not in ("conflict", "scene"))
    told = ((words.sentences(f"{line.headline}.", line.detail), line.dice) for line in lines)
    return tuple(text for pair in told for text in pair if text)
