"""What the table is asked about the coins: spending them with the dice in view, or picking one up."""

from functools import partial

from .. import words
from ..model import require
from ..moves import CHANGE_KEY, FACILITATOR, FACILITATOR_KEY, TABLE, Decision, Move, Option, bind, numbered
from . import coins
from .characters import Pool
from .coins import HOPE_COMES_LATER
from .corrections import correct_coins
from .game import DryhGame
from .keys import POOL_KEYS, character_option
from .reading import read, standing
from .recovery import hope_decision

_Option = Option[DryhGame]
_Decision = Decision[DryhGame]
_COUNTED = 30
_HOW_GAINED = {"hope": "Despair that the GM spends becomes Hope.", "despair": "It comes when Pain dominates."}


def coin_options(game: DryhGame) -> list[_Option]:
    """Offer each kind of coin that can be spent now. Their keys are no faces, so one too many spends none."""
    effect, ask = "Adds or removes a 6, and becomes Hope.", partial(despair_uses, game)
    despair = Option(
        "despair", "Spend Despair", effect, then=ask, key=FACILITATOR_KEY, pool="Pain", whose=FACILITATOR
    )
    return [*([despair] if game.despair else []), *([hope_option(game)] if game.spendable_hope else [])]


def hope_option(game: DryhGame, who: str = "") -> _Option:
    """Offer Hope for the dice being read. In a duel it asks whose, unless `who` says."""
    option: _Option = Option("hope", "Spend Hope", key="8", pool="Discipline", whose=TABLE)
    if game.conflict_at().duel and not who:
        return option._replace(effect="Adds a 1 to either’s Discipline.", then=partial(_hope_for_whom, game))
    move = bind(coins.add_one, who)
    return option._replace(effect=f"Adds a 1 to Discipline. {_would_read(game, move)}", move=move)


def _hope_for_whom(game: DryhGame) -> _Decision:
    moves = {attempt.who: bind(coins.add_one, attempt.who) for attempt in game.conflict_at().attempts}
    options = tuple(
        character_option(game, who, effect=_would_read(game, move), move=move) for who, move in moves.items()
    )
    why = f"As it stands, {standing(game)}."
    return Decision("hope-for-whom", "Whose Discipline gains a 1?", why, options, topic="hope")


def despair_uses(game: DryhGame) -> _Decision:
    """Ask how Despair is spent, and first, in a duel, on whose dice."""
    conflict = game.conflict_at()
    if not conflict.duel:
        return _despair_on(game, conflict.turn)
    options = tuple(
        character_option(
            game,
            attempt.who,
            effect=f"{read(game, turn).dominant} dominates.",
            then=partial(_despair_on, game, turn),
        )
        for turn, attempt in enumerate(conflict.attempts)
    )
    return _despair_decision("despair-on-whom", "Whose dice does Despair change?", _why(game), options)


def _despair_on(game: DryhGame, turn: int) -> _Decision:
    """Ask for a pool. It has the same key for adding a 6 and for removing one."""
    reading = read(game, turn)
    rolled = [pool for pool, shown in reading.pools.items() if shown.roll.count]
    options = [
        _coin_option(game, pool, f"Add to {pool}", bind(coins.add_six, pool, reading.who)) for pool in rolled
    ]
    if sixes := [pool for pool in rolled if reading.pools[pool].has_six]:
        ask = partial(_which_six, game, turn, sixes)
        options.append(
            Option("remove", "Remove a 6", f"From {words.listed(sixes, 'or')}.", then=ask, key="0")
        )
    question = "Add a 6, or remove one?" if sixes else "Which pool gains a 6?"
    return _despair_decision(f"despair/{reading.who}", question, _why(game), tuple(options))


def _which_six(game: DryhGame, turn: int, sixes: list[Pool]) -> _Decision:
    options = tuple(_removal(game, turn, pool) for pool in sixes)
    who = read(game, turn).who
    return _despair_decision(f"remove-six/{who}", "Which pool loses a 6?", _why(game), options)


def _removal(game: DryhGame, turn: int, pool: Pool) -> _Option:
    label, reading = f"Remove from {pool}", read(game, turn)
    if not reading.pools[pool].could_uncover:
        return _coin_option(game, pool, label, bind(coins.remove_six, pool, who=reading.who))
    ask = partial(_next_die_down, game, turn, pool)
    return Option(pool, label, "It depends on the next die down.", then=ask, key=POOL_KEYS[pool], pool=pool)


def _next_die_down(game: DryhGame, turn: int, pool: Pool) -> _Decision:
    reading = read(game, turn)
    possible = reading.pools[pool].could_uncover
    faces = numbered(possible, lambda n: bind(coins.remove_six, pool, n, reading.who), None)
    options = tuple(
        face._replace(effect=_would_read(game, face.move), pool=pool) for face in faces if face.move
    )
    question = f"Without that 6, what is the highest die in {pool}?"
    why = "Only its hits and its highest die were entered."
    return _despair_decision(f"next-die/{reading.who}/{pool}", question, why, options)


def _despair_decision(decision_id: str, question: str, why: str, options: tuple[_Option, ...]) -> _Decision:
    return Decision(decision_id, question, why, options, topic="despair", whose=FACILITATOR)


def _why(game: DryhGame) -> str:
    later = ", for after this conflict" if "hope_comes_later" in game.options else ""
    return f"The coin becomes Hope{later}. As it stands, {standing(game)}."


def _coin_option(game: DryhGame, pool: Pool, label: str, move: Move[DryhGame]) -> _Option:
    return Option(pool, label, _would_read(game, move), move, key=POOL_KEYS[pool], pool=pool)


def _would_read(game: DryhGame, move: Move[DryhGame]) -> str:
    now, then = standing(game), standing(move(game).state)
    return "The result stays the same." if then == now else f"Then {then}."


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
