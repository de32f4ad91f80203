"""The entries that both games' journals hold.

An entry holds facts, by id, and the words that a person wrote. `views/journal/` turns it into sentences.
The journal is never replayed, so a changed ruling cannot rewrite history.
"""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import AwareDatetime, Field, NonNegativeInt, SerializerFunctionWrapHandler, model_serializer

from .dice import PoolRoll
from .model import Id, Model, Text

Kind = Literal[
    "session",
    "scene",
    "scene_end",
    "note",
    "cast",
    "profile",
    "house",
    "correction",
    "conflict",
    "result",
    "seize",
    "relief",
    "snap",
    "break",
    "crash",
    "recovery",
    "retire",
    "between",
    "withheld",
    "waiver",
]
"""Groups the types of entry, for code that treats both games alike."""

NEWS: frozenset[Kind] = frozenset(
    {"result", "seize", "relief", "snap", "break", "crash", "recovery", "retire"}
)
"""What is worth showing to everybody as it happens."""

TURNING_POINTS: frozenset[Kind] = frozenset({"snap", "break", "crash"})

Occasion = Literal["snap", "break", "crash", "retire", "relief"]
"""What can open a Scene by itself."""


class Change(Model):
    """One of a character's pools going from one size to another."""

    who: Id
    pool: Text
    before: NonNegativeInt
    after: NonNegativeInt


class Written(NamedTuple):
    """One of an entry's fields that a person can write in."""

    field: str
    label: str
    text: str
    optional: bool
    """A write-up is complete without it."""


class Entry(Model):
    """One thing that happened."""

    kind: ClassVar[Kind]
    labels: ClassVar[Mapping[str, str]] = {}
    """The label of each field that holds a person's words."""

    type: str
    id: str = Field(default="", description="The game session's number, a dot and a serial number.")
    at: AwareDatetime | None = None
    tag: Text = Field(default="", description="A conflict's number, a slash, and the part that this is.")
    who: tuple[Id, ...] = Field(default=(), description="The characters who took part.")
    pool: Text = Field(default="", description="The Tone, or the pool that this is about, as then named.")
    changes: tuple[Change, ...] = ()
    late_changes: tuple[Change, ...] = Field(
        default=(),
        description="What a conflict that was entered again would have done at the time. "
        "The sheets changed later, with its `taken_back` entry.",
    )
    private: bool = Field(default=False, description="Kept from the players.")
    private_alone: bool = Field(default=False, description="It stays private when its conflict is shared.")
    left_out: bool = Field(default=False, description="Left out of the recap.")
    struck: bool = Field(default=False, description="Taken back later.")

    @model_serializer(mode="wrap")
    def _with_type(self, fields: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Write `type` even when defaults are left out."""
        return {"type": self.type, **fields(self)}

    @property
    def conflict(self) -> int:
        """Return the number of the conflict that this belongs to, or 0."""
        number = self.tag.partition("/")[0]
        return int(number) if number.isdecimal() and len(number) < 10 else 0

    @property
    def all_changes(self) -> tuple[Change, ...]:
        return self.changes + self.late_changes

    @property
    def in_recap(self) -> bool:
        return not (self.private or self.left_out or self.struck)

    @property
    def losers(self) -> tuple[str, ...]:
        """Return the characters who lost the Stakes here to the facilitator."""
        return ()

    def writable(self) -> tuple[Written, ...]:
        return tuple(
            Written(field, label, getattr(self, field), self._is_optional(field))
            for field, label in self._labels().items()
        )

    def text_of(self, field: str) -> str:
        """Return the words in a field, or "" if this entry has no such field."""
        return str(getattr(self, field)) if field in self._labels() else ""

    def _labels(self) -> Mapping[str, str]:
        return self.labels

    def _is_optional(self, field: str) -> bool:
        return field in ("opposition", "why")


class Narrated(Entry):
    """A moment of the story, which can be told then or later."""

    labels: ClassVar[Mapping[str, str]] = {"narration": "What happened"}
    narration: Text = ""


class ConflictStart(Entry):
    """Holds the Stakes and the opposition for all the entries of its conflict."""

    kind = "conflict"
    labels: ClassVar[Mapping[str, str]] = {"stakes": "Stakes", "opposition": "Opposition"}
    stakes: Text = ""
    opposition: Text = ""


class ConflictResult(Narrated):
    kind = "result"
    rolls: tuple[PoolRoll, ...] = ()


class SessionOpened(Entry):
    kind = "session"
    type: Literal["opened"] = "opened"


class SessionClosed(Entry):
    kind = "session"
    type: Literal["closed"] = "closed"


class Scene(Entry):
    kind = "scene"
    labels: ClassVar[Mapping[str, str]] = {"where": "Where", "why": "Why"}
    type: Literal["scene"] = "scene"
    where: Text = ""
    why: Text = ""
    place: str = Field(default="", max_length=64, description="The id of the place where it is.")
    people: tuple[Id, ...] = Field(default=(), description="Who is in it besides the characters.")
    prepared: str = Field(
        default="", max_length=64, description="The id of the prepared Scene that this plays."
    )
    occasion: Occasion | None = Field(default=None, description="What opened it, unless a person did.")
    joined: tuple[Id, ...] = Field(default=(), description="Those of `who` who came into it by rolling.")

    def _is_optional(self, field: str) -> bool:
        # The words of a Snap's Scene are on the Snap's own entry.
        return self.occasion is not None or super()._is_optional(field)


class SceneEnd(Entry):
    kind = "scene_end"
    type: Literal["scene_end"] = "scene_end"


class Note(Entry):
    kind = "note"
    labels: ClassVar[Mapping[str, str]] = {"text": "Note"}
    type: Literal["note"] = "note"
    text: Text = ""


class Attendance(Entry):
    kind = "cast"
    type: Literal["attendance"] = "attendance"
    absent: bool


class Removed(Entry):
    kind = "cast"
    type: Literal["removed"] = "removed"


class ProfileChanged(Entry):
    kind = "profile"
    type: Literal["profile"] = "profile"
    label: Text = Field(description="The field, such as Caring.")
    before: Text = ""
    after: Text = ""


class SnapWaived(Narrated):
    """The table let a character off a Snap."""

    kind = "waiver"
    type: Literal["snap_waived"] = "snap_waived"

    def _is_optional(self, field: str) -> bool:
        return True


class Reset(Model):
    """A counter or a state that was put right. A state is 1 while it holds."""

    who: str = Field(default="", max_length=64, description="Empty for a coin.")
    field: Literal["broken", "retired", "asleep", "checked_fight", "checked_flight", "despair", "hope"]
    before: NonNegativeInt
    after: NonNegativeInt


class Passed(Model):
    """An Opening token changing hands."""

    origin: Id
    holder: Id
    to: Id


class TakenBack(Entry):
    """An old conflict was struck. This holds what that did to the sheets as they then stood."""

    kind = "correction"
    type: Literal["taken_back"] = "taken_back"
    session: NonNegativeInt
    number: NonNegativeInt = Field(description="The struck conflict's.")
    position: NonNegativeInt = Field(
        default=0, description="Its place, from 1, among its game session's conflicts."
    )
    again: NonNegativeInt = Field(
        default=0, description="The number of the conflict that took its place, if any."
    )
    resets: tuple[Reset, ...] = ()
    tokens: tuple[Passed, ...] = ()
    partly: bool = Field(default=False, description="Some of it could no longer be reversed.")


class Withheld(Entry):
    """Stands in the public view for a private or struck entry that changed a pool. The app never saves it."""

    kind = "withheld"
    type: Literal["withheld"] = "withheld"


class Sentence(Narrated):
    """An entry of format 1 whose facts could not be recovered. It keeps its sentences."""

    type: Literal["sentence"] = "sentence"
    was: Kind
    headline: Text = ""
    detail: Text = ""
    stakes: Text = ""
    opposition: Text = ""
    rolls: tuple[PoolRoll, ...] = ()

    @property
    def kind(self) -> Kind:  # type: ignore[override]  # The only type whose kind varies.
        return self.was

    def _labels(self) -> Mapping[str, str]:
        if self.was == "conflict":
            return ConflictStart.labels
        return self.labels if self.was in NEWS or self.narration else {}


def session_of(entry_id: str) -> int:
    return order_of(entry_id)[0]


def order_of(entry_id: str) -> tuple[int, int]:
    """Return an id's game session and serial number, which sort in the order of writing."""
    session, _, serial = entry_id.partition(".")
    return int(session), int(serial)


def net_changes(changes: Iterable[Change]) -> tuple[Change, ...]:
    """Return one change for each pool that ends at a different size than it began."""
    net: dict[tuple[str, str], Change] = {}
    for change in changes:
        first = net.get((change.who, change.pool))
        net[change.who, change.pool] = change.replace(before=first.before) if first else change
    return tuple(change for change in net.values() if change.before != change.after)


def size_changes(
    who: str, old: Iterable[tuple[str, int]], new: Iterable[tuple[str, int]]
) -> tuple[Change, ...]:
    """Make a change for each pool that differs between two sheets, given as names and sizes."""
    return tuple(
        Change(who=who, pool=pool, before=before, after=after)
        for (pool, before), (_, after) in zip(old, new, strict=True)
        if before != after
    )


def profile_changes(
    who: str, old: Iterable[tuple[str, str]], new: Iterable[tuple[str, str]]
) -> tuple[Entry, ...]:
    """Make an entry for each field that differs between two Profiles, given as labels and texts."""
    return tuple(
        ProfileChanged(who=(who,), label=label, before=before, after=after)
        for (label, before), (_, after) in zip(old, new, strict=True)
        if before != after
    )
