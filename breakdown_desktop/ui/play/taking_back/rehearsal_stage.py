"""A small stage on which an old conflict is entered again, apart from the real table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ....campaign.history.choices import chosen_before
from ....campaign.history.played import Played
from ....campaign.model.campaign import Campaign
from ....rules.model import Refused
from ....table import Table
from ....views.stage.controller import StageController
from ....views.stage.prompt import Answer, Choice
from ...shell.host import Host
from ...widgets.basics import column, frame
from ...widgets.key_events import take_key
from ...widgets.keys import KeyFilter, key_name, typed_capital
from ...widgets.stepper import Stepper
from ..board_view import BoardView
from ..prompt_view import PromptView

_WORDS_ONLY = "option/loss"
"""A choice that leads only to a field."""


class RehearsalStage(QWidget):
    ended = Signal()
    """The conflict was finished or abandoned."""

    def __init__(self, host: Host, scratch: Campaign, played: Played) -> None:
        super().__init__()
        self._played = played
        self._as_before: Choice | None = None
        self.table = Table(scratch)
        self._controller = StageController(self.table, host.preferences)
        self._stepper, self._board = Stepper(), BoardView()
        # The words are carried over, so no field is offered.
        self.prompt = PromptView(self._stepper, host.commands, self._choose, lambda _field, _text: False)
        self.setLayout(column(self._stepper, self._board, frame("rule"), self.prompt))
        self.setAccessibleName("Stage")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        KeyFilter(self, self._offer_key).switch(True)
        self._board.picked.connect(self._pick_die)
        self._controller.listeners.append(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        view = self._controller.view
        if not (view.wizard and view.board):
            self.ended.emit()
            return
        self._stepper.show_step(view.wizard.steps, view.wizard.step)
        self._board.show_hands(view.board.hands, view.cursor)
        buttons = tuple(button for button in view.prompt.buttons if button.id != _WORDS_ONLY)
        old = view.decision and chosen_before(self._played, self.table.campaign, view.decision)
        cards = view.prompt.cards
        self._as_before = next((card for card in cards if card.id == f"option/{old}"), None)
        if self._as_before:
            cards = tuple(_marked(card, card is self._as_before) for card in cards)
        self.prompt.show_prompt(view.prompt._replace(field=None, cards=cards, buttons=buttons))

    def _offer_key(self, event: QKeyEvent) -> bool:
        key = "" if typed_capital(event) else key_name(event)
        if key == "Enter" and self._as_before and self.table.campaign.game.conflict:
            return take_key(event, partial(self._choose, self._as_before))
        hidden = any(c.id == _WORDS_ONLY and key in c.keys for c in self._controller.view.prompt.buttons)
        taken = self.table.campaign.game.conflict and key and not hidden and self._controller.takes(key)
        return take_key(event, partial(self._send, partial(self._controller.press, key)) if taken else None)

    def _choose(self, choice: Choice) -> None:
        self._send(partial(self._controller.answer, Answer(self._controller.view.prompt.id, choice.id)))

    def _pick_die(self, roller: str, die: int) -> None:
        self._send(partial(self._controller.pick_die, roller, die if die >= 0 else None))

    def _send(self, action: Callable[[], object]) -> None:
        self.setFocus()
        try:
            action()
        except Refused as refusal:
            self.prompt.explain(str(refusal))


def _marked(card: Choice, as_before: bool) -> Choice:
    """Outline and name the choice that was made the first time, in place of the usual one."""
    label = f"{card.spec.label}, as before" if as_before else card.spec.label
    return card._replace(spec=card.spec._replace(label=label, preselected=as_before))
