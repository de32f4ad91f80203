"""The head of the stage during a conflict: the Stakes, the dice, and whatever stands beside them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...views.stage.controller import StageView
from ...views.turning_point import TurningPoint
from ..shell.game_parts import Aside, AsideWidget
from ..widgets.basics import ElidedLabel, LayoutBarrier, column, container, label, row, scrolling
from ..widgets.keys import native_keys
from ..widgets.theme import px
from .board_view import BoardView
from .turning_point_view import TurningPointView
from .words_line import WordsLine

_GAP = 2


class ConflictTop(LayoutBarrier):
    """With large text it leaves out what matters least, so that the stage need not scroll."""

    def __init__(self, asides: tuple[Aside, ...], words: WordsLine) -> None:
        super().__init__()
        self._asides = asides
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        self._built: dict[Aside, AsideWidget] = {}
        self.words, self.stakes = words, words.line
        self.stakes.setProperty("role", "heading")
        self.hint = ElidedLabel(role="small")
        self.stakes.draft.changed.connect(lambda: self.hint.setHidden(self.stakes.draft.pending))
        self.board = BoardView()
        self.dice_area = scrolling(self.board)
        self.dice_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.dice_area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.dice_area.verticalScrollBar().rangeChanged.connect(self._follow_cursor)
        self.point = TurningPointView()
        self._advice = label(role="muted", wrap=True)
        self._advice.setMaximumWidth(px(640))
        self._advice.setContentsMargins(9, 2, 8, 0)
        heading = row(7, words, 12, self.hint, 8, gap=0)
        heading.setStretchFactor(words, 1)
        self._heading = container(heading)
        self._wanted: list[QWidget] = []
        """The parts to show, the most needed first."""
        self._least = 0
        """The dice never give way while they are being entered."""
        self._beside = row(self.dice_area, gap=8)
        self._beside.setStretchFactor(self.dice_area, 2)
        parts = column(self._heading, self._advice, self.point, self._beside, gap=_GAP)
        parts.setStretchFactor(self._beside, 1)
        self.hold(parts)

    def show_view(self, view: StageView, point: TurningPoint | None) -> None:
        wizard, decision, board = view.wizard, view.decision, view.board
        assert wizard and decision and board
        # Above a Snap or a Break, the question would read as the one to answer.
        empty = "No Stakes were written." if point else wizard.stakes.label
        self.stakes.setPlaceholderText(empty + ("" if decision.prose else " Press t to write."))
        self.words.show_field(view.prompt.stakes)
        self.hint.show_text(native_keys(wizard.hint))
        self._advice.setText(wizard.advice)
        wanted = [aside for aside in self._asides if aside.wanted(decision)]
        if point:
            self.point.show_point(point)
        self.dice_area.setMinimumWidth(px(280))
        self.board.show_hands(board.hands, view.cursor)
        for aside in wanted:
            if aside not in self._built:
                self._built[aside] = aside.build()
                self._beside.addWidget(self._built[aside], 3)
            self._built[aside].show_decision(decision)
        asides = [self._built[aside] for aside in wanted]
        main: list[QWidget] = [self.point] if point else [self.dice_area] if board.hands or not wanted else []
        if view.prompt.own_words == "stakes":
            self._wanted = [self._heading, *asides, *main]
        else:
            self._wanted = [*asides, *main, self._heading]
        self._wanted += [self._advice] if wizard.advice else []
        if (least := self.board.least_height if view.cursor else 0) != self._least:
            self._least = least
            self.updateGeometry()
        self._show_what_fits()
        self._follow_cursor()

    def show_stakes(self) -> None:
        self._show_what_fits(self._heading)

    def sizeHint(self) -> QSize:
        return QSize(0, self._least)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_what_fits()

    def _follow_cursor(self) -> None:
        if self.dice_area.verticalScrollBar().maximum() and (row := self.board.cursor_row):
            self.dice_area.ensureVisible(0, round(row.center().y()), 0, round(row.height()))

    def _show_what_fits(self, needed: QWidget | None = None) -> None:
        if self.stakes.hasFocus() or self.stakes.draft.pending:
            needed = self._heading
        shown = [needed] if needed else []
        for part in self._wanted:
            if part is self.dice_area:
                # Dice that do not all fit scroll.
                fits = self._height_of(shown, self.board.least_height) <= self.height()
            else:
                fits = self._height_of([*shown, part]) <= self.height()
            if fits and part is not needed:
                shown.append(part)
        stakes = self.stakes.fontMetrics().horizontalAdvance(
            self.stakes.shown() or self.stakes.placeholderText()
        )
        room = self.width() - stakes - px(40)
        self.hint.setMaximumWidth(room if room >= px(120) else 0)
        for part in (self._heading, self._advice, self.point, self.dice_area, *self._built.values()):
            if part.isHidden() == (part in shown):
                part.setVisible(part in shown)

    def _height_of(self, parts: list[QWidget], beside: int = 0) -> int:
        stacked = 0
        for part in parts:
            if part is self._advice:
                stacked += part.heightForWidth(min(self.width(), part.maximumWidth())) + _GAP
            elif part is self._heading or part is self.point:
                stacked += part.minimumSizeHint().height() + _GAP
            else:
                beside = max(
                    beside, (self.board if part is self.dice_area else part).minimumSizeHint().height()
                )
        return stacked + beside
