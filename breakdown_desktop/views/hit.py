"""Something that a search found, and where it is."""

from typing import Literal, NamedTuple

Place = Literal[
    "command", "character", "person", "guide", "setting", "journal", "outline", "help", "index", "book"
]


class Hit(NamedTuple):
    place: Place
    title: str
    text: str = ""
    where: str = ""
    """Shown to the user, as in "Journal, session 3"."""
    key: str = ""
    """The id of what was found, or of the guide's section that holds it."""
    session: int = 0
    position: int | None = None
    """The index of the journal entry, the guide's list item or the outline's step."""
