"""The rows of the stage's page: a person, a character or a Scene, with all of their words."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.people import Picture
from ...documents.pictures import draw_cropped
from ...rules import words
from ...rules.mentions import plain
from ...rules.moves import Move
from ...views.markdown import to_html
from ...views.page import Tile
from ...views.pieces import Hand, Token
from ...views.stage.prompt import ButtonSpec
from ..widgets import paint
from ..widgets.basics import column, fixed_size, label, row
from ..widgets.buttons import KeyButton
from ..widgets.prose import Prose, lines, marked, span
from ..widgets.theme import character_colour, colours, px

Play = Callable[[Move[Campaign]], object]
_GAP = "&nbsp;&nbsp; "


class _Portrait(paint.Painted):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Token, Picture | None] = Token("", None), None

    def show_for(self, token: Token, picture: Picture | None, side: int) -> None:
        self._shown = token, picture
        self.setFixedSize(QSize(side, side))
        self.update()

    def draw(self, painter: QPainter) -> None:
        (token, picture), box = self._shown, QRectF(self.rect())
        if picture:
            draw_cropped(painter, box, picture, box.width() / 2)
        else:
            paint.draw_token(painter, box, token)


class TileView(paint.Painted):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self._portrait, self.prose = _Portrait(), Prose(private=True)
        self._dice = fixed_size(label(role="muted"))
        self.button = KeyButton()
        self._row = row(self._portrait, column(None, self.prose, None, gap=0), self._dice, self.button)
        self._row.setStretch(1, 1)
        self.setLayout(self._row)

    def show_tile(self, tile: Tile, picture: Picture | None, side: int) -> None:
        """`side` is the portrait's, and decides how close the tile is set."""
        self._portrait.setVisible(tile.token is not None)
        if tile.token:
            self._portrait.show_for(tile.token, picture, px(side))
        self._row.setContentsMargins(px(12), px(side // 6), px(12), px(side // 6))
        self._row.setSpacing(px(12))
        self.prose.show_html(_html(tile))
        self._dice.setText("" if tile.dice is None else words.dice(tile.dice))
        self._dice.setHidden(tile.dice is None)
        self.button.setVisible(tile.action is not None)
        if tile.action:
            text, move = tile.action
            self.button.show_spec(ButtonSpec(text, effect=plain(tile.name)))
            self.button.action = partial(self._play, move)

    def draw(self, painter: QPainter) -> None:
        paint.draw_box(painter, QRectF(self.rect()), px(8), colours().raised)


class TileList(QWidget):
    """Reuses its rows, so that a key press builds no widgets."""

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self._pool: list[TileView] = []
        self._column = column(gap=6)
        self.setLayout(self._column)

    def show_tiles(self, tiles: Sequence[Tile], campaign: Campaign, side: int) -> None:
        while len(self._pool) < len(tiles):
            self._pool.append(TileView(self._play))
            self._column.addWidget(self._pool[-1])
        for view, tile in zip(self._pool, tiles, strict=False):
            view.show_tile(tile, campaign.picture_of(tile.token.id) if tile.token else None, side)
        for place, view in enumerate(self._pool):
            view.setVisible(place < len(tiles))
        self._column.setSpacing(px(side // 6))
        self.setVisible(bool(tiles))


def _html(tile: Tile) -> str:
    c, token = colours(), tile.token
    ink = character_colour(token.colour) if token and not token.hue else c.text
    cast = ", ".join(span(who.name, character_colour(who.colour)) for who in tile.cast)
    pools = (_pool(hand, len(tile.hands) > 1) for hand in tile.hands)
    heading = (span(words.isolated(tile.name), ink, bold=True), span(tile.line, c.muted), cast, *pools)
    facts = (
        span(f"{name} ", c.muted) + span(words.isolated(text), c.text if name else c.muted)
        for name, text in tile.facts
        if text.strip()
    )
    secret = to_html(tile.secret) if tile.secret.strip() else ""
    return lines(_GAP.join(filter(None, heading)), *facts) + secret


def _pool(hand: Hand, counted: bool) -> str:
    name = f"{hand.roll.count} {hand.pool}" if counted and hand.roll else hand.pool
    return _GAP.join(filter(None, (marked(name, hand.mark), span(hand.note, colours().muted))))
