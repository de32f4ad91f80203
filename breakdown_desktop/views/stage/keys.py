"""What each key means while the writing line is empty. Keys are named as "3", "+", "Enter" or "Ctrl+Up".

A key that has no action here is text, or else the window's.
"""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from ...campaign.model.campaign import Campaign
from ...rules.model import Refused
from ...rules.moves import Decision, Move
from .builder import Action, PromptBuilder
from .prompt import Prompt
from .state import StageState

_FACES = tuple("123456")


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
