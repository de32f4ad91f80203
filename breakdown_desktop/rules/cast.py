"""A game's characters as the parts that both games share see them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from . import words
from .model import Id, Model, Name, Text, require

COLOURS = 8
NAME_FIELDS = ("name", "short_name", "player")


def free_colour(taken: Iterable[int], wanted: int = 0) -> int:
    """Return `wanted` if nobody has it, or else the first colour that nobody has."""
    return min((wanted, *range(COLOURS)), key=list(taken).count)


def seats(colours: Mapping[str, int]) -> dict[str, str]:
    """Number the characters in play by their colours, so that nobody's number changes when another leaves."""
    taken: dict[str, int] = {}
    for who, colour in colours.items():
        taken[who] = free_colour(taken.values(), colour)
    return {who: str(colour + 1) for who, colour in taken.items()}


def check_name_is_free(name: str, others: Iterable[str], characters: str) -> None:
    """Refuse a name that is among `others`. `characters` is the game's word for them."""
    shared = any(other.strip().casefold() == name.strip().casefold() for other in others)
    require(not shared, f"Two {characters} are named {name}. Give one a different name.")


class BaseCharacter(Model):
    """The fields that a Pro and a character of Don't Rest Your Head both start with."""

    id: Id
    name: Name
    short_name: Text = Field(default="", description="What the table calls them, if not their first name.")
    player: Text = ""
    epilogue: Text = Field(default="", description="What became of them, for the campaign’s book.")
    notes: Text = Field(default="", description="What only the facilitator knows.")

    def called(self, in_play: Iterable["BaseCharacter"]) -> str:
        """Return a short name that tells them from the others in play."""
        return words.short_name(self.name, self._other_names(in_play), self.short_name)

    def initial(self, in_play: Iterable["BaseCharacter"]) -> str:
        return words.initial(self.short_name.strip() or self.name, self._other_names(in_play))

    def _other_names(self, in_play: Iterable["BaseCharacter"]) -> tuple[str, ...]:
        return tuple([other.short_name.strip() or other.name for other in in_play if other.id != self.id])


C = TypeVar("C", bound=BaseCharacter)


class FormerMember(Model):
    """A removed character, kept so that what refers to them can still name them."""

    id: Id
    name: Name
    short: Name
    colour: Annotated[int, Field(ge=0, lt=COLOURS)] = 0


class Member(NamedTuple):
    id: str
    name: str
    short: str
    initial: str
    colour: int
    """Which of the `COLOURS` character colours is theirs."""
    in_play: bool
    present: bool
    pools: tuple[tuple[str, int], ...]
    """Each pool's name and size, named as in the journal's changes."""
    profile: tuple[tuple[str, str], ...]
    """Each free-text field's label and text."""
    status: str = ""
    """Such as "On edge", or empty."""
    holding: str = ""
    """What else is on their sheet, in words."""
    player: str = ""
    chosen_short: str = ""
    """The short name that was given, if `short` is not worked out from the name."""
    epilogue: str = ""


class Terms(NamedTuple):
    """A game's words for what both games have."""

    game: str
    character: str
    characters: str
    conflict: str
    scene: str
    guide: str
    sheet: str
    opposition: str
    opposition_dice: str
    free_play: str


def with_texts(characters: Iterable[C], sources: Iterable[C], profile: Iterable[str]) -> tuple[C, ...]:
    """Copy the names and the `profile` fields to each character from the source that has the same id."""
    fields = (*NAME_FIELDS, "notes", "epilogue", *profile)
    texts = {source.id: {field: getattr(source, field) for field in fields} for source in sources}
    return tuple(character.replace(**texts.get(character.id, {})) for character in characters)
