"""What stands above the stage's question in a conflict: the Stakes, and who is in it or their dice."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ...campaign.model.campaign import Campaign
from ...rules.mentions import plain
from ...rules.moves import FACILITATOR
from ...views.page import Tile, opponent, parties
from ...views.pieces import Hand, member_token
from ...views.stage.controller import StageView
from ...views.turning_point import turning_point
from ..shell.game_parts import Aside, AsideWidget
from ..widgets import paint
from ..widgets.basics import column, fixed_size, frame, row
from ..widgets.buttons import KeyButton, QuietButton
from ..widgets.flow import ButtonFlow, Offer
from ..widgets.prose import Prose, caption, span
from ..widgets.theme import BODY, colours, px
from .board_view import BoardView
from .prompt_view import Offering
from .tiles import Play, TileList
from .writing import PublicField

_CROWD = 4
_ODDS_HEIGHT = 150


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
        self.corner.show_choices(corner)
        self.corner.setFixedWidth(self.corner.natural_width)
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
