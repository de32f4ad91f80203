"""What each key means on the stage at this moment."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from ...rules.moves import Move
from ..widgets.buttons import KeyButton
from ..widgets.keys import key_name, typing_text

if TYPE_CHECKING:
    from .stage import Stage

_ARROWS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
_Action = Callable[[], object]


def offer_key(stage: "Stage", event: QKeyEvent) -> bool:
    """Takes a key that is the stage's, and claims it ahead of the window's single-key shortcuts."""
    if typing_text() or stage.framing:
        return False
    key = key_name(event)
    action = _start_of_sentence(stage, event) or (_action_for(stage, key) if key else None)
    if action is None:
        return False
    event.accept()
    # A key held down a moment too long must not answer the next question as well.
    if event.type() == QEvent.Type.KeyPress and (not event.isAutoRepeat() or key in _ARROWS):
        action()
    return True


def _start_of_sentence(stage: "Stage", event: QKeyEvent) -> _Action | None:
    """A capital letter begins the words, so that a sentence typed too soon is not taken for answers."""
    capital = event.modifiers() == Qt.KeyboardModifier.ShiftModifier and event.text().isalpha()
    if not capital or not stage.wizard or stage.pad.wanted:
        return None
    line = stage.prompt.line if stage.prompt.prompt.field else stage.conflict.stakes
    return partial(_write, line, event.text().upper())


def _write(line: QLineEdit, letter: str) -> None:
    line.setFocus()
    line.end(False)
    line.insert(f" {letter}" if line.text() else letter)


def _action_for(stage: "Stage", key: str) -> _Action | None:
    prompt, pad = stage.prompt.prompt, stage.pad
    if stage.digits is not None:
        return partial(_type_digit, stage, key)
    if pad.wanted and key.isdigit():
        return partial(stage.use_pad, partial(pad.digit, int(key)))
    if found := prompt.choice_for(key):
        return found.run
    if prompt.field and key == prompt.field.key:
        return stage.write_field
    if key == "T" and stage.wizard and not pad.half_typed:
        return stage.conflict.stakes.setFocus
    if pad.wanted and (action := _pad_action(stage, key)):
        return action
    focused = QApplication.focusWidget()
    if key in _ARROWS and focused and (focused is stage or stage.isAncestorOf(focused)):
        return partial(_step_focus, stage, _ARROWS[key])
    if key.isdigit():
        return partial(_stray_digit, stage, key)
    if key == "Enter" and stage.hasFocus() and stage.decision:
        return partial(stage.prompt.explain, "Nothing is preselected here: choose by its key, or click.")
    return stage.take_keyboard if key == "Esc" else None


def _pad_action(stage: "Stage", key: str) -> _Action | None:
    pad = stage.pad
    actions: dict[str, Callable[[], Move[Any] | None]] = {
        "Up": partial(pad.step, -1),
        "Down": partial(pad.step, 1),
        "Left": partial(pad.step_die, -1),
        "Right": partial(pad.step_die, 1),
        "Enter": pad.enter,
        "H": partial(pad.switch, True),
        "F": partial(pad.switch, False),
    }
    if key in actions:
        return partial(stage.use_pad, actions[key])
    if len(key) == 1 and key != "," and pad.half_typed:
        return partial(stage.prompt.explain, "Dice are being typed: finish this roll, or erase it.")
    return None


def _type_digit(stage: "Stage", key: str) -> None:
    typed = f"{stage.digits}{key}" if key.isdigit() else stage.digits if key == "Enter" else ""
    numerals = stage.prompt.prompt.numerals
    stage.digits = typed if key.isdigit() and typed and len(typed) < 2 else None
    stage.refresh()
    if typed and stage.digits is None:
        if found := next((one for one in numerals if one.spec.label == str(int(typed))), None):
            found.run()
        else:
            stage.prompt.explain(f"{int(typed)} is not one of the numbers allowed here.")


def _stray_digit(stage: "Stage", key: str) -> None:
    shell = stage.shell
    if stage.dice_just_in:
        stage.prompt.explain("That is one face too many: all the dice are in. Click a die to change it.")
    elif stage.decision:
        stage.prompt.explain(f"{key} is not one of the answers here.")
    elif not shell.campaign.playing and shell.game.between(shell.campaign):
        # Here the same three keys would otherwise make a change one moment and a correction the next.
        stage.prompt.explain(f"Nobody with that number has a change left. Ctrl+{key} corrects a sheet.")
    else:
        shell.table_view.correct(key)


def _step_focus(stage: "Stage", by: int) -> None:
    answers, focused = stage.prompt.answers, QApplication.focusWidget()
    if answers:
        place = answers.index(focused) + by if isinstance(focused, KeyButton) and focused in answers else 0
        answers[place % len(answers)].setFocus()
