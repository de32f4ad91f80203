"""All that the players are shown, on their screen and on their phones, taken from the public view alone."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.people import PersonKind, Picture
from ..campaign.public import PublicCampaign, public_view
from ..rules import words
from ..rules.moves import FACILITATOR, TABLE
from .games import views_for
from .journal.wording import news, wording_of
from .map.plan import MapPlan, link_in_words, map_plan
from .pieces import MAP, Board, Sheet, Token, Well, cached_by
from .recap import recap
from .scene import in_this_scene, whereabouts
from .stage.builder import spec_of
from .stage.prompt import ButtonSpec
from .wizard import Wizard

_LATEST = 2
_MAX_CHARS, _MAX_PARAGRAPH, _MAX_RECALLED = 240, 600, 700


class Portrait(NamedTuple):
    id: str
    crop: int | None


def portrait_of(picture: Picture | None) -> Portrait | None:
    return Portrait(picture.id, picture.crop) if picture else None


class KnownCard(NamedTuple):
    id: str
    kind: PersonKind
    name: str
    line: str
    picture: Portrait | None
    ties: tuple[tuple[str, str, str], ...]
    """Each reads as a name, its words and another name."""


def known_cards(public: PublicCampaign) -> dict[str, KnownCard]:
    """Describe each card of the public view, by its id."""
    names, ties = public.all_names(), defaultdict(list)
    pictures = {who: portrait_of(picture) for picture in public.pictures for who in picture.of}
    for tie in public.ties:
        for end in (tie.source, tie.target):
            ties[end].append(
                (names[tie.source], f"· {tie.words} ·" if tie.words else "and", names[tie.target])
            )
    return {
        card.id: KnownCard(
            card.id, card.kind, card.name, card.line, pictures.get(card.id), tuple(ties[card.id])
        )
        for card in public.people
    }


class Shown(NamedTuple):
    """Either a card with its picture, or the map."""

    title: str
    card: KnownCard | None = None
    picture: Picture | None = None
    map: MapPlan | None = None

    @property
    def lines(self) -> tuple[str, ...]:
        """Return the map's links in words, for a screen too small to draw it."""
        if self.map is None:
            return ()
        names = {node.id: node.name for node in self.map.graph.nodes}
        return tuple(link_in_words(link, names) for link in self.map.graph.links)


def shown_in(public: PublicCampaign, what: str) -> Shown | None:
    """Describe `MAP` or a card of the public view. A card that is not there is not shown."""
    if what == MAP:
        return Shown("Who is who", map=map_plan(public))
    card = _cards(public).get(what) if what else None
    return Shown(card.name, card, public.picture_of(what)) if card else None


@cached_by(lambda public: (public.people, public.ties, public.pictures, public.names()))
def _cards(campaign: Campaign) -> dict[str, KnownCard]:
    return known_cards(public_view(campaign))


class Turn(NamedTuple):
    who: tuple[Token, ...]
    """Empty when the whole table decides."""
    question: str
    options: tuple[ButtonSpec, ...] = ()


def turn_of(campaign: Campaign, wizard: Wizard, board: Board) -> Turn:
    views, decision = views_for(campaign), wizard.decision
    rollers = dict.fromkeys(hand.whose for hand in board.hands if hand.roll and not hand.roll.complete)
    if wizard.dice and rollers:
        who = tuple(views.badge(campaign, roller) for roller in rollers)
        return Turn(
            who,
            f"{words.listed(words.isolated(token.name) for token in who)} {'roll' if who[1:] else 'rolls'}.",
        )
    who = () if decision.whose == TABLE else (views.badge(campaign, decision.whose),)
    # A row of numbers is the facilitator's dice, whose preselected number may come from private prep.
    options = (
        option for option in decision.options if option.number is None or decision.whose != FACILITATOR
    )
    return Turn(
        who, words.isolated_runs(decision.question), tuple(spec_of(campaign, option) for option in options)
    )


class ScreenRecap(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]
    """The last game session's moments, and then where everyone stands."""


@dataclass(frozen=True)
class PlayersView:
    heading: str
    why: str
    session: str
    sheets: tuple[Sheet, ...]
    wells: tuple[Well, ...]
    """Those that are on nobody's sheet."""
    board: Board | None
    latest: tuple[tuple[str, str], ...]
    """Between conflicts, what has just happened: a headline and its detail."""
    turn: Turn | None
    last_time: ScreenRecap | None
    portraits: dict[str, Picture]
    shown: Shown | None
    """It takes the place of everything else."""

    @property
    def in_words(self) -> str:
        if shown := self.shown:
            return words.sentences(f"{shown.title}.", shown.card.line if shown.card else "", *shown.lines)
        board = (self.board.stakes, self.board.verdict) if self.board else ()
        turn = (
            (self.turn.question, *(f"{option.label}." for option in self.turn.options)) if self.turn else ()
        )
        sheets = (
            f"{sheet.name}: {', '.join(f'{track.name} {track.value}' for track in sheet.tracks)}."
            for sheet in self.sheets
        )
        return words.sentences(
            f"{self.heading}.", *board, *turn, *(headline for headline, _ in self.latest), *sheets
        )


def players_view(campaign: PublicCampaign, showing: str = "") -> PlayersView:
    game = views_for(campaign)
    session, scene = campaign.session, campaign.session.scene
    # With no profile, a sheet's footer is a prompt for the facilitator.
    profiled = {member.id for member in campaign.game.cast() if any(text for _, text in member.profile)}
    sheets = tuple(
        sheet if sheet.id in profiled else sheet._replace(footer="") for sheet in game.sheets(campaign)
    )
    board = game.board(campaign)
    wizard = game.wizard(campaign)
    return PlayersView(
        heading=whereabouts(campaign),
        why=scene.why if scene else "",
        session=f"Session {session.number}" if campaign.playing else "",
        sheets=sheets,
        wells=shared_wells(campaign),
        board=board,
        latest=() if board else latest_news(campaign),
        turn=turn_of(campaign, wizard, board) if wizard and board else None,
        last_time=_last_time(campaign) if campaign.past and not campaign.playing else None,
        portraits={sheet.id: picture for sheet in sheets if (picture := campaign.picture_of(sheet.id))},
        shown=shown_in(campaign, showing),
    )


@cached_by(lambda campaign: (campaign.past[-1], campaign.game, campaign.session))
def _last_time(campaign: Campaign) -> ScreenRecap:
    told = recap(public_view(campaign), len(campaign.past))
    if told.previously:
        return ScreenRecap("Previously…", (told.previously,))
    # A relief's own words are often only why a token was given, and need our sentence before them.
    moments = (
        words.sentences(moment.aside if moment.kind == "relief" else "", *(run.text for run in moment.runs))
        for moment in told.moments
    )
    paragraphs = [words.shortened(text, _MAX_PARAGRAPH) for text in (*moments, told.closing) if text]
    # The end of the story matters most, and nobody can scroll.
    while len(paragraphs) > 2 and sum(map(len, paragraphs)) > _MAX_RECALLED:
        del paragraphs[0]
    return ScreenRecap(f"Last time: {told.title}", tuple(paragraphs))


def shared_wells(campaign: PublicCampaign) -> tuple[Well, ...]:
    """Return the wells that are on nobody's sheet."""
    characters = {member.id for member in campaign.game.cast()}
    return tuple(well for well in views_for(campaign).wells(campaign) if well.id not in characters)


def latest_news(campaign: PublicCampaign) -> tuple[tuple[str, str], ...]:
    """Return the last things that happened and the last notes shared, each as a headline and its detail."""
    told = [
        e for e in in_this_scene(campaign.session) if (e.traits.news or e.kind == "note") and not e.struck
    ]
    lines = (
        (wording_of(campaign).line(entry).story, "") if entry.kind == "note" else news(campaign, entry)
        for entry in told[-_LATEST:]
    )
    return tuple(
        (words.shortened(head, _MAX_CHARS), words.shortened(rest, _MAX_PARAGRAPH)) for head, rest in lines
    )
