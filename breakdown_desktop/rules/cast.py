"""A game's characters as the parts that both games share see them."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeVar

from .model import Id, Model, Name, require

COLOURS = 8
NAME_FIELDS = ("name", "short_name", "player")

M = TypeVar("M", bound=Model)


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


class FormerMember(Model):
    """A removed character, kept so that what refers to them can still name them."""

    id: Id
    name: Name
    short: Name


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


def with_texts(characters: Iterable[M], sources: Iterable[M], fields: Collection[str]) -> tuple[M, ...]:
    """Copy `fields` to each character from the source that has the same id."""
    texts = {
        vars(character)["id"]: {field: getattr(character, field) for field in fields} for character in sources
    }
    return tuple(character.replace(**texts.get(vars(character)["id"], {})) for character in characters)
