"""Turns the rules' decisions, and the dice pad, into prompts with keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from ...rules import words
from ...rules.guide_moves import likely_stakes
from ...rules.moves import Decision, Move, Option
from ...views.pieces import Board, Wizard
from ..widgets.buttons import ButtonSpec
from ..widgets.flow import Choice
from .prompt_view import Field, Prompt

if TYPE_CHECKING:
    from .stage import Stage

_NUMBERS_AT_FIRST = 12


def choice(label: str, key: str, run: Callable[[], object], effect: str = "", also: str = "") -> Choice:
    return Choice(
        ButtonSpec(label, key, effect, preselected=key == "Enter"), run, tuple(filter(None, (key, also)))
    )


def for_option(stage: "Stage", option: Option[Any]) -> Choice:
    campaign, game = stage.shell.campaign, stage.shell.game
    face = ButtonSpec(
        option.label,
        "Enter" if option.preselected else option.key,
        option.effect,
        game.mark(campaign, option.pool) if option.pool else None,
        game.badge(campaign, option.who) if option.who else None,
        option.preselected,
        option.warning,
    )
    return Choice(face, partial(stage.take, option), (face.key, option.key))


def for_decision(stage: "Stage", decision: Decision[Any]) -> Prompt:
    extras = [for_option(stage, option) for option in decision.extras]
    prose = decision.prose
    field = Field(prose.label, prose.text, lambda text: stage.write(prose.write(text))) if prose else None
    prompt = Prompt(decision.question, decision.why, buttons=extras, field=field)
    options = decision.options
    if not options or not all(option.label.isdecimal() for option in options):
        return prompt._replace(cards=[for_option(stage, option) for option in options])
    if len(options) <= _NUMBERS_AT_FIRST or stage.digits is not None:
        why = decision.why if stage.digits is None else f"Type two digits: {stage.digits}…"
        return prompt._replace(why=why, numerals=[for_option(stage, option) for option in options])
    few = (one for one in options if int(one.label) <= _NUMBERS_AT_FIRST or one.preselected)
    more = Choice(ButtonSpec("+", effect="10 or more."), stage.type_number, ("+", "="))
    why = f"{decision.why} For 10 or more, press + first."
    return prompt._replace(why=why, numerals=[*(for_option(stage, option) for option in few), more])


def for_wizard(stage: "Stage", wizard: Wizard, board: Board) -> Prompt:
    prompt, pad = for_decision(stage, wizard.decision), stage.pad
    back = choice("Back", "Backspace", partial(stage.play, wizard.back), also="Esc")
    if pad.wanted:
        prompt = _for_dice(stage, prompt, board)
        back = choice("Back", "Esc", back.run, also="" if pad.can_erase else "Backspace")
    if wizard.opposition:
        label = stage.shell.campaign.game.terms.opposition
        field = Field(label, wizard.opposition_name, stage.name_opposition, label[0])
        prompt = prompt._replace(field=field)
    offers = [for_option(stage, offer) for offer in wizard.offers]
    starting = wizard.step < 2 and not wizard.stakes.text and not stage.shell.hiding
    if starting and (likely := likely_stakes(stage.shell.campaign)):
        take = partial(stage.play, wizard.stakes.write(likely))
        offers.append(choice(f"Likely stakes: {words.shortened(likely, 60)}", "G", take))
    if pad.half_typed:
        offers = [offer._replace(keys=()) for offer in offers]
    abandon = choice("Abandon", "Q", partial(stage.play, wizard.abandon))
    abandon = abandon._replace(keys=()) if pad.half_typed else abandon
    return prompt._replace(buttons=[back, *prompt.buttons, *offers], corner=[abandon])


def _for_dice(stage: "Stage", prompt: Prompt, board: Board) -> Prompt:
    pad = stage.pad

    def padded(action: Callable[[], Move[Any] | None]) -> Callable[[], object]:
        return partial(stage.use_pad, action)

    erase = [choice("Erase", "Backspace", padded(pad.erase))] if pad.can_erase else []
    if pad.roll is None:
        return prompt._replace(
            why="To change a die, click it or press Left. Up and Down choose a whole roll.",
            buttons=[*erase, *prompt.buttons],
        )
    hand = next(hand for hand in board.hands if hand.roll and hand.roll.roller == pad.roll.roller)
    question, why, numbers = pad.prompt(hand.called or hand.name)
    numerals = [Choice(ButtonSpec(str(number)), padded(partial(pad.number, number))) for number in numbers]
    other_way = ("Every face", "F") if pad.by_hits else ("Hits and highest", "H")
    ways = [
        choice("App rolls", "A", padded(pad.app_rolls)),
        choice("App rolls the rest", "E", padded(pad.app_rolls_rest)),
    ]
    if not (pad.wanted and pad.wanted.faces_only):
        ways.insert(0, choice(*other_way, padded(partial(pad.switch, not pad.by_hits))))
    return Prompt(question, why, numerals=numerals, ways=[*ways, *erase], buttons=prompt.buttons)
