"""What the stage offers during a conflict: the rules' decision, or the dice pad."""

from collections.abc import Callable
from functools import partial

from ...campaign.model.campaign import Campaign
from ...campaign.prep.guide_moves import likely_stakes
from ...reference.library import Library, suggestions
from ...rules import words
from ...rules.mentions import plain
from ...rules.moves import Move
from ..pieces import Board
from ..wizard import OppositionWanted, Wizard
from .builder import PromptBuilder
from .prompt import CONFLICT_SCOPE, ButtonSpec, Choice, Prompt, TextField
from .scene_words import scene_words

_MAX_PRESETS = 3


def for_wizard(build: PromptBuilder, wizard: Wizard, board: Board) -> Prompt:
    prompt, state, pad = build.decision(wizard.decision), build.state, build.state.pad
    keys = "Backspace Esc"
    if pad.wanted:
        prompt = _for_dice(build, prompt, board)
        keys = "Esc" if pad.can_erase else "Esc Backspace"
    back = build.choice("back", "Back", keys, partial(state.play, wizard.back))
    if wanted := wizard.opposition:
        field = TextField(
            "opposition",
            build.campaign.game.terms.opposition,
            wanted.name,
            wanted.key,
            CONFLICT_SCOPE + "opposition",
        )
        prompt = prompt._replace(
            field=build.field(field, lambda name: wanted.give(name, None)),
            own_words=field.id,
            presets=_rated(build, wanted),
        )
    elif wizard.decision.topic in ("narrate", "darkness_tone") and (relief := scene_words(build)):
        prompt = prompt._replace(question=f"{relief.label}?", why="", field=relief)
    elif wizard.opening:
        prompt = prompt._replace(own_words="stakes")
    offers = [build.option(offer) for offer in wizard.offers]
    wants_stakes = wizard.opening and not wizard.stakes.text and not state.hiding
    if wants_stakes and (likely := likely_stakes(build.campaign)):
        take = partial(state.play, wizard.stakes.write(likely))
        offers.append(
            build.choice(
                "likely",
                f"Share likely stakes: {words.shortened(plain(likely), 60)}",
                "G",
                take,
            )
        )
    offers.append(build.choice("abandon", "Abandon", "Q", partial(state.play, wizard.abandon)))
    offers[:0] = prompt.buttons
    if pad.half_typed:
        # A letter now is more likely a slip than a decision.
        offers = [offer._replace(keys=()) for offer in offers]
    return prompt._replace(buttons=(back, *offers[:-1]), corner=(offers[-1],))


def _rated(build: PromptBuilder, wanted: OppositionWanted) -> tuple[Choice, ...]:
    """Offer the first few of the opposition that has a rating. It is private until it is chosen."""
    campaign, state = build.campaign, build.state
    known = (
        ()
        if state.hiding or wanted.name
        else suggestions(campaign, Library(state.preferences, campaign.game.kind))
    )
    rated = [opposition for opposition in known if opposition.dice][:_MAX_PRESETS]
    return tuple(
        build.add(
            Choice(
                f"rated/{place}",
                ButtonSpec(f"{words.shortened(plain(opposition.name), 20)} ({opposition.dice})"),
            ),
            partial(state.play, wanted.give(opposition.name, opposition.dice)),
        )
        for place, opposition in enumerate(rated)
    )


def stakes_field(build: PromptBuilder, wizard: Wizard) -> TextField:
    return build.field(
        TextField("stakes", wizard.stakes.label, wizard.stakes.text, "T", CONFLICT_SCOPE + "stakes"),
        wizard.stakes.write,
    )


def _for_dice(build: PromptBuilder, prompt: Prompt, board: Board) -> Prompt:
    pad, roll = build.state.pad, build.state.pad.roll
    hand = next(
        (hand for hand in board.hands if roll and hand.roll and hand.roll.roller == roll.roller), None
    )

    def way(choice_id: str, label: str, key: str, action: Callable[[], Move[Campaign] | None]) -> Choice:
        return build.choice(choice_id, label, key, partial(build.state.use_pad, action))

    erase = (way("erase", "Erase", "Backspace", pad.erase),) if pad.can_erase else ()
    if hand is None:
        why = "To change a die, click it or press Left. Up and Down choose a whole roll."
        return prompt._replace(why=why, buttons=(*erase, *prompt.buttons))
    question, why, numbers = pad.prompt(hand.called or hand.name)
    numerals = tuple(
        build.add(
            Choice(f"number/{number}", ButtonSpec(str(number))),
            partial(build.state.use_pad, partial(pad.number, number)),
        )
        for number in numbers
    )
    label, key = ("Every face", "F") if pad.by_hits else ("Hits and highest", "H")
    switch = way("switch", label, key, partial(pad.switch, not pad.by_hits))
    ways = (
        *(() if pad.wanted and pad.wanted.faces_only else (switch,)),
        way("app", "App rolls", "A", pad.app_rolls),
        build.choice("rest", "App rolls the rest", "E", partial(build.state.use_pad, pad.app_rolls_rest)),
        *erase,
    )
    return prompt._replace(question=question, why=why, cards=(), numerals=numerals, ways=ways)
