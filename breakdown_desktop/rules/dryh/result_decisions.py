"""What the table is asked once the dice are in."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from .. import words
from ..moves import FACILITATOR, TABLE, Decision, Move, Option, Result, TextPrompt, bind, chain
from . import coins, consequences
from .characters import CRASH_ABOVE, Pool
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
        Option(
            "accept",
            "Let it stand",
            forecast,
            chain(consequences.accept, onward),
            preselected=True,
            warning=grave,
        )
    ]
    if game.despair:
        effect = "Adds or removes a 6, and becomes Hope."
        options.append(
            Option(
                "despair",
                "Spend Despair",
                effect,
                then=partial(despair_uses, game),
                key="D",
                pool="Pain",
                whose=FACILITATOR,
            )
        )
    if game.hope:
        options.append(hope_option(game))
    return Decision(
        f"result/{reading.who}",
        f"{reading.headline}.",
        reading.why,
        tuple(options),
        prose=_narration(game),
        topic="result",
        about=reading.who,
    )


def hope_option(game: DryhGame) -> _Option:
    effect = f"Adds a 1 to Discipline. {_would_read(game, coins.add_one)}"
    return Option("hope", "Spend Hope", effect, coins.add_one, key="H", pool="Discipline", whose=TABLE)


def the_failure(game: DryhGame) -> _Decision:
    who = in_hand(game).id
    options = _choices(game, consequences.failure_costs(game), consequences.pay_failure, None)
    question = f"What does failing cost {game.name(who)}?"
    why = "The GM may add 1 Exhaustion or check off a Response."
    return Decision(
        f"failure/{who}",
        question,
        why,
        options,
        prose=_narration(game),
        topic="failure",
        about=who,
        whose=FACILITATOR,
    )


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
    return Decision(
        f"dominance/{one.id}",
        question,
        why,
        options,
        prose=_narration(game),
        topic="dominance",
        about=one.id,
        whose=one.id if dominant in ("Discipline", "Madness") else FACILITATOR,
    )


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
        "go-on",
        "Play it out" if due else "Go on",
        words.sentences(*(consequence.text for consequence in due.values())),
        consequences.take_toll,
        preselected=True,
        who=one.id,
        warning=bool(due),
    )
    why = words.sentences(*(reasons[cause] for cause in due))
    return Decision(
        f"snap-or-crash/{one.id}",
        f"{game.name(one.id)} {verbs}.",
        why,
        (play,),
        prose=_narration(game),
        topic="toll",
        about=one.id,
        whose=one.id,
    )


def _narration(game: DryhGame) -> TextPrompt[DryhGame]:
    return TextPrompt(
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
                choice or "nothing",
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
    """All that is certain to follow a move, and whether that includes a snap or a crash."""
    state = move(game).state
    if state.conflict_at().step == "dominance" and consequences.idle(state):
        state = consequences.settle_forced(state).state
    step, name = state.conflict_at().step, game.name(in_hand(game).id)
    told = _told(game, state)
    if step == "failure":
        told.append("The GM then chooses what failing costs.")
    elif step == "dominance":
        calm = read(state).dominant == "Discipline"
        told.append(f"{name} then {'may get something back' if calm else 'checks off a Response'}.")
    endings = list(consequences.endings(state))
    told += _in_all([_told(state, ending) for ending in endings])
    due = _in_all([[one.label for one in toll(ending).values()] for ending in endings])
    if due:
        told.append(f"{'' if step == 'toll' else 'Either way, '}{name} then {words.listed(due)}.")
    return words.sentences(*told) or "Nothing changes on the sheet.", bool(due)


def _told(old: DryhGame, new: DryhGame) -> list[str]:
    return [effect.text for effect in new.conflict_at().effects[len(old.conflict_at().effects) :]]


def _in_all(lists: list[list[str]]) -> list[str]:
    return [text for text in lists[0] if all(text in other for other in lists)]


def _would_read(game: DryhGame, move: Move[DryhGame]) -> str:
    now, then = read(game), read(move(game).state)
    return "The result stays the same." if then.headline == now.headline else f"Then {then.headline}."


def despair_uses(game: DryhGame) -> _Decision:
    """A pool has the same letter whether a 6 is added to it or removed."""
    rolled = [shown for shown in read(game).pools.values() if shown.roll.count]
    options = [
        _coin_option(
            game, one.pool, f"Add to {one.pool}", bind(coins.add_six, one.pool), POOL_KEYS[one.pool], one.pool
        )
        for one in rolled
    ]
    why = f"The coin becomes Hope. As it stands, {read(game).headline}."
    if sixes := [shown for shown in rolled if shown.has_six]:
        pools = words.listed((shown.pool for shown in sixes), "or")
        options.append(
            Option(
                "remove",
                "Remove a 6",
                f"From {pools}.",
                then=lambda: Decision(
                    "despair-removal",
                    "Which pool loses a 6?",
                    why,
                    tuple(_removals(game, sixes)),
                    topic="despair",
                    whose=FACILITATOR,
                ),
                key="-",
            )
        )
    question = "Add a 6, or remove one?" if sixes else "Which pool gains a 6?"
    return Decision("despair", question, why, tuple(options), topic="despair", whose=FACILITATOR)


def _removals(game: DryhGame, sixes: list[Shown]) -> Iterator[_Option]:
    for shown in sixes:
        label, pool, key = f"Remove from {shown.pool}", shown.pool, POOL_KEYS[shown.pool]
        if shown.could_uncover:
            ask = partial(_next_die_down, game, shown)
            yield Option(pool, label, "It depends on the next die down.", then=ask, key=key, pool=pool)
        else:
            yield _coin_option(game, pool, label, bind(coins.remove_six, pool), key, pool)


def _next_die_down(game: DryhGame, shown: Shown) -> _Decision:
    options = tuple(
        _coin_option(
            game, str(face), str(face), bind(coins.remove_six, shown.pool, face), str(face), shown.pool
        )._replace(number=face)
        for face in shown.could_uncover
    )
    why = "Only its hits and its highest die were entered."
    return Decision(
        f"next-die/{shown.pool}",
        f"Without that 6, what is the highest die in {shown.pool}?",
        why,
        options,
        topic="despair",
        whose=FACILITATOR,
    )


def _coin_option(
    game: DryhGame, option_id: str, label: str, move: Move[DryhGame], key: str, pool: Pool
) -> _Option:
    return Option(option_id, label, _would_read(game, move), move, key=key, pool=pool)
