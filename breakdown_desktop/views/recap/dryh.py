"""Tells the moments of Don't Rest Your Head, and where its characters and coins stand."""

from collections.abc import Mapping, Sequence

from ...rules import words
from ...rules.dryh import entries
from ...rules.dryh.characters import CRASH_ABOVE
from ...rules.dryh.conflict import Outcome
from ...rules.figures import Figure, Figures, pools_in
from ...rules.journal import Entry
from ...rules.mentions import plain
from ...rules.names import Names
from .parts import Moment

_RESPONSES: Mapping[Outcome, str] = {
    "fail_fight": "went berserk",
    "check_fight": "went berserk",
    "fail_flight": "ran in blind panic",
    "check_flight": "ran in blind panic",
    "win_discipline": "won back some Discipline",
}
_HOPES: Mapping[Outcome, str] = {
    "drop_exhaustion": "to shake off some Exhaustion",
    "clear_fight": "to clear a Fight",
    "clear_flight": "to clear a Flight",
    "win_discipline": "to win back some Discipline",
}


def tell(moment: Moment, entry: Entry, start: Entry | None, opposition: str, names: Names) -> Moment | None:
    """Add our sentences to a moment, or return None if they are the same in both games."""
    name = names.name(entry.subject)
    match entry:
        case entries.Attempted():
            outcome = _outcome(entry, start, opposition, names)
            return moment._replace(told=words.sentences(outcome, _dominance(entry, names)))
        case entries.LostControl(nightmare=True):
            return moment._replace(turn=f"{name} snapped, and became a Nightmare.")
        case entries.LostControl():
            return moment._replace(turn=f"{name} snapped.")
        case entries.Crashed():
            return moment._replace(turn=f"{name} crashed, and fell asleep.")
        case entries.HopeSpent():
            return moment._replace(told=f"{name} spent Hope {_HOPES.get(entry.outcome, 'to recover')}.")
        case entries.Woke():
            return moment._replace(told=f"{name} woke{', still weak' if entry.recovering else ''}.")
        case entries.Rested():
            return moment._replace(told=f"{name} recovered from the crash.")
    return None


def duel(sides: Sequence[entries.Attempted], start: Entry | None, names: Names) -> str:
    """Tell who won once, and then what dominated for each side."""
    winner, loser = sorted(sides, key=lambda side: not side.success)
    means = _means(loser, start, names)
    dominance = [_dominance(side, names, f" for {names.name(side.subject)}") for side in (winner, loser)]
    if winner.pool == loser.pool and not any(_responses(side, names) for side in sides):
        dominance = [_dominance(winner, names, " for both")]
    lost = means and words.full_stop(f"{names.name(loser.subject)} lost even with {means}")
    return words.sentences(_outcome(winner, start, "", names), lost, *dominance)


def _outcome(entry: entries.Attempted, start: Entry | None, opposition: str, names: Names) -> str:
    name = names.name(entry.subject)
    outcome = f"{name} {'succeeded' if entry.success else 'failed'}"
    outcome += opposition and f" against {opposition}"
    if entry.rival:
        outcome = f"{name} {'beat' if entry.success else 'lost to'} {names.name(entry.rival)}"
    if means := _means(entry, start, names):
        outcome += f", {'with' if entry.success else 'even with'} {means}"
    return words.full_stop(outcome)


def _means(entry: entries.Attempted, start: Entry | None, names: Names) -> str:
    """List the talents and the help that a character had."""
    helpers = names.listed(entry.who[1:])
    attempts = start.attempts if isinstance(start, entries.Faced) else ()
    talents = [
        talent
        for attempt in attempts
        if attempt.who in entry.who[:1]
        for talent, used in (("Exhaustion", attempt.talent), ("Madness", attempt.madness_talent))
        if used
    ]
    means = ["both talents"] if len(talents) > 1 else [f"their {talent} talent" for talent in talents]
    return words.listed([*means, f"help from {helpers}"] if helpers else means)


def _dominance(entry: entries.Attempted, names: Names, whose: str = "") -> str:
    return entry.pool and words.full_stop(f"{entry.pool} dominated{whose}{_responses(entry, names)}")


def _responses(entry: entries.Attempted, names: Names) -> str:
    name, loss = names.name(entry.subject), words.isolated(words.one_line(plain(entry.loss)))
    acts = words.listed(dict.fromkeys(_RESPONSES[done] for done in entry.outcomes if done in _RESPONSES))
    response = acts and f", and {name} {acts}"
    if entry.pool == "Pain" or loss:
        response += ", losing something" if acts else f", and {name} lost something"
        response += loss and f": {loss}"
    return response


def state(figures: Figures, who: str) -> str:
    """Say what is the matter with a character, if anything."""
    sizes = pools_in(figures, who)
    states = (
        ("a Nightmare", not sizes.get("Discipline")),
        ("asleep", figures.get(Figure(who, "asleep"))),
        ("recovering from a crash", figures.get(Figure(who, "recovering"))),
        ("about to crash", sizes.get("Exhaustion", 0) >= CRASH_ABOVE),
        ("living with permanent Madness", sizes.get("Madness")),
    )
    return next((label for label, holds in states if holds), "")


def shared(figures: Figures, names: Names) -> str:
    hope, despair = (figures.get(Figure("", coin)) or "no" for coin in ("hope", "despair"))
    return f"The players share {hope} Hope, and the GM holds {despair} Despair."
