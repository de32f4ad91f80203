"""The middle of the table. It follows the saved state: between sessions, in free play or in a conflict."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from ...rules.campaign import in_game
from ...rules.model import Refused
from ...rules.moves import Decision, Move, Option, narrowed
from ...rules.setting import Opposition
from ...table import Update
from ..theme import look
from ..views import Board, Wizard
from ..widgets.basics import column, frame, holder, scrolling
from ..widgets.buttons import KeyButton
from ..widgets.keys import key_name, typing_text
from . import idle_prompts, wizard_prompts
from .between_top import BetweenTop
from .conflict_top import ConflictTop
from .dice_pad import DicePad
from .opposition_picker import OppositionPicker
from .prompt import Prompt, PromptView
from .scene_form import SceneForm
from .scene_top import SceneTop
from .stepper import Stepper

if TYPE_CHECKING:
    from ..shell import Shell

_ARROWS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}


class Stage(QFrame):
    def __init__(self, shell: "Shell") -> None:
        super().__init__()
        self.shell = shell
        self.pad = DicePad(shell.preferences)
        self.decision: Decision[Any] | None = None
        self.digits: str | None = None
        """What has been typed of a two-digit answer, once one is asked for."""
        self._wizard: Wizard | None = None
        self._asked: list[Decision[Any]] = []
        """Questions on the way to a move, the latest last. They are not saved."""
        self._dice_just_in = False
        self.setProperty("role", "panel")
        self.setAccessibleName("Stage")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.stepper = Stepper()
        self.conflict = ConflictTop(shell, self._write_stakes)
        self.scene = SceneTop()
        self.between = BetweenTop(shell)
        self.prompt = PromptView()
        self._scene_form: SceneForm | None = None
        self._picker: OppositionPicker | None = None
        self._foot = holder(column(frame("rule"), self.prompt, gap=7))
        self._foot.setContentsMargins(8, 0, 8, 0)
        self._body = column(gap=3)
        self._body.setContentsMargins(8, 4, 8, 9)
        for top in (self.conflict, self.scene, self.between):
            self._body.addWidget(top, 1)
        self._body.addWidget(self._foot)
        self.area = scrolling(holder(self._body))
        self.setLayout(column(self.stepper, self.area, gap=0))
        for line in (self.conflict.stakes, self.prompt.line, self.between.topic):
            line.returnPressed.connect(self.take_keyboard)
            line.escaped.connect(self.take_keyboard)
        self.conflict.board.picked.connect(lambda roller: self.use_pad(partial(self.pad.choose, roller)))
        self.area.verticalScrollBar().rangeChanged.connect(self._show_question)
        shell.live.changed.connect(self._follow)
        shell.hiding_changed.connect(self.refresh)
        look.changed.connect(self.refresh)

    def take_keyboard(self) -> None:
        if self._framing:
            assert self._scene_form
            self._scene_form.where.setFocus()
        else:
            self.setFocus()
        if not self.isActiveWindow() or QApplication.activeWindow() is not self.window():
            self.window().activateWindow()

    def ask(self, decision: Decision[Any]) -> None:
        self._asked = [narrowed(decision)]
        self.stop_framing()

    def frame_scene(self, again: bool = False) -> None:
        """With `again`, the form rewords the Scene under way."""
        if self._scene_form is None:
            self._scene_form = SceneForm(self.shell, self.stop_framing)
            self._body.insertWidget(0, self._scene_form, 1)
        self._scene_form.begin(again)
        self._asked = []
        self.refresh()
        self.take_keyboard()

    def stop_framing(self) -> None:
        self.setFocus()
        if self._scene_form:
            self._scene_form.hide()
        self.refresh()

    def take(self, option: Option[Any]) -> None:
        if option.then:
            self._asked.append(narrowed(option.then()))
            self.setFocus()
            self.refresh()
        elif option.move:
            self.play(option.move)

    def play(self, move: Move[Any]) -> None:
        self.setFocus()
        self._asked, self.digits = [], None
        before = self.shell.campaign
        if not self.write(move):
            return
        if self.shell.campaign is before:
            self.refresh()

    def write(self, move: Move[Any]) -> bool:
        try:
            self.shell.live.table.apply(in_game(move), self)
        except Refused as refusal:
            self.refresh()
            self.prompt.explain(str(refusal))
            return False
        return True

    def use_pad(self, action: Callable[[], Move[Any] | None]) -> None:
        self.setFocus()
        try:
            move = action()
        except Refused as refusal:
            self.refresh()
            self.prompt.explain(str(refusal))
            return
        if move:
            self.play(move)
            self._dice_just_in = self.pad.wanted is None
        else:
            self.refresh()

    def type_number(self) -> None:
        self.digits = ""
        self.setFocus()
        self.refresh()

    def name_opposition(self, text: str) -> None:
        if self._wizard and self._wizard.opposition and self.write(self._wizard.opposition(text, None)):
            self._suggest(text)

    def refresh(self) -> None:
        campaign, game = self.shell.campaign, self.shell.game
        wizard, board = game.wizard(campaign), game.board(campaign)
        self._wizard = wizard
        self.pad.follow(wizard.dice if wizard and not self._asked else None)
        if self._scene_form and (wizard or not campaign.playing):
            self._scene_form.hide()
        decision = self._asked[-1] if self._asked else wizard.decision if wizard else None
        if self._asked:
            prompt = wizard_prompts.for_decision(self, self._asked[-1])
            back = wizard_prompts.choice("Back", "Backspace", self._unask, also="Esc")
            prompt = replace(prompt, buttons=[back, *prompt.buttons])
        elif wizard and board:
            prompt = wizard_prompts.for_wizard(self, wizard, board)
        else:
            prompt = idle_prompts.in_play(self) if campaign.playing else idle_prompts.between_sessions(self)
        self._show_top(wizard, decision, board)
        if wizard and board:
            roll = self.pad.roll
            self.conflict.board.show_hands(board.hands, roll.roller if roll else "", self.pad.by_hits)
        if self.prompt.line.hasFocus() and not prompt.field:
            self.setFocus()
        self.prompt.show_prompt(self._with_help(prompt, decision))
        self.stepper.show_corner(self.prompt.prompt.corner)
        self.setAccessibleDescription(f"{prompt.question} {prompt.why}")
        self.decision = decision
        self.shell.decision_changed.emit()

    def offer_key(self, event: QKeyEvent) -> bool:
        """Takes a key that is the stage's, and claims it ahead of the window's single-key shortcuts."""
        key = key_name(event)
        action = None if not key or typing_text() or self._framing else self._action_for(key)
        if action is None:
            return False
        event.accept()
        # A key held down a moment too long must not answer the next question as well.
        if event.type() == QEvent.Type.KeyPress and (not event.isAutoRepeat() or key in _ARROWS):
            action()
        return True

    def _action_for(self, key: str) -> Callable[[], object] | None:
        prompt = self.prompt.prompt
        if self.digits is not None:
            return partial(self._type_digit, key)
        if self.pad.wanted and key.isdigit():
            return partial(self.use_pad, partial(self.pad.digit, int(key)))
        if found := prompt.choice_for(key):
            return found.run
        if prompt.field and key == prompt.field.key:
            return self._write_field
        if key == "T" and self._wizard and not self.pad.half_typed:
            return self.conflict.stakes.setFocus
        if self.pad.wanted and (action := self._pad_action(key)):
            return action
        if key in _ARROWS and self._has_keyboard():
            return partial(self._step_focus, _ARROWS[key])
        if key.isdigit():
            return partial(self._stray_digit, key)
        if key == "Enter" and self.hasFocus() and self.decision:
            return partial(self.prompt.explain, "Nothing is preselected here: choose by its key, or click.")
        return self.take_keyboard if key == "Esc" else None

    def _pad_action(self, key: str) -> Callable[[], object] | None:
        actions: dict[str, Callable[[], Move[Any] | None]] = {
            "Up": partial(self.pad.step, -1),
            "Down": partial(self.pad.step, 1),
            "Enter": self.pad.enter,
            "H": partial(self.pad.switch, True),
            "F": partial(self.pad.switch, False),
        }
        if key in actions:
            return partial(self.use_pad, actions[key])
        if len(key) == 1 and self.pad.half_typed:
            return partial(self.prompt.explain, "Dice are being typed: finish this roll, or erase it.")
        return None

    def _type_digit(self, key: str) -> None:
        typed = f"{self.digits}{key}" if key.isdigit() else self.digits if key == "Enter" else ""
        if key.isdigit() and typed and len(typed) < 2:
            self.digits = typed
            self.refresh()
            return
        found = next(
            (c for c in self.prompt.prompt.numerals if typed and c.face.label == str(int(typed))), None
        )
        self.digits = None
        self.refresh()
        if found:
            found.run()
        elif typed:
            self.prompt.explain(f"{int(typed)} is not one of the numbers allowed here.")

    def _stray_digit(self, key: str) -> None:
        if self._dice_just_in:
            self.prompt.explain("That is one face too many: all the dice are in. Go back to change them.")
        elif self._wizard or self._asked:
            self.prompt.explain(f"{key} is not one of the answers here.")
        else:
            self.shell.table_view.correct(key)

    def _write_field(self) -> None:
        self.prompt.line.setFocus()
        self.prompt.line.end(False)
        if self._wizard and self._wizard.opposition and not self._asked:
            self._suggest(self.prompt.line.text())

    def _suggest(self, text: str) -> None:
        self._picker = self._picker or OppositionPicker(self.prompt.line, self._oppose)
        self._picker.suggest(text, () if self.shell.hiding else self.shell.opposition())

    def _oppose(self, opposition: Opposition) -> None:
        if self._wizard and self._wizard.opposition:
            self.play(self._wizard.opposition(opposition.name, opposition.dice))

    def _write_stakes(self, text: str) -> None:
        if self._wizard:
            self.write(self._wizard.stakes.write(text))

    def _step_focus(self, by: int) -> None:
        answers, focused = self.prompt.answers, QApplication.focusWidget()
        if answers:
            place = (
                answers.index(focused) + by if isinstance(focused, KeyButton) and focused in answers else 0
            )
            answers[place % len(answers)].setFocus()

    def _has_keyboard(self) -> bool:
        focused = QApplication.focusWidget()
        return focused is not None and (focused is self or self.isAncestorOf(focused))

    def _show_question(self) -> None:
        """With very large text the stage scrolls, and the question matters most."""
        if not self._framing:
            self.area.verticalScrollBar().setValue(
                self._body.geometry().height() - 12 - self._foot.sizeHint().height()
            )

    def _unask(self) -> None:
        self._asked.pop()
        self.setFocus()
        self.refresh()

    def _follow(self, update: Update) -> None:
        if update.old.game != update.new.game or update.old.playing != update.new.playing:
            self._dice_just_in = False
            if not (update.typing and update.source is self):
                self._asked, self.digits = [], None
        elif update.typing:
            return
        self.refresh()

    @property
    def _framing(self) -> bool:
        return self._scene_form is not None and not self._scene_form.isHidden()

    def _show_top(self, wizard: Wizard | None, decision: Decision[Any] | None, board: Board | None) -> None:
        campaign = self.shell.campaign
        top: QWidget | None = None
        if wizard and decision and board:
            top = self.conflict
            self.stepper.show_step(wizard.steps, wizard.step)
            self.conflict.show_wizard(wizard, decision, board.hands)
        elif not campaign.playing:
            top = self.between
            self.between.show_campaign(campaign)
        elif not self._framing:
            top = self.scene
            self.scene.show_campaign(campaign)
        for one in (self.conflict, self.scene, self.between):
            if one is not top and not one.isHidden():
                if (focused := QApplication.focusWidget()) and one.isAncestorOf(focused):
                    self.setFocus()
                one.hide()
        if top:
            top.show()
        self.stepper.setVisible(wizard is not None)
        self._foot.setVisible(not self._framing)

    def _with_help(self, prompt: Prompt, decision: Decision[Any] | None) -> Prompt:
        helper = self.shell.help
        if not (decision and helper and helper.covers(decision.topic)):
            return prompt
        stuck = wizard_prompts.choice("Help", "?", partial(helper.show_help, decision.topic))
        if self._wizard:
            return replace(prompt, corner=[stuck, *prompt.corner])
        return replace(prompt, buttons=[*prompt.buttons, stuck])
