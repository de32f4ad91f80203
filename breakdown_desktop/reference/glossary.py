"""A sentence for each of a game's words."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .texts import tables


class Term(NamedTuple):
    word: str
    meaning: str
    forms: tuple[str, ...]
    """Every way in which the app writes it."""

    @property
    def title(self) -> str:
        return self.word[0].upper() + self.word[1:]


@cache
def glossary(kind: str) -> tuple[Term, ...]:
    return tuple(
        Term(table["word"], table["meaning"], (table["word"], *table.get("also", ())))
        for table in tables(kind, "glossary")
    )


def terms_in(kind: str, text: str) -> Iterator[tuple[int, int, Term]]:
    """Yield the start and the end of each game word in a text, with its term."""
    pattern, terms = _index(kind)
    return ((*found.span(), terms[found[0]]) for found in pattern.finditer(text))


@cache
def _index(kind: str) -> tuple[re.Pattern[str], dict[str, Term]]:
    """A form with a capital is a game word only so, as "a break" is no Break. Captions are in capitals."""
    terms = {
        written: term
        for term in glossary(kind)
        for form in term.forms
        for written in (form, form[0].upper() + form[1:], form.upper())
    }
    longest_first = sorted(terms, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b"), terms
