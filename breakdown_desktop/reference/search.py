"""Finds characters, guides, journal entries and reference text, ignoring case and accents."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import Literal

from ..rules import words
from ..rules.campaign import Campaign
from ..rules.journal import Entry, GameSession
from ..rules.setting import Opposition
from ..rules.story_guide import StoryGuide
from .help import questions
from .library import Library
from .opposition import every_entry
from .outlines import outlines
from .settings import book_settings

Place = Literal["command", "character", "guide", "setting", "journal", "outline", "help", "index", "book"]

MAX_HITS = 30
"""From each of the cast, the guides, the journal and the reference."""
_EXCERPT = 110
_LEAD_IN = 30
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


@dataclass(frozen=True)
class Hit:
    place: Place
    title: str
    text: str = ""
    where: str = ""
    """In words, such as "Session 3"."""
    key: str = ""
    """The id of what was found; in a guide, of its section."""
    session: int = 0
    position: int | None = None
    """Of a journal entry in its game session, an item in its section's list, or a step in its outline."""


Searchable = tuple[tuple[str, str, Hit], ...]
"""Each hit with its title, and all of its text, folded."""


def searchable(hits: Iterable[Hit]) -> Searchable:
    return tuple((_folded(hit.title), _folded(f"{hit.title}\n{hit.text}"), hit) for hit in hits)


def matching(query: str, among: Searchable) -> list[Hit]:
    return [hit for _, _, hit in _ranked(query, among)]


def _ranked(query: str, among: Searchable) -> Searchable:
    """Those that hold every word. Titles that start so come first, then titles that hold the words."""
    wanted = _folded(query).split()
    found = titled = list(among)
    for word in wanted:
        found = [item for item in found if word in item[1]]
        titled = [item for item in titled if word in item[0]]
    start = " ".join(wanted)
    ranked = (*(item for item in titled if item[0].startswith(start)), *titled, *found)
    return tuple({id(item): item for item in ranked}.values())


def excerpt(text: str, query: str) -> str:
    """One line of `text`, starting near the first word that matches."""
    plain = _folded(text)
    first = min((place for word in _folded(query).split() if (place := plain.find(word)) >= 0), default=0)
    # Folding may change a text's length, so the place is carried over in words.
    skipped = len(plain[: first - _LEAD_IN].split()) if first > 2 * _LEAD_IN else 0
    shown = text.split()[skipped : skipped + _EXCERPT]
    return ("…" if skipped else "") + words.shortened(" ".join(shown), _EXCERPT)


class Search:
    """Keeps the folded text of each game session while the campaign holds that very object."""

    def __init__(self) -> None:
        self._sessions: dict[int, tuple[GameSession, list[str]]] = {}
        self._campaign: Campaign | None = None
        self._written: Searchable = ()

    def find(self, campaign: Campaign, own: Iterable[Opposition], query: str) -> list[Hit]:
        """`own` is the opposition that the facilitator keeps across campaigns."""
        if not query.strip():
            return []
        kept = searchable(_opposition_hits(own, "index", "Your own"))
        kinds = (
            searchable(_cast_hits(campaign)),
            self._prepared(campaign),
            kept + _reference(campaign.game.kind),
        )
        best = tuple(item for among in kinds for item in _ranked(query, among)[:MAX_HITS])
        return [
            *matching(query, best),
            *islice(self._journal_hits(campaign, _folded(query).split()), MAX_HITS),
        ]

    def warm(self, campaign: Campaign) -> Iterator[None]:
        """Does the work of a first search ahead of time, a game session at each step."""
        _reference(campaign.game.kind)
        self._prepared(campaign)
        for session in reversed(campaign.sessions):
            self._lines(session)
            yield

    def _journal_hits(self, campaign: Campaign, wanted: list[str]) -> Iterator[Hit]:
        for session in reversed(campaign.sessions):
            lines = self._lines(session)
            places: Iterable[int] = reversed(range(len(lines)))
            for word in wanted:
                places = [place for place in places if word in lines[place]]
            for place in places:
                entry = session.entries[place]
                title = entry.text or campaign.game.terms.scene
                where = f"Journal, session {session.number}"
                yield Hit("journal", title, _beneath(entry), where, session=session.number, position=place)

    def _lines(self, session: GameSession) -> list[str]:
        kept = self._sessions.get(session.number)
        if kept is None or kept[0] is not session:
            lines = [_folded(f"{e.text}\n{e.detail}\n{e.stakes}") for e in session.entries]
            kept = self._sessions[session.number] = (session, lines)
        return kept[1]

    def _prepared(self, campaign: Campaign) -> Searchable:
        """What was carried from guide to guide is found in the latest alone."""
        if campaign is not self._campaign:
            names = {member.id: member.short for member in campaign.game.cast()}
            latest: dict[tuple[str, str], Hit] = {}
            for guide in sorted(campaign.guides, key=lambda guide: -guide.session):
                for hit in _guide_hits(guide, f"{campaign.game.terms.guide}, session {guide.session}", names):
                    latest.setdefault((hit.title, hit.text), hit)
            self._campaign = campaign
            self._written = searchable((*latest.values(), *_setting_hits(campaign)))
        return self._written


def _folded(text: str) -> str:
    """As `words.folded`, but quick for long text that is mostly ASCII."""
    return _NOT_ASCII.sub(lambda found: _folded_run(found[0]), text).lower()


_folded_run = lru_cache(maxsize=4096)(words.folded)


def _beneath(entry: Entry) -> str:
    return words.sentences(entry.detail, "" if entry.stakes in entry.detail else entry.stakes)


def _cast_hits(campaign: Campaign) -> Iterator[Hit]:
    for member in campaign.game.cast():
        profile = " · ".join(f"{label}: {text}" for label, text in member.profile if text)
        yield Hit("character", member.name, profile, campaign.game.terms.character, member.id)


def _guide_hits(guide: StoryGuide, where: str, names: dict[str, str]) -> Iterator[Hit]:
    lists = {
        "hooks": [(f"Hook for {names[h.who]}", h.text) for h in guide.hooks if h.who in names],
        "scenes": [(scene.where, words.sentences(scene.why, scene.stakes)) for scene in guide.scenes],
        "opposition": [(one.name, _rated(one)) for one in guide.opposition],
        "threads": [("", thread.text) for thread in guide.threads],
    }
    for section in guide.sections:
        for place, (title, text) in [(None, ("", section.text)), *enumerate(lists.get(section.kind, ()))]:
            if title or text:
                # Hooks are shown in the cast's order, not the guide's.
                position = None if section.kind == "hooks" else place
                yield Hit("guide", title or section.title, text, where, section.id, guide.session, position)


def _setting_hits(campaign: Campaign) -> Iterator[Hit]:
    setting = campaign.setting
    text = words.sentences(setting.about, setting.pressure, setting.focus, setting.bond)
    if setting.name or text:
        yield Hit("setting", setting.name or "Setting", text, "Setting")
    yield from _opposition_hits(setting.opposition, "setting", "Setting")


def _opposition_hits(listed: Iterable[Opposition], place: Place, where: str) -> Iterator[Hit]:
    return (Hit(place, one.name, _rated(one), where, Library.key(one.name)) for one in listed if one.name)


def _rated(opposition: Opposition) -> str:
    return words.sentences(f"{words.dice(opposition.dice)}." if opposition.dice else "", opposition.notes)


@cache
def _reference(kind: str) -> Searchable:
    hits = [
        Hit("help", one.question, " ".join((*one.answer, *one.ideas, *one.pages)), "Help", one.id)
        for one in questions(kind)
    ]
    hits += [
        Hit(
            "outline",
            step.text,
            " ".join((f"{outline.title}.", *step.details)),
            "Outlines",
            outline.id,
            0,
            place,
        )
        for outline in outlines(kind)
        for place, step in enumerate(outline.steps)
    ]
    hits += [Hit("index", one.full_name, one.described, "Index", one.id) for one in every_entry(kind)]
    hits += [Hit("book", one.name, one.about, "The book’s settings", one.name) for one in book_settings(kind)]
    return searchable(hits)
