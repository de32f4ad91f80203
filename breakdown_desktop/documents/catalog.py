"""Each game's documents. Nothing else in printing or export asks which game it is."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ..reference.outlines import Outline, outlines
from ..rules import words
from ..rules.campaign import Campaign, public_view
from . import fonts, prose
from .blocks import Block, Fact, Heading, facts, headed
from .breakdown import facts as breakdown_facts
from .breakdown import sheets as breakdown_sheets
from .breakdown.tokens import token_pages
from .dryh import facts as dryh_facts
from .dryh import sheets as dryh_sheets
from .dryh.coins import coin_pages
from .flow import TextFlow
from .guide import guide_pages, guided_sessions
from .handout import handout_pages
from .output import Progress
from .page import Page, Printout
from .recap import played_sessions, recap_pages
from .request import Request
from .typeset import typeset


@dataclass(frozen=True)
class Document:
    key: str
    title: str
    about: str
    build: Callable[[Campaign, Request], Iterable[Page]]
    per_character: bool = False
    may_be_blank: bool = False
    sessions: Callable[[Campaign], tuple[int, ...]] | None = None
    """The game sessions that it can be printed for, if it is of one."""
    private: bool = False
    """Only a private document is built from more than the public view."""


@dataclass(frozen=True)
class _Game:
    handed_out: tuple[Document, ...]
    """The game's own pages for players, which make up most of its table pack."""
    own_rules: Callable[[Campaign], list[Fact]]
    shared_state: Callable[[Campaign], list[Fact]]
    handout: Callable[[Campaign], tuple[list[Outline], list[Fact]]]
    """The outlines as this table plays them, and those of its own rules that they leave unsaid."""


_GAMES = {
    "breakdown": _Game(
        (
            Document(
                "profiles",
                "Protagonist Profiles",
                "Who each Pro is, with room to write.",
                breakdown_sheets.profile_pages,
                per_character=True,
                may_be_blank=True,
            ),
            Document(
                "sheets",
                "Game Sheets",
                "Each box holds a 16 mm die. Print at actual size.",
                breakdown_sheets.sheet_pages,
                per_character=True,
                may_be_blank=True,
            ),
            Document(
                "tokens",
                "Opening tokens",
                "Two for each Pro, to cut out.",
                token_pages,
                per_character=True,
                may_be_blank=True,
            ),
        ),
        breakdown_facts.own_rules,
        breakdown_facts.shared_state,
        lambda campaign: (list(outlines(campaign.game.kind)), breakdown_facts.own_rules(campaign)),
    ),
    "dryh": _Game(
        (
            Document(
                "profiles",
                "Character sheets",
                "Each box holds a 16 mm die. Print at actual size.",
                dryh_sheets.sheet_pages,
                per_character=True,
                may_be_blank=True,
            ),
            Document("tokens", "Coins", "Despair and Hope, to cut out.", coin_pages),
        ),
        dryh_facts.own_rules,
        dryh_facts.shared_state,
        dryh_facts.handout,
    ),
}


def documents(campaign: Campaign) -> tuple[Document, ...]:
    """What can be printed of this campaign, in the order of a menu."""
    terms = campaign.game.terms
    return (
        *_GAMES[campaign.game.kind].handed_out,
        Document("outlines", "Rules handout", "The outlines of play, for both sides of one sheet.", _handout),
        Document(
            "recap", "Session recap", "What happened, for the players.", recap_pages, sessions=played_sessions
        ),
        Document(
            "pack",
            "Table pack",
            "All that the players need to play on without the laptop.",
            _pack,
            per_character=True,
        ),
        Document(
            "guide",
            terms.guide,
            "Private: keep it from the players.",
            guide_pages,
            sessions=guided_sessions,
            private=True,
        ),
    )


def document(campaign: Campaign, key: str) -> Document:
    known = {each.key: each for each in documents(campaign)}
    # In a game with one sheet for each character, both names mean that sheet.
    return known["profiles" if key == "sheets" and key not in known else key]


def lay_out(campaign: Campaign, request: Request, progress: Progress | None = None) -> Printout:
    """Raises `Refused` when there is nothing to print."""
    fonts.require_fonts()
    chosen = document(campaign, request.document)
    shown = campaign if chosen.private else public_view(campaign)
    pages = []
    for page in chosen.build(shown, replace(request, blank=request.blank and chosen.may_be_blank)):
        pages.append(page)
        if progress:
            progress(len(pages))
    return Printout(f"{words.shortened(shown.title, 100)}: {chosen.title}", request.paper, tuple(pages))


def overview(campaign: Campaign) -> list[Block]:
    """What belongs to the whole table rather than to one character."""
    in_play = [member for member in campaign.game.cast() if member.in_play]
    state: list[Block] = [Fact(member.short, prose.state_in_words(member)) for member in in_play]
    state += _GAMES[campaign.game.kind].shared_state(campaign)
    if scene := campaign.session.scene:
        state += facts(("Under way", f"{scene.text}\n{scene.detail}"))
    return [*headed("Where things stand", state), *prose.premise(campaign)]


def own_rules(campaign: Campaign) -> list[Fact]:
    return _GAMES[campaign.game.kind].own_rules(campaign)


def _handout(campaign: Campaign, request: Request) -> list[Page]:
    return handout_pages(campaign, request.paper, *_GAMES[campaign.game.kind].handout(campaign))


def _pack(campaign: Campaign, request: Request) -> Iterator[Page]:
    # The handout comes first, so that its pages share a sheet when the pack is printed on both sides.
    yield from _handout(campaign, request)
    flow = TextFlow(campaign, request.paper, "Table pack")
    flow.title("At the table")
    typeset(flow, overview(campaign))
    for last in campaign.past[-1:]:
        typeset(flow, [Heading(f"Last time, in session {last.number}"), prose.summary(campaign, last)])
    yield from flow.finish()
    for part in _GAMES[campaign.game.kind].handed_out:
        yield from part.build(campaign, request)
