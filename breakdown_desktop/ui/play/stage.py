"""The middle of the table. It follows the saved state: between sessions, in free play or in a conflict."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from ...rules.campaign import in_game
from ...rules.model import Refused
from ...rules.moves import Decision, Move, Option, skip_forced_questions
from ...rules.setting import Opposition
from ...table import Update
from ...views.pieces import Board, Cursor, Wizard
from ...views.stage.dice_pad import DicePad
from ..widgets.basics import LayoutBarrier, W, column, container, frame, scrolling
from ..widgets.fields import LineEdit
from ..widgets.stepper import Stepper
from ..widgets.theme import look
from . import idle_prompts, wizard_prompts
from .prompt_view import Prompt, PromptView
from .scene_top import SceneTop

if TYPE_CHECKING:
    from ..app.campaign_view import Shell
    from ..shell.opposition_picker import OppositionPicker
    from .between_top import BetweenTop
    from .conflict_top import ConflictTop
    from .scene_form import SceneForm


class Stage(QFrame):
    def __init__(self, shell: "Shell") -> None:
        super().__init__()
        self.shell = shell
        self.pad = DicePad(shell.preferences)
        self.decision: Decision[Any] | None = None
        self.digits: str | None = None
        """What has been typed of a two-digit answer, once one is asked for."""
        self.wizard: Wizard | None = None
        self._asked: list[Decision[Any]] = []
        """Questions on the way to a move, the latest last. They are not saved."""
        self.dice_just_in = False
        self.just_closed = False
        self.setProperty("role", "panel")
        self.setAccessibleName("Stage")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.stepper = Stepper()
        self._top: QWidget | None = None
        self.prompt = PromptView()
        self._scene_form: SceneForm | None = None
        self._picker: OppositionPicker | None = None
        self._foot = container(column(frame("rule"), self.prompt, gap=7))
        self._foot.setContentsMargins(8, 0, 8, 0)
        self._body = column(gap=3)
        self._body.setContentsMargins(8, 4, 8, 9)
        self._body.addWidget(self._foot)
        self.area = scrolling(container(self._body))
        inside = LayoutBarrier()
        inside.hold(column(self.stepper, self.area, gap=0))
        self.setLayout(column(inside))
        self.setMinimumSize(240, 120)
        self._leads_back(self.prompt.line)
        self.area.verticalScrollBar().rangeChanged.connect(
            self._show_question, Qt.ConnectionType.QueuedConnection
        )
        shell.decision_changed.connect(self._show_question, Qt.ConnectionType.QueuedConnection)
        shell.live.changed.connect(self._follow)
        shell.hiding_changed.connect(self.refresh)
        look.changed.connect(self.refresh)

    # Each head of the stage is built when it is first wanted, as a launch shows only one.

    @cached_property
    def conflict(self) -> "ConflictTop":
        from .conflict_top import ConflictTop

        top = ConflictTop(self.shell, self._write_stakes)
        top.board.picked.connect(self._pick_die)
        self._leads_back(top.stakes)
        return self._added(top)

    @cached_property
    def scene(self) -> SceneTop:
        return self._added(SceneTop())

    @cached_property
    def between(self) -> "BetweenTop":
        from .between_top import BetweenTop

        top = BetweenTop(self.shell)
        self._leads_back(top.topic)
        return self._added(top)

    def _added(self, top: W) -> W:
        top.hide()
        self._body.insertWidget(0, top, 1)
        return top

    def _leads_back(self, line: LineEdit) -> None:
        line.returnPressed.connect(self.take_keyboard)
        line.escaped.connect(self.take_keyboard)

    def take_keyboard(self) -> None:
        if self.framing:
            assert self._scene_form
            self._scene_form.where.setFocus()
        else:
            self.setFocus()
        if not self.isActiveWindow() or QApplication.activeWindow() is not self.window():
            self.window().activateWindow()

    def ask(self, decision: Decision[Any]) -> None:
        self._asked = [skip_forced_questions(decision)]
        self.stop_framing()

    def frame_scene(self, again: bool = False) -> None:
        """With `again`, the form rewords the Scene under way."""
        if self._scene_form is None:
            from .scene_form import SceneForm

            self._scene_form = self._added(SceneForm(self.shell, self.stop_framing))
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
            self._asked.append(skip_forced_questions(option.then()))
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
            self.dice_just_in = self.pad.wanted is None
        else:
            self.refresh()

    def type_number(self) -> None:
        self.digits = ""
        self.setFocus()
        self.refresh()

    def name_opposition(self, text: str) -> None:
        if self.wizard and self.wizard.opposition and self.write(self.wizard.opposition(text, None)):
            self._suggest(text)

    def refresh(self) -> None:
        campaign, game = self.shell.campaign, self.shell.game
        wizard, board = game.wizard(campaign), game.board(campaign)
        self.wizard = wizard
        self.pad.follow(wizard.dice if wizard and not self._asked else None)
        if self._scene_form and (wizard or not campaign.playing):
            self._scene_form.hide()
        decision = self._asked[-1] if self._asked else wizard.decision if wizard else None
        if self._asked:
            self.dice_just_in = False
            prompt = wizard_prompts.for_decision(self, self._asked[-1])
            back = wizard_prompts.choice("Back", "Backspace", self._unask, also="Esc")
            prompt = prompt._replace(buttons=[back, *prompt.buttons])
        elif wizard and board:
            prompt = wizard_prompts.for_wizard(self, wizard, board)
        else:
            prompt = idle_prompts.in_play(self) if campaign.playing else idle_prompts.between_sessions(self)
        self._show_top(wizard, decision, board)
        if wizard and board:
            roll = self.pad.roll
            self.conflict.board.show_hands(
                board.hands, Cursor(roll.roller, self.pad.by_hits, self.pad.die) if roll else None
            )
        if self.prompt.line.hasFocus() and not prompt.field:
            self.setFocus()
        self.prompt.show_prompt(self._with_help(prompt, decision))
        self.stepper.show_corner(self.prompt.prompt.corner)
        self.setAccessibleDescription(f"{prompt.question} {prompt.why}")
        self.decision = decision
        self.shell.decision_changed.emit()

    def write_field(self) -> None:
        self.prompt.line.setFocus()
        self.prompt.line.end(False)
        if self.wizard and self.wizard.opposition and not self._asked:
            self._suggest(self.prompt.line.text())

    def _suggest(self, text: str) -> None:
        if self._picker is None:
            from ..shell.opposition_picker import OppositionPicker

            self._picker = OppositionPicker(self.prompt.line, self._oppose)
            for covering in (self.shell.hiding_changed, self.shell.paused_changed):
                covering.connect(self._picker.dismiss)
        self._picker.suggest(text, () if self.shell.hiding else self.shell.opposition())

    def _oppose(self, opposition: Opposition) -> None:
        if self.wizard and self.wizard.opposition:
            self.play(self.wizard.opposition(opposition.name, opposition.dice))

    def _write_stakes(self, text: str) -> None:
        if self.wizard:
            self.write(self.wizard.stakes.write(text))

    def _pick_die(self, roller: str, die: int) -> None:
        """Once the roll has been read, this returns to it first."""
        if self.wizard and self.wizard.to_dice and not self._asked:
            self.play(self.wizard.to_dice)
        self.use_pad(partial(self.pad.choose, roller, die if die >= 0 else None))

    def _show_question(self) -> None:
        """With very large text the stage scrolls, and the question matters most."""
        if not self.framing:
            self.area.verticalScrollBar().setValue(self._foot.y())

    def _unask(self) -> None:
        self._asked.pop()
        self.setFocus()
        self.refresh()

    def _follow(self, update: Update) -> None:
        self.just_closed = self.just_closed or update.closed_session
        if update.old.game != update.new.game or update.old.playing != update.new.playing:
            self.dice_just_in = False
            if not (update.typing and update.source is self):
                self._asked, self.digits = [], None
        elif update.typing:
            return
        self.refresh()

    @property
    def framing(self) -> bool:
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
        elif not self.framing:
            top = self.scene
            self.scene.show_campaign(campaign)
        if self._top and self._top is not top:
            if (focused := QApplication.focusWidget()) and self._top.isAncestorOf(focused):
                self.setFocus()
            self._top.hide()
        self._top = top
        if top:
            top.show()
        self.stepper.setVisible(wizard is not None)
        self._foot.setVisible(not self.framing)

    def _with_help(self, prompt: Prompt, decision: Decision[Any] | None) -> Prompt:
        helper = self.shell.help
        if not (decision and helper and helper.covers(decision.topic)):
            return prompt
        stuck = wizard_prompts.choice("Stuck", "?", partial(helper.show_help, decision.topic))
        if self.wizard:
            return prompt._replace(corner=[stuck, *prompt.corner])
        return prompt._replace(buttons=[*prompt.buttons, stuck])
