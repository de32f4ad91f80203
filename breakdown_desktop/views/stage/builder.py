"""Turns the rules' decisions into prompts, and remembers what each choice and field does."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from ...campaign.model.campaign import Campaign
from ...campaign.story import sessions, writing
from ...rules import words
from ...rules.journal import Entry, Scene
from ...rules.mentions import plain
from ...rules.model import require
from ...rules.moves import TABLE, Decision, Move, Option, bind
from ...table import new_id
from ..games import views_for
from ..scene import moment_being_played
from .prompt import CONFLICT_SCOPE, RESULT_SCOPE, ButtonSpec, Choice, Prompt, RunCommand, TextField
from .state import StageState

Action = Callable[[], RunCommand | None]
_ONE_DIGIT = 9


def spec_of(campaign: Campaign, option: Option[Campaign]) -> ButtonSpec:
    """Describe an option, without its keys."""
    views = views_for(campaign)
    return ButtonSpec(
        words.isolated_runs(option.label),
        effect=words.isolated_runs(option.effect),
        mark=views.mark(campaign, option.pool) if option.pool else None,
        token=views.badge(campaign, option.who) if option.who else None,
        warning=option.warning,
    )


class PromptBuilder:
    def __init__(self, state: StageState) -> None:
        self.state = state
        self.campaign = state.campaign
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
        spec = ButtonSpec(label, taken[0] if taken else "", effect, preselected="Enter" in taken)
        return self.add(Choice(choice_id, spec, taken), action)

    def command(self, command_id: str, label: str, effect: str = "", action: Action | None = None) -> Choice:
        """Offer one of the window's commands. With no `action`, only the window can carry it out."""
        choice = Choice(command_id, ButtonSpec(label, effect=effect), command=command_id)
        return self.add(choice, action or partial(RunCommand, command_id))

    def field(self, field: TextField, write: Callable[[str], Move[Campaign]]) -> TextField:
        self.writers[field.id] = write
        return field

    def option(self, option: Option[Campaign]) -> Choice:
        spec = spec_of(self.campaign, option)._replace(
            label=plain(option.label),
            effect=plain(option.effect),
            key=option.key or "Enter" * option.preselected,
            preselected=option.preselected,
        )
        choice = Choice(
            f"option/{option.id}", spec, (option.key, "Enter") if option.preselected else (option.key,)
        )
        return self.add(choice, partial(self.state.take, option))

    def decision(self, decision: Decision[Campaign]) -> Prompt:
        # An extra that has a number is one of the question's answers.
        numbered = [self.option(extra) for extra in decision.extras if extra.key.isdigit()]
        numbered += map(self._barred, decision.barred)
        extras = [extra for extra in decision.extras if not extra.key.isdigit()]
        prompt = Prompt(
            decision.question,
            decision.why,
            buttons=tuple(self.option(extra) for extra in extras if extra.whose != TABLE),
            offers=tuple(self.option(extra) for extra in extras if extra.whose == TABLE),
            id=decision.id,
        )
        if prose := decision.prose:
            field = TextField("words", prose.label, prose.text, CONFLICT_SCOPE + decision.id)
            prompt = prompt._replace(fields=(self.field(field, prose.write),))
        options = decision.options
        if all(option.who and option.key.isdigit() for option in options):
            # As the sheets are, where a newcomer takes a number that was left free.
            options = tuple(sorted(options, key=attrgetter("key")))
        if len(options) == 1 and options[0].then:
            # It is still asked, or a key pressed from habit would answer the next question.
            options = (options[0]._replace(preselected=True),)
        if any(option.number is None for option in options):
            return prompt._replace(
                cards=(*map(self.option, options), *sorted(numbered, key=attrgetter("keys")))
            )
        return self._with_numbers(prompt, options)

    def follow_up(self, decision: Decision[Campaign]) -> Prompt:
        """Build a question that was reached from another, with the way back."""
        prompt = self.decision(decision)
        if decision.remark:
            remark = TextField("words", decision.remark, self.state.remark, decision.id)
            prompt = prompt._replace(fields=(self.field(remark, self.state.keep_remark),))
        back = self.choice("back", "Back", "Esc Backspace", self.state.go_back)
        return prompt._replace(buttons=(*prompt.offers, *prompt.buttons, back), offers=())

    def _barred(self, option: Option[Campaign]) -> Choice:
        choice = self.option(option)
        dimmed = choice._replace(spec=choice.spec._replace(barred=True))
        return self.add(dimmed, partial(require, False, option.effect))

    def _with_numbers(self, prompt: Prompt, options: tuple[Option[Campaign], ...]) -> Prompt:
        """Offer the numbers of one digit, and the rest on request."""
        few = [option for option in options if option.preselected or (option.number or 0) <= _ONE_DIGIT]
        if (digits := self.state.digits) is not None:
            fewer = self.choice("fewer", "Fewer", "Esc Backspace", partial(self.state.expect_digits, False))
            numerals = (*map(self.option, options), fewer)
            return prompt._replace(why=f"Type two digits: {digits}…", numerals=numerals)
        more = self.choice("more", "More", "Ctrl+9", partial(self.state.expect_digits, True))
        return prompt._replace(numerals=(*map(self.option, few), *[more] * (len(few) < len(options))))


def narration(build: PromptBuilder, entry: Entry, label: str) -> TextField:
    field = TextField(
        "words", label, entry.text_of("narration"), RESULT_SCOPE + entry.id, private=entry.private
    )
    return build.field(field, lambda text: bind(writing.write, entry.id, "narration", text))


def turning_point_words(build: PromptBuilder) -> TextField | None:
    if not (moment := moment_being_played(build.campaign)):
        return None
    # It may be played within a Scene that is about something else.
    title = Scene(who=moment.who, occasion=moment.scene_occasion).title(build.campaign.entry_names())
    return narration(build, moment, f"What happens in {title}")


def shared_note(build: PromptBuilder) -> TextField:
    field = TextField("shared", "Shared note", "", "shared note")
    return build.field(field, lambda text: bind(sessions.add_note, text, False))


def someone_new(build: PromptBuilder) -> TextField:
    field = TextField("person", "Someone new", "", "someone new", "A name, a comma, and who they are")
    return build.field(field, lambda text: bind(sessions.introduce, text, new_id()))


def new_scene(build: PromptBuilder) -> TextField:
    field = TextField(
        "scene", f"New {build.campaign.game.terms.scene}", "", "new scene", "Where it takes place"
    )
    return build.field(field, lambda text: bind(sessions.frame_from_words, text))


def no_go_topic(build: PromptBuilder) -> TextField:
    field = TextField("topic", "No-go topic", "", "", "Add one. Nobody need say why")
    return build.field(field, lambda text: bind(sessions.add_no_go, plain(text)))
