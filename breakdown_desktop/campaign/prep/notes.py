"""Cuts notes that were written elsewhere into parts, and guesses what each part is."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from textwrap import dedent
from typing import TYPE_CHECKING, Literal, NamedTuple

from ...rules import words
from ...rules.dice import MAX_DICE
from ..model.people import PersonKind
from ..people.people_moves import MAX_NAME
from .markdown import WIKI_LINK, link_words, parser

if TYPE_CHECKING:
    from markdown_it.token import Token

Kind = PersonKind | Literal["section", "scene", "thread", "nothing"]

_LISTS: dict[Kind, str] = {
    "person": "npcs?|people|cast|(?:non-player|supporting) characters",
    "place": "places|locations",
    "opposition": "opposition|nightmares|threats|enemies|monsters",
    "handout": "handouts",
    "scene": "(?<!behind the )scenes|encounters",
    "thread": "threads|open questions|loose ends",
}
_CARDS: dict[Kind, str] = {
    "section": "sessions?|prep|guides?",
    "person": "npcs?|people|person|cast|characters?",
    "place": "places?|locations?",
    "opposition": "opposition|nightmares?|threats?|enemy|enemies|monsters?",
    "handout": "handouts?",
    "scene": "scenes?",
}
_FRONT_MATTER = re.compile(r"\A\s*--- *\n(.*?\n)--- *(?:\n|\Z)", re.S)
_TYPE = re.compile(r"^(?:type|kind|category|tags?):.*(?:\n *- .*)*", re.M | re.I)
_ROUND_BULLET = re.compile(r"^([ \t]*)[•◦▪‣][ \t]+", re.M)
_LONE_LINE = re.compile(r"^(?:\*\*[^*\n]{1,40}\*\*:?|[^\W\d][^:\n]{0,40}:|[A-Z][A-Z &]{2,40}s?) *$", re.M)
_BARE_LINE = re.compile(r"(?:\A|(?<=\n\n))([A-Z]\w*(?: \w+){0,2}) *$(?=(\n *(?:[-*+]|\d+[.)]) )?)", re.M)
_NAMED_LINE = re.compile(r"(?!\W*name\b|\d+[.)] )(?:\*\*)?\w[^:.\n]{0,40}?(?::\**| [-–—]) \S", re.I)
_BULLET = re.compile(r"\s*(?:[-*+]|\d+[.)])\s*(?:\[(?P<tick>[ xX])\]\s+)?")
_MARKED_LEAD = re.compile(r"(\*\*|__|\*)(?P<lead>.+?)\1")
_NAME_END = re.compile(r"\s+[-–—(]|[:,;](?:\s|$)|[–—：，、（]|\.?$")
_WHERE_END = re.compile(r"\s+[-–—(]|[:;](?:\s|$)|[—：（。]|(?<=\w{4})\.\s|\.?$")
_TELLS = re.compile(
    r",?\s*\b(?:where|who|whose|which|when|while|because|after|before|but|is|are|was|were|has|have)\b",
    re.I,
)
_NUMBERING = re.compile(r"(?:scene\s*\d+\s*[-–—:.]|\d+[.)])\s+", re.I)
_DICE = re.compile(
    r"(?<![\w.])(\d\d?) (?:darkness )?(?:dice|die|pain)\b|\b(?:dice|pain)[:* ]+(\d\d?)\b", re.I
)
_CLOSING_DICE = re.compile(rf"(?:^|(?<=[.!?])\s+|[,;]\s+|\s*\()(?:{_DICE.pattern})\)?\.?\Z", re.I)
_MAX_NAME_WORDS, _MAX_WHERE_WORDS, _MAX_WHERE = 6, 8, 60


class Note(NamedTuple):
    name: str
    text: str
    folders: tuple[str, ...] = ()
    """The chosen folder and those inside it, down to the note. A note that came by itself has none."""
    picture: str = ""
    """The path of the first picture that it embeds."""


class Part(NamedTuple):
    """A heading with its text, or a whole note."""

    note: Note
    title: str
    text: str
    kind: Kind = "section"
    listing: bool = False
    """Each item or subheading becomes one of `kind`. Otherwise the whole part does."""
    into: str = ""
    """The title of the section that it joins, if not its own."""


class Item(NamedTuple):
    name: str
    """A card's name, or where a Scene is."""
    text: str
    done: bool = False

    @property
    def dice(self) -> int | None:
        stated = (int(found[1] or found[2]) for found in _DICE.finditer(self.text))
        return next((dice for dice in stated if 1 <= dice <= MAX_DICE), None)

    @property
    def notes(self) -> str:
        """Return the text without a rating at its end, which the card shows anyway."""
        rated_once = self.dice and len(_DICE.findall(self.text)) == 1
        return _CLOSING_DICE.sub("", self.text) if rated_once else self.text


class _Heading(NamedTuple):
    level: int
    title: str
    start: int
    end: int


def plan(notes: Sequence[Note]) -> list[Part]:
    linked = {linked_name(link["target"]) for note in notes for link in WIKI_LINK.finditer(note.text)}
    parts: list[Part] = []
    for note in notes:
        kind = _stated_kind(note)
        pieces = [] if kind not in (None, "section") else split(note)
        if pieces and (not note.folders or any(piece.listing for piece in pieces)):
            parts += pieces
        else:
            card = note.name.casefold() in linked or note.picture or Item("", note.text).dice
            parts.append(whole(note, kind or ("person" if card else "section")))
    return parts


def whole(note: Note, kind: Kind = "section") -> Part:
    own_title = re.compile(rf"^# +{re.escape(note.name)} *$\n*", re.M | re.I)
    return Part(note, note.name, own_title.sub("", _tidied(note.text), count=1).strip("\n"), kind)


def split(note: Note) -> list[Part]:
    """Cut a note at its headings. Where it has none, lines such as "NPCs:" stand for them."""
    text = _tidied(note.text)
    if not _headings(text):
        marked = _BARE_LINE.sub(
            lambda line: f"## {line[0]}" if line[2] or _list_kind(line[1]) else line[0],
            _LONE_LINE.sub(r"## \g<0>", text),
        )
        text = marked if any(_list_kind(_title(heading.title)) for heading in _headings(marked)) else text
    lines, headings = text.split("\n"), _headings(text)
    opening = _text(lines[: headings[0].start if headings else None])
    parts = [Part(note, note.name, opening)] if opening else []
    alone = len(_outermost(headings)) == 1
    return [*parts, *_parts(note, lines, headings, len(lines), alone)]


@lru_cache(maxsize=4096)
def items(part: Part) -> tuple[tuple[Item, ...], str]:
    """Return the cards, Scenes or threads of a part, and the text that is left over."""
    if not part.listing:
        if part.kind == "thread":
            return (Item("", f"{part.title}\n{part.text}".strip()),), ""
        if part.kind == "scene" and (scene := _item("scene", part.title, part.text)):
            return (scene,), ""
        fits = 0 < len(part.title) <= MAX_NAME
        return (Item(part.title, part.text),) if fits else (), "" if fits else part.text
    lines, headings = part.text.split("\n"), _outermost(_headings(part.text))
    if part.text and all(map(_NAMED_LINE.match, filter(None, lines))):
        # A list with no bullets.
        return items(part._replace(text="\n".join(f"- {line}" for line in lines if line)))
    found: list[Item] = []
    starts = [*(heading.start for heading in headings), len(lines)]
    spans = [
        (token.map[0], token.map[1], None)
        for token in _blocks(part.text)
        if token.type == "list_item_open" and token.level == 1 and token.map and token.map[0] < starts[0]
    ]
    left: list[str | None] = list(lines)
    for start, end, heading in (*spans, *zip(starts, starts[1:], headings, strict=False)):
        bullet = None if heading else _BULLET.match(lines[start])
        first = heading.title if heading else lines[start][bullet.end() if bullet else 0 :]
        body = dedent("\n".join(lines[heading.end if heading else start + 1 : end])).strip("\n")
        if heading and _list_kind(_title(first)) == part.kind:
            # A subheading such as "Minor NPCs" holds more of the list.
            more, rest = items(part._replace(text=body))
            found += more
            left[start + 1 : end] = [rest, *[None] * (end - start - 2)][: end - start - 1]
        elif item := _item(part.kind, first.strip(), body):
            found.append(item._replace(done=bool(bullet and bullet["tick"] in ("x", "X"))))
            left[start:end] = [None] * (end - start)
    return tuple(found), _text([line for line in left if line is not None])


def linked_name(target: str) -> str:
    """Return the casefolded name of the note or the file that a link leads to."""
    return target.split("#")[0].split("/")[-1].strip().casefold().removesuffix(".md")


def _stated_kind(note: Note) -> Kind | None:
    """Read a note's kind from its front matter, or else from the nearest folder that says."""
    front = _FRONT_MATTER.match(note.text)
    session = ["session"] if re.match(r"session\W*\d", note.name, re.I) else []
    for clue in (*(_TYPE.findall(front[1]) if front else ()), *session, *reversed(note.folders)):
        for kind, pattern in _CARDS.items():
            if re.search(rf"(?<![a-z])(?:{pattern})(?![a-z])", clue, re.I):
                # The chosen folder may be called "Prep", whatever is in it.
                return None if kind == "section" and (clue,) == note.folders[:1] else kind
    return None


def _list_kind(title: str) -> Kind | None:
    bare = " ".join(re.findall(r"[\w-]+", re.sub(r"\(.*\)|^[\W\d]+", "", title).casefold()))
    named = (kind for kind, word in _LISTS.items() if re.search(rf"^(?:{word})\b|\b(?:{word})$", bare))
    return next(named, None) if len(bare.split()) <= _MAX_NAME_WORDS else None


def _parts(note: Note, lines: list[str], headings: list[_Heading], last: int, alone: bool) -> Iterator[Part]:
    """A heading keeps its subheadings, unless it is the page's title or one of them names a list."""
    outer = _outermost(headings)
    for heading, (_, end) in zip(outer, pairwise([*(h.start for h in outer), last]), strict=True):
        inner = [other for other in headings if heading.start < other.start < end]
        # A title cannot hold a link, so a heading that has one is also kept in the text.
        kept = [heading.title, ""] if WIKI_LINK.search(heading.title) else []
        part = Part(note, _title(heading.title), _text(kept + lines[heading.end : end]))
        kind = _list_kind(part.title)
        holds_lists = any(_list_kind(_title(other.title)) not in (None, kind) for other in inner)
        listing = part._replace(kind=kind or "section", listing=True)
        if kind and not (alone and holds_lists) and items(listing)[0]:
            yield listing
        elif re.match(r"scene \d", part.title, re.I) and not (alone and inner):
            yield part._replace(kind="scene")
        elif inner and (alone or holds_lists):
            yield part._replace(text=_text(kept + lines[heading.end : inner[0].start]))
            yield from _parts(note, lines, inner, end, alone=False)
        else:
            yield part


def _item(kind: Kind, first: str, body: str) -> Item | None:
    """Read one item of a list. It is None if it has no words, or if a card's has no name."""
    everything = f"{first}\n{body}".strip()
    if not re.search(r"\w", everything):
        return None
    if kind == "thread":
        return Item("", everything)
    scene = kind == "scene"
    line = _NUMBERING.sub("", first, count=1) if _NUMBERING.match(first) else first
    end = (_WHERE_END if scene else _NAME_END).search(WIKI_LINK.sub(lambda link: "x" * len(link[0]), line))
    assert end
    lead, rest = line[: end.start()], line[end.start() :]
    if marked := _MARKED_LEAD.match(line):
        lead, rest = marked["lead"], line[marked.end() :]
    if not scene and (link := WIKI_LINK.match(line.lstrip("*_"))) and not link["embed"]:
        lead = link["target"].split("#")[0].split("/")[-1]
        rest = line if link[0] != f"[[{lead}]]" else line.partition("]]")[2].lstrip("*_")
    name = _title(_NUMBERING.sub("", lead, count=1) if _NUMBERING.match(lead) else lead).rstrip(".")
    # Framing shows a where, so a sentence is none, and neither is a clause that tells what happens there.
    told = _TELLS.search(name) if scene else None
    if scene and not marked and rest.startswith((".", "。")):
        name = ""
    elif told:
        name = name[: told.start()] if told[0].startswith(",") or told[0].endswith("where") else ""
    most_words, longest = (_MAX_WHERE_WORDS, _MAX_WHERE) if scene else (_MAX_NAME_WORDS, MAX_NAME)
    if not (0 < len(name.split()) <= most_words and len(name) <= longest) or name.endswith(("?", "？")):
        return Item("", everything) if scene else None
    if line != first or told or (scene and "[[" in lead):
        return Item(name, everything)
    rest = re.sub(r"^(?:\s|[-–—:,;.：，、。](?!\d))+", "", rest)
    return Item(name, f"{rest}\n{body}".strip())


def _tidied(text: str) -> str:
    """Make front matter ordinary text, and a word processor's bullets and spaces Markdown's."""
    return _ROUND_BULLET.sub(r"\1- ", _FRONT_MATTER.sub(r"\1\n", text.replace("\xa0", " ")))


@lru_cache(maxsize=8)
def _blocks(text: str) -> "list[Token]":
    tokens: list[Token] = []
    parser().block.parse(text, parser(), {}, tokens)
    return tokens


def _headings(text: str) -> list[_Heading]:
    return [
        _Heading(int(token.tag[1]), inline.content, *token.map)
        for token, inline in pairwise(_blocks(text))
        if token.type == "heading_open" and token.level == 0 and token.map
        # A rule straight under a paragraph makes it a heading, which its writer seldom meant.
        if token.markup[0] == "#" or ("\n" not in inline.content and len(inline.content) <= _MAX_WHERE)
    ]


def _outermost(headings: list[_Heading]) -> list[_Heading]:
    outer: list[_Heading] = []
    for heading in headings:
        if not outer or heading.level <= outer[-1].level:
            outer.append(heading)
    return outer


def _title(heading: str) -> str:
    return words.one_line(WIKI_LINK.sub(link_words, heading).replace("**", "")).strip("*_:： ")


def _text(lines: Sequence[str]) -> str:
    return "\n".join(lines).strip("\n").rstrip()
