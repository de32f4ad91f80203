"""All that the players' screen shows, taken from the public view alone."""

from dataclasses import dataclass

from ..rules import words
from ..rules.campaign import Campaign, public_view
from ..rules.journal import NEWS
from .games import views_for
from .journal.wording import news
from .pieces import Board, Sheet, Well
from .scene import in_this_scene, whereabouts

_LATEST = 2
_MAX_CHARS = 240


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

    @property
    def in_words(self) -> str:
        board = (self.board.stakes, self.board.verdict) if self.board else ()
        sheets = (
            f"{sheet.name}: {', '.join(f'{track.name} {track.value}' for track in sheet.tracks)}."
            for sheet in self.sheets
        )
        return words.sentences(f"{self.heading}.", *board, *sheets)


def players_view(whole: Campaign) -> PlayersView:
    campaign = public_view(whole)
    game = views_for(campaign)
    session, scene = campaign.session, campaign.session.scene
    # With no profile, a sheet's footer is a prompt for the facilitator.
    profiled = {member.id for member in campaign.game.cast() if any(text for _, text in member.profile)}
    sheets = tuple(
        sheet if sheet.id in profiled else sheet._replace(footer="") for sheet in game.sheets(campaign)
    )
    board = game.board(campaign)
    told = [] if board else [entry for entry in in_this_scene(session) if entry.kind in NEWS][-_LATEST:]
    lines = (news(campaign, entry) for entry in told)
    return PlayersView(
        heading=whereabouts(campaign),
        why=scene.why if scene else "",
        session=f"Session {session.number}" if campaign.playing else "",
        sheets=sheets,
        wells=tuple(well for well in game.wells(campaign) if all(well.id != sheet.id for sheet in sheets)),
        board=board,
        latest=tuple((headline, words.shortened(detail, _MAX_CHARS)) for headline, detail in lines),
    )
