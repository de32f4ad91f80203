"""Tells Breakdown's moments, and where its Pros and Openings stand."""

from collections import Counter
from collections.abc import Sequence

from ...rules import words
from ...rules.breakdown import entries
from ...rules.breakdown.game import BreakdownGame
from ...rules.breakdown.pros import DARKNESS, SNAP_AT, TOKENS_EACH
from ...rules.journal import Entry, Sentence
from ..journal.names import Names
from .figures import Figures
from .parts import Moment

_MOVE_TOKENS = ("seize", "relief", "retire", "correction")


def tell(moment: Moment, entry: Entry, opposition: str, names: Names, figures: Figures) -> Moment | None:
    """Add our sentences to a moment, or return None if they are the same in both games."""
    name = names.first(entry)
    match entry:
        case entries.Won():
            return moment._replace(told=_result(entry, opposition, names))
        case entries.Seized():
            given = _opening(entry.by, entry.origin, entry.to, names)
            reason = words.one_line(entry.reason)
            given += reason and f": “{words.isolated(reason)}”"
            return moment._replace(
                told=words.full_stop(f"{names.name(entry.by)} Seized Narration, and gave {given}")
            )
        case entries.Relieved(origin=str(origin), to=str(to)):
            given = _opening(entry.who[0], origin, to, names)
            if moment.words:
                return moment._replace(lead_in=f"{name} gave {given}:")
            return moment._replace(told=f"{name} gave {given}, and the {names.pool(entry)} eased.")
        case entries.Relieved():
            return moment._replace(told=f"{name} faced their feelings, and the {names.pool(entry)} eased.")
        case entries.Snapped() | entries.Broke():
            held = figures.holds(entry, entry.who[0], entry.pool)
            cause = f"{names.pool(entry)} at {entry.dice}." if held else ""
            turn = f"{name} {'Snapped' if entry.kind == 'snap' else 'Broke'}."
            return moment._replace(turn=turn, figures=words.sentences(cause, moment.figures))
        case entries.Recovered():
            return moment._replace(told=f"{name} recovered, and is no longer Broken.")
        case entries.Retired():
            why = " rather than Break" if entry.cause == "break" else ""
            return moment._replace(turn=f"{name} Retired{why}.")
        case entries.TimePassed():
            shown = [change for change in entry.changes if figures.holds(entry, change.who, change.pool)]
            eased = words.listed(names.pool(entry, c.pool) for c in shown if c.after < c.before)
            ending = eased and f", and the {eased} eased"
            return moment._replace(told=f"Time passed for {name}{ending}.")
        case entries.LongBreak():
            return moment._replace(told="There was a long break.")
    return None


def gifts(arrivals: Sequence[Entry], names: Names) -> str:
    """Say to whom the Pros who joined gave their first Openings."""
    given = [
        (names.first(e), names.name(e.gift_to))
        for e in arrivals
        if isinstance(e, entries.ProJoined) and e.gift_to
    ]
    parts = (
        f"{giver} {'to' if place else 'gave an Opening to'} {to}" for place, (giver, to) in enumerate(given)
    )
    return words.full_stop(words.listed(parts))


def _result(entry: entries.Won, opposition: str, names: Names) -> str:
    def party(who: str) -> str:
        return opposition if who == DARKNESS and opposition else names.name(who)

    def help_for(sides: Sequence[str]) -> str:
        helpers = [approach.pro for approach in entry.approaches if approach.helps in sides]
        return names.listed(helpers) if helpers else ""

    if entry.winner == DARKNESS:
        helpers = help_for(entry.beaten)
        outcome = f"{names.listed(entry.beaten)} lost to {party(DARKNESS)}"
        outcome += helpers and f", even with Help from {helpers}"
    else:
        helpers, rivals = help_for([entry.winner]), help_for(entry.beaten)
        outcome = f"{names.name(entry.winner)} won against {words.listed(map(party, entry.beaten))}"
        outcome += helpers and f", with Help from {helpers}"
        outcome += rivals and f", though {rivals} Helped the other side"
    return words.sentences(words.full_stop(outcome), entry.pool and f"{names.pool(entry)} set the Tone.")


def _opening(giver: str, origin: str, to: str, names: Names) -> str:
    if origin == to:
        return f"{names.name(to)}’s Opening back"
    whose = "an" if origin == giver else f"{names.name(origin)}’s"
    return f"{whose} Opening to {names.name(to)}"


def state(who: str, sizes: dict[str, int], history: Sequence[Entry]) -> str:
    """Say what is the matter with a Pro after `history`, if anything."""
    broken = retired = False
    for entry in history:
        if entry.who[:1] != (who,):
            continue
        if entry.kind in ("break", "recovery", "retire"):
            broken, retired = entry.kind == "break", entry.kind == "retire"
        elif isinstance(entry, entries.StandingCorrected):
            broken, retired = entry.now == "broken", False
    on_edge = max(sizes.values(), default=0) >= SNAP_AT
    return "Retired" if retired else "Broken" if broken else "on edge" if on_edge else ""


def present_state(game: BreakdownGame, who: str) -> str:
    pro = game.pro(who)
    return "Retired" if pro.retired else "Broken" if pro.broken else "on edge" if pro.on_edge else ""


def held_by_darkness(game: BreakdownGame, later: Sequence[Entry], names: Names) -> str:
    """Say which Openings Darkness held before the `later` entries, or nothing if that cannot be known."""
    held = Counter(game.held(DARKNESS))
    for entry in (entry for entry in later if entry.kind in _MOVE_TOKENS):
        match entry:
            case entries.Seized(by=giver) | entries.TokenMoved(holder=giver):
                held[entry.origin] += (giver == DARKNESS) - (entry.to == DARKNESS)
            case entries.Relieved(origin=str(origin)):
                held[origin] -= entry.to == DARKNESS
            case entries.Retired():
                held.update(token.origin for token in entry.tokens if token.holder == DARKNESS)
            case Sentence():
                return ""
    if not all(0 <= count <= TOKENS_EACH for count in held.values()):
        return ""
    parts = [f"{'one' if n == 1 else 'both'} of {names.name(who)}’s" for who, n in held.items() if n]
    if not parts:
        return ""
    return f"Darkness holds {words.listed([f'{parts[0]} Openings', *parts[1:]])}."
