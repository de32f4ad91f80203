"""All that the players' screen shows, taken from the public view alone."""

from dataclasses import dataclass
from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.pictures import Picture
from ..campaign.public import PublicCampaign, public_view
from ..rules import words
from .games import views_for
from .journal.wording import news, wording_of
from .pieces import Board, Sheet, Well, cached_by
from .recap import recap
from .scene import in_this_scene, whereabouts
from .shown import Shown, shown_in
from .turn import Turn, turn_of

_LATEST = 2
_MAX_CHARS, _MAX_PARAGRAPH, _MAX_RECALLED = 240, 600, 700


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
