"""Turns the rules' decisions into prompts, and remembers what each choice and field does."""

from collections.abc import Callable
from functools import partial

from ...campaign.model.campaign import Campaign
from ...rules import words
from ...rules.mentions import plain
from ...rules.moves import Decision, Move, Option
from ..games import views_for
from .prompt import CONFLICT_SCOPE, ButtonSpec, Choice, Prompt, RunCommand, TextField, WindowRequest
from .state import StageState

Action = Callable[[], WindowRequest | None]
_NUMBERS_AT_FIRST = 12


class PromptBuilder:
    def __init__(self, state: StageState) -> None:
        self.state = state
        self.campaign = state.table.campaign
        self.views = views_for(self.campaign)
        self.actions: dict[str, Action] = {}
        self.writers: dict[str, Callable[[str], Move[Campaign]]] = {}

    def add(self, choice: Choice, action: Action) -> Choice:
        self.actions[choice.id] = action
        label, effect = map(words.isolated_runs, (choice.spec.label, choice.spec.effect))
        return choice._replace(spec=choice.spec._replace(label=label, effect=effect))

    def choice(self, choice_id: str, label: str, keys: str, action: Action, effect: str = "") -> Choice:
        """Offer one of the stage's own choices. `keys` has spaces between, and the button shows the first."""
        taken = tuple(keys.split())
        spec = ButtonSpec(label, taken[0], effect, preselected=taken[0] == "Enter")
        return self.add(Choice(choice_id, spec, taken), action)

    def command(self, command_id: str, label: str, effect: str = "", action: Action | None = None) -> Choice:
        """Offer one of the window's commands. With no `action`, only the window can carry it out."""
        choice = Choice(command_id, ButtonSpec(label, effect=effect), command=command_id)
        return self.add(choice, action or partial(RunCommand, command_id))

    def field(self, field: TextField, write: Callable[[str], Move[Campaign]]) -> TextField:
        self.writers[field.id] = write
        return field

    def option(self, option: Option[Campaign]) -> Choice:
        spec = ButtonSpec(
            plain(option.label),
            option.key or "Enter" * option.preselected,
            plain(option.effect),
            self.views.mark(self.campaign, option.pool) if option.pool else None,
            self.views.badge(self.campaign, option.who) if option.who else None,
            option.preselected,
            option.warning,
        )
        choice = Choice(
            f"option/{option.id}", spec, (option.key, "Enter") if option.preselected else (option.key,)
        )
        return self.add(choice, partial(self.state.take, option))

    def decision(self, decision: Decision[Campaign]) -> Prompt:
        prose, digits = decision.prose, self.state.digits
        prompt = Prompt(
            decision.question,
            decision.why,
            buttons=tuple(self.option(extra) for extra in decision.extras),
            field=prose
            and self.field(
                TextField("words", prose.label, prose.text, "T", CONFLICT_SCOPE + decision.id),
                prose.write,
            ),
            own_words="words" if prose else "",
            id=decision.id,
        )
        choices = tuple(self.option(option) for option in decision.options)
        if len(choices) == 1 and decision.options[0].then:
            # It is still asked, or a key pressed from habit would answer the next question.
            choices = (self.option(decision.options[0]._replace(preselected=True)),)
        if any(option.number is None for option in decision.options):
            return prompt._replace(cards=choices)
        if digits is not None:
            return prompt._replace(why=f"Type two digits: {digits}…", numerals=choices)
        if len(choices) <= _NUMBERS_AT_FIRST:
            return prompt._replace(numerals=choices)
        few = (
            choice
            for choice, option in zip(choices, decision.options, strict=True)
            if option.preselected or (option.number or 0) <= _NUMBERS_AT_FIRST
        )
        more = Choice("more", ButtonSpec("+", effect="10 or more."), ("+", "="))
        why = f"{decision.why} For 10 or more, press + first."
        return prompt._replace(why=why, numerals=(*few, self.add(more, self.state.expect_digits)))

    def follow_up(self, decision: Decision[Campaign]) -> Prompt:
        """Build a question that was reached from another, with the way back."""
        prompt = self.decision(decision)
        if decision.remark:
            remark = TextField("words", decision.remark, self.state.remark, "T", decision.id)
            prompt = prompt._replace(field=self.field(remark, self.state.keep_remark), own_words=remark.id)
        back = self.choice("back", "Back", "Backspace Esc", self.state.go_back)
        return prompt._replace(buttons=(back, *prompt.buttons))
