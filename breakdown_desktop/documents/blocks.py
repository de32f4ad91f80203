"""The parts of running text. One list of them becomes printed pages or Markdown."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Heading:
    text: str
    aside: str = ""


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Fact:
    label: str
    text: str


@dataclass(frozen=True)
class Item:
    lead: str
    text: str = ""
    notes: tuple[str, ...] = ()
    done: bool | None = None
    """Gives it a box to tick, unless None."""


@dataclass(frozen=True)
class Space:
    """Lines to write on, which only paper has."""

    lines: int


Block: TypeAlias = Heading | Paragraph | Fact | Item | Space


def facts(*pairs: tuple[str, str]) -> list[Block]:
    """Those that have something to say."""
    return [Fact(label, text) for label, text in pairs if text.strip()]


def headed(heading: str, blocks: list[Block]) -> list[Block]:
    return [Heading(heading), *blocks] if blocks else []
