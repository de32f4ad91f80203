"""Says what each part of some notes will become, and what else it could."""

from collections.abc import Iterator
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.people.linking import ids_by_name
from ..campaign.prep.bring_in import CARD_KINDS, has_portrait, opposition_noun
from ..campaign.prep.guide_moves import guide_before, guide_for
from ..campaign.prep.markdown import bare_words
from ..campaign.prep.notes import Item, Kind, Part, items, split
from ..rules import words

_MAX_NAMED, _MAX_SECTIONS = 30, 12


class Preview(NamedTuple):
    title: str
    becomes: str
    detail: str


class Previewer:
    def __init__(self, campaign: Campaign, session: int) -> None:
        terms = campaign.game.terms
        self._known = ids_by_name(campaign)
        guide = guide_before(campaign, session + 1) or guide_for(campaign, session)
        self._sections = {
            section.title.casefold(): section.title for section in guide.sections if section.title
        }
        self._nouns: dict[Kind, tuple[str, str]] = {
            "person": ("person", "people"),
            "place": ("place", "places"),
            "opposition": (opposition_noun(terms), ""),
            "handout": ("handout", "handouts"),
            "scene": (f"prepared {terms.scene}", f"prepared {terms.scene}s"),
            "thread": ("open thread", "open threads"),
        }

    def preview(self, part: Part) -> Preview:
        title = words.shortened(part.title, 120) or "Untitled"
        if part.kind == "nothing":
            return Preview(title, "Leave it out", "Not brought in")
        if part.kind == "section":
            if not (section := self._sections.get((part.into or part.title).casefold())):
                return Preview(title, "A new section", "Kept as you wrote it")
            return Preview(title, words.shortened(section, 30), "Added to the section of that name")
        found, rest = items(part)
        named = [self._worded(part, item) for item in found[:_MAX_NAMED]]
        named += [f"and {len(found) - _MAX_NAMED} more"] if len(found) > _MAX_NAMED else []
        detail = (", " if part.kind in CARD_KINDS else " · ").join(named)
        becomes = words.count(len(found), *self._nouns[part.kind])
        return Preview(title, becomes, words.join_texts(detail, "The rest is kept as text." if rest else ""))

    def choices(self, part: Part) -> Iterator[tuple[str, list[Part]]]:
        """Yield each way to bring a part in, with the parts that would take its place."""
        section = part._replace(kind="section", listing=False, into="")
        ways = [section]
        for kind in self._nouns:
            listing = section._replace(kind=kind, listing=True)
            ways += [listing] if items(listing)[0] else []
        ways += [section._replace(kind=kind) for kind in self._nouns if items(section._replace(kind=kind))[0]]
        for way in ways:
            whole = ": the whole of it" if not way.listing and way.kind != "section" else ""
            yield self.preview(way).becomes + whole, [way]
        for title in list(self._sections.values())[:_MAX_SECTIONS]:
            if title.casefold() != part.title.casefold():
                yield f"Add to {words.shortened(title, 40)}", [section._replace(into=title)]
        if len(pieces := split(part.note._replace(name=part.title, text=part.text))) > 1:
            yield "Split it at its headings", pieces
        yield "Leave it out", [part._replace(kind="nothing")]

    def _worded(self, part: Part, item: Item) -> str:
        if part.kind == "thread":
            return words.shortened(bare_words(item.text), 80)
        if part.kind == "scene":
            return item.name or f"({words.shortened(bare_words(item.text), 40)})"
        marks = (
            words.dice(item.dice) if item.dice else "",
            "with a picture" if has_portrait(part) else "",
            "added to their card" if item.name.casefold() in self._known else "",
        )
        return words.isolated(item.name) + (f" ({', '.join(filter(None, marks))})" if any(marks) else "")
