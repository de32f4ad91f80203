"""What stands above the stage's question in a conflict: the Stakes, and who is in it or their dice."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.mentions import plain
from ...rules.moves import FACILITATOR
from ...views.page import Tile, opponent, parties
from ...views.pieces import Cursor, Hand, member_token
from ...views.scene import turning_point
from ...views.stage.controller import StageView
from ..shell.game_parts import Aside, AsideWidget
from ..widgets import board_art, paint
from ..widgets.basics import column, fixed_size, frame, row
from ..widgets.buttons import KeyButton, QuietButton
from ..widgets.explaining import Explains
from ..widgets.flow import ButtonFlow, Offer
from ..widgets.prose import Document, Prose, caption, marked, span
from ..widgets.theme import BODY, SMALL, colours, px
from .prompt_view import Offering
from .tiles import Play, TileList
from .writing import PublicField

_ROOMY_ROW, _TWO_LINES, _LEAST_ROW = 62, 40, 28
_READABLE = 22
_CROWD = 4
_ODDS_HEIGHT = 150


class BoardView(Explains, paint.Painted):
    picked = Signal(str, int)
    """A roller's row was clicked: on which of its faces, or -1."""

    def __init__(self) -> None:
        super().__init__()
        self.hands: tuple[Hand, ...] = ()
        self.faces: dict[str, list[QRectF]] = {}
        self._cursor: Cursor | None = None
        self._labels: list[Document] = []
        self._heights: list[int] = []
        self._lead = self._totals = self._pitch = 0
        self.setAccessibleName("Dice")

    def show_hands(self, hands: tuple[Hand, ...], cursor: Cursor | None) -> None:
        self.hands, self._cursor = hands, cursor
        while len(self._labels) < len(hands):
            self._labels.append(Document(self))
        told = (
            f"{h.name}, {h.pool}: {h.roll.described() if h.roll else ''} {h.total} {h.overall}".rstrip()
            for h in hands
        )
        self.setAccessibleDescription(". ".join(told))
        self.update()

    def fit(self, width: int, room: int) -> None:
        """Make the dice as large as `room` allows. Rows that still do not fit are scrolled to."""
        self._pitch = max(px(_LEAST_ROW), min(px(_ROOMY_ROW), room // max(1, len(self.hands))))
        stacked = self._pitch >= px(_TWO_LINES)
        self._lead = min(px(220 if stacked else 320), width * (35 if stacked else 42) // 100)
        self._totals = max((paint.text_width(hand.total, BODY, True) for hand in self.hands), default=0)
        on_one_line = (width - self._lead - self._totals) // px(_LEAST_ROW)
        self._heights = []
        for hand, document in zip(self.hands, self._labels, strict=False):
            document.show_html(_label(hand, stacked))
            many = hand.roll and hand.roll.count > on_one_line
            least = max(document.height_at(self._lead), px(_TWO_LINES) if many else 0)
            self._heights.append(max(self._pitch, least))
        self.setFixedHeight(sum(self._heights))

    @property
    def cursor_row(self) -> QRectF | None:
        roller = self._cursor and self._cursor.roller
        return next((row for hand, row in self._rows() if hand.roll and hand.roll.roller == roller), None)

    def draw(self, painter: QPainter) -> None:
        c, current, self.faces = colours(), self.cursor_row, {}
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # All dice are one size, unless one huge hand would make the others hard to read too.
        fitting = (board_art.largest_die(hand, self._dice_box(band)) for hand, band in self._rows())
        side = min(self._pitch * 0.8, max(px(_READABLE), min(fitting, default=0)))
        for (hand, band), document in zip(self._rows(), self._labels, strict=False):
            if band == current:
                paint.draw_box(painter, band, px(8), c.raised)
            inside = band.adjusted(px(8), 0, -px(8), 0)
            document.draw(painter, QRectF(inside.x(), band.y(), self._lead, band.height()), c.text)
            faces = board_art.draw_roll(painter, hand, self._dice_box(band), self._cursor, side)
            if hand.roll:
                self.faces[hand.roll.roller] = faces
            paint.draw_text(
                painter,
                inside,
                hand.total,
                c.text if hand.strong else c.muted,
                BODY,
                hand.strong,
                paint.RIGHT,
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for hand, band in self._rows():
            if hand.roll and band.contains(event.position()):
                faces = enumerate(self.faces.get(hand.roll.roller, ()))
                die = next((place for place, box in faces if box.contains(event.position())), -1)
                self.picked.emit(hand.roll.roller, die)
                return

    def _dice_box(self, row: QRectF) -> QRectF:
        return row.adjusted(self._lead + px(16), 0, -self._totals - px(16), 0)

    def words_at(self, point: QPointF, clicked: bool) -> str:
        for hand, band in () if clicked else self._rows():
            if band.contains(point) and point.x() < self._lead:
                return f"{hand.pool} {hand.note}"
            if band.contains(point):
                return "hit, Tone, dominant" if hand.ringed else "hit"
        return ""

    def _rows(self) -> list[tuple[Hand, QRectF]]:
        placed = zip(self.hands, accumulate(self._heights, initial=0), self._heights, strict=False)
        return [(hand, QRectF(0, top, self.width(), height)) for hand, top, height in placed]


def _label(hand: Hand, stacked: bool) -> str:
    name = span(words.isolated(hand.name), bold=True)
    note = span(hand.note, colours().muted, SMALL) + " " + span(hand.overall, bold=True)
    # The facilitator's dice have the name of their pool, until the opposition is named.
    unnamed = hand.name == hand.pool
    pool = marked(words.dice(hand.roll.count) if hand.roll and unnamed else hand.pool, hand.mark, SMALL + 1)
    return f"{name} {note}<br>{pool}" if stacked else f"{name} {pool} {note}"


class StageHeader(QWidget):
    """The four stages of a conflict, and the ways out of it."""

    def __init__(self) -> None:
        super().__init__()
        self.stages, self.corner = Prose(), fixed_size(ButtonFlow(QuietButton))
        self._shown: tuple[Sequence[str], int] = (), 0
        layout = row(column(None, self.stages, None, gap=0), self.corner)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_stage(self, stages: Sequence[str], stage: int, corner: Sequence[Offer]) -> None:
        self._shown = stages, stage
        self.corner.show_in_line(corner)
        self.setAccessibleName(f"Stage {stage + 1} of {len(stages)}: {stages[stage]}")
        self._word()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._word()

    def _word(self) -> None:
        (stages, stage), c = self._shown, colours()
        named = [
            span(name, c.text if n == stage else c.muted, bold=n == stage) for n, name in enumerate(stages)
        ]
        if paint.text_width("  ›  ".join(stages), BODY, True) > self.width() - self.corner.width() - px(8):
            named = named[stage : stage + 1]
        self.stages.show_html(span("  ›  ", c.muted).join(named))


class ConflictPage(QWidget):
    def __init__(
        self, offers: Offering, play: Play, stakes: PublicField, against: PublicField, asides: Sequence[Aside]
    ) -> None:
        super().__init__()
        self._offers, self._asides = offers, asides
        self._built: dict[Aside, AsideWidget] = {}
        self._likely, self._use = Prose(), KeyButton()
        offered = row(column(None, self._likely, None, gap=0), self._use)
        offered.setStretch(0, 1)
        self._offered = frame("private", offered)
        self.tiles, self.board, self._suggestion = TileList(play), BoardView(), Prose()
        self.presets = ButtonFlow(KeyButton)
        self._column = column(
            stakes, self._offered, self.tiles, self.board, self._suggestion, against, self.presets
        )
        self.setLayout(self._column)
        # What is prepared must not replace words that are being typed.
        stakes.edit.draft.changed.connect(lambda: self._use.setDisabled(stakes.edit.draft.pending))
        against.edit.draft.changed.connect(lambda: self.presets.setDisabled(against.edit.draft.pending))

    def show_view(self, view: StageView, campaign: Campaign, hiding: bool) -> None:
        wizard, board, prompt = view.wizard, view.board, view.prompt
        assert wizard and board and view.decision
        self._offered.setVisible(prompt.likely is not None)
        if prompt.likely:
            [(spec, self._use.action)] = self._offers([prompt.likely])
            self._use.show_spec(spec)
            self._likely.show_html(f"{caption('Prepared', colours().accent)}&nbsp; {span(spec.effect)}")
        self._offered.setContentsMargins(px(12), px(4), px(4), px(4))

        turning = wizard.decision.about and wizard.decision.topic in ("snap", "break", "toll")
        point = turning_point(campaign, wizard.decision) if turning else None
        tiles = self._tiles(view, campaign, hiding) if not wizard.stage else []
        if point:
            member = campaign.member(wizard.decision.about)
            tiles = [Tile(member.short, member_token(member), facts=point.profile)]
        self._suggestion.show_html(span(point.suggestion if point else "", size=BODY + 1))
        self.tiles.show_tiles(tiles, campaign, 34 if len(tiles) <= _CROWD else 22)
        rolled = tuple(_named(hand, wizard.against) for hand in board.hands)
        self.board.show_hands(rolled, view.cursor)
        self.board.setVisible(bool(wizard.stage) and not point)

        self.presets.show_choices(self._offers(prompt.presets))
        self._show_asides(view)
        self._column.setSpacing(px(7))

    @property
    def wanted_in_view(self) -> QRect | None:
        """Return what to scroll to, if the page does not all fit: the roll being typed, or the odds."""
        if row := self.board.cursor_row:
            return row.toRect().translated(self.board.pos())
        return next((aside.geometry() for aside in self._built.values() if not aside.isHidden()), None)

    def fit(self, width: int, room: int) -> None:
        """Give the dice what room the rest of the page leaves."""
        if not self.board.isHidden():
            rest = self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
            self.board.fit(width, room - rest + self.board.height())

    def _tiles(self, view: StageView, campaign: Campaign, hiding: bool) -> list[Tile]:
        assert view.wizard and view.board
        tiles, wanted = list(parties(campaign, view.board)), view.wizard.opposition
        pain = next((hand.roll for hand in view.board.hands if hand.whose == FACILITATOR), None)
        if view.wizard.against or (pain and not wanted):
            tile = opponent(campaign, view.wizard.against or campaign.game.pool_names()[-1], hiding)
            change = ("Change", wanted.give("", None)) if wanted else None
            tiles.append(tile._replace(action=change, dice=pain.count if pain and not wanted else None))
        return tiles

    def _show_asides(self, view: StageView) -> None:
        for aside in self._asides:
            wanted = view.decision is not None and aside.wanted(view.decision)
            if wanted and aside not in self._built:
                self._built[aside] = aside.build()
                self._column.addWidget(self._built[aside])
            if widget := self._built.get(aside):
                widget.setVisible(wanted)
                if wanted and view.decision:
                    widget.show_decision(view.decision)
                    widget.setFixedHeight(max(px(_ODDS_HEIGHT), widget.minimumSizeHint().height()))


def _named(hand: Hand, against: str) -> Hand:
    """Call the facilitator's dice by what they stand for."""
    if hand.whose != FACILITATOR or not against:
        return hand
    # The note began with the name, cut short.
    return hand._replace(name=plain(against), note=hand.note.partition(" · ")[2])
