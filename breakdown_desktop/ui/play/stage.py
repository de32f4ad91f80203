"""The middle of the table. It draws the stage controller's view, and sends it answers."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGroupBox, QWidget

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import Opposition
from ...reference.help import help_for
from ...rules.model import Refused
from ...rules.moves import Decision
from ...views.stage.controller import StageController, StageView
from ...views.stage.prompt import (
    Answer,
    ButtonSpec,
    Choice,
    FocusField,
    Prompt,
    RunCommand,
    WindowRequest,
)
from ...views.turning_point import turning_point
from ..shell.opposition_picker import OppositionPicker, prepared_opposition
from ..widgets.basics import LayoutBarrier, W, column, container, frame, scrolling, settle_layouts
from ..widgets.buttons import KeyButton
from ..widgets.key_events import take_key
from ..widgets.keys import key_name, typed_capital
from ..widgets.stepper import Stepper
from ..widgets.theme import look
from .announcer import Announcer
from .host import PlayHost
from .prompt_view import PromptView
from .words_line import WordsLine

if TYPE_CHECKING:
    from .between_top import BetweenTop
    from .conflict_top import ConflictTop
    from .scene_form import SceneForm
    from .scene_top import SceneTop

T = TypeVar("T")
_ARROWS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
_HELP = Choice("help", ButtonSpec("Stuck", "?"), ("?",))


class Stage(QGroupBox):
    """It is a group box, so that a screen reader takes it for a group of controls."""

    _redrawn = Signal()
    _resized = Signal()

    def __init__(self, host: PlayHost) -> None:
        super().__init__()
        self._host = host
        self.controller = StageController(host.live.table, host.preferences)
        self._announcer = Announcer(self, host.live)
        self.setProperty("role", "panel")
        self.setAccessibleName("Stage")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.stepper = Stepper()
        self.prompt = PromptView(self.stepper, host.commands, self._choose, self._write)
        self.prompt.line.textEdited.connect(self._suggest)
        self.framing = False
        self._top: QWidget | None = None
        self._foot = container(column(frame("rule"), self.prompt, gap=7))
        self._foot.setContentsMargins(8, 0, 8, 0)
        self._body = column(self._foot, gap=3)
        self._body.setContentsMargins(8, 4, 8, 9)
        self.area = scrolling(container(self._body))
        inside = LayoutBarrier()
        inside.hold(column(self.stepper, self.area, gap=0))
        self.setLayout(column(inside))
        self.setMinimumSize(240, 120)
        self.prompt.words.done.connect(self.take_keyboard)
        for changed in (self.area.verticalScrollBar().rangeChanged, self._redrawn, self._resized):
            changed.connect(self._fit, Qt.ConnectionType.QueuedConnection)
        self.controller.listeners.append(self.redraw)
        host.modes.hiding_changed.connect(self._follow_hiding)
        look.changed.connect(self.redraw)

    # Each head of the stage is built when it is first wanted, as a launch shows only one.
    @cached_property
    def conflict(self) -> "ConflictTop":
        from .conflict_top import ConflictTop

        top = ConflictTop(self._host.asides(), WordsLine("Stakes", self._host.commands, self._write))
        top.board.picked.connect(self._pick_die)
        top.words.done.connect(self.take_keyboard)
        return self._added(top)

    @cached_property
    def scene(self) -> "SceneTop":
        from .scene_top import SceneTop

        return self._added(SceneTop(self._host))

    @cached_property
    def between(self) -> "BetweenTop":
        from .between_top import BetweenTop

        top = BetweenTop(self._host.live)
        top.topic.returnPressed.connect(self.take_keyboard)
        top.topic.escaped.connect(self.take_keyboard)
        return self._added(top)

    @cached_property
    def scene_form(self) -> "SceneForm":
        from .scene_form import SceneForm

        return self._added(SceneForm(self._host.live, self._stop_framing))

    @cached_property
    def _picker(self) -> OppositionPicker:
        picker = OppositionPicker(self.prompt.line, self._oppose)
        for covering in (self._host.modes.hiding_changed, self._host.modes.paused_changed):
            covering.connect(picker.dismiss)
        return picker

    def take_keyboard(self) -> None:
        (self.scene_form.where if self.framing else self).setFocus()
        if not self.isActiveWindow() or QApplication.activeWindow() is not self.window():
            self.window().activateWindow()

    def ask(self, decision: Decision[Campaign]) -> None:
        self.controller.ask(decision)
        self._stop_framing()

    def frame_scene(self, again: bool = False) -> None:
        """Open the Scene form. With `again`, it rewords the Scene under way."""
        self.framing = True
        self.scene_form.begin(again)
        self.controller.drop_questions()
        self.take_keyboard()

    def offer_key(self, event: QKeyEvent) -> bool:
        """Take a key that is the stage's, ahead of the window's single-key shortcuts."""
        return not self.framing and take_key(event, self._action_for(event), key_name(event) in _ARROWS)

    def redraw(self) -> None:
        view = self.controller.view
        self.framing = self.framing and self._host.campaign.in_free_play
        self._show_top(view)
        self._redrawn.emit()
        if self.prompt.line.hasFocus() and not view.prompt.field:
            self.setFocus()
        self.prompt.show_prompt(self._with_help(view))
        self.setAccessibleDescription(f"{view.prompt.question} {view.prompt.why}")
        self._announcer.tell_prompt(self.prompt.prompt)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.emit()

    def _action_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        key, view, focused = key_name(event), self.controller.view, QApplication.focusWidget()
        if letter := typed_capital(event):
            return (
                partial(self._begin_words, view.prompt.own_words, letter) if view.prompt.own_words else None
            )
        if key in _HELP.keys and _HELP in self.prompt.prompt.choices:
            return partial(self._choose, _HELP)
        if key and self.controller.takes(key):
            return partial(self._send, self.controller.press, key)
        if key in _ARROWS and focused and (focused is self or self.isAncestorOf(focused)):
            return partial(self._step_focus, _ARROWS[key])
        return self.take_keyboard if key == "Esc" else None

    def _choose(self, choice: Choice) -> None:
        view = self.controller.view
        if choice is _HELP and view.decision:
            self._host.show_help(view.decision.topic)
        # A click on an answer sends the words being typed for it too.
        elif (
            not (self.prompt.line.hasFocus() and choice in (*view.prompt.cards, *view.prompt.numerals))
            or self.prompt.words.confirm()
        ):
            self._send(self.controller.answer, Answer(self.controller.view.prompt.id, choice.id))

    def _send(self, method: Callable[[T], WindowRequest | None], argument: T) -> None:
        """Call the controller, and then do what it leaves to the window."""
        self.setFocus()
        try:
            request = method(argument)
        except Refused as refusal:
            self.prompt.explain(str(refusal))
            return
        match request:
            case RunCommand(command_id) if command_id in self._host.commands:
                self._host.commands.run(command_id)
            case FocusField(field_id):
                self._begin_words(field_id)
                self._suggest()

    def _write(self, field_id: str, text: str) -> bool:
        try:
            self.controller.answer(Answer(self.controller.view.prompt.id, field_id, text=text))
        except Refused as refusal:
            self.prompt.explain(str(refusal))
            return False
        return True

    def _begin_words(self, field_id: str, letter: str = "") -> None:
        line = self.prompt.line
        if field_id == "stakes":
            line = self.conflict.stakes
            self.conflict.show_stakes()
        elif field_id == "topic":
            line = self.between.topic
        line.end(False)
        line.begin(letter)

    def step_actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        prompt = self.prompt.prompt
        offered = (*prompt.cards, *prompt.ways, *prompt.buttons, *prompt.corner)
        return [(choice.spec.label, choice.spec.key, partial(self._choose, choice)) for choice in offered]

    def _oppose(self, opposition: Opposition) -> None:
        self.prompt.line.draft.discard()
        self._send(self.controller.oppose, opposition)

    def _suggest(self) -> None:
        field = self.controller.view.prompt.field
        if field and field.id == "opposition" and self.prompt.line.hasFocus():
            names = self._host.campaign.all_names()
            self._picker.suggest(self.prompt.line.text(), prepared_opposition(self._host), names)

    def _pick_die(self, roller: str, die: int) -> None:
        self._send(partial(self.controller.pick_die, roller), die if die >= 0 else None)

    def _step_focus(self, by: int) -> None:
        answers, focused = self.prompt.answers, QApplication.focusWidget()
        if answers:
            place = (
                answers.index(focused) + by if isinstance(focused, KeyButton) and focused in answers else 0
            )
            answers[place % len(answers)].setFocus()

    def _stop_framing(self) -> None:
        self.framing = False
        self.setFocus()
        self.redraw()

    def _follow_hiding(self, hiding: bool) -> None:
        self.controller.set_hiding(hiding)

    def _fit(self) -> None:
        """Give the cards what room is left. If the stage must scroll even so, keep the question in view."""
        settle_layouts()
        cards, width = self.prompt.cards, self.area.width()
        if cards.isVisible():
            cards.keep_within(self.area.height() - self._body.minimumHeightForWidth(width) + cards.height())
            settle_layouts()
        if not self.framing:
            self.area.verticalScrollBar().setValue(self._foot.y())

    def _show_top(self, view: StageView) -> None:
        campaign = self._host.campaign
        top: QWidget
        if view.wizard:
            top = self.conflict
            self.stepper.show_step(view.wizard.steps, view.wizard.step)
            self.conflict.show_view(view, turning_point(campaign, view.wizard.decision))
        elif not campaign.playing:
            top = self.between
        elif self.framing:
            top = self.scene_form
        else:
            top = self.scene
            self.scene.refresh()
        if self._top and self._top is not top:
            if (focused := QApplication.focusWidget()) and self._top.isAncestorOf(focused):
                self.setFocus()
            self._top.hide()
        self._top = top
        top.show()
        self.stepper.setVisible(view.wizard is not None)
        self._foot.setVisible(not self.framing)

    def _with_help(self, view: StageView) -> Prompt:
        prompt = view.prompt
        if not (view.decision and help_for(self._host.campaign.game.kind, view.decision.topic)):
            return prompt
        if view.wizard:
            return prompt._replace(corner=(_HELP, *prompt.corner))
        return prompt._replace(buttons=(*prompt.buttons, _HELP))

    def _added(self, top: W) -> W:
        top.hide()
        self._body.insertWidget(0, top, 1)
        return top
