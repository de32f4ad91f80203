"""What the table is asked once the dice are in."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from .. import words
from ..moves import Decision, Move, Option, Prose, Result, bind, chain
from . import coins, consequences
from .characters import CRASH_ABOVE, POOLS, Pool
from .consequences import Choice, Consequence, in_hand, onward, toll
from .game import DryhGame
from .keys import CHOICE_KEYS, CHOICE_POOLS, POOL_KEYS
from .reading import Shown, read

_Option = Option[DryhGame]
_Decision = Decision[DryhGame]


def the_result(game: DryhGame) -> _Decision:
    reading = read(game)
    forecast, grave = _forecast(game, consequences.accept)
    options = [
        Option("Let it stand", forecast, chain(consequences.accept, onward), preselected=True, warning=grave)
    ]
    if game.despair:
        effect = "Adds or takes a 6, and becomes Hope."
        options.append(
            Option("Spend Despair", effect, then=partial(despair_uses, game), key="D", pool="Pain")
        )
    if game.hope:
        options.append(hope_option(game))
    return Decision(
        f"{reading.headline}.",
        reading.why,
        tuple(options),
        prose=_narration(game),
        topic="result",
        about=reading.who,
    )


def hope_option(game: DryhGame) -> _Option:
    effect = f"Adds a 1 to Discipline. {_would_read(game, coins.add_one)}"
    return Option("Spend Hope", effect, coins.add_one, key="H", pool="Discipline")


def the_failure(game: DryhGame) -> _Decision:
    who = in_hand(game).id
    options = _choices(game, consequences.failure_costs(game), consequences.pay_failure, None)
    question = f"What does failing cost {game.name(who)}?"
    why = "The GM may add 1 Exhaustion or check off a Response."
    return Decision(question, why, options, prose=_narration(game), topic="failure", about=who)


def the_dominance(game: DryhGame) -> _Decision:
    one, dominant = in_hand(game), read(game).dominant
    name = game.name(one.id)
    offered = consequences.dominance_choices(game)
    # Enter never throws a recovery away, and never picks a Response for the player.
    usual = list(offered) if len(offered) == 1 else ["exhaustion"] if one.exhaustion > CRASH_ABOVE else []
    options = _choices(game, offered, consequences.settle_dominance, *usual)
    question = {
        "Discipline": f"What does {name} get back?",
        "Madness": f"How does {name} lose control?",
    }.get(dominant, f"What does it cost {name}?")
    why = f"{dominant} dominates."
    return Decision(question, why, options, prose=_narration(game), topic="dominance", about=one.id)


def the_toll(game: DryhGame) -> _Decision:
    one, due = in_hand(game), toll(game)
    verbs = words.listed(consequence.label for consequence in due.values()) or "holds on"
    reasons = {
        "snap": "No Response is left unchecked."
        if game.edition == "summary"
        else "A Response had to be checked off, and none was left.",
        "crash": f"Exhaustion is above {CRASH_ABOVE}.",
    }
    play = Option(
        "Play it out" if due else "Go on",
        words.sentences(*(consequence.text for consequence in due.values())),
        consequences.take_toll,
        preselected=True,
        who=one.id,
        warning=bool(due),
    )
    why = words.sentences(*(reasons[cause] for cause in due))
    return Decision(
        f"{game.name(one.id)} {verbs}.", why, (play,), prose=_narration(game), topic="toll", about=one.id
    )


def _narration(game: DryhGame) -> Prose[DryhGame]:
    return Prose(
        "What happens", game.conflict_at().attempt.narration, lambda text: bind(consequences.narrate, text)
    )


def _choices(
    game: DryhGame,
    offered: Mapping[Choice, Consequence],
    settle: Callable[[DryhGame, Choice], Result[DryhGame]],
    *preselected: str | None,
) -> tuple[_Option, ...]:
    options = []
    for choice, consequence in offered.items():
        move = bind(settle, choice)
        forecast, grave = _forecast(game, move)
        options.append(
            Option(
                consequence.label,
                forecast,
                chain(move, onward),
                key=CHOICE_KEYS[choice],
                preselected=choice in preselected,
                pool=CHOICE_POOLS.get(choice, ""),
                warning=grave,
            )
        )
    return tuple(options)


def _forecast(game: DryhGame, move: Move[DryhGame]) -> tuple[str, bool]:
    """All that a move brings until somebody must choose again, and whether that is a snap or a crash."""
    state = move(game).state
    if state.conflict_at().step == "dominance" and consequences.idle(state):
        state = consequences.settle_forced(state).state
    conflict, name = state.conflict_at(), game.name(in_hand(game).id)
    told = [effect.text for effect in conflict.effects[len(game.conflict_at().effects) :]]
    due = toll(state) if conflict.step == "toll" else {}
    if due:
        told.append(f"{name} then {words.listed(consequence.label for consequence in due.values())}.")
    elif conflict.step == "failure":
        told.append("The GM then chooses what failing costs.")
    elif conflict.step == "dominance":
        calm = read(state).dominant == "Discipline"
        told.append(f"{name} then {'may get something back' if calm else 'checks off a Response'}.")
    return words.sentences(*told) or "Nothing changes on the sheet.", bool(due)


def _would_read(game: DryhGame, move: Move[DryhGame]) -> str:
    now, then = read(game), read(move(game).state)
    return "The result stays the same." if then.headline == now.headline else f"Then {then.headline}."


def despair_uses(game: DryhGame) -> _Decision:
    """Letters add a 6, and digits take one."""
    rolled = [shown for shown in read(game).pools.values() if shown.roll.count]
    adding = tuple(
        _coin_option(game, f"Add to {one.pool}", bind(coins.add_six, one.pool), POOL_KEYS[one.pool], one.pool)
        for one in rolled
    )
    why = f"The coin becomes Hope. As it stands, {read(game).headline}."
    return Decision("Add a 6, or take one?", why, (*adding, *_taking(game, rolled)), topic="despair")


def _taking(game: DryhGame, rolled: list[Shown]) -> Iterator[_Option]:
    for shown in (shown for shown in rolled if shown.has_six):
        label, pool, place = f"Take from {shown.pool}", shown.pool, POOLS.index(shown.pool) + 1
        if shown.could_uncover:
            ask = partial(_next_die_down, game, shown)
            yield Option(label, "It depends on the next die down.", then=ask, key=str(place), pool=pool)
        else:
            yield _coin_option(game, label, bind(coins.remove_six, pool), str(place), pool)


def _next_die_down(game: DryhGame, shown: Shown) -> _Decision:
    options = tuple(
        _coin_option(game, str(face), bind(coins.remove_six, shown.pool, face), str(face), shown.pool)
        for face in shown.could_uncover
    )
    why = "Only its hits and its highest die were entered."
    return Decision(
        f"Without that 6, what is the highest die in {shown.pool}?", why, options, topic="despair"
    )


def _coin_option(game: DryhGame, label: str, move: Move[DryhGame], key: str, pool: Pool) -> _Option:
    return Option(label, _would_read(game, move), move, key=key, pool=pool)
