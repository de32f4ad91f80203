"""The head of the stage during a conflict: the Stakes, the dice, and whatever stands beside them."""

from PySide6.QtWidgets import QWidget

from ...views.stage.controller import StageView
from ...views.turning_point import TurningPoint
from ..shell.game_parts import Aside, AsideWidget
from ..widgets.basics import ElidedLabel, column, label, row
from ..widgets.keys import native_keys
from ..widgets.theme import px
from .board_view import BoardView
from .turning_point_view import TurningPointView
from .words_line import WordsLine


class ConflictTop(QWidget):
    def __init__(self, asides: tuple[Aside, ...], words: WordsLine) -> None:
        super().__init__()
        self._asides = asides
        self._built: dict[Aside, AsideWidget] = {}
        self.words, self.stakes = words, words.line
        self.stakes.setProperty("role", "heading")
        self.hint = ElidedLabel(role="small")
        self.stakes.draft.changed.connect(lambda: self.hint.setHidden(self.stakes.draft.pending))
        self.board = BoardView()
        self.point = TurningPointView()
        self._advice = label(role="muted", wrap=True)
        self._advice.setMaximumWidth(px(640))
        self._advice.setContentsMargins(9, 2, 8, 0)
        heading = row(7, words, 12, self.hint, 8, gap=0)
        heading.setStretchFactor(words, 1)
        self._beside = row(self.board, gap=8)
        self._beside.setStretchFactor(self.board, 2)
        self.setLayout(column(heading, self._advice, self.point, self._beside, gap=2))

    def show_view(self, view: StageView, point: TurningPoint | None) -> None:
        wizard, decision, board = view.wizard, view.decision, view.board
        assert wizard and decision and board
        # Above a Snap or a Break, the question would read as the one to answer.
        empty = "No Stakes were written." if point else wizard.stakes.label
        self.stakes.setPlaceholderText(empty + ("" if decision.prose else " Press t to write."))
        self.words.show_field(view.prompt.stakes)
        self.hint.show_text(native_keys(wizard.hint))
        self._advice.setText(wizard.advice)
        self._advice.setVisible(bool(wizard.advice))
        wanted = [aside for aside in self._asides if aside.wanted(decision)]
        self.point.setVisible(point is not None)
        if point:
            self.point.show_point(point)
        self.board.setVisible(not point and (bool(board.hands) or not wanted))
        self.board.show_hands(board.hands, view.cursor)
        for aside in wanted:
            if aside not in self._built:
                self._built[aside] = aside.build()
                self._beside.addWidget(self._built[aside], 3)
            self._built[aside].show_decision(decision)
        for aside, widget in self._built.items():
            widget.setVisible(aside in wanted)
