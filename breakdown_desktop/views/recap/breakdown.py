"""Tells Breakdown's moments, and where its Pros and Openings stand."""

from collections import Counter
from collections.abc import Sequence

from ...rules import words
from ...rules.breakdown import entries
from ...rules.breakdown.pros import DARKNESS, SNAP_AT
from ...rules.figures import Figure, Figures, pools_in
from ...rules.journal import Entry
from ...rules.names import Names
from .parts import Moment


def tell(moment: Moment, entry: Entry, opposition: str, names: Names) -> Moment | None:
    """Add our sentences to a moment, or return None if they are the same in both games."""
    name = names.name(entry.subject)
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
            return moment._replace(told=f"{name} gave {given}, and the {names.pool(entry.pool)} eased.")
        case entries.Relieved():
            return moment._replace(
                told=f"{name} faced their feelings, and the {names.pool(entry.pool)} eased."
            )
        case entries.Snapped() | entries.Broke():
            cause = f"{names.pool(entry.pool)} at {entry.dice}."
            turn = f"{name} {'Snapped' if entry.kind == 'snap' else 'Broke'}."
            return moment._replace(turn=turn, figures=words.sentences(cause, moment.figures))
        case entries.Recovered():
            return moment._replace(told=f"{name} recovered, and is no longer Broken.")
        case entries.Retired():
            why = " rather than Break" if entry.cause == "break" else ""
            return moment._replace(turn=f"{name} Retired{why}.")
        case entries.TimePassed():
            eased = words.listed(names.pool(change.of) for change in entry.dice_changes if change.step < 0)
            ending = eased and f", and the {eased} eased"
            return moment._replace(told=f"Time passed for {name}{ending}.")
        case entries.LongBreak():
            return moment._replace(told="There was a long break.")
    return None


def gifts(arrivals: Sequence[Entry], names: Names) -> str:
    """Say to whom the Pros who joined gave their first Openings."""
    given = [
        (names.name(e.subject), names.name(e.gift_to))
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
    return words.sentences(words.full_stop(outcome), entry.pool and f"{names.pool(entry.pool)} set the Tone.")


def _opening(giver: str, origin: str, to: str, names: Names) -> str:
    if origin == to:
        return f"{names.name(to)}’s Opening back"
    whose = "an" if origin == giver else f"{names.name(origin)}’s"
    return f"{whose} Opening to {names.name(to)}"


def state(figures: Figures, who: str) -> str:
    """Say what is the matter with a Pro, if anything."""
    states = (
        ("Retired", figures.get(Figure(who, "retired"))),
        ("Broken", figures.get(Figure(who, "broken"))),
        ("on edge", max(pools_in(figures, who).values()) >= SNAP_AT),
    )
    return next((label for label, holds in states if holds), "")


def shared(figures: Figures, names: Names) -> str:
    """Say which Openings Darkness holds."""
    held = Counter(key.who for key, holder in figures.items() if key.name == "holder" and holder == DARKNESS)
    parts = [f"{'one' if n == 1 else 'both'} of {names.name(who)}’s" for who, n in sorted(held.items())]
    return f"Darkness holds {words.listed([f'{parts[0]} Openings', *parts[1:]])}." if parts else ""
