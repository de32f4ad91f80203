"""What a result costs: failure, dominance, and then any snap or crash (D9 to D12).

Each move takes exactly one step, even one with a forced answer. `skip_forced_steps` passes by those.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from .. import words
from ..model import require
from ..moves import Result
from .characters import CRASH_ABOVE, RESPONSES, Character, Response
from .conflict import Cause, CounterName, Outcome, Step
from .effects import CHECKED, add_effect
from .game import DryhGame
from .reading import read
from .record import journalled_result

ConsequenceId = Literal["exhaustion", "fight", "flight", "response"] | None
"""None is to do nothing, or to take what is forced. "response" is for when none is left to name."""

_FAILING: Mapping[Response, Outcome] = {"fight": "fail_fight", "flight": "fail_flight"}
_CHECKING: Mapping[Response, Outcome] = {"fight": "check_fight", "flight": "check_flight"}
_CLEARING: Mapping[Response, Outcome] = {"fight": "clear_fight", "flight": "clear_flight"}


@dataclass(frozen=True)
class Consequence:
    label: str
    outcome: Outcome | None = None
    by: Mapping[CounterName, int] = field(default_factory=dict)


def current_character(game: DryhGame) -> Character:
    return game.character(game.conflict_at().attempt.who)


def narrate(game: DryhGame, text: str) -> Result[DryhGame]:
    reading = read(game)
    result = journalled_result(game, game.with_attempt(narration=text), "narration")
    return result._replace(merge=game.conflict_at().tag(f"narration/{reading.who}"), typing=True)


def narrate_toll(game: DryhGame, text: str) -> Result[DryhGame]:
    """Write the words of the snap or the crash that is about to be played."""
    conflict = game.conflict_at("toll", otherwise="Nobody is snapping or crashing.")
    merge = conflict.tag(f"toll/{conflict.attempt.who}")
    return Result(game.with_attempt(toll_narration=text), "narration", merge=merge, typing=True)


def name_loss(game: DryhGame, text: str) -> Result[DryhGame]:
    """Write down what the character loses because Pain dominates (D10)."""
    game.conflict_at("result", "failure", "dominance", "toll", otherwise="The dice have not been read yet.")
    return journalled_result(game, game.with_attempt(loss=text.strip()), "saying what was lost")


def accept(game: DryhGame, tie_winner: str | None = None) -> Result[DryhGame]:
    """Accept the result, after which no coin can change it. A tied duel needs the table's pick."""
    reading = read(game)
    conflict = game.conflict_at("result", otherwise="That result has already been accepted.")
    if reading.tied:
        require(
            tie_winner in conflict.facing, "The hits are level, so the table picks which of the two wins."
        )
    else:
        require(not tie_winner, "There is no tie for the table to break.")
    state = at_consequences(game.with_conflict(tie_winner=tie_winner), conflict.turn)
    return journalled_result(game, state, "accepting the result")


def at_consequences(game: DryhGame, turn: int) -> DryhGame:
    """Move on to the first consequence of an attempt's result."""
    return game.with_conflict(turn=turn, step="dominance" if read(game, turn).success else "failure")


def failure_costs(game: DryhGame) -> dict[ConsequenceId, Consequence]:
    """List what the GM may charge for a failure (D9)."""
    character = current_character(game)
    taken = read(game).dominant if "no_double_cost" in game.options else None
    costs: dict[ConsequenceId, Consequence] = {None: Consequence("Nothing more")}
    if taken != "Exhaustion":
        costs["exhaustion"] = Consequence("Add 1 Exhaustion", "fail_exhaustion", {"exhaustion": 1})
    if taken == "Madness":
        return costs
    for response in RESPONSES:
        if character.left(response):
            word = response.capitalize()
            costs[response] = Consequence(f"Check off {word}", _FAILING[response], {CHECKED[response]: 1})
    if not character.responses_left:
        costs["response"] = Consequence("Demand a Response", "fail_overdrawn")
    return costs


def pay_failure(game: DryhGame, cost: ConsequenceId) -> Result[DryhGame]:
    game.conflict_at("failure", otherwise="There is no failure to pay for.")
    return _apply_choice(game, failure_costs(game), cost, "failure", "dominance", "the cost of failing")


def recoveries(character: Character) -> dict[ConsequenceId, Consequence]:
    """List what Discipline dominating (D10) or a Hope coin (D13) can give back."""
    found: dict[ConsequenceId, Consequence] = {}
    if character.exhaustion:
        found["exhaustion"] = Consequence("Drop 1 Exhaustion", "drop_exhaustion", {"exhaustion": -1})
    for response in RESPONSES:
        if character.checked(response):
            word = response.capitalize()
            found[response] = Consequence(f"Clear a {word}", _CLEARING[response], {CHECKED[response]: -1})
    return found


def dominance_choices(game: DryhGame) -> dict[ConsequenceId, Consequence]:
    """List what may follow from the dominant pool (D10)."""
    character, reading = current_character(game), read(game)
    if reading.dominant == "Discipline":
        return {**recoveries(character), None: Consequence("Leave things as they are")}
    if reading.dominant == "Exhaustion":
        return {None: Consequence("Add 1 Exhaustion", "effort", {"exhaustion": 1})}
    if reading.pays_despair:
        return {None: Consequence("Gain Despair", "gain_despair", {"despair": 1})}
    if reading.dominant == "Pain":
        return {None: Consequence("Go on", "bought")}
    if not character.responses_left:
        return {None: Consequence("Go on", "overdrawn")}
    return {
        response: Consequence(
            f"Check off {response.capitalize()}",
            _CHECKING[response],
            {CHECKED[response]: 1},
        )
        for response in RESPONSES
        if character.left(response)
    }


def settle_dominance(game: DryhGame, choice: ConsequenceId) -> Result[DryhGame]:
    game.conflict_at("dominance", otherwise="Dominance is settled after the result and any cost of failing.")
    name = f"{read(game).dominant} dominating"
    return _apply_choice(game, dominance_choices(game), choice, "dominance", "toll", name)


def settle_forced(game: DryhGame) -> Result[DryhGame]:
    """Settle a dominance that leaves only one choice."""
    (forced,) = dominance_choices(game)
    return settle_dominance(game, forced)


def snap_and_crash_due(game: DryhGame) -> dict[Cause, Consequence]:
    """Return the snap (D11) and the crash (D12) that are due now."""
    character = current_character(game)
    overdrawn = any(effect.overdrawn for effect in game.conflict_at().effects_on(character.id))
    due: dict[Cause, Consequence] = {}
    if not character.nightmare and (not character.responses_left if game.edition == "summary" else overdrawn):
        outcome: Outcome = "nightmare" if character.discipline == 1 else "snap"
        cleared = {CHECKED[response]: -character.checked(response) for response in RESPONSES}
        label = "becomes a Nightmare" if character.discipline == 1 else "snaps"
        due["snap"] = Consequence(label, outcome, {**cleared, "discipline": -1, "permanent_madness": 1})
    if character.exhaustion > CRASH_ABOVE and not character.asleep:
        due["crash"] = Consequence("crashes", "crash", {"asleep": 1})
    return due


def snap_or_crash(game: DryhGame, waived: bool = False) -> Result[DryhGame]:
    """Apply any snap or crash, then go to the next character or end the conflict.

    With `waived`, the table lets the character off the snap. A crash cannot be waived.
    """
    conflict = game.conflict_at("toll", otherwise="Snapping and crashing are tested last.")
    due = snap_and_crash_due(game)
    state = game
    if waived:
        require(due.pop("snap", None), "There is no snap to waive.")
        state = add_effect(state, "waiver", conflict.attempt.who, None, {})
    for cause, consequence in due.items():
        state = add_effect(state, cause, conflict.attempt.who, consequence.outcome, consequence.by)
    name = f"the {words.listed(due)}" if due else "waiving the snap" if waived else "finishing the result"
    if conflict.turn + 1 < len(conflict.attempts):
        turn = conflict.turn + 1
        state = (
            at_consequences(state, turn) if conflict.duel else state.with_conflict(step="result", turn=turn)
        )
        return journalled_result(game, state, name)
    return journalled_result(game, state, name)._replace(
        state=state.replace(conflict=None, conflicts=conflict.number, later_hope=state.held_hope)
    )


def possible_endings(game: DryhGame) -> Iterator[DryhGame]:
    """Yield every state in which an accepted result could reach the test for a snap or a crash."""
    match game.conflict_at().step:
        case "failure":
            for cost in failure_costs(game):
                yield from possible_endings(pay_failure(game, cost).state)
        case "dominance":
            yield from (settle_dominance(game, choice).state for choice in dominance_choices(game))
        case _:
            yield game


def nothing_to_decide(game: DryhGame) -> bool:
    step = game.conflict.step if game.conflict else None
    return (step == "dominance" and len(dominance_choices(game)) == 1) or (
        step == "toll" and not snap_and_crash_due(game)
    )


def skip_forced_steps(game: DryhGame) -> Result[DryhGame]:
    """Take every step that has nothing to decide."""
    result = Result(game, "going on")
    while nothing_to_decide(result.state):
        result = result.then(snap_or_crash if result.state.conflict_at().step == "toll" else settle_forced)
    return result


def _apply_choice(
    game: DryhGame,
    offered: Mapping[ConsequenceId, Consequence],
    choice: ConsequenceId,
    cause: Cause,
    step: Step,
    name: str,
) -> Result[DryhGame]:
    labels = words.listed((f"“{consequence.label}”" for consequence in offered.values()), "or")
    require(choice in offered, f"That is not a choice for {name}. The rules offer {labels}.")
    chosen = offered[choice]
    state = add_effect(game, cause, current_character(game).id, chosen.outcome, chosen.by)
    return journalled_result(game, state.with_conflict(step=step), name)
