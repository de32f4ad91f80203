"""What it can mean to hand a token across the table: a Seize, a relief or a correction."""

from functools import partial

from ..moves import FACILITATOR, Decision, Option, bind
from . import relief, seizing
from .corrections import move_token
from .game import BreakdownGame
from .options import party_option
from .pros import DARKNESS, WHY_GIVEN


def who_takes(game: BreakdownGame, origin: str, holder: str, playing: bool) -> Decision[BreakdownGame]:
    options = tuple(
        party_option(game, to, then=partial(why_given, game, origin, holder, to, playing))
        for to in (*(pro.id for pro in game.in_play), DARKNESS)
        if to != holder
    )
    return Decision(
        f"token-taker/{holder}/{origin}",
        f"{game.name(holder)} gives {game.name(origin)}’s Opening to whom?",
        options=options,
        whose=holder,
    )


def why_given(
    game: BreakdownGame, origin: str, holder: str, to: str, playing: bool
) -> Decision[BreakdownGame]:
    """Ask why a token is given. `playing` says whether a game session is open, as a Seize and relief need."""
    options: list[Option[BreakdownGame]] = []
    name = game.name(holder)
    if playing and holder in seizing.seizers(game) and to in seizing.opponents(game, holder):
        effect = f"{name} wins the Conflict. {seizing.cost(game, holder, origin)}"
        options.append(
            Option("seize", "To Seize Narration", effect, bind(seizing.seize, holder, origin, to), key="1")
        )
    if playing and holder in relief.relievable(game) and to in relief.takers(game, holder):
        then = partial(relief.which_pool, game, holder, origin, to)
        options.append(Option("relief", "For relief", f"{name} takes a die off a Pool.", then=then, key="2"))
    options.append(
        Option(
            "correction",
            "As a correction",
            "Only the token moves.",
            bind(move_token, origin, holder, to),
            key="3",
            whose=FACILITATOR,
        )
    )
    return Decision(
        f"token-reason/{holder}/{origin}/{to}",
        f"{name} gives {game.name(origin)}’s Opening to {game.name(to)}. Why?",
        options=tuple(options),
        whose=holder,
        remark=WHY_GIVEN,
    )
