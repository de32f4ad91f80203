"""Brings the parts of notes into a campaign, as one move. All of it arrives private and unmet."""

import re
import zlib
from collections.abc import Mapping, Sequence
from itertools import count

from ...rules import words
from ...rules.cast import Terms
from ...rules.mentions import mention, mentioned
from ...rules.model import MAX_TEXT, require
from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.people import KIND_HEADINGS, Person, Picture
from ..model.prep import NOTES, PreparedScene, Section, SectionKind, StoryGuide, Thread
from ..people.linking import PlainNames, ids_by_name, known_names
from ..people.people_moves import MAX_NAME, MAX_PEOPLE, set_picture
from ..people.pro_cards import character_notes, write_character_notes
from .guide_moves import guide_for, missing_sections, prepare_session, with_guide
from .markdown import WIKI_LINK, bare_words, link_words
from .notes import Item, Part, items, linked_name
from .opposition import added_to, appended, free_id

CARD_KINDS = (*KIND_HEADINGS, "opposition")
MAX_LISTED = 2000
"""The most sections, Scenes and threads that one lot of notes may make."""
_LISTED_IN: dict[str, SectionKind] = {"scene": "scenes", "thread": "threads", "opposition": "opposition"}
_FILE_LINK = re.compile(r"(?<!!)\[(?P<name>[^\[\]\n]+)\]\(<?(?P<target>[^():\n]+\.md)>?\)")
_PASSAGE = re.compile(rf"(?:.{{1,{MAX_TEXT // 2}}}(?:\s|\Z)|.{{{MAX_TEXT // 2}}})", re.S)


def bring_in(
    campaign: Campaign, session: int, parts: Sequence[Part], pictures: Mapping[str, Picture]
) -> Result[Campaign]:
    """`pictures` holds the portraits, by the paths that the notes give."""
    parts = [part for part in parts if part.kind != "nothing"]
    listed = sum(
        len(items(part)[0]) if part.kind in ("scene", "thread") else part.kind == "section" for part in parts
    )
    require(listed <= MAX_LISTED, f"That would put over {MAX_LISTED:,} things in one guide. Bring in less.")
    ready = campaign if campaign.guide(session) else prepare_session(campaign, session).state
    arrival = _Arrival(ready, session, parts)
    for part in parts:
        arrival.add(part)
    state = arrival.finish()
    for part in parts:
        who = arrival.ids.get(part.title.casefold())
        if who and has_portrait(part) and part.note.picture in pictures and not state.picture_of(who):
            state = set_picture(state, who, pictures[part.note.picture]).state
    return Result(state, "bringing notes in")


def has_portrait(part: Part) -> bool:
    return bool(part.note.picture) and part.kind in CARD_KINDS and not part.listing


def opposition_noun(terms: Terms) -> str:
    return f"{terms.opposition.removesuffix('s')} card"


def what_arrived(old: Campaign, new: Campaign, session: int) -> str:
    """Say what bringing notes in made."""
    before, after, terms = _guide_before(old, session), guide_for(new, session), new.game.terms
    kinds = [card.kind for card in new.people[len(old.people) :]]
    grown = sum(a != b for a, b in zip(old.people, new.people, strict=False))
    grown += sum(character_notes(old, who) != character_notes(new, who) for who in old.game.ids)
    counts = (
        (kinds.count("person"), "person", "people"),
        (kinds.count("place"), "place", ""),
        (kinds.count("handout"), "handout", ""),
        (kinds.count("opposition"), opposition_noun(terms), ""),
        (grown, "addition to a card", "additions to cards"),
        (sum(len(p.of) for p in new.pictures) - sum(len(p.of) for p in old.pictures), "picture", ""),
        (sum(scene not in before.scenes for scene in after.scenes), f"prepared {terms.scene}", ""),
        (len(after.threads) - len(before.threads), "thread", ""),
        (len(set(after.sections) - set(before.sections)), "section", ""),
    )
    made = words.listed(words.count(*counted) for counted in counts if counted[0])
    return f"Brought in {made} for session {session}." if made else "Those notes hold nothing new."


def first_arrival(old: Campaign, new: Campaign, session: int) -> str:
    """Return the id of the guide's first section that the notes added to, or ""."""
    before, after = _guide_before(old, session), guide_for(new, session)
    lists = {kind for kind in _LISTED_IN.values() if getattr(before, kind) != getattr(after, kind)}
    return next((s.id for s in after.sections if s not in before.sections or s.kind in lists), "")


def _guide_before(old: Campaign, session: int) -> StoryGuide:
    return old.guide(session) or guide_for(prepare_session(old, session).state, session)


def _id_of(item: Item) -> str:
    """Make a Scene's or a thread's id from its words, so that it is known again after they are edited."""
    return f"note-{zlib.crc32(f'{item.name}/{bare_words(item.text)}'.encode(errors='replace')):08x}"


class _Arrival:
    """Gathers the changes, so that the campaign is checked once however many notes there are."""

    def __init__(self, campaign: Campaign, session: int, parts: Sequence[Part]) -> None:
        self._campaign, self._guide = campaign, guide_for(campaign, session)
        self._cards = {card.id: card for card in campaign.people}
        self._sections = {section.id: section for section in self._guide.sections}
        self._titles = {section.title.casefold(): section.id for section in reversed(self._guide.sections)}
        self._scenes = {scene.id: scene for scene in self._guide.scenes}
        self._threads = {thread.id: thread for thread in self._guide.threads}
        self._opposition = list(self._guide.opposition)
        self.ids = ids_by_name(campaign)
        # Every card is made first, since a link may come before the note that it leads to.
        taken = set(campaign.all_names())
        for part in parts:
            for item in items(part)[0] if part.kind in CARD_KINDS else ():
                if item.name.casefold() not in self.ids:
                    who = self.ids[item.name.casefold()] = free_id(taken, item.name)
                    taken.add(who)
                    self._cards[who] = Person.model_validate(
                        {"id": who, "name": item.name, "kind": part.kind}
                    )
        require(len(self._cards) <= MAX_PEOPLE, f"A campaign holds at most {MAX_PEOPLE:,} people and places.")
        self._people = {card.id for card in self._cards.values() if card.kind in ("person", "opposition")}
        names = known_names(campaign.replace(people=tuple(self._cards.values())))
        self._names = PlainNames(names, self._people)

    def add(self, part: Part) -> None:
        if part.kind == "section":
            heading = f"## {part.title}\n" if part.into and part.into != part.title else ""
            self._write(part.into or part.title, self._linked(heading + part.text))
            return
        found, rest = items(part)
        for item in found:
            text = self._linked(item.text)
            # A long text goes to the guide, where it can run on from one section to the next.
            if len(text) > MAX_TEXT * 0.9 or not self._add_item(part, item._replace(text=text)):
                self._write(item.name or part.title, text)
        if part.kind in _LISTED_IN and (part.listing or part.kind != "opposition"):
            title = self._list_section(_LISTED_IN[part.kind]).title
            says_more = part.listing and part.title.casefold() not in title.casefold()
            self._write(title, self._linked(f"**{part.title}**\n\n{rest}" if says_more else rest))
        elif part.listing or not found:
            names = ", ".join(mention(self.ids[item.name.casefold()], item.name) for item in found)
            self._write(part.title, self._linked(rest))
            self._write(part.title, names)

    def finish(self) -> Campaign:
        last = [NOTES] if self._guide.sections and self._guide.sections[-1].id == NOTES else []
        guide = self._guide.replace(
            sections=tuple(sorted(self._sections.values(), key=lambda section: section.id in last)),
            scenes=tuple(self._scenes.values()),
            threads=tuple(self._threads.values()),
            opposition=tuple(dict.fromkeys(self._opposition)),
        )
        return with_guide(self._campaign.replace(people=tuple(self._cards.values())), guide)

    def _add_item(self, part: Part, item: Item) -> bool:
        """Add a card's notes, a Scene or a thread. Return False if there is no room for its text."""
        if part.kind == "thread":
            if all(bare_words(thread.text) != bare_words(item.text) for thread in self._guide.threads):
                self._threads.setdefault(
                    _id_of(item), Thread(id=_id_of(item), text=item.text, closed=item.done)
                )
            return True
        if part.kind == "scene":
            return _id_of(item) in self._scenes or self._add_scene(_id_of(item), item)
        who = self.ids[item.name.casefold()]
        card = self._cards.get(who)
        notes = appended(card.notes if card else character_notes(self._campaign, who), item.text)
        if len(notes) > MAX_TEXT - 100:
            return False
        if card:
            self._cards[who] = card = added_to(card, item.notes, item.dice)
            if part.listing and (card.dice or part.kind == "opposition"):
                self._opposition.append(who)
                self._list_section("opposition")
        else:
            self._campaign = write_character_notes(self._campaign, who, notes).state
        return True

    def _add_scene(self, key: str, item: Item) -> bool:
        if self._unmet_in(self._names.linked(item.name)):
            # A where that names somebody unmet would introduce them.
            item = item._replace(name="", text=appended(item.name, item.text))
        notes = self._names.linked(item.text)
        earlier = (
            s for s in self._guide.scenes if item.name and bare_words(s.where) == item.name and not s.played
        )
        old = next(earlier, None)
        if len(notes := appended(self._scenes[old.id].notes, notes) if old else notes) > MAX_TEXT:
            return False
        if old:
            self._scenes[old.id] = old.replace(notes=notes)
            return True
        place = self._cards.get(self.ids.get(item.name.casefold(), ""))
        self._scenes[key] = PreparedScene(
            id=key,
            where=item.name,
            place=place.id if place and place.kind == "place" else "",
            # Framing shows who is there, once met. So those who are met already stay in the notes.
            people=self._unmet_in(notes),
            notes=notes,
            played=item.done,
        )
        return True

    def _unmet_in(self, text: str) -> tuple[str, ...]:
        people = (who for who in mentioned(text) if who in self._people and not self._cards[who].met)
        return tuple(dict.fromkeys(people))

    def _list_section(self, kind: SectionKind) -> Section:
        """Find the section that shows a list, putting it back if it was removed."""
        offered = (*self._sections.values(), *missing_sections(self._campaign, self._guide.session))
        section = next((one for one in offered if one.kind == kind), Section(id=kind, title=kind, kind=kind))
        self._titles[section.title.casefold()] = section.id
        return self._sections.setdefault(section.id, section)

    def _write(self, title: str, text: str) -> None:
        """Add text to the section with this title. What it has no room for goes on in "Title (2)"."""
        section, later = self._section(title), (f"{title} ({number})" for number in count(2))
        for passage in _PASSAGE.findall(text) if len(text) > MAX_TEXT else [text]:
            while len(longer := appended(section.text, passage.strip("\n"))) > MAX_TEXT:
                section = self._section(next(later))
            section = self._sections[section.id] = section.replace(text=longer)

    def _section(self, title: str) -> Section:
        if title.casefold() not in self._titles:
            new = Section(id=free_id(self._sections, title), title=title)
            self._titles[title.casefold()], self._sections[new.id] = new.id, new
        return self._sections[self._titles[title.casefold()]]

    def _linked(self, text: str) -> str:
        def link(found: re.Match[str]) -> str:
            who = self.ids.get(linked_name(found["target"].replace("%20", " ")))
            shown = link_words(found) if found.re is WIKI_LINK else found["name"]
            return mention(who, shown) if who and len(shown) <= MAX_NAME else found[0]

        return _FILE_LINK.sub(link, WIKI_LINK.sub(link, text))
