"""What stands above the stage's question outside a conflict: the Scene, or the time between sessions."""

from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...views.between import last_time, last_time_sources, no_go_line
from ...views.markdown import to_html
from ...views.page import Page
from ..widgets.basics import column, frame, label, row
from ..widgets.prose import Prose, caption, lines, span
from ..widgets.theme import BODY, colours, look, px
from .tiles import Play, TileList
from .writing import PublicField

_TITLE = 24


class ScenePage(QWidget):
    def __init__(self, play: Play, *fields: PublicField) -> None:
        super().__init__()
        self._heading, self._notes, self._listing = Prose(), Prose(), Prose()
        self._private = frame("private", column(self._notes))
        self.tiles = TileList(play)
        self._seen = label("THE PLAYERS SEE WHAT YOU WRITE HERE", "caption")
        side_by_side = row(*(field.set_compact() for field in fields), gap=6)
        parts = (
            self._heading,
            self._private,
            self._listing,
            self.tiles,
            2,
            column(self._seen, side_by_side, gap=4),
        )
        self._column = column(*parts, None)
        self.setLayout(self._column)

    def show_page(self, page: Page, campaign: Campaign, with_fields: bool) -> None:
        self._seen.setVisible(with_fields)
        c, (title, notes) = colours(), page.notes
        why = span(page.why, size=BODY + 2) if campaign.session.scene else span(page.why, c.muted)
        heading = (caption(page.caption), span(page.title, size=_TITLE, bold=True), why)
        self._heading.show_html(lines(*heading, span(page.suggestion, c.muted, BODY + 1)))
        self._private.setVisible(bool(notes.strip()))
        self._notes.show_html(lines(caption(title, c.accent)) + to_html(notes) if notes.strip() else "")
        self._private.setContentsMargins(px(14), px(7), px(10), px(4))
        self._listing.show_html(caption(page.tiles_caption))
        self.tiles.show_tiles(page.tiles, campaign, 44)
        self._column.setSpacing(px(8))


class BetweenPage(QWidget):
    def __init__(self, topic: PublicField, shared: PublicField) -> None:
        super().__init__()
        self._sources: object = None
        self.last_time, self.no_go = Prose(), Prose()
        self.setLayout(column(self.last_time, 6, self.no_go, topic, shared, None))

    def show_campaign(self, campaign: Campaign) -> None:
        self.no_go.show_html(lines(caption("No-go topics"), span(no_go_line(campaign))))
        sources = (last_time_sources(campaign), look.name, px(_TITLE))
        if sources != self._sources:
            self._sources = sources
            over, title, paragraphs = last_time(campaign)
            told = lines(*(span(paragraph, size=BODY + 1) for paragraph in paragraphs), gap=6)
            self.last_time.show_html(lines(caption(over), span(title, size=_TITLE, bold=True)) + told)
