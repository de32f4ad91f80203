"""Lists each game's documents. Nothing else in printing or export asks which game it is."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.public import PublicCampaign, public_view
from ..reference.texts import Outline, outlines
from ..rules import words
from ..rules.mentions import plain
from ..views.recap import played_sessions
from . import breakdown as breakdown_facts
from . import breakdown as breakdown_sheets
from . import dryh as dryh_facts
from . import dryh as dryh_sheets
from . import fonts, prose
from .blocks import Block, Heading, LabelledText, facts, with_heading
from .book import book_pages, story_pages
from .breakdown import token_pages
from .dryh import coin_pages
from .flow import TextFlow
from .guide import guide_pages, sessions_with_guides
from .handout import OWN_RULES, handout_pages
from .output import Progress
from .page import Page, Printout
from .people import people_pages
from .recap import last_time, recap_pages
from .request import Request
from .typeset import typeset


class Private(NamedTuple):
    """Marks pages that are built from the whole campaign, for the facilitator alone."""

    pages: Callable[[Campaign, Request], Iterable[Page]]


@dataclass(frozen=True)
class Document:
    key: str
    title: str
    about: str
    build: Callable[[PublicCampaign, Request], Iterable[Page]] | Private
    per_character: bool = False
    may_be_blank: bool = False
    may_have_chart: bool = False
    sessions: Callable[[Campaign], tuple[int, ...]] | None = None
    """For a document about a single game session, this lists the sessions to choose from."""

    def pages(self, campaign: Campaign, request: Request) -> Iterable[Page]:
        if isinstance(self.build, Private):
            return self.build.pages(campaign, request)
        return self.build(public_view(campaign), request)


@dataclass(frozen=True)
class _GameDocuments:
    player_documents: tuple[Document, ...]
    """These are the game's own pages, which make up most of its table pack."""
    own_rules: Callable[[Campaign], list[LabelledText]]
    shared_state: Callable[[Campaign], list[LabelledText]]
    handout: Callable[[Campaign], tuple[list[Outline], list[LabelledText]]]
    """This returns the outlines to print, and any of the table's own rules that they leave out."""


_per_character = partial(Document, per_character=True, may_be_blank=True)
_BLANK_SHEETS = 4
_ACTUAL_SIZE = "Each box holds a 16 mm die. Print at actual size."

_GAMES = {
    "breakdown": _GameDocuments(
        (
            _per_character(
                "profiles",
                "Protagonist Profiles",
                "Who each Pro is, with room to write.",
                breakdown_sheets.profile_pages,
            ),
            _per_character("sheets", "Game Sheets", _ACTUAL_SIZE, breakdown_sheets.sheet_pages),
            _per_character("tokens", "Opening tokens", "Two for each Pro, to cut out.", token_pages),
        ),
        breakdown_facts.own_rules,
        breakdown_facts.shared_state,
        lambda campaign: (list(outlines(campaign.game.kind)), breakdown_facts.own_rules(campaign)),
    ),
    "dryh": _GameDocuments(
        (
            _per_character("profiles", "Character sheets", _ACTUAL_SIZE, dryh_sheets.sheet_pages),
            Document("tokens", "Coins", "Despair and Hope, to cut out.", coin_pages),
        ),
        dryh_facts.own_rules,
        dryh_facts.shared_state,
        dryh_facts.handout,
    ),
}


def documents(campaign: Campaign) -> tuple[Document, ...]:
    """List what can be printed from this campaign, in menu order."""
    terms = campaign.game.terms
    return (
        *_GAMES[campaign.game.kind].player_documents,
        Document("outlines", "Rules handout", "The outlines of play, for both sides of one sheet.", _handout),
        Document(
            "recap",
            "Session recap",
            "What happened, for the players.",
            recap_pages,
            may_have_chart=True,
            sessions=played_sessions,
        ),
        Document(
            "book",
            "The campaign’s book",
            f"Who is who, a chapter for each session, and each {terms.character}’s own story.",
            book_pages,
        ),
        Document(
            "story",
            f"A {terms.character}’s own story",
            "Their pages of the book, alone.",
            story_pages,
            per_character=True,
        ),
        Document("people", "People", "The relationship map and who is who, for the players.", people_pages),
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
            Private(guide_pages),
            sessions=sessions_with_guides,
        ),
    )


def document(campaign: Campaign, key: str) -> Document:
    by_key = {entry.key: entry for entry in documents(campaign)}
    # In a game with one sheet for each character, both names mean that sheet.
    return by_key["profiles" if key == "sheets" and key not in by_key else key]


def lay_out(campaign: Campaign, request: Request, progress: Progress | None = None) -> Printout:
    """Build the pages that `request` asks for. Raise `Refused` if there is nothing to print."""
    fonts.require_fonts()
    chosen = document(campaign, request.document)
    pages = []
    for page in chosen.pages(campaign, replace(request, blank=request.blank and chosen.may_be_blank)):
        pages.append(page)
        if progress:
            progress(len(pages))
    return Printout(
        f"{words.shortened(plain(campaign.title), 100)}: {chosen.title}", request.paper, tuple(pages)
    )


def _overview(campaign: Campaign) -> list[Block]:
    """Describe where play stands, the setting and the no-go topics."""
    state: list[Block] = [
        LabelledText(member.short, prose.state_in_words(member)) for member in campaign.in_play()
    ]
    state += _GAMES[campaign.game.kind].shared_state(campaign)
    if scene := campaign.session.scene:
        state += facts(("Under way", f"{scene.name(campaign.entry_names())}\n{scene.why}"))
    return [*with_heading("Where things stand", state), *prose.premise(campaign)]


def front_matter(campaign: Campaign) -> list[Block]:
    """Start an export with the overview and the table's own rules."""
    return [
        *_overview(campaign),
        Heading(OWN_RULES),
        *_GAMES[campaign.game.kind].own_rules(campaign),
    ]


def _handout(campaign: PublicCampaign, request: Request) -> list[Page]:
    return handout_pages(campaign, request.paper, *_GAMES[campaign.game.kind].handout(campaign))


def _pack(campaign: PublicCampaign, request: Request) -> Iterator[Page]:
    # The handout comes first, so that its pages share a sheet when the pack is printed on both sides.
    yield from _handout(campaign, request)
    flow = TextFlow(campaign, request.paper, "Table pack")
    flow.title("At the table")
    typeset(flow, _overview(campaign))
    for last in campaign.past[-1:]:
        typeset(flow, last_time(campaign, last.number))
    yield from flow.finish()
    blank = not campaign.in_play() and not request.who
    for part in _GAMES[campaign.game.kind].player_documents:
        # Before there are characters, each player gets blank sheets. One page of tokens serves them all.
        for _ in range(_BLANK_SHEETS if blank and part.key != "tokens" else 1):
            yield from part.pages(campaign, replace(request, blank=blank))
