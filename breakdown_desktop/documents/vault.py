"""Exports a campaign as a vault of linked notes for Obsidian, with the map as a canvas."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import count
from typing import NamedTuple

from ..campaign.model.campaign import Campaign, plain_view
from ..campaign.model.game_session import GameSession
from ..campaign.model.people import Person, kind_headings
from ..campaign.model.prep import StoryGuide
from ..campaign.public import public_view
from ..rules import words
from ..rules.mentions import MENTION, rewritten
from ..views.map.graph import MapLink
from ..views.map.placing import HEIGHT
from ..views.map.plan import all_links, map_plan, whole_graph
from ..views.recap import played_on
from . import prose
from .blocks import Block, ListItem, Paragraph, facts, with_heading
from .catalog import front_matter
from .markdown import blocks_markdown

# What Windows forbids, and what has a meaning inside one of Obsidian's links.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*#^\[\]%$`]')
_EXTENSION_DOT = re.compile(r"\.(?=\w+$)")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(\.|$))", re.IGNORECASE)
_MAX_CHARS = 50
_SCALE = 3
_WIDTH, _HEIGHT = 240, 160
_COLUMNS = 7
_OPENING_COLOUR = "6"
_MAP = "Map.canvas"
_PRIVATE_USE = range(0xF0000, 0x110000)
# Obsidian's own syntax: comments, highlights, tags and block ids.
_OBSIDIAN = re.compile(r"%(?=%)|=(?==)|(?<!\\)#(?=[^\s#\\])|\^")
_TABLE_ROW = re.compile(r"^[ >]*\|.*", re.MULTILINE)


class NoteNames:
    """Names are unique across the folders, so that a link needs no path."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def claim(self, name: str) -> str:
        stem = " ".join(_UNSAFE.sub(" ", name).split())[:_MAX_CHARS].strip(". ")
        stem = " ".join(_EXTENSION_DOT.sub(" ", stem).split()) or "Unnamed"
        if device := _WINDOWS_DEVICE.match(stem):
            stem = f"{device[0]}_{stem[device.end() :]}"
        numbered = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        free = next(candidate for candidate in numbered if _key(candidate) not in self._taken)
        self._taken.add(_key(free))
        return free


def link(stem: str, shown: str) -> str:
    """Link to a note. A link's own text cannot be escaped, so it loses what would end the link."""
    alias = " ".join(re.sub(r"[\x00-\x1f|\\<>%$`*]", " ", shown).translate(_BRACKETS).split())
    return f"[[{stem}|{alias}]]" if alias and alias != stem else f"[[{stem}]]"


_BRACKETS = str.maketrans("[]", "()")


def _key(stem: str) -> str:
    """Fold a name as Windows and macOS do when they compare names."""
    return unicodedata.normalize("NFKD", stem.upper().casefold())


def canvas(campaign: Campaign, files: Mapping[str, str]) -> str:
    """Put everybody where the map has them, and any for whom it has no room in rows below."""
    graph = whole_graph(campaign)
    points = {who: point * _SCALE for who, point in map_plan(campaign).points}
    for index, who in enumerate([node.id for node in graph.nodes if node.id not in points]):
        row, column = divmod(index, _COLUMNS)
        points[who] = complex(column * (_WIDTH + 60), HEIGHT * _SCALE + row * (_HEIGHT + 80))
    ids = {node.id: f"node{number}" for number, node in enumerate(graph.nodes)}
    nodes = [
        {
            "id": ids[node.id],
            **(
                {"type": "file", "file": files[node.id]}
                if node.id in files
                else {"type": "text", "text": node.name}
            ),
            "x": round(points[node.id].real),
            "y": round(points[node.id].imag),
            "width": _WIDTH,
            "height": _HEIGHT,
            **({"color": _OPENING_COLOUR} if node.at_table else {}),
        }
        for node in graph.nodes
    ]
    edges = [
        {
            "id": f"edge{number}",
            "fromNode": ids[link.start],
            "fromSide": _side(points[link.end] - points[link.start]),
            "toNode": ids[link.end],
            "toSide": _side(points[link.start] - points[link.end]),
            "toEnd": "arrow" if link.kind == "opening" or link.text.strip() else "none",
            "label": _label(link),
            **({"color": _OPENING_COLOUR} if link.kind == "opening" else {}),
        }
        for number, link in enumerate(graph.links)
    ]
    return json.dumps({"nodes": nodes, "edges": edges}, indent=2, ensure_ascii=False) + "\n"


def _side(towards: complex) -> str:
    if abs(towards.real) * _HEIGHT > abs(towards.imag) * _WIDTH:
        return "right" if towards.real > 0 else "left"
    return "bottom" if towards.imag > 0 else "top"


def _label(link: MapLink) -> str:
    prefix = {"opening": "Opening:" if link.text.strip() else "Opening", "caring": "♥", "tie": ""}[link.kind]
    return " ".join(f"{prefix} {link.text} {'(private)' if link.private else ''}".split())


class _Note(NamedTuple):
    folder: str
    stem: str
    mark: str
    """A character that stands for a link to this note, while the text around it is worded and escaped."""

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.stem}.md".lstrip("/")


def vault_files(
    campaign: Campaign, players: bool, step: Callable[[], None] = lambda: None
) -> dict[str, bytes]:
    """Map each file's path in the vault to its bytes. With `players`, leave out what is private."""
    return _Vault(public_view(campaign, links=True) if players else campaign, players, step).files()


class _Vault:
    def __init__(self, campaign: Campaign, players: bool, step: Callable[[], None]) -> None:
        self._players, self._step = players, step
        self._plain, terms = plain_view(campaign), campaign.game.terms
        written = set(campaign.model_dump_json(exclude={"pictures"}))
        self._free_marks = (chr(code) for code in _PRIVATE_USE if chr(code) not in written)
        self._stems = NoteNames()
        self._links: dict[int, str] = {}
        self._marks: dict[str, str] = {}
        self._contents: dict[str, list[Block]] = {}
        self._sessions = {
            session.number: self._add("Sessions", f"Session {session.number}")
            for session in campaign.sessions
            if not session.blank
        }
        self._guides = {
            number: self._add("Guides", f"{terms.guide} {number}")
            for number in sorted(guide.session for guide in campaign.guides)
        }
        self._notes = {m.id: self._add("Characters", m.name, m.short) for m in self._plain.game.cast()}
        for card in sorted(self._plain.people, key=lambda card: words.folded(card.name)):
            self._notes[card.id] = self._add(kind_headings(terms)[card.kind], card.name)
        self._home = _Note("", self._stems.claim(self._plain.title), "")
        self._map_links = all_links(self._plain)
        self._names = campaign.all_names() | {who: note.mark for who, note in self._notes.items()}
        tied = campaign.model_copy(update={"ties": campaign.live_ties()})
        self._campaign = rewritten(tied, partial(MENTION.sub, self._mark_for))

    def files(self) -> dict[str, bytes]:
        campaign = self._campaign
        pictures = {}
        for picture in campaign.pictures:
            if owners := [self._notes[who] for who in picture.of if who in self._notes]:
                pictures[picture.id] = (f"{owners[0].stem}.jpg", picture.jpeg)
        texts = {self._home.path: self._markdown(self._front_page(), f"[[{_MAP}|The relationship map]]")}
        for who, blocks in self._characters_and_cards():
            shown = campaign.picture_of(who)
            embed = f"![[{pictures[shown.id][0]}|240]]" if shown else ""
            texts[self._notes[who].path] = self._markdown([*blocks, *self._ties(who)], embed)
        for number, note in self._sessions.items():
            texts[note.path] = self._markdown(self._session(campaign.sessions[number - 1]))
        for guide in campaign.guides:
            texts[self._guides[guide.session].path] = self._markdown(self._guide(guide))
        texts[_MAP] = canvas(self._plain, {who: note.path for who, note in self._notes.items()})
        files = {path: text.encode() for path, text in texts.items()}
        return files | {f"Pictures/{name}": jpeg for name, jpeg in pictures.values()}

    def _add(self, folder: str, name: str, short: str = "") -> _Note:
        note = _Note(folder, self._stems.claim(name), next(self._free_marks))
        self._links[ord(note.mark)] = link(note.stem, short or name)
        self._contents.setdefault(folder, []).append(ListItem("", note.mark))
        return note

    def _mark_for(self, found: re.Match[str]) -> str:
        """Return the mark of a link that shows a mention's own words."""
        if not (note := self._notes.get(found["id"])):
            return found["name"]
        if found[0] not in self._marks:
            self._marks[found[0]] = next(self._free_marks)
            self._links[ord(self._marks[found[0]])] = link(note.stem, found["name"])
        return self._marks[found[0]]

    def _markdown(self, blocks: Iterable[Block], first: str = "") -> str:
        self._step()
        text = _OBSIDIAN.sub(r"\\\g<0>", blocks_markdown(blocks, 2))
        # The bar of a link would end a table's cell.
        text = _TABLE_ROW.sub(lambda row: "".join(map(self._in_cell, row[0])), text).translate(self._links)
        # After "!", a link would show the whole note in its place.
        return "\n\n".join(filter(None, (first, text.replace("![[", "\\![[")))) + "\n"

    def _in_cell(self, letter: str) -> str:
        return self._links[ord(letter)].replace("|", "\\|") if ord(letter) in self._links else letter

    def _listed(self, ids: Iterable[str]) -> str:
        return words.listed(self._names[who] for who in dict.fromkeys(ids) if who in self._names)

    def _front_page(self) -> Iterator[Block]:
        campaign, terms = self._campaign, self._campaign.game.terms
        yield Paragraph(f"{campaign.title} · {terms.game} · {prose.dateline(campaign)}")
        for folder in ("Characters", *kind_headings(terms).values(), "Sessions", "Guides"):
            yield from with_heading(folder, self._contents.get(folder, []))
        yield from front_matter(campaign)

    def _characters_and_cards(self) -> Iterator[tuple[str, list[Block]]]:
        for member in self._campaign.game.cast():
            state = (("Name", member.name), ("Player", member.player), ("Now", prose.state_in_words(member)))
            private = [] if self._players else prose.private_notes(self._campaign, member.id)
            yield member.id, [*facts(*state, *member.profile), *private]
        for card in self._campaign.people:
            yield card.id, self._card(card)

    def _card(self, card: Person) -> list[Block]:
        name = facts(("Name", card.name if card.name != self._notes[card.id].stem else ""))
        return [*name, *prose.card(self._campaign, card)]

    def _ties(self, who: str) -> list[Block]:
        theirs = (tie for tie in self._map_links if who in (tie.start, tie.end))
        return prose.ties(self._plain, theirs, self._names)

    def _session(self, session: GameSession) -> Iterator[Block]:
        guide = self._guides.get(session.number)
        yield from facts(
            ("Title", session.title),
            ("Played", played_on(session)),
            ("With", self._listed(who for entry in session.entries for who in entry.who)),
            ("People", self._listed(who for scene in session.scenes for who in scene.people)),
            ("Places", self._listed(scene.place for scene in session.scenes)),
            ("Prepared in", guide.mark if guide else ""),
        )
        yield from prose.journal(self._campaign, session, self._players)
        if session.closed:
            yield prose.summary(self._campaign, session)

    def _guide(self, guide: StoryGuide) -> Iterator[Block]:
        played = self._sessions.get(guide.session)
        yield from facts(
            ("Hooks for", self._listed(hook.who for hook in guide.hooks if hook.text.strip())),
            ("People", self._listed(who for scene in guide.scenes for who in scene.people)),
            ("Places", self._listed(scene.place for scene in guide.scenes)),
            ("Played in", played.mark if played else ""),
        )
        yield from prose.guide_blocks(self._campaign, guide)
