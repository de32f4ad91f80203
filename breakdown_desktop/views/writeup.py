"""What the write-up page shows of one game session."""

from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from .journal.moments import JournalMoment, moments, wordless_count
from .recap.build import played_on


class WriteUp(NamedTuple):
    number: int
    title: str
    previously: str
    date: str
    moments: tuple[JournalMoment, ...]
    wordless: bool
    progress: str
    last_entry: str
    """The id of the entry that a moment added at the end follows, or "" if there is none yet."""
    played: bool


def latest_to_write_up(campaign: Campaign) -> int:
    """Return the number of the game session under way, or else of the last one played."""
    return campaign.session.number if campaign.playing else max(1, len(campaign.past))


def write_up(campaign: Campaign, number: int) -> WriteUp:
    session = campaign.sessions[number - 1]
    # What is struck folds to its headline. The journal still has its words.
    shown = tuple(
        moment._replace(facts="", passages=()) if moment.entry.struck else moment
        for moment in moments(campaign, session)
    )
    missing = wordless_count(shown)
    complete = "✓ Every moment has its words" if any(moment.passages for moment in shown) else ""
    return WriteUp(
        number,
        session.title,
        session.previously,
        played_on(session) or "Not played yet",
        shown,
        bool(missing),
        missing or complete,
        session.entries[-1].id if session.entries else "",
        session.opened is not None,
    )


def next_wordless(shown: tuple[JournalMoment, ...], after: str) -> str:
    """Return the id of the next entry that wants words after the moment `after`, going round to the start."""
    start = next((place + 1 for place, moment in enumerate(shown) if moment.id == after), 0)
    passages = (passage for moment in (*shown[start:], *shown[:start]) for passage in moment.passages)
    return next((passage.entry for passage in passages if passage.wanted), "")
