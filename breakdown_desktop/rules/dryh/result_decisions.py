"""What the table is asked once the dice are in."""

from collections.abc import Callable, Mapping
from functools import partial

from .. import words
from ..moves import FACILITATOR, TABLE, Decision, Option, Result, TextPrompt, bind, chain
from . import consequences
from .characters import CRASH_ABOVE
from .coin_decisions import coin_options
from .consequences import Consequence, ConsequenceId, current_character, skip_forced_steps, snap_and_crash_due
from .forecast import compared, duel_forecast, forecast
from .game import DryhGame
from .keys import CHOICE_KEYS, CHOICE_POOLS, character_option
from .phrases import outcome_text
from .reading import read, verdict

_Option = Option[DryhGame]
_Decision = Decision[DryhGame]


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
