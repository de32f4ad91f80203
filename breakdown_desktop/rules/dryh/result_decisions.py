"""What the table is asked once the dice are in."""

from collections.abc import Callable, Mapping
from functools import partial

from .. import words
from ..moves import FACILITATOR, TABLE, Decision, Move, Option, Result, TextPrompt, bind, chain, numbered
from . import coins, consequences
from .characters import CRASH_ABOVE, Pool
from .consequences import Choice, Consequence, current_character, skip_forced_steps, snap_and_crash_due
from .game import DryhGame
from .keys import CHOICE_KEYS, CHOICE_POOLS, POOL_KEYS
from .phrases import outcome_text
from .reading import read

_Option = Option[DryhGame]
_Decision = Decision[DryhGame]


def result_decision(game: DryhGame) -> _Decision:
    reading = read(game)
    forecast, warning = _forecast(game, consequences.accept)
    accept = chain(consequences.accept, skip_forced_steps)
    options = [Option("accept", "Let it stand", forecast, accept, preselected=True, warning=warning)]
    if game.despair:
        effect, ask = "Adds or removes a 6, and becomes Hope.", partial(despair_uses, game)
        options.append(
            Option("despair", "Spend Despair", effect, then=ask, key="D", pool="Pain", whose=FACILITATOR)
        )
    if game.hope:
        options.append(hope_option(game))
    return _step_decision(game, f"{reading.headline}.", reading.why, tuple(options), TABLE)


def hope_option(game: DryhGame) -> _Option:
    effect = f"Adds a 1 to Discipline. {_would_read(game, coins.add_one)}"
    return Option("hope", "Spend Hope", effect, coins.add_one, key="H", pool="Discipline", whose=TABLE)


def failure_decision(game: DryhGame) -> _Decision:
    who = current_character(game).id
    options = _choices(game, consequences.failure_costs(game), consequences.pay_failure, None)
    question = f"What does failing cost {game.name(who)}?"
    why = "The GM may add 1 Exhaustion or check off a Response."
    return _step_decision(game, question, why, options, FACILITATOR)


def dominance_decision(game: DryhGame) -> _Decision:
    character, dominant = current_character(game), read(game).dominant
    name = game.name(character.id)
    offered = consequences.dominance_choices(game)
    # Enter never throws a recovery away, and never picks a Response for the player.
    usual = (
        list(offered) if len(offered) == 1 else ["exhaustion"] if character.exhaustion > CRASH_ABOVE else []
    )
    options = _choices(game, offered, consequences.settle_dominance, *usual)
    asked = {"Discipline": f"What does {name} get back?", "Madness": f"How does {name} lose control?"}
    question = asked.get(dominant, f"What does it cost {name}?")
    whose = character.id if dominant in asked else FACILITATOR
    return _step_decision(game, question, f"{dominant} dominates.", options, whose)


def snap_or_crash_decision(game: DryhGame) -> _Decision:
    character, due = current_character(game), snap_and_crash_due(game)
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
        words.sentences(
            *(outcome_text(c.outcome, game.name(character.id), character.exhaustion) for c in due.values())
        ),
        consequences.snap_or_crash,
        preselected=True,
        who=character.id,
        warning=bool(due),
    )
    why = words.sentences(*(reasons[cause] for cause in due))
    return _step_decision(game, f"{game.name(character.id)} {verbs}.", why, (play,), character.id)


def _step_decision(
    game: DryhGame, question: str, why: str, options: tuple[_Option, ...], whose: str
) -> _Decision:
    """Make the current step's decision, with room for the narration."""
    step, attempt = game.conflict_at().step, game.conflict_at().attempt
    who = attempt.who
    prose = TextPrompt("What happens", attempt.narration, lambda text: bind(consequences.narrate, text))
    return Decision(f"{step}/{who}", question, why, options, prose=prose, topic=step, about=who, whose=whose)


def _choices(
    game: DryhGame,
    offered: Mapping[Choice, Consequence],
    settle: Callable[[DryhGame, Choice], Result[DryhGame]],
    *preselected: str | None,
) -> tuple[_Option, ...]:
    options = []
    for choice, consequence in offered.items():
        move = bind(settle, choice)
        forecast, warning = _forecast(game, move)
        options.append(
            Option(
                choice or "nothing",
                consequence.label,
                forecast,
                chain(move, skip_forced_steps),
                key=CHOICE_KEYS[choice],
                preselected=choice in preselected,
                pool=CHOICE_POOLS.get(choice, ""),
                warning=warning,
            )
        )
    return tuple(options)


def _forecast(game: DryhGame, move: Move[DryhGame]) -> tuple[str, bool]:
    """Describe what is certain to follow a move, and say whether that includes a snap or a crash."""
    state = move(game).state
    if state.conflict_at().step == "dominance" and consequences.nothing_to_decide(state):
        state = consequences.settle_forced(state).state
    step, name = state.conflict_at().step, game.name(current_character(game).id)
    lines = _new_effects(game, state)
    if step == "failure":
        lines.append("The GM then chooses what failing costs.")
    elif step == "dominance":
        calm = read(state).dominant == "Discipline"
        lines.append(f"{name} then {'may get something back' if calm else 'checks off a Response'}.")
    endings = list(consequences.possible_endings(state))
    lines += _common_to_all([_new_effects(state, ending) for ending in endings])
    due = _common_to_all([[c.label for c in snap_and_crash_due(ending).values()] for ending in endings])
    if due:
        lines.append(f"{'' if step == 'toll' else 'Either way, '}{name} then {words.listed(due)}.")
    return words.sentences(*lines) or "Nothing changes on the sheet.", bool(due)


def _new_effects(old: DryhGame, new: DryhGame) -> list[str]:
    effects = new.conflict_at().effects[len(old.conflict_at().effects) :]
    return [outcome_text(effect.outcome, new.name(effect.who)) for effect in effects]


def _common_to_all(lists: list[list[str]]) -> list[str]:
    return [text for text in lists[0] if all(text in other for other in lists)]


def _would_read(game: DryhGame, move: Move[DryhGame]) -> str:
    now, then = read(game), read(move(game).state)
    return "The result stays the same." if then.headline == now.headline else f"Then {then.headline}."


def despair_uses(game: DryhGame) -> _Decision:
    """Ask how Despair is spent. A pool has the same key for adding a 6 and for removing one."""
    pools = read(game).pools
    rolled = [pool for pool in pools if pools[pool].roll.count]
    options = [_coin_option(game, pool, f"Add to {pool}", bind(coins.add_six, pool)) for pool in rolled]
    why = f"The coin becomes Hope. As it stands, {read(game).headline}."
    if sixes := [pool for pool in rolled if pools[pool].has_six]:
        ask = partial(_which_six, game, sixes, why)
        options.append(
            Option("remove", "Remove a 6", f"From {words.listed(sixes, 'or')}.", then=ask, key="-")
        )
    question = "Add a 6, or remove one?" if sixes else "Which pool gains a 6?"
    return Decision("despair", question, why, tuple(options), topic="despair", whose=FACILITATOR)


def _which_six(game: DryhGame, sixes: list[Pool], why: str) -> _Decision:
    options = tuple(_removal(game, pool) for pool in sixes)
    return Decision("remove-six", "Which pool loses a 6?", why, options, topic="despair", whose=FACILITATOR)


def _removal(game: DryhGame, pool: Pool) -> _Option:
    label = f"Remove from {pool}"
    if not read(game).pools[pool].could_uncover:
        return _coin_option(game, pool, label, bind(coins.remove_six, pool))
    ask = partial(_next_die_down, game, pool)
    return Option(pool, label, "It depends on the next die down.", then=ask, key=POOL_KEYS[pool], pool=pool)


def _next_die_down(game: DryhGame, pool: Pool) -> _Decision:
    faces = numbered(read(game).pools[pool].could_uncover, lambda n: bind(coins.remove_six, pool, n), None)
    options = tuple(
        face._replace(effect=_would_read(game, face.move), pool=pool) for face in faces if face.move
    )
    question = f"Without that 6, what is the highest die in {pool}?"
    why = "Only its hits and its highest die were entered."
    return Decision(f"next-die/{pool}", question, why, options, topic="despair", whose=FACILITATOR)


def _coin_option(game: DryhGame, pool: Pool, label: str, move: Move[DryhGame]) -> _Option:
    return Option(pool, label, _would_read(game, move), move, key=POOL_KEYS[pool], pool=pool)
