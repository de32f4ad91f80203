"""Answers to the questions that stop a table."""

from functools import cache
from typing import NamedTuple

from .texts import tables


class Help(NamedTuple):
    id: str
    question: str
    answer: tuple[str, ...]
    ideas: tuple[str, ...]
    pages: tuple[str, ...]
    """Where the book says more."""
    topics: tuple[str, ...]
    """The `Decision.topic` of each step at which the question arises."""


@cache
def questions(kind: str) -> tuple[Help, ...]:
    return tuple(
        Help(
            table["id"],
            table["question"],
            *(tuple(table.get(part, ())) for part in ("answer", "ideas", "pages", "topics")),
        )
        for table in tables(kind, "help")
    )


def help_for(kind: str, topic: str) -> tuple[Help, ...]:
    """What to offer beside a decision. Those for which it is the first topic come first."""
    found = (one for one in questions(kind) if topic in one.topics)
    return tuple(sorted(found, key=lambda one: one.topics.index(topic)))
