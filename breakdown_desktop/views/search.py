"""Finds characters, people, guides, journal entries and reference text, ignoring case and accents."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from ..campaign.model.campaign import Campaign, plain_view
from ..campaign.model.game_session import GameSession
from ..campaign.model.prep import Opposition, StoryGuide
from ..campaign.people.pro_cards import character_notes
from ..reference.library import every_entry
from ..reference.texts import answers, book_settings, outlines, questions
from ..rules import words
from ..rules.breakdown.game import BreakdownGame
from ..rules.names import Names
from .hit import Hit
from .journal.wording import EntryText, describe

MAX_HITS = 30
"""The limit applies separately to the cast, the guides, the journal and the reference."""
_EXCERPT_CHARS = 110
_CONTEXT_CHARS = 30


Searchable = tuple[tuple[str, str, Hit], ...]
"""Each item holds a folded title, the folded title and text together, and the hit."""


def searchable(hits: Iterable[Hit]) -> Searchable:
    return tuple((words.folded(hit.title), words.folded(f"{hit.title}\n{hit.text}"), hit) for hit in hits)


def matching(query: str, candidates: Searchable) -> list[Hit]:
    return [hit for _, _, hit in _ranked(query, candidates)]


def _ranked(query: str, candidates: Searchable) -> Searchable:
    """Keep the candidates that hold every word, ranking matches in the title first."""
    wanted = words.folded(query).split()
    found = in_title = list(candidates)
    for word in wanted:
        found = [item for item in found if word in item[1]]
        in_title = [item for item in in_title if word in item[0]]
    start = " ".join(wanted)
    ranked = (*(item for item in in_title if item[0].startswith(start)), *in_title, *found)
    return tuple({id(item): item for item in ranked}.values())


def excerpt(text: str, query: str) -> str:
    """Return a line of `text` that starts near the first matching word."""
    plain = words.folded(text)
    first = min((plain.find(word) for word in words.folded(query).split() if word in plain), default=0)
    # Folding may change a text's length, so the position is counted in words.
    skipped = len(plain[: first - _CONTEXT_CHARS].split()) if first > 2 * _CONTEXT_CHARS else 0
    shown = text.split()[skipped : skipped + _EXCERPT_CHARS]
    return ("…" if skipped else "") + words.shortened(" ".join(shown), _EXCERPT_CHARS)


class Search:
    """A search caches each game session's folded text until that session is replaced or a name changes."""

    def __init__(self) -> None:
        self._sessions: dict[int, tuple[GameSession, Names, list[str]]] = {}
        self._campaign: Campaign | None = None
        self._index: tuple[Searchable, ...] = ()

    def find(self, campaign: Campaign, own: Iterable[Opposition], query: str) -> list[Hit]:
        """Search the campaign, the reference and `own`, which is the facilitator's library."""
        if not query.strip():
            return []
        own_hits = searchable(Hit("index", one.name, one.notes, "Your own", one.name) for one in own)
        groups = (*self._cards_and_prep(campaign), own_hits + _reference(campaign.game.kind))
        best = tuple(item for candidates in groups for item in _ranked(query, candidates)[:MAX_HITS])
        return [
            *matching(query, best),
            *islice(self._journal_hits(campaign, words.folded(query).split()), MAX_HITS),
        ]

    def warm(self, campaign: Campaign) -> Iterator[None]:
        """Fill the caches ahead of the first search, yielding after each short piece of work."""
        _reference(campaign.game.kind)
        yield
        self._cards_and_prep(campaign)
        yield
        names = campaign.entry_names()
        for session in reversed(campaign.sessions):
            self._lines(session, names)
            yield

    def _journal_hits(self, campaign: Campaign, wanted: list[str]) -> Iterator[Hit]:
        names = campaign.entry_names()
        for session in reversed(campaign.sessions):
            lines = self._lines(session, names)
            positions: Iterable[int] = reversed(range(len(lines)))
            for part in wanted:
                positions = [position for position in positions if part in lines[position]]
            for position in positions:
                entry = session.entries[position]
                title, text = _title_and_text(describe(entry, names))
                where = f"Journal, session {session.number}"
                yield Hit("journal", title, text, where, entry.id, session=session.number, position=position)

    def _lines(self, session: GameSession, names: Names) -> list[str]:
        cached = self._sessions.get(session.number)
        if cached is None or cached[0] is not session or cached[1] != names:
            lines = [
                words.folded("\n".join(_title_and_text(describe(entry, names)))) for entry in session.entries
            ]
            cached = self._sessions[session.number] = (session, names, lines)
        return cached[2]

    def _cards_and_prep(self, campaign: Campaign) -> tuple[Searchable, ...]:
        """Index the cards, and the guides with the setting. Repeated text is found in the latest guide."""
        if campaign is not self._campaign:
            self._campaign, campaign = campaign, plain_view(campaign.model_copy(update={"past": ()}))
            cards = searchable((*_cast_hits(campaign), *_people_hits(campaign), *_bond_hits(campaign)))
            names = campaign.names()
            latest: dict[tuple[str, str], Hit] = {}
            for guide in sorted(campaign.guides, key=lambda guide: -guide.session):
                for hit in _guide_hits(guide, f"{campaign.game.terms.guide}, session {guide.session}", names):
                    latest.setdefault((hit.title, hit.text), hit)
            self._index = cards, searchable((*latest.values(), *_setting_hits(campaign)))
        return self._index


def _title_and_text(line: EntryText) -> tuple[str, str]:
    """Title a note by its text and a Scene by its place, and any other entry by its headline."""
    title = line.headline
    if line.written and line.written[0].field in ("text", "where"):
        title, line = line.written[0].text, line._replace(written=line.written[1:])
    return title, _apart(*line.body.splitlines())


def _apart(*texts: str) -> str:
    """Join the texts of several fields so that they still read as several on one line."""
    return " · ".join(filter(None, texts))


def _cast_hits(campaign: Campaign) -> Iterator[Hit]:
    for member in campaign.game.cast():
        notes = character_notes(campaign, member.id)
        texts = (*member.profile, ("Epilogue", member.epilogue), ("Notes", notes))
        profile = " · ".join(f"{label}: {text}" for label, text in texts if text)
        yield Hit("character", member.name, profile, campaign.game.terms.character, member.id)


def _people_hits(campaign: Campaign) -> Iterator[Hit]:
    names, ties = campaign.all_names(), defaultdict(list)
    for tie in campaign.live_ties():
        for end in (tie.source, tie.target):
            ties[end].append(tie.words and f"{names[tie.source]} → {names[tie.target]}: {tie.words}")
    for person in campaign.people:
        text = _apart(person.line, person.notes, *ties[person.id])
        yield Hit("person", person.name, text, person.kind.capitalize(), person.id)


def _bond_hits(campaign: Campaign) -> Iterator[Hit]:
    """Yield what only the characters' cards hold: the ties between two of them, and the Openings' reasons."""
    game, names = campaign.game, campaign.all_names()
    for tie in campaign.live_ties():
        if tie.words and {tie.source, tie.target} <= game.ids:
            yield Hit("person", tie.words, f"{names[tie.source]} → {names[tie.target]}", "Tie", tie.source)
    for token in game.openings if isinstance(game, BreakdownGame) else ():
        if token.reason.strip():
            yield Hit("person", token.reason, f"{names[token.origin]}’s Opening", "Opening", token.origin)


def _guide_hits(guide: StoryGuide, where: str, names: dict[str, str]) -> Iterator[Hit]:
    lists = {
        "hooks": [(f"Hook for {names[hook.who]}", hook.text) for hook in guide.hooks if hook.who in names],
        "scenes": [(scene.where, _apart(scene.why, scene.stakes, scene.notes)) for scene in guide.scenes],
        "threads": [("", thread.text) for thread in guide.threads],
    }
    for section in guide.sections:
        for index, (title, text) in [(None, ("", section.text)), *enumerate(lists.get(section.kind, ()))]:
            if title or text:
                # Hooks are shown in the cast's order, not the guide's.
                position = None if section.kind == "hooks" else index
                yield Hit("guide", title or section.title, text, where, section.id, guide.session, position)


def _setting_hits(campaign: Campaign) -> Iterator[Hit]:
    setting = campaign.setting
    text = _apart(setting.about, *map(" ".join, answers(campaign.game.kind, setting)))
    if setting.name or text:
        yield Hit("setting", setting.name or "Setting", text, "Setting")


@cache
def _reference(kind: str) -> Searchable:
    return searchable(_reference_hits(kind))


def _reference_hits(kind: str) -> Iterator[Hit]:
    for item in questions(kind):
        yield Hit("help", item.question, " ".join((*item.answer, *item.ideas, *item.pages)), "Help", item.id)
    for outline in outlines(kind):
        for position, step in enumerate(outline.steps):
            text = " ".join((f"{outline.title}.", *step.details))
            yield Hit("outline", step.text, text, "Outlines", outline.id, position=position)
    for entry in every_entry(kind):
        yield Hit("index", entry.full_name, entry.described, "Index", entry.id)
    for setting in book_settings(kind):
        yield Hit("book", setting.name, setting.about, "The book’s settings", setting.name)
