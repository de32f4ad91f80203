"""Answers to the questions that stop a table."""

from functools import cache
from typing import NamedTuple

from .texts import tables


class HelpEntry(NamedTuple):
    id: str
    question: str
    answer: tuple[str, ...]
    ideas: tuple[str, ...]
    pages: tuple[str, ...]
    """These say where the book has more."""
    topics: tuple[str, ...]
    """The question is offered beside any decision whose `topic` is among these."""


@cache
def questions(kind: str) -> tuple[HelpEntry, ...]:
    return tuple(
        HelpEntry(
            table["id"],
            table["question"],
            *(tuple(table.get(part, ())) for part in ("answer", "ideas", "pages", "topics")),
        )
        for table in tables(kind, "help")
    )


def help_for(kind: str, topic: str) -> tuple[HelpEntry, ...]:
    """Return the questions about `topic`, starting with those that list it first."""
    found = (entry for entry in questions(kind) if topic in entry.topics)
    return tuple(sorted(found, key=lambda entry: entry.topics.index(topic)))
