"""Runs the stage for any screen: it offers one prompt at a time, and takes answers as plain data."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, NoReturn

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.dice import Roll
from ...rules.mentions import plain
from ...rules.model import Refused, require
from ...rules.moves import Decision, Move
from ...storage.preferences import Preferences
from ...table import Table, Update
from ..game import GameAction
from ..pieces import Board, Cursor
from ..wizard import Wizard
from . import idle_prompts, wizard_prompts
from .builder import Action, PromptBuilder
from .idle_prompts import between_sessions
from .prompt import Answer, Choice, Prompt, RunCommand, TextField
from .state import StageState

_FACES = tuple("123456")
PRIVATE_NOTE = object()
"""The source of a note from the writing line, which changes nothing on the stage."""


def action_for(
    key: str, build: PromptBuilder, prompt: Prompt, decision: Decision[Campaign] | None
) -> Action | None:
    state, pad = build.state, build.state.pad
    spare_face = state.dice_just_in and key in _FACES
    if state.digits is not None and (key.isdigit() or (key == "Enter" and state.digits)):
        return partial(_type_digit, state, decision, key)
    if pad.roll and key.isdigit():
        return partial(state.use_pad, partial(pad.digit, int(key)))
    if choice := next((choice for choice in prompt.choices if key in choice.keys), None):
        if spare_face and choice.spec.preselected:
            return partial(_refuse, "That one is already marked. Press Enter to accept it.")
        return build.actions[choice.id]
    if pad.wanted and (action := _pad_action(state, key)):
        return action
    if key.isdigit():
        return _wrong_number(prompt, key, spare_face)
    if key == "Enter" and decision:
        return partial(_refuse, "No answer is marked here: choose by its number, or click.")
    # An action that is not on offer says why. A stray space must not, as it may stand between two faces.
    started = (action for action in build.views.ACTIONS if action.key == key != "Space")
    return next((partial(state.start, action) for action in started), None)


def _pad_action(state: StageState, key: str) -> Action | None:
    pad = state.pad
    actions: dict[str, Callable[[], Move[Campaign] | None]] = {
        "Up": partial(pad.step, -1),
        "Down": partial(pad.step, 1),
        "Left": partial(pad.step_die, -1),
        "Right": partial(pad.step_die, 1),
        "Enter": pad.enter,
        "=": partial(pad.switch, True),
        ",": lambda: None,
    }
    return partial(state.use_pad, actions[key]) if key in actions else None


def _type_digit(state: StageState, decision: Decision[Campaign] | None, key: str) -> None:
    typed = f"{state.digits}{key if key.isdigit() else ''}"
    state.digits = typed if key.isdigit() and len(typed) < 2 else None
    if state.digits is None and decision:
        option = next((option for option in decision.options if option.number == int(typed)), None)
        state.take(option or _refuse(f"{int(typed)} is not one of the numbers allowed here."))


def _wrong_number(prompt: Prompt, key: str, spare_face: bool) -> Action | None:
    """Refuse a number if the question wants another. Where none is wanted, it starts a note."""
    if not any(taken.isdigit() for choice in prompt.choices for taken in choice.keys):
        return None
    if spare_face:
        return partial(_refuse, "That is one face too many: all the dice are in. Click a die to change it.")
    return partial(_refuse, f"{key} is not one of the answers here.")


def _refuse(reason: str) -> NoReturn:
    raise Refused(reason)


class StageView(NamedTuple):
    prompt: Prompt
    decision: Decision[Campaign] | None
    """The rules' question behind the prompt, if there is one."""
    wizard: Wizard | None
    board: Board | None
    cursor: Cursor | None


class StageController:
    """Each method raises `Refused` if it cannot do what is asked, with a reason fit to show."""

    def __init__(
        self,
        table: Table,
        preferences: Preferences,
        adapt: Callable[[Prompt, Decision[Campaign] | None], Prompt] = lambda prompt, _: prompt,
    ) -> None:
        """`adapt` has the last word on each prompt."""
        self._adapt = adapt
        self.listeners: list[Callable[[], None]] = []
        self._state = StageState(table, preferences)
        self._serial = 0
        self._refresh()
        # Ahead of the screens, which read `view` as they redraw.
        table.listeners.insert(0, self._follow)

    def answer(self, answer: Answer) -> RunCommand | None:
        """Take the facilitator's answer to the present prompt. They may answer for anybody."""
        prompt = self.view.prompt
        require(answer.prompt_id == prompt.id, "That question has already been answered.")
        offered: tuple[Choice | TextField, ...] = prompt.choices if answer.text is None else prompt.fields
        require(any(item.id == answer.option for item in offered), "That is not one of the answers here.")
        if answer.text is None:
            return self._run(self._build.actions[answer.option])
        move = self._build.writers[answer.option](answer.text.strip())
        # A field is stored whole, so each time is a step of undo by itself.
        self._state.write(lambda campaign: move(campaign)._replace(merge=""))
        if self.view.prompt is prompt:
            self._refresh()
        return None

    def coach(
        self,
        adapt: Callable[[Prompt, Decision[Campaign] | None], Prompt],
        throw: Callable[[Roll], Sequence[int]],
    ) -> None:
        """From now on, give `adapt` the last word on each prompt, and take the app's dice from `throw`."""
        self._adapt, self._state.pad.throw = adapt, throw
        self._refresh()

    def takes(self, key: str) -> bool:
        return self._action_for(key) is not None

    def press(self, key: str) -> RunCommand | None:
        """Do what one of the laptop's keys means at this moment."""
        action = self._action_for(key)
        return self._run(action) if action else None

    def start(self, action: GameAction) -> None:
        self._run(partial(self._state.start, action))

    def ask(self, decision: Decision[Campaign]) -> None:
        """Put a question on the stage, until it is answered or dropped."""
        self._run(partial(self._state.ask, decision))

    def drop_questions(self) -> None:
        self._run(self._state.asked.clear)

    def play(self, move: Move[Campaign]) -> None:
        """Make a move that the page offers beside the prompt."""
        self._run(partial(self._state.play, move))

    @property
    def campaign(self) -> Campaign:
        return self._state.campaign

    @property
    def dice_just_in(self) -> bool:
        return self._state.dice_just_in

    def pick_die(self, roller: str, die: int | None) -> None:
        """Choose a roll, or one die of it, to enter again. Once the dice are read, this returns to them."""
        state, wizard = self._state, self.view.wizard
        if wizard and wizard.to_dice and not state.asked:
            state.play(wizard.to_dice)
        self._run(partial(state.pad.choose, roller, die))

    def set_hiding(self, hiding: bool) -> None:
        if hiding and not self._state.hiding:
            # They were worded from the whole campaign.
            self._state.asked.clear()
        self._state.hiding = hiding
        self._refresh()

    def made(self, update: Update) -> bool:
        """Say whether a change came from this stage."""
        return update.source is self._state

    def _action_for(self, key: str) -> Action | None:
        return action_for(key, self._build, self.view.prompt, self.view.decision)

    def _run(self, action: Action) -> RunCommand | None:
        view = self.view
        self._serial += 1
        try:
            return action()
        except Refused:
            self._serial -= 1
            raise
        finally:
            # A move has already refreshed the view.
            if self.view is view:
                self._refresh()

    def _follow(self, update: Update) -> None:
        if update.source is PRIVATE_NOTE:
            return
        self._serial += self._state.follow(update)
        if (
            not update.typing
            or update.old.game is not update.new.game
            or update.old.session is not update.new.session
            or (update.new.playing and update.old.guides != update.new.guides)
            or (not update.new.playing and update.old.past[-1:] != update.new.past[-1:])
        ):
            self._refresh()

    def _refresh(self) -> None:
        state = self._state
        self._build = build = PromptBuilder(state)
        campaign = build.campaign
        wizard, board = build.views.wizard(campaign), build.views.board(campaign)
        state.pad.follow(wizard.dice if wizard and not state.asked else None)
        decision = state.asked[-1] if state.asked else wizard.decision if wizard else None
        if state.asked:
            prompt = build.follow_up(state.asked[-1])
        elif wizard and board:
            prompt = wizard_prompts.for_wizard(build, wizard, board)
        else:
            prompt = idle_prompts.in_play(build) if campaign.playing else between_sessions(build)
        if wizard:
            prompt = wizard_prompts.with_stakes(build, prompt, wizard)
        question, why = (words.isolated_runs(plain(text)) for text in (prompt.question, prompt.why))
        prompt = prompt._replace(question=question, why=why, id=f"{self._serial}/{prompt.id}")
        prompt = self._adapt(prompt, decision)
        self.view = StageView(prompt, decision, wizard, board, state.pad.cursor)
        for listener in self.listeners:
            listener()
