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
    """With the heading that it stands under."""
    about: str
    page: int | None
    see: str
    """The section of the book to read instead."""
    link: str
    """That section's id, when the index has it too."""
    parts: tuple["IndexEntry", ...]

    @property
    def source(self) -> str:
        if self.page is None:
            return ""
        return f"See {self.see}, page {self.page}." if self.see else f"Page {self.page}."

    @property
    def described(self) -> str:
        return f"{self.about} {self.source}".strip()


@cache
def index(kind: str) -> tuple[IndexEntry, ...]:
    """The headings, each with its parts."""
    return tuple(_entry(table, None) for table in tables(kind, "opposition"))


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
