"""What the table is asked once the dice are in."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from .. import words
from ..moves import FACILITATOR, TABLE, Decision, Move, Option, Result, TextPrompt, bind, chain
from . import consequences
from .characters import CRASH_ABOVE
from .coin_decisions import coin_options
from .consequences import Consequence, ConsequenceId, current_character, skip_forced_steps, snap_and_crash_due
from .game import DryhGame
from .keys import CHOICE_KEYS, CHOICE_POOLS, character_option
from .phrases import outcome_text, outcomes_text
from .reading import read, verdict

_NOTHING = "Nothing changes on the sheet."
_DOMINATING = {"Madness": "owes a Response", "Exhaustion": "gains 1 Exhaustion"}
_Option = Option[DryhGame]
_Decision = Decision[DryhGame]


class Forecast(NamedTuple):
    text: str
    warning: bool
    """A snap or a crash is certain."""


def forecast(game: DryhGame, move: Move[DryhGame]) -> Forecast:
    """Describe what follows a move for the character whose turn it is."""
    lines, warning = _what_follows(game, move)
    return Forecast(words.sentences(*lines) or _NOTHING, warning)


def compared(game: DryhGame, moves: list[Move[DryhGame]]) -> tuple[str, list[Forecast]]:
    """Say once what follows every one of several moves, and then what is particular to each."""
    each = [_what_follows(game, move) for move in moves]
    # A certain snap or crash is the last line. It stays on each answer, which every screen shows.
    ordinary = [lines[:-1] if warning else lines for lines, warning in each]
    common = _common_to_all(ordinary) if len(moves) > 1 else []
    nothing = "" if common else _NOTHING
    return words.sentences(*common), [
        Forecast(words.sentences(*_without(lines, common)) or nothing, warning) for lines, warning in each
    ]


def _without(lines: list[str], common: list[str]) -> list[str]:
    # A cost may read the same as what dominance does anyway, and is then still this move's own.
    return list((Counter(lines) - Counter(common)).elements())


def _what_follows(game: DryhGame, move: Move[DryhGame]) -> tuple[list[str], bool]:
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
    if due := _certain_tolls(endings):
        lines.append(f"{'' if step == 'toll' else 'Either way, '}{name} then {words.listed(due)}.")
    return lines, bool(due)


def duel_forecast(game: DryhGame, accept: Move[DryhGame]) -> Forecast:
    """Describe what accepting a duel's result does to each of the two."""
    accepted, lines, warning = accept(game).state, [], False
    for turn in range(len(accepted.conflict_at().attempts)):
        state = consequences.at_consequences(accepted, turn)
        reading, character = read(state), current_character(state)
        due = _certain_tolls(list(consequences.possible_endings(state)))
        calm = "may get something back" if consequences.recoveries(character) else ""
        parts = (
            "" if reading.success else "may pay for losing",
            _DOMINATING.get(reading.dominant, calm),
            *due,
        )
        if follows := words.listed(filter(None, parts)):
            lines.append(f"{game.name(character.id)} {follows}.")
        warning = warning or bool(due)
    return Forecast(words.sentences(*lines), warning)


def _certain_tolls(endings: list[DryhGame]) -> list[str]:
    return _common_to_all([[due.label for due in snap_and_crash_due(ending).values()] for ending in endings])


def _new_effects(old: DryhGame, new: DryhGame) -> list[str]:
    effects = new.conflict_at().effects[len(old.conflict_at().effects) :]
    return outcomes_text([effect.outcome for effect in effects], old.name(current_character(old).id))


def _common_to_all(lists: list[list[str]]) -> list[str]:
    return [text for text in lists[0] if all(text in other for other in lists)]


def result_decision(game: DryhGame) -> _Decision:
    options = (_accepting(game), *coin_options(game))
    return _step_decision(game, *verdict(game), options, TABLE)


def _accepting(game: DryhGame) -> _Option:
    option: _Option = Option("accept", "Let it stand", preselected=True)
    if read(game).tied:
        return option._replace(effect="The table then picks who wins.", then=partial(_who_wins_the_tie, game))
    text, warning = (duel_forecast if game.conflict_at().duel else forecast)(game, consequences.accept)
    return option._replace(effect=text, move=chain(consequences.accept, skip_forced_steps), warning=warning)


def _who_wins_the_tie(game: DryhGame) -> _Decision:
    options = []
    for who in game.conflict_at().facing:
        accept = bind(consequences.accept, who)
        text, warning = duel_forecast(game, accept)
        option = character_option(game, who, f"{game.name(who)} wins", text, chain(accept, skip_forced_steps))
        options.append(option._replace(warning=warning))
    why = "Our ruling: the table picks in a tie."
    return Decision("tie", "Who wins the tie?", why, tuple(options), topic="duel")


def what_is_lost(game: DryhGame) -> TextPrompt[DryhGame] | None:
    """Offer to write what Pain takes. Words already written stay on offer, so that they can be erased."""
    conflict = game.conflict_at()
    if not conflict.reached("result") or not (conflict.attempt.loss or read(game).dominant == "Pain"):
        return None
    return TextPrompt("What was lost", conflict.attempt.loss, lambda text: bind(consequences.name_loss, text))


def failure_decision(game: DryhGame) -> _Decision:
    who, costs = current_character(game).id, consequences.failure_costs(game)
    # Where the option has ruled one cost out, the table usually charges the other.
    ruled_out = "no_double_cost" in game.options and read(game).dominant in ("Exhaustion", "Madness")
    usual = next(cost for cost in costs if cost) if ruled_out else None
    certain, options = _choices(game, costs, consequences.pay_failure, usual)
    question = f"What does {'losing' if game.conflict_at().duel else 'failing'} cost {game.name(who)}?"
    if "exhaustion" not in costs:
        why = "The GM may check off a Response. Exhaustion dominates, and is not charged twice."
    elif costs.keys() == {None, "exhaustion"}:
        why = "The GM may add 1 Exhaustion. Madness dominates, so a Response is not charged twice."
    else:
        why = "The GM may add 1 Exhaustion or check off a Response."
    return _step_decision(game, question, words.sentences(why, certain), options, FACILITATOR)


def dominance_decision(game: DryhGame) -> _Decision:
    character, dominant = current_character(game), read(game).dominant
    name = game.name(character.id)
    offered = consequences.dominance_choices(game)
    # Enter never throws a recovery away, and never picks a Response for the player.
    usual = (
        list(offered) if len(offered) == 1 else ["exhaustion"] if character.exhaustion > CRASH_ABOVE else []
    )
    certain, options = _choices(game, offered, consequences.settle_dominance, *usual)
    asked = {"Discipline": f"What does {name} get back?", "Madness": f"How does {name} lose control?"}
    question = asked.get(dominant, f"What does it cost {name}?")
    whose = character.id if dominant in asked else FACILITATOR
    return _step_decision(game, question, words.sentences(f"{dominant} dominates.", certain), options, whose)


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
        chain(consequences.snap_or_crash, skip_forced_steps),
        preselected=True,
        who=character.id,
        warning=bool(due),
    )
    waive = Option(
        "waive",
        "Waive the snap",
        "The table lets it pass, and the Responses stay checked.",
        chain(bind(consequences.snap_or_crash, True), skip_forced_steps),
        key="0",
        whose=FACILITATOR,
    )
    options = (play, waive) if "snap" in due else (play,)
    why = words.sentences(*(reasons[cause] for cause in due))
    decision = _step_decision(game, f"{game.name(character.id)} {verbs}.", why, options, character.id)
    if not due:
        return decision
    label, told = f"What happens in the {words.listed(due)}", game.conflict_at().attempt.toll_narration
    return decision._replace(
        prose=TextPrompt(label, told, lambda text: bind(consequences.narrate_toll, text))
    )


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
    offered: Mapping[ConsequenceId, Consequence],
    settle: Callable[[DryhGame, ConsequenceId], Result[DryhGame]],
    *preselected: str | None,
) -> tuple[str, tuple[_Option, ...]]:
    """Return what follows whichever is chosen, and the choices."""
    moves = [bind(settle, choice) for choice in offered]
    certain, forecasts = compared(game, moves)
    options = []
    for (choice, consequence), move, (text, warning) in zip(offered.items(), moves, forecasts, strict=True):
        options.append(
            Option(
                choice or "nothing",
                consequence.label,
                text,
                chain(move, skip_forced_steps),
                key=CHOICE_KEYS[choice],
                preselected=choice in preselected,
                pool=CHOICE_POOLS.get(choice, ""),
                warning=warning,
            )
        )
    return certain, tuple(options)
