"""Text with mentions as a field shows it: their words in the text, and the mentions kept beside it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..campaign.people.linking import AT, Names, find_names
from ..rules.mentions import MENTION, mention

_MAX_QUERY = 48
_QUERY = rf"{AT}(?!\s)([^\n@＠,;:!?()、。！？]*)\Z"


class Link(NamedTuple):
    """One mention. `start` and `end` count Python's characters, not Qt's."""

    start: int
    end: int
    who: str
    stored: str
    typed: bool = False
    """It is a known name after an at sign, which still shows. More typing may make it another, or none."""

    def moved(self, by: int) -> "Link":
        return self._replace(start=self.start + by, end=self.end + by)


class LinkedText(NamedTuple):
    shown: str = ""
    links: tuple[Link, ...] = ()

    @classmethod
    def of(cls, stored: str) -> "LinkedText":
        shown, links, place = "", [], 0
        for found in MENTION.finditer(stored):
            shown += stored[place : found.start()]
            name = found["name"]
            links.append(Link(len(shown), len(shown) + len(name), found["id"], found[0]))
            shown, place = shown + name, found.end()
        return cls(shown + stored[place:], tuple(links))

    @property
    def stored(self) -> str:
        parts, place = [], 0
        for link in self.links:
            parts += [self.shown[place : link.start], link.stored]
            place = link.end
        return "".join([*parts, self.shown[place:]])

    def with_typed(self, names: Names) -> "LinkedText":
        """Link the known names that follow an at sign, afresh."""
        links = [link for link in self.links if not link.typed]
        for start, end, who in find_names(self.shown, names):
            if not any(start < link.end and link.start < end for link in links):
                links.append(Link(start, end, who, mention(who, self.shown[start + 1 : end]), typed=True))
        return LinkedText(self.shown, tuple(sorted(links)))

    def link_at(self, place: int) -> Link | None:
        return next((link for link in self.links if link.start <= place <= link.end), None)

    def part(self, start: int, end: int) -> "LinkedText":
        inside = (link.moved(-start) for link in self.links if start <= link.start and link.end <= end)
        return LinkedText(self.shown[start:end], tuple(inside))

    def spliced(self, start: int, end: int, new: "LinkedText") -> "LinkedText":
        """Replace a stretch of the text. A mention that is cut into becomes ordinary text."""
        growth = len(new.shown) - (end - start)
        links = (
            *(link for link in self.links if link.end <= start),
            *(link.moved(start) for link in new.links),
            *(link.moved(growth) for link in self.links if link.start >= end and link.end > start),
        )
        return LinkedText(self.shown[:start] + new.shown + self.shown[end:], links)

    def edited(
        self, shown: str, caret: int, selected: tuple[int, int], carried: Iterable["LinkedText"]
    ) -> "LinkedText":
        """Follow one edit, which ended at `caret`. Text that was `carried` here brings its mentions.

        Pasting and dragging both insert it, after perhaps removing what was `selected`.
        """
        for part in carried:
            start = caret - len(part.shown)
            # A field of one line makes spaces of line breaks.
            if part.links and start >= 0 and shown[start:caret].split() == part.shown.split():
                for rest in (self, self.spliced(*selected, LinkedText())):
                    if rest.shown == shown[:start] + shown[caret:]:
                        return rest.spliced(start, start, part._replace(shown=shown[start:caret]))
        old = self.shown
        tail = min(shared(old[::-1], shown[::-1]), len(shown) - caret)
        start = shared(old[: len(old) - tail], shown[: len(shown) - tail])
        return self.spliced(start, len(old) - tail, LinkedText(shown[start : len(shown) - tail]))

    def query(self, caret: int) -> tuple[int, str] | None:
        """Return the place of the "@" that is being completed at `caret`, and what follows it."""
        found = re.compile(_QUERY).search(self.shown, max(0, caret - _MAX_QUERY), caret)
        if not found or any(found.start() < k.end and k.start < caret for k in self.links if not k.typed):
            return None
        return found.start(), found[1]

    def last_item(self, caret: int) -> tuple[int, str] | None:
        """Return the place and the text of the name being typed in a list of names."""
        after = max([self.shown.rfind(",", 0, caret) + 1, *(k.end for k in self.links if k.start < caret)])
        typed = self.shown[after:caret].lstrip()
        return (caret - len(typed), typed) if 0 < len(typed) <= _MAX_QUERY else None


def shared(old: str, new: str) -> int:
    """Count the characters that both texts start with."""
    differing = (place for place, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def units(text: str) -> int:
    """Count a text as Qt does, in UTF-16 units, so that an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def characters(text: str, count: int) -> int:
    """Count the characters in the first `count` UTF-16 units of a text."""
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * count].decode("utf-16-le", "surrogatepass"))
