"""What the table is asked when a coin is picked up, or the coins are counted again."""

from functools import partial

from ..model import require
from ..moves import CHANGE_KEY, FACILITATOR, FACILITATOR_KEY, TABLE, Decision, Option, bind, numbered
from .coin_decisions import despair_uses, hope_option
from .coins import HOPE_COMES_LATER
from .corrections import correct_coins
from .game import DryhGame
from .recovery import hope_decision

_COUNTED = 30
_HOW_GAINED = {"hope": "Despair that the GM spends becomes Hope.", "despair": "It comes when Pain dominates."}


def spend_hope_decision(game: DryhGame) -> Decision[DryhGame]:
    """Ask what Hope is spent on, or refuse if it can do nothing now."""
    require(game.hope, f"There is no Hope to spend. {_HOW_GAINED['hope']}")
    decision = coin_decision(game, "hope")
    require(decision.options, decision.why)
    return decision


def coin_decision(game: DryhGame, coin: str) -> Decision[DryhGame]:
    """Offer what a "despair" or "hope" coin can do now, and a way to correct the count."""
    in_view = game.conflict is not None and game.conflict.step == "result"
    if not getattr(game, coin):
        asked: Decision[DryhGame] = Decision(
            f"no-{coin}", f"There is no {coin.capitalize()} to spend.", _HOW_GAINED[coin]
        )
    elif coin == "hope" and in_view and not game.spendable_hope:
        asked = Decision("hope-later", "Spend Hope", HOPE_COMES_LATER)
    elif coin == "hope" and in_view:
        asked = Decision("hope", "Spend Hope?", options=(hope_option(game),))
    elif coin == "hope":
        asked = hope_decision(game)
    elif in_view:
        asked = despair_uses(game)
    else:
        asked = Decision(
            "despair-later", "Spend Despair", "The GM spends it in a conflict, with the dice in view."
        )
    correct = Option(
        "recount", "Correct the coins", then=partial(recount, game), key=CHANGE_KEY, whose=FACILITATOR
    )
    return Decision(
        f"coin/{asked.id}",
        asked.question,
        asked.why,
        asked.options,
        (correct,),
        topic=coin,
        whose=FACILITATOR if coin == "despair" else TABLE,
    )


def recount(game: DryhGame) -> Decision[DryhGame]:
    options = tuple(
        Option(coin, coin.capitalize(), held, then=partial(_how_many, game, coin), key=key)
        for coin, key, held in (
            ("hope", "8", f"The players share {game.hope}."),
            ("despair", FACILITATOR_KEY, f"The GM holds {game.despair}."),
        )
    )
    return Decision(
        "recount",
        "Which coins are miscounted?",
        "The journal notes the correction.",
        options,
        whose=FACILITATOR,
    )


def _how_many(game: DryhGame, coin: str) -> Decision[DryhGame]:
    held: int = getattr(game, coin)
    counts = sorted({*range(_COUNTED + 1), held})
    options = numbered(counts, lambda count: bind(correct_coins, **{coin: count}), held)
    return Decision(
        f"recount/{coin}",
        f"How much {coin.capitalize()} is there?",
        f"It was {held}.",
        options,
        whose=FACILITATOR,
    )
