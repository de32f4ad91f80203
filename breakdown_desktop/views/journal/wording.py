"""Formats any entry as sentences, with the names that its characters and pools have now."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...campaign.model.campaign import Campaign
from ...rules import journal, words
from ...rules.dice import PoolRoll
from ...rules.dryh.game import DryhGame
from ...rules.journal import Entry, Written
from ...rules.mentions import plain
from ...rules.names import Names


class EntryText(NamedTuple):
    """An entry in parts, so that a screen can show the words large and the numbers small."""

    headline: str
    written: tuple[Written, ...]
    """The fields that a person has written in."""
    detail: str
    """What else happened, in our sentences."""
    figures: str
    dice: str
    """Every face, and who or what rolled it."""

    @property
    def story(self) -> str:
        """Return what a person wrote, a field to a line."""
        return "\n".join(_labelled(written) for written in self.written)

    @property
    def small_print(self) -> str:
        return words.sentences(self.detail, self.figures)

    @property
    def body(self) -> str:
        """Return all that goes under the headline, except the dice."""
        return "\n".join(filter(None, (self.story, self.small_print)))


class Wording:
    def __init__(self, names: Names) -> None:
        self.names = names
        self._lines: dict[str, tuple[Entry, EntryText]] = {}

    def line(self, entry: Entry) -> EntryText:
        """Word an entry, or return the very `EntryText` that it was given before."""
        known = self._lines.get(entry.id)
        if known is None or known[0] is not entry:
            known = self._lines[entry.id] = (entry, describe(entry, self.names))
        return known[1]


_wording = lru_cache(maxsize=3)(Wording)


def wording_of(campaign: Campaign) -> Wording:
    """Return the campaign's wording, which stays the same object until a name changes."""
    return _wording(campaign.entry_names())


def describe(entry: Entry, names: Names) -> EntryText:
    """Word an entry without keeping the result."""
    headline, detail, figures = map(plain, entry.facts(names))
    written = tuple(
        w._replace(text=plain(w.text.strip()), label=f"{names.name(w.by)}’s player" if w.by else w.label)
        for w in entry.writable()
        if w.text.strip()
    )
    rolls = entry.rolls if isinstance(entry, journal.ConflictResult | journal.Sentence) else ()
    return EntryText(headline, written, detail, figures, "; ".join(_dice(entry, rolls, names)))


def news(campaign: Campaign, entry: Entry) -> tuple[str, str]:
    """Return a headline and its detail. A result's narration is left out, as the table has just heard it."""
    line = wording_of(campaign).line(entry)
    return line.headline, words.join_texts("" if entry.kind == "result" else line.story, line.small_print)


def _labelled(written: Written) -> str:
    return (
        f"{written.label}: {words.isolated(written.text)}"
        if written.by or written.field in ("opposition", "loss", "reason")
        else written.text
    )


def _dice(entry: Entry, rolls: Sequence[PoolRoll], names: Names) -> Iterator[str]:
    """Word each roll. Those that came from one phone go together, so that it is named once."""
    for (seat, source), group in groupby(rolls, lambda rolled: (rolled.roll.seat, rolled.roll.source)):
        if seat:
            shown = ", ".join(f"{_roller(entry, rolled, names)}: {rolled.roll.shown()}" for rolled in group)
            how = "rolled by the app for" if source == "app" else "entered by"
            yield f"{shown} ({how} {names.name(seat)}’s player)"
        else:
            yield from (f"{_roller(entry, rolled, names)}: {rolled.roll.described()}" for rolled in group)


def _roller(entry: Entry, rolled: PoolRoll, names: Names) -> str:
    if names.terms != DryhGame.terms:
        return names.name(rolled.roll.roller)
    who = rolled.roll.roller.rpartition("/")[0]
    return f"{names.name(who)}, helping" if who in entry.who[1:] else rolled.pool
