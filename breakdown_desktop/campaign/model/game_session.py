"""One evening of play, and how entries are written into its journal."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import Annotated

from pydantic import AwareDatetime, Field

from ...rules.breakdown.entries import BreakdownEntry, ProJoined
from ...rules.dryh.entries import CharacterJoined, DryhEntry
from ...rules.journal import (
    Adjusted,
    Attendance,
    Entry,
    Note,
    ProfileChanged,
    Removed,
    Scene,
    SceneEnd,
    Sentence,
    SessionClosed,
    SessionOpened,
    SnapWaived,
    TakenBack,
    Withheld,
    order_of,
)
from ...rules.model import Model, Text, check_unique

_Shared = (
    SessionOpened | SessionClosed | Scene | SceneEnd | Note | Attendance | Removed | ProfileChanged | Withheld
)
AnyEntry = Annotated[
    _Shared | SnapWaived | TakenBack | Adjusted | Sentence | BreakdownEntry | DryhEntry,
    Field(discriminator="type"),
]

ENTRY_ID = re.compile(r"([1-9][0-9]{0,8})\.[1-9][0-9]{0,8}")
_MARKS = ("private", "left_out")


class GameSession(Model):
    """One evening of play. What happens before it opens, such as changes between sessions, belongs to it."""

    number: Annotated[int, Field(ge=1)]
    title: Text = ""
    previously: Text = Field(default="", description="The facilitator’s summary, to recall it by.")
    opened: AwareDatetime | None = None
    closed: AwareDatetime | None = None
    entries: tuple[AnyEntry, ...] = ()
    set_aside: tuple[AnyEntry, ...] = Field(
        default=(), description="Entries with players’ words that going back took out of the open conflict."
    )

    def model_post_init(self, _: object) -> None:
        number = str(self.number)
        for entry in self.entries:
            if not (found := ENTRY_ID.fullmatch(entry.id)) or found[1] != number:
                raise ValueError(f"Each entry of game session {number} needs an id such as “{number}.1”.")
            if not entry.who and entry.traits.personal and entry.type != "sentence":
                raise ValueError(f"Entry {entry.id} needs a character in its “who”.")
        check_unique([entry.id for entry in self.entries], "entries with the id")

    @property
    def blank(self) -> bool:
        return not (self.entries or self.title.strip() or self.previously.strip())

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return tuple(entry for entry in self.entries if isinstance(entry, Scene))

    @property
    def scene(self) -> Scene | None:
        """Return the Scene under way, or None during Free Narration."""
        last = next((e for e in reversed(self.entries) if e.traits.boundary), None)
        return last if isinstance(last, Scene) else None

    @property
    def next_id(self) -> str:
        return f"{self.number}.{max((order_of(entry.id)[1] for entry in self.entries), default=0) + 1}"

    def of_conflict(self, number: int) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if number and entry.conflict == number)

    def start_of(self, entry: Entry) -> Entry | None:
        """Return the entry that holds the Stakes and the opposition of this entry's conflict."""
        return next((part for part in self.of_conflict(entry.conflict) if part.kind == "conflict"), None)

    def stakes_of(self, entry: Entry) -> str:
        start = self.start_of(entry)
        texts = (start.text_of("stakes"), *(said.text for said in start.said)) if start else ()
        return next(filter(None, map(str.strip, texts)), "")

    def with_entries(self, entries: Iterable[Entry], withdrawn: Iterable[str] = ()) -> "GameSession":
        """Add entries and give them ids.

        An entry whose tag is already here keeps the old one's place, id, time, marks, changes and words.
        One that was withdrawn, and comes again, gets its players' words back.
        """
        gone = set(withdrawn)
        kept: list[Entry] = [entry for entry in self.entries if entry.tag not in gone]
        tagged = {entry.tag: entry for entry in kept if entry.tag}
        aside = [*self.set_aside, *(entry for entry in self.entries if entry.said and entry.tag in gone)]
        serial = 0
        for entry in entries:
            if old := tagged.get(entry.tag):
                entry = _rewritten(old, entry)
            else:
                serial = serial + 1 if serial else order_of(self.next_id)[1]
                # A new part of a private conflict is private too.
                start = self.start_of(entry) if entry.tag else None
                marks = {mark: True for mark in _MARKS if start and getattr(start, mark)}
                entry = entry.replace(id=f"{self.number}.{serial}", **marks)
                if earlier := next((other for other in aside if _comes_again(other, entry)), None):
                    aside.remove(earlier)
                    entry = entry.replace(
                        said=entry.said or earlier.said, private=entry.private or earlier.private
                    )
            if isinstance(entry, ProfileChanged):
                self._add_profile_change(kept, entry)
            elif old:
                kept[kept.index(old)] = entry = entry.replace(at=old.at)
            else:
                kept.append(entry)
            if entry.tag:
                tagged[entry.tag] = entry
        return self.replace(entries=tuple(kept), set_aside=tuple(aside))

    def _add_profile_change(self, entries: list[Entry], change: ProfileChanged) -> None:
        """Fold a keystroke into the edit that it continues. Making a character is not a change to them."""
        for back, last in enumerate(takewhile(lambda e: e.kind == "profile", reversed(entries)), start=1):
            if isinstance(last, ProfileChanged) and (last.who, last.label) == (change.who, change.label):
                if last.before == change.after:
                    del entries[-back]
                else:
                    entries[-back] = last.replace(after=change.after)
                return
        lately = takewhile(lambda entry: not self.opened or entry.kind == "cast", reversed(entries))
        if not any(isinstance(e, ProJoined | CharacterJoined) and e.who == change.who for e in lately):
            entries.append(change)


def _comes_again(old: Entry, new: Entry) -> bool:
    return old.tag == new.tag and (old.subject == new.subject or new.type in ("initiated", "faced", "won"))


def _rewritten(old: Entry, new: Entry) -> Entry:
    # The conflict in progress holds the words of its start and its results. The journal holds all others.
    later = () if new.kind in ("conflict", "result") else new.writable()
    return new.replace(
        id=old.id,
        changes=old.changes,
        said=old.said,
        **{mark: getattr(old, mark) for mark in _MARKS},
        **{written.field: old.text_of(written.field) or written.text for written in later if not written.by},
    )
