"""The book's index of opposition. It gives pages, and no dice."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from .texts import tables


@dataclass(frozen=True)
class IndexEntry:
    id: str
    name: str
    full_name: str
    """This includes the heading that the entry stands under."""
    about: str
    page: int | None
    see: str
    """This names a section of the book to read instead."""
    link: str
    """This is that section's id, if the index lists it too."""
    parts: tuple["IndexEntry", ...]

    @property
    def described(self) -> str:
        source = f"See {self.see}, page {self.page}." if self.see else f"Page {self.page}."
        return f"{self.about} {source if self.page else ''}".strip()


@cache
def index(kind: str) -> tuple[IndexEntry, ...]:
    """Return the headings of the index, each with its parts."""
    return tuple(_entry(table, None) for table in tables(kind, "opposition"))


@cache
def every_entry(kind: str) -> tuple[IndexEntry, ...]:
    return tuple(entry for heading in index(kind) for entry in (heading, *heading.parts))


def _entry(table: dict[str, Any], heading: dict[str, Any] | None) -> IndexEntry:
    name = table["name"]
    return IndexEntry(
        id=f"{heading['id']}/{table['id']}" if heading else table["id"],
        name=name,
        full_name=f"{heading['name']}: {name[0].lower()}{name[1:]}" if heading else name,
        about=table.get("about", ""),
        page=table.get("page", (heading or {}).get("page")),
        see=table.get("see", ""),
        link=table.get("link", ""),
        parts=tuple(_entry(part, table) for part in table.get("parts", ())),
    )
