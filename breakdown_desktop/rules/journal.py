"""The entries that both games' journals hold.

An entry is an envelope (id, time, marks and changes) round facts, by id, and the words that a person wrote.
Each type of entry words its own facts. The journal is never replayed, so a changed ruling cannot rewrite it.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import AwareDatetime, Field, NonNegativeInt, SerializerFunctionWrapHandler, model_serializer

from . import words
from .dice import PoolRoll
from .figures import Change, Figure
from .mentions import plain
from .model import Id, Model, Text
from .names import Names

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


class Traits(NamedTuple):
    """How the code that both games share treats a kind of entry."""

    news: bool = False
    """Worth showing to everybody as it happens."""
    turning_point: bool = False
    """A character loses control."""
    turn: bool = False
    """A character's state changes in a way that a summary tells."""
    personal: bool = False
    """It is about a character, who comes first in `who`."""
    written: bool = False
    """A person wrote it, so undoing a whole conflict keeps it."""
    bookkeeping: bool = False
    """It is no moment of the story."""
    boundary: bool = False
    """Whatever Scene was under way ends here."""


_MOMENT = Traits(news=True, personal=True)
_TURN = _MOMENT._replace(turn=True)
_TURNING_POINT = _TURN._replace(turning_point=True)
TRAITS: Mapping[Kind, Traits] = {
    "session": Traits(bookkeeping=True),
    "scene": Traits(written=True, boundary=True),
    "scene_end": Traits(written=True, boundary=True),
    "note": Traits(written=True),
    "cast": Traits(personal=True),
    "profile": Traits(personal=True, written=True),
    "house": Traits(bookkeeping=True),
    "correction": Traits(bookkeeping=True),
    "conflict": Traits(),
    "result": _MOMENT,
    "seize": _MOMENT,
    "relief": _MOMENT,
    "snap": _TURNING_POINT,
    "break": _TURNING_POINT,
    "crash": _TURNING_POINT,
    "recovery": _TURN,
    "retire": _TURN,
    "between": Traits(),
    "withheld": Traits(bookkeeping=True),
    "waiver": Traits(personal=True),
}


class Facts(NamedTuple):
    """An entry's facts in sentences."""

    headline: str
    detail: str = ""
    figures: str = ""


Occasion = Literal["snap", "break", "crash", "retire", "relief"]
"""What can open a Scene by itself."""


class Written(NamedTuple):
    """One of an entry's fields that a person can write in."""

    field: str
    label: str
    text: str
    optional: bool
    """A write-up is complete without it."""
    by: str = ""
    """The character whose player wrote it, or "" for the facilitator."""


class Said(Model):
    """A player's own words, which stand beside the facilitator's."""

    by: Id = Field(description="The character whose player wrote them.")
    part: Literal["stakes", "narration", "reason"]
    text: Text

    @property
    def field(self) -> str:
        return f"{self.part}/{self.by}"


class Entry(Model):
    """One thing that happened."""

    kind: ClassVar[Kind]
    labels: ClassVar[Mapping[str, str]] = {}
    """The label of each field that holds a person's words."""
    opens_scene: ClassVar[bool] = True
    """If it has a `scene_occasion`, it is played in a Scene of its own."""

    type: str
    id: str = Field(default="", description="The game session's number, a dot and a serial number.")
    at: AwareDatetime | None = None
    tag: Text = Field(default="", description="A conflict's number, a slash, and the part that this is.")
    who: tuple[Id, ...] = Field(default=(), description="The characters who took part.")
    pool: Text = Field(default="", description="The id of the Tone, or of the pool that this is about.")
    changes: tuple[Change, ...] = Field(default=(), description="All that it did to the game’s figures.")
    said: tuple[Said, ...] = Field(default=(), description="What players wrote about it.")
    late: bool = Field(
        default=False,
        description="Part of a conflict that was entered again. Its `changes` are what it would have done; "
        "the sheets moved later, with the `taken_back` entry.",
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
    def traits(self) -> Traits:
        return TRAITS[self.kind]

    @property
    def subject(self) -> str:
        """Return the character whom this is about, or ""."""
        return self.who[0] if self.who else ""

    @property
    def played(self) -> tuple[Change, ...]:
        """Return what happened to the sheets at this point of the journal."""
        return () if self.late else self.changes

    @property
    def dice_changes(self) -> tuple[Change, ...]:
        return tuple(change for change in self.changes if change.moves_dice)

    @property
    def scene_occasion(self) -> Occasion | None:
        """Say what there is to play out here, if anything."""
        return None

    @abstractmethod
    def facts(self, names: Names) -> Facts:
        """Word what the rules did, with everybody's present name."""

    def explains(self, change: Change) -> bool:
        """Say whether a change is this entry's, when one move writes several."""
        return change.who == self.subject and not change.key.of_token

    def sets_outright(self, figure: Figure) -> str:
        """Say how this entry set a figure whatever it held, if it did. Putting right then leaves it alone."""
        by_hand = self.kind == "correction" and any(change.key == figure for change in self.changes)
        return "corrected by hand" if by_hand else ""

    @property
    def in_recap(self) -> bool:
        return not (self.private or self.left_out or self.struck)

    @property
    def losers(self) -> tuple[str, ...]:
        """Return the characters who lost the Stakes here to the facilitator."""
        return ()

    def writable(self) -> tuple[Written, ...]:
        """List the facilitator's fields, and then whatever players have written."""
        labels, told = self._labels(), {said.part for said in self.said}
        own = (
            Written(field, label, getattr(self, field), field in told or self._is_optional(field))
            for field, label in labels.items()
        )
        players = (Written(s.field, labels.get(s.part, "Why"), s.text, True, s.by) for s in self.said)
        return (*own, *players)

    def said_by(self, who: str, part: str) -> str:
        return next((said.text for said in self.said if (said.by, said.part) == (who, part)), "")

    def with_text(self, field: str, text: str) -> Self:
        """Write in a field. A player's is a part, a slash and their character's id, and goes when emptied."""
        part, _, by = field.partition("/")
        if not by:
            return self.replace(**{field: text})
        said = {old.field: old for old in self.said}
        said[field] = Said.model_validate({"by": by, "part": part, "text": text})
        return self.replace(said=tuple(words for words in said.values() if words.text.strip()))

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

    def facts(self, names: Names) -> Facts:
        return Facts(f"Session {session_of(self.id)} opened", f"At the table: {names.listed(self.who)}.")


class SessionClosed(Entry):
    kind = "session"
    type: Literal["closed"] = "closed"

    def facts(self, names: Names) -> Facts:
        return Facts(f"Session {session_of(self.id)} closed")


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

    def present(self, names: Names) -> tuple[str, ...]:
        """Name its characters and then its people, marking any whom the players have not met."""
        people = {
            who: words.isolated(name) + ("" if met else " (unmet)")
            for who, name, met in (names.people if self.people else ())
        }
        return (*map(names.name, self.who), *(people[who] for who in self.people if who in people))

    def title(self, names: Names) -> str:
        """Name a Scene that a turning point opened, or return "" for any other."""
        if not self.occasion:
            return ""
        word = "retirement" if self.occasion == "retire" else self.occasion
        return f"{names.name(self.subject)}’s {word if word == 'relief' else names.term(word)}"

    def name(self, names: Names) -> str:
        """Return what every screen and page calls it, or "" if it has only its number."""
        return words.one_line(plain(self.where)) or self.title(names)

    def heading(self, names: Names, number: int) -> str:
        name = self.name(names)
        return f"Scene {number}: {words.isolated(name)}" if name else f"Scene {number}"

    def facts(self, names: Names) -> Facts:
        there = words.full_stop(words.listed(self.present(names)))
        return Facts(self.title(names) or names.terms.scene.capitalize(), there)


class SceneEnd(Entry):
    kind = "scene_end"
    type: Literal["scene_end"] = "scene_end"

    def facts(self, names: Names) -> Facts:
        return Facts(names.terms.free_play)


class Note(Entry):
    kind = "note"
    labels: ClassVar[Mapping[str, str]] = {"text": "Note"}
    type: Literal["note"] = "note"
    text: Text = ""

    def facts(self, names: Names) -> Facts:
        return Facts("A private note" if self.private else "A shared note")


class Attendance(Entry):
    kind = "cast"
    type: Literal["attendance"] = "attendance"
    absent: bool

    def facts(self, names: Names) -> Facts:
        return Facts(f"{names.name(self.subject)} is {'absent' if self.absent else 'back at the table'}")


class Removed(Entry):
    kind = "cast"
    type: Literal["removed"] = "removed"

    def facts(self, names: Names) -> Facts:
        return Facts(f"{names.name(self.subject)} was removed from the campaign")


class ProfileChanged(Entry):
    """Private until it is shared, as a player may since have deleted either text."""

    kind = "profile"
    type: Literal["profile"] = "profile"
    label: Text = Field(description="The field, such as Caring.")
    before: Text = ""
    after: Text = ""

    def facts(self, names: Names) -> Facts:
        texts = (("It was", self.before.strip()), ("Now", self.after.strip()))
        detail = " ".join(f"{when}: “{words.isolated(text)}”" for when, text in texts if text)
        field = f"{names.name(self.subject)}’s {self.label}"
        return Facts(f"{field} changed" if self.before else f"Added to {field}", detail)


class SnapWaived(Narrated):
    """The table let a character off a Snap."""

    kind = "waiver"
    type: Literal["snap_waived"] = "snap_waived"

    def _is_optional(self, field: str) -> bool:
        return True

    def facts(self, names: Names) -> Facts:
        return Facts(f"The table waived {names.name(self.subject)}’s {names.term('snap')}")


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
    partly: bool = Field(default=False, description="Some of it could no longer be reversed.")

    def sets_outright(self, figure: Figure) -> str:
        return ""

    def facts(self, names: Names) -> Facts:
        which = f"The {words.ordinal(self.position)}" if self.position else "A"
        done = "entered again" if self.again else "taken back"
        partly = "Some of it could no longer be reversed." if self.partly else ""
        headline = f"{which} {names.terms.conflict} of session {self.session} was {done}"
        return Facts(headline, partly, names.changes(self.changes))


class Adjusted(Entry):
    """Holds changes that no other entry can, as when a step is taken back after a correction built on it."""

    kind = "correction"
    type: Literal["adjusted"] = "adjusted"

    def sets_outright(self, figure: Figure) -> str:
        return ""

    def facts(self, names: Names) -> Facts:
        return Facts("The sheets changed", figures=names.changes(self.changes))


class Withheld(Entry):
    """Stands in the players' view for a private or struck entry that changed a figure. It is never saved."""

    kind = "withheld"
    type: Literal["withheld"] = "withheld"

    def facts(self, names: Names) -> Facts:
        return Facts("Off the record", figures=names.changes(self.dice_changes))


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
        return self.labels if self.traits.news or self.narration else {}

    @property
    def scene_occasion(self) -> Occasion | None:
        return self.was if self.was in ("snap", "break", "crash") else None

    def facts(self, names: Names) -> Facts:
        return Facts(words.isolated_runs(self.headline), words.isolated_runs(self.detail))


def session_of(entry_id: str) -> int:
    return order_of(entry_id)[0]


def order_of(entry_id: str) -> tuple[int, int]:
    """Return an id's game session and serial number, which sort in the order of writing."""
    session, _, serial = entry_id.partition(".")
    return int(session), int(serial)


def profile_changes(
    who: str, old: Iterable[tuple[str, str]], new: Iterable[tuple[str, str]]
) -> tuple[Entry, ...]:
    """Make an entry for each field that differs between two Profiles, given as labels and texts."""
    return tuple(
        ProfileChanged(who=(who,), label=label, before=before, after=after, private=True)
        for (label, before), (_, after) in zip(old, new, strict=True)
        if before != after
    )
