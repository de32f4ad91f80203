"""Turns one game's decisions into decisions of the campaign, so that shared code meets only one type."""

from typing import cast

from ..campaign.model.campaign import Campaign, G, in_game
from ..rules.moves import Decision, Option, TextPrompt


def lift_decision(decision: Decision[G]) -> Decision[Campaign]:
    return cast("Decision[Campaign]", decision)._replace(
        options=tuple(map(lift_option, decision.options)),
        extras=tuple(map(lift_option, decision.extras)),
        prose=lift_text(decision.prose) if decision.prose else None,
    )


def lift_option(option: Option[G]) -> Option[Campaign]:
    then = option.then
    return cast("Option[Campaign]", option)._replace(
        move=in_game(option.move) if option.move else None,
        then=(lambda: lift_decision(then())) if then else None,
    )


def lift_text(prompt: TextPrompt[G]) -> TextPrompt[Campaign]:
    return TextPrompt(prompt.label, prompt.text, lambda text: in_game(prompt.write(text)))
