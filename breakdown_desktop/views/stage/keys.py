"""What each key of the laptop means on the stage. Keys are named as "3", "Y" or "Enter"."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from ...campaign.model.campaign import Campaign
from ...rules.model import Refused
from ...rules.moves import Decision, Move
from .builder import Action, PromptBuilder
from .prompt import FocusField, Prompt, RunCommand
from .state import StageState

_WINDOW_KEYS = ("J", "I", "@", "X", "V", "?")
"""A note, a new person, the pause, hiding and help work at every moment, even in the middle of a number."""


def action_for(
    key: str, build: PromptBuilder, prompt: Prompt, decision: Decision[Campaign] | None
) -> Action | None:
    state, pad = build.state, build.state.pad
    if key in _WINDOW_KEYS:
        return None
    if state.digits is not None:
        return partial(_type_digit, state, decision, key)
    if pad.wanted and key.isdigit():
        return partial(state.use_pad, partial(pad.digit, int(key)))
    if choice := next((choice for choice in prompt.choices if key in choice.keys), None):
        if (
            state.dice_just_in
            and key.isdigit()
            and choice.spec.preselected
            and decision
            and decision.topic == "tone"
        ):
            return partial(_refuse, "That one is already outlined. Press Enter to accept it.")
        return build.actions[choice.id]
    if not pad.half_typed and (field := next((field for field in prompt.fields if key == field.key), None)):
        return partial(FocusField, field.id)
    if pad.wanted and (action := _pad_action(state, key)):
        return action
    if key.isdigit():
        return _stray_digit(build, decision, key)
    if key == "Enter" and decision:
        return partial(_refuse, "Nothing is preselected here: choose by its key, or click.")
    return None


def _pad_action(state: StageState, key: str) -> Action | None:
    pad = state.pad
    actions: dict[str, Callable[[], Move[Campaign] | None]] = {
        "Up": partial(pad.step, -1),
        "Down": partial(pad.step, 1),
        "Left": partial(pad.step_die, -1),
        "Right": partial(pad.step_die, 1),
        "Enter": pad.enter,
        "H": partial(pad.switch, True),
        "F": partial(pad.switch, False),
    }
    if key in actions:
        return partial(state.use_pad, actions[key])
    if len(key) == 1 and key != "," and pad.half_typed:
        return partial(_refuse, "Dice are being typed: finish this roll, or erase it.")
    return None


def _type_digit(state: StageState, decision: Decision[Campaign] | None, key: str) -> None:
    typed = f"{state.digits}{key}" if key.isdigit() else state.digits if key == "Enter" else ""
    state.digits = typed if key.isdigit() and typed and len(typed) < 2 else None
    if typed and state.digits is None and decision:
        option = next((option for option in decision.options if option.number == int(typed)), None)
        state.take(option or _refuse(f"{int(typed)} is not one of the numbers allowed here."))


def _stray_digit(build: PromptBuilder, decision: Decision[Campaign] | None, key: str) -> Action:
    if build.state.dice_just_in:
        return partial(_refuse, "That is one face too many: all the dice are in. Click a die to change it.")
    if decision:
        return partial(_refuse, f"{key} is not one of the answers here.")
    if not build.campaign.playing and build.views.between(build.campaign):
        # Here the same three keys would otherwise make a change one moment and a correction the next.
        return partial(_refuse, f"Nobody with that number has a change left. Ctrl+{key} corrects a sheet.")
    return partial(RunCommand, f"correct_{key}")


def _refuse(reason: str) -> NoReturn:
    raise Refused(reason)
