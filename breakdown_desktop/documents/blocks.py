"""The parts of running text. One list of them becomes printed pages or Markdown."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Heading:
    text: str
    subtitle: str = ""


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Markdown:
    """A long private text. Every other text is plain."""

    text: str


@dataclass(frozen=True)
class LabelledText:
    label: str
    text: str


@dataclass(frozen=True)
class ListItem:
    title: str
    text: str = ""
    notes: tuple[str, ...] = ()
    done: bool | None = None
    """True or False gives the item a tick box. None gives it a bullet."""
    under: tuple["Markdown | ListItem", ...] = ()


@dataclass(frozen=True)
class WritingLines:
    """These are ruled lines to write on. Markdown leaves them out."""

    lines: int


Block: TypeAlias = Heading | Paragraph | Markdown | LabelledText | ListItem | WritingLines


def facts(*pairs: tuple[str, str]) -> list[Block]:
    """Make a `LabelledText` of each label and text, skipping empty texts."""
    return [LabelledText(label, text) for label, text in pairs if text.strip()]


def with_heading(heading: str, blocks: list[Block]) -> list[Block]:
    return [Heading(heading), *blocks] if blocks else []
