"""The record of play. It stores results in plain sentences and is never replayed."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from .dice import NamedRoll
from .model import Id, Model, Text

Kind = Literal[
    "session",
    "scene",
    "scene_end",
    "note",
    "cast",
    "house",
    "correction",
    "conflict",
    "result",
    "seize",
    "narration",
    "relief",
    "snap",
    "break",
    "crash",
    "recovery",
    "retire",
    "between",
]

NEWS: frozenset[Kind] = frozenset(
    {"result", "seize", "relief", "snap", "break", "crash", "recovery", "retire"}
)
"""What is worth showing to everybody as it happens."""


class Change(Model):
    """One of a character's pools going from one size to another."""

    who: Id
    pool: Text
    before: int
    after: int


class Entry(Model):
    """One thing that happened. For a Scene, `text` is where and `detail` is why."""

    kind: Kind
    text: Text
    detail: Text = ""
    at: AwareDatetime | None = None
    who: tuple[Id, ...] = Field(default=(), description="The characters who took part.")
    subject: Text = Field(default="", description="The id of a result's winner, or whom a Seize compromised.")
    stakes: Text = Field(default="", description="What a result decided.")
    pool: Text = Field(default="", description="The Tone, or the pool that this is about.")
    changes: tuple[Change, ...] = ()
    rolls: tuple[NamedRoll, ...] = ()
    private: bool = Field(default=False, description="Kept from the players.")
    tag: Text = Field(default="", description="Lets a conflict in progress rewrite or withdraw the entry.")


class GameSession(Model):
    """One evening of play. What happens before it opens, such as changes between sessions, belongs to it."""

    number: Annotated[int, Field(ge=1)]
    opened: AwareDatetime | None = None
    closed: AwareDatetime | None = None
    entries: tuple[Entry, ...] = ()

    @property
    def scenes(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.kind == "scene")

    @property
    def scene(self) -> Entry | None:
        """Return the Scene under way, or None during Free Narration."""
        last = next((e for e in reversed(self.entries) if e.kind in ("scene", "scene_end")), None)
        return last if last and last.kind == "scene" else None

    def with_entries(self, entries: Iterable[Entry], withdrawn: Iterable[str] = ()) -> "GameSession":
        """Add entries. An entry whose tag is already here takes the old entry's place and time."""
        gone = set(withdrawn)
        kept = [entry for entry in self.entries if entry.tag not in gone]
        for entry in entries:
            place = next((i for i, old in enumerate(kept) if entry.tag and old.tag == entry.tag), len(kept))
            kept[place : place + 1] = [entry.replace(at=kept[place].at) if place < len(kept) else entry]
        return self.replace(entries=tuple(kept))


def net_changes(entries: Iterable[Entry]) -> tuple[Change, ...]:
    """Return one change for each pool that ends these entries at a different size than it began."""
    net: dict[tuple[str, str], Change] = {}
    for entry in entries:
        for change in entry.changes:
            first = net.get((change.who, change.pool))
            net[change.who, change.pool] = change.replace(before=first.before) if first else change
    return tuple(change for change in net.values() if change.before != change.after)


def scene_heading(scene: Entry, number: int) -> str:
    return f"Scene {number}: {scene.text}" if scene.text else f"Scene {number}"


def dice_line(entry: Entry) -> str:
    """List every face of an entry's rolls, and who or what rolled it."""
    return "; ".join(f"{named.name}: {named.roll.described()}" for named in entry.rolls)
