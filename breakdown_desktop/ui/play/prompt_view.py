"""The foot of the stage: one question, why it is asked, and every answer with its key."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ...rules import words
from ...views.stage.prompt import ButtonSpec, Choice, Prompt
from ..shell.commands import Commands
from ..widgets import paint
from ..widgets.announcing import announce
from ..widgets.basics import ElidedLabel, column, label, row, set_role
from ..widgets.buttons import KeyButton, Numeral
from ..widgets.flow import ButtonFlow, CardGrid, Offer
from ..widgets.keys import native_keys, shown_key
from ..widgets.stepper import Stepper
from ..widgets.theme import LARGE, px
from .words_line import WordsLine


class PromptView(QWidget):
    def __init__(
        self,
        stepper: Stepper,
        commands: Commands,
        choose: Callable[[Choice], None],
        write: Callable[[str, str], bool],
    ) -> None:
        super().__init__()
        self._stepper, self._commands, self._choose = stepper, commands, choose
        self.prompt = Prompt("")
        self.question = ElidedLabel(role="heading")
        self.why = label(role="muted", wrap=True)
        self.why.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.words = WordsLine("Words", commands, write)
        self.line = self.words.line
        self.cards, self.numerals, self.buttons = CardGrid(), ButtonFlow(Numeral), ButtonFlow(KeyButton)
        self.ways, self.presets = ButtonFlow(KeyButton), ButtonFlow(KeyButton)
        self.presets.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.line.draft.changed.connect(self._show_presets)
        self._numbers = row(self.numerals, self.ways, gap=14)
        self._numbers.setAlignment(self.ways, Qt.AlignmentFlag.AlignVCenter)
        self._numbers.setStretch(1, 4)
        self._heading = heading = row(self.question, self.why, gap=12)
        heading.setAlignment(self.question, Qt.AlignmentFlag.AlignVCenter)
        # Or else the presets, as chosen for a wider stage, would keep it from narrowing.
        self.setMinimumWidth(240)
        self.setLayout(
            column(heading, row(self.words, self.presets), self._numbers, self.cards, self.buttons, gap=7)
        )

    def show_prompt(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.question.show_text(prompt.question)
        self.why.setText(native_keys(prompt.why))
        set_role(self.why, "muted")
        self._place_why()
        self.words.setVisible(prompt.field is not None)
        self.words.show_field(prompt.field)
        if field := prompt.field:
            self.line.setAccessibleName(field.label)
            self.line.setPlaceholderText(f"{field.label} (optional; press {shown_key(field.key)} to write)")
        self.cards.show_choices(self._offers(prompt.cards))
        self.numerals.show_choices(self._offers(prompt.numerals))
        self.ways.show_choices(self._offers(prompt.ways))
        self._show_presets()
        few = len(prompt.numerals) <= 7
        # A die's six faces stay on one line.
        self.numerals.setMinimumWidth(self.numerals.natural_width if few else 0)
        self._numbers.setStretch(0, 2 if few else 4)
        self.buttons.show_choices(self._offers(prompt.buttons))
        self._stepper.show_corner(self._offers(prompt.corner))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._show_presets()
            self._place_why()

    def explain(self, problem: str) -> None:
        """Say in place why an answer will not do, until the next one."""
        self.why.setText(words.isolated_runs(native_keys(problem)))
        set_role(self.why, "error")
        self._place_why()
        announce(self, self.why.text(), urgent=True)

    @property
    def answers(self) -> list[KeyButton]:
        return [
            *self.numerals.buttons,
            *self.ways.buttons,
            *self.presets.buttons,
            *self.cards.buttons,
            *self.buttons.buttons,
        ]

    def _place_why(self) -> None:
        """Put the explanation under a question that would leave it only a narrow column."""
        room = self.width() - paint.text_width(self.question.text(), LARGE, True) - 12
        under = room < min(px(260), paint.text_width(self.why.text()) / 2)
        way = QBoxLayout.Direction.TopToBottom if under else QBoxLayout.Direction.LeftToRight
        if way != self._heading.direction():
            self._heading.setDirection(way)
            self._heading.setSpacing(2 if under else 12)

    def _show_presets(self) -> None:
        """Show as many as leave the field a third of its line, and none while something is being typed."""
        choices = list(() if self.line.draft.pending else self.prompt.presets)
        self.presets.show_choices(self._offers(choices))
        while choices and self.presets.natural_width > self.width() * 0.7:
            choices.pop()
            self.presets.show_choices(self._offers(choices))
        self.presets.setFixedWidth(self.presets.natural_width)

    def _offers(self, choices: Sequence[Choice]) -> list[Offer]:
        return [(self._spec(choice), partial(self._choose, choice)) for choice in choices]

    def _spec(self, choice: Choice) -> ButtonSpec:
        return (
            choice.spec._replace(key=self._commands[choice.command].keys) if choice.command else choice.spec
        )
