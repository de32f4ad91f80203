"""The head of the stage during a conflict: the Stakes, the dice, and whatever stands beside them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from ...rules.moves import Decision
from ...views.pieces import Hand, Wizard
from ..widgets.basics import ElidedLabel, column, label, row
from ..widgets.fields import LineEdit
from ..widgets.theme import px
from .board_view import BoardView

if TYPE_CHECKING:
    from ..app.campaign_view import Aside, Shell


class ConflictTop(QWidget):
    def __init__(self, shell: "Shell", write_stakes: Callable[[str], object]) -> None:
        super().__init__()
        self._shell = shell
        self._asides: dict[Aside, QWidget] = {}
        self.stakes = LineEdit("Stakes")
        self.stakes.setProperty("role", "heading")
        self.stakes.textEdited.connect(write_stakes)
        self.hint = ElidedLabel(role="small")
        self.board = BoardView()
        self._advice = label(role="muted", wrap=True)
        self._advice.setMaximumWidth(px(640))
        self._advice.setContentsMargins(9, 2, 8, 0)
        heading = row(7, self.stakes, 12, self.hint, 8, gap=0)
        heading.setStretchFactor(self.stakes, 1)
        self._beside = row(self.board, gap=8)
        self._beside.setStretchFactor(self.board, 2)
        self.setLayout(column(heading, self._advice, self._beside, gap=2))

    def show_wizard(self, wizard: Wizard, decision: Decision[Any], hands: tuple[Hand, ...]) -> None:
        self.stakes.setPlaceholderText(wizard.stakes.label + ("" if decision.prose else " Press T to write."))
        self.stakes.show_text(wizard.stakes.text)
        self.hint.show_text(wizard.hint)
        self._advice.setText(wizard.advice)
        self._advice.setVisible(bool(wizard.advice))
        self.board.setVisible(bool(hands) or not any(one.wanted(decision) for one in self._shell.asides))
        for aside in self._shell.asides:
            wanted = aside.wanted(decision)
            if wanted and aside not in self._asides:
                self._asides[aside] = aside.build()
                self._beside.addWidget(self._asides[aside], 3)
            if wanted:
                aside.show(self._asides[aside], decision)
            if aside in self._asides:
                self._asides[aside].setVisible(wanted)
