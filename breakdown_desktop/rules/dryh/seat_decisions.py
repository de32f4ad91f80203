"""What one character's player may decide now, without waiting for the others' turns."""

from collections.abc import Iterator
from functools import partial

from ..moves import Decision, Move, Option, Result, bind
from . import declaring, recovery, roll_decisions
from .coin_decisions import hope_option
from .conflict import Conflict
from .decisions import pending
from .game import DryhGame

_Option = Option[DryhGame]
_Decision = Decision[DryhGame]
DOING = {"madness": "adding Madness", "spend-hope": "spending Hope"}
_CHOSEN = ("drop_exhaustion", "clear_fight", "clear_flight", "check_fight", "check_flight")


def question(game: DryhGame, who: str) -> _Decision | None:
    """Return what the conflict asks of this character, apart from their dice."""
    conflict = game.conflict
    if conflict is None:
        return None
    if conflict.step in ("pain", "dice") and who not in conflict.party:
        return _joining(game, conflict, who) if game.character(who).ready else None
    later = [attempt.who for attempt in conflict.attempts[conflict.turn + 1 :]]
    if conflict.step == "dice" and who in later:
        return _dice_ahead_of_turn(game, conflict.turn + 1 + later.index(who))
    decision = pending(game)
    own = decision.options_for(who)
    if conflict.step == "who":
        own = tuple(option._replace(label="I face it") for option in own)
    elif conflict.step == "result" and who in (conflict.facing if conflict.duel else (conflict.attempt.who,)):
        # Hope belongs to all the players, and is spent for the one whose dice are being read.
        own = (hope_option(game, who),) if game.spendable_hope else ()
    return decision._replace(options=own, extras=_own_extras(decision, who)) if own else None


def actions(game: DryhGame, who: str, playing: bool) -> tuple[_Option, ...]:
    """Return what this character may start unasked."""
    conflict = game.conflict
    duelling = conflict and conflict.duel and who in conflict.facing
    if conflict and conflict.step in ("pain", "dice") and who in conflict.party[1:] and not duelling:
        return (Option("step-out", "Step out", "Take no part in this roll.", bind(declaring.leave, who)),)
    if (hope := recovery.hope_decision(game, who)).options:
        return (Option("spend-hope", "Spend Hope", hope.why, then=lambda: hope),)
    return ()


def answers(game: DryhGame, who: str) -> Iterator[str]:
    """Name each answer that stands for this character, whoever gave it."""
    if not (conflict := game.conflict):
        return
    for turn, attempt in enumerate(conflict.attempts if conflict.step != "who" else ()):
        if who in attempt.helpers:
            yield f"helping {game.name(attempt.who)}"
        if who == attempt.who:
            given = {
                "taking part": True,
                "raising Exhaustion": attempt.raised,
                f"{attempt.madness} temporary Madness": attempt.madness,
                f"a {attempt.talent} use of your talent": attempt.talent,
                "your Madness talent": attempt.madness_talent,
                "which dice you roll": conflict.reached("roll")
                or (conflict.step == "dice" and conflict.turn > turn),
            }
            yield from (answer for answer, holds in given.items() if holds)
    for roll in conflict.rolls:
        roller, _, pool = roll.roller.rpartition("/")
        if roller == who and roll.begun:
            yield f"your {pool} dice"
    for effect in conflict.effects_on(who):
        if effect.cause == "dominance" and effect.outcome in _CHOSEN:
            yield "what the dominant pool does"


def _joining(game: DryhGame, conflict: Conflict, who: str) -> _Decision:
    effect = "Roll your own dice against the same Pain."
    options = [] if conflict.duel else [Option("join", "Face it too", effect, bind(declaring.join, who))]
    for helped in conflict.facing:
        effect = "Roll your Discipline. Its hits count, and it cannot dominate."
        help_them = bind(declaring.add_helper, who, helped)
        options.append(Option(f"help/{helped}", f"Help {game.name(helped)}", effect, help_them, who=helped))
    why = "To stay out, do nothing."
    return Decision(f"join/{who}", f"Does {game.name(who)} join in?", why, tuple(options), topic="join")


def _own_extras(decision: _Decision, who: str) -> tuple[_Option, ...]:
    return tuple(extra for extra in decision.extras if decision.whose == who and extra.whose in (None, who))


def _dice_ahead_of_turn(game: DryhGame, turn: int) -> _Decision:
    """Let a character choose dice while an earlier one still is. They confirm them in their own turn."""
    decision = roll_decisions.which_dice(game.with_conflict(turn=turn))
    # It keeps its place, closed, so that no other answer moves when their turn comes.
    confirm, *others = decision.options
    effect = f"{confirm.effect} You confirm after {game.name(game.conflict_at().attempt.who)}."
    options = (confirm._replace(effect=effect, move=None), *others)
    ahead = decision._replace(options=options, extras=_own_extras(decision, decision.whose))
    return _in_turn(ahead, turn)


def _in_turn(decision: _Decision, turn: int) -> _Decision:
    """Make each of a decision's moves act on the attempt at `turn`, and leave the turn where it was."""

    def play(move: Move[DryhGame], game: DryhGame) -> Result[DryhGame]:
        result = move(game.with_conflict(turn=turn))
        return result._replace(state=result.state.with_conflict(turn=game.conflict_at().turn))

    def shifted(option: _Option) -> _Option:
        move, then = option.move, option.then
        return option._replace(
            move=partial(play, move) if move else None,
            then=(lambda: _in_turn(then(), turn)) if then else None,
        )

    return decision._replace(
        options=tuple(map(shifted, decision.options)), extras=tuple(map(shifted, decision.extras))
    )
