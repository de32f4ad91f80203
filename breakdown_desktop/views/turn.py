"""Whose decision the table is waiting on, as everybody may see it."""

from typing import NamedTuple

from ..campaign.model.campaign import Campaign
from ..rules import words
from ..rules.moves import FACILITATOR, TABLE, Option
from .games import views_for
from .pieces import Board, Token
from .stage.prompt import ButtonSpec
from .wizard import Wizard


class Turn(NamedTuple):
    who: tuple[Token, ...]
    """Empty when the whole table decides."""
    question: str
    options: tuple[ButtonSpec, ...] = ()


def turn_of(campaign: Campaign, wizard: Wizard, board: Board) -> Turn:
    views, decision = views_for(campaign), wizard.decision
    rollers = dict.fromkeys(hand.whose for hand in board.hands if hand.roll and not hand.roll.complete)
    if wizard.dice and rollers:
        who = tuple(views.badge(campaign, roller) for roller in rollers)
        return Turn(
            who,
            f"{words.listed(words.isolated(token.name) for token in who)} {'roll' if who[1:] else 'rolls'}.",
        )
    who = () if decision.whose == TABLE else (views.badge(campaign, decision.whose),)
    # A row of numbers is the facilitator's dice, whose preselected number may come from private prep.
    options = (
        option for option in decision.options if option.number is None or decision.whose != FACILITATOR
    )
    return Turn(
        who, words.isolated_runs(decision.question), tuple(spec_of(campaign, option) for option in options)
    )


def spec_of(campaign: Campaign, option: Option[Campaign]) -> ButtonSpec:
    """Describe an option for a screen that has no keys."""
    views = views_for(campaign)
    return ButtonSpec(
        words.isolated_runs(option.label),
        effect=words.isolated_runs(option.effect),
        mark=views.mark(campaign, option.pool) if option.pool else None,
        token=views.badge(campaign, option.who) if option.who else None,
        warning=option.warning,
    )
